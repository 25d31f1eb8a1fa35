import json

import pytest


@pytest.mark.parametrize(
    ("format", "path"),
    [
        ("DD-MM-YYYY", "Jour/09-10-2026.md"),
        ("YYYY-MM-DD dddd", "Jour/2026-10-09 vendredi.md"),
        ("YYYY/MM/[j]DD", "Jour/2026/10/j09.md"),
        ("MMMM Do, YYYY", "Jour/Archive/October 9th, 2026.md"),
        ("D MMM YY", "Jour/9 oct. 26.md"),
        ("DD-MM-YYYY", "Ailleurs/2026-10-09 idées.md"),
    ],
)
def test_the_open_tasks_of_todays_note_are_scheduled_today(tenu, notes, format, path):
    notes[".obsidian/daily-notes.json"] = json.dumps({"folder": "Jour", "format": format})
    notes[path] = "- [ ] Pain\n"
    task = tenu.task("Pain")
    assert (task["scheduled"], task["due"]) == ("2026-10-09", None)


def test_weekly_notes_follow_the_periodic_notes_plugin(tenu, notes):
    weekly = {"enabled": True, "folder": "Weeks", "format": "[Week] WW GGGG"}
    notes[".obsidian/plugins/periodic-notes/data.json"] = json.dumps({"weekly": weekly})
    notes["Weeks/Week 41 2026.md"] = "- [ ] Now\n"
    notes["Weeks/Week 39 2026.md"] = "- [ ] Then\n"
    assert tenu.planned() == ["09:00-09:45 Now"]


def test_templates_dot_folders_and_excluded_folders_are_left_out(tenu, notes):
    notes[".obsidian/templates.json"] = '\ufeff{"folder": "Modèles"}'
    notes[".obsidian/plugins/templater-obsidian/data.json"] = '{"templates_folder": "T/plus"}'
    for folder in (".trash", "Mode\u0300les", "T/plus", "archive", "T"):
        notes[f"{folder}/A.md"] = "- [ ] Pain\n"
    tenu.set(exclude="Archive/")
    assert [task["path"] for task in tenu("tasks", "--all")] == ["T/A.md"]


def test_broken_obsidian_settings_are_named(tenu, notes):
    notes[".obsidian/daily-notes.json"] = "{"
    assert [problem["path"] for problem in tenu("check")] == [".obsidian/daily-notes.json"]


def test_old_daily_and_meeting_notes_are_listed_on_request(tenu, notes):
    notes["2026-09-01.md"] = "- [ ] Old\n- [ ] Dated 📅 2026-10-09\n"
    notes["Réunions/Budget.md"] = "- [ ] Minute\n"
    assert [task["title"] for task in tenu("tasks")] == ["Dated"]
    assert [task["title"] for task in tenu("tasks", "--dormant")] == ["Old", "Minute"]
    assert tenu.planned() == ["09:00-09:45 Dated"]


@pytest.mark.parametrize(
    ("path", "front", "project"),
    [
        ("Site.md", "type: project", "Site"),
        ("Site.md", "title: a: b\nObsigate: Projet", "Site"),
        ("Site.md", "obsigate:\n  type: projet", "Site"),
        ("10_Projets/Site.md", "", "Site"),
        ("Projects/Site/Notes/Call.md", "", "Site"),
        ("Call.md", 'projet: "[[Projects/Site|le site]]"', "Site"),
        ("Call.md", "project: [[Site]]", "Site"),
        ("Call.md", "type: person", None),
    ],
)
def test_a_task_belongs_to_its_notes_project(tenu, notes, path, front, project):
    notes[path] = f"---\n{front}\n---\n- [ ] Pain\n"
    assert tenu.task("Pain")["project"] == project


def test_properties_after_a_blank_line_are_named_as_unread(tenu, notes):
    notes["Site.md"] = "\n---\ntype: project\n---\n"
    notes["Rule.md"] = "\n---\nJust: words\n---\n"
    assert [problem["path"] for problem in tenu("check")] == ["Site.md"]
    assert "a blank line comes before" in tenu.run("projects").err
