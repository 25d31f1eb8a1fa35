"""Notes that are each one task, as the TaskNotes plugin keeps them."""

import json
import unicodedata

import pytest

from tenu.door.submitting import submit
from tenu.review.actions.changes import SettlePostponed
from tenu.tasks.tasknotes.describing import describe_tasknotes
from tenu.workspace import Workspace, resolve_settings

DATA = ".obsidian/plugins/tasknotes/data.json"
PATH = "Tasks/Write report.md"
TITLE = "Write report"
REPORT = """---
status: open # for now
priority: normal
due: "2026-10-14"
client:   'Acme'

# what it is part of
projects:
  - "[[Work/Site|the site]]"
tags:
  - task
---
status: open
"""
CUSTOM = {
    "taskIdentificationMethod": "property",
    "taskPropertyName": "type",
    "taskPropertyValue": "tâche",
    "excludedFolders": "Modèles, /Old/",
    "fieldMapping": {"status": "état", "due": "échéance", "archiveTag": "rangé"},
    "defaultTaskStatus": "à faire",
    "defaultTaskPriority": "p3",
    "customStatuses": [
        {"value": "à faire"},
        {"value": "wip", "label": "En cours"},
        {"value": "en-attente"},
        {"value": "annulé", "isCompleted": True},
        {"value": "fini", "isCompleted": True},
    ],
    "customPriorities": [{"value": f"p{n}", "weight": 5 - n} for n in range(1, 5)],
}


@pytest.fixture(autouse=True)
def plugin(notes):
    notes[DATA] = "{}"


def note(*properties, body=""):
    return "\n".join(["---", "tags: [task]", *properties, "---", body])


def fields(task, *names):
    return [task[name] for name in names]


def refusal(tenu, notes, *arguments):
    before, result = notes.snapshot(), tenu.run(*arguments)
    assert result.code != 0
    assert notes.snapshot() == before
    return result.err


def test_a_note_is_read_with_its_fields(tenu, notes):
    notes["Tasks/251009abc.md"] = note(
        'title: "Call [due:: 2020-01-01] 📅 Bob \\uD83D\\uDE00"',
        "status: In progress",
        "priority: high",
        "due: 2026-10-14T21:00:00Z",
        "scheduled: 2026-10-13T10:00",
        "contexts: ['@phone', home]",
        "projects: ['[Site](../Work/Web%20site.md)']",
        "timeEstimate: 90",
        "dateCreated: 2026-10-01T09:00:00.000-04:00",
        "timeEntries:",
        "  - startTime: 2026-10-08T09:00:00Z",
        "    endTime: 2026-10-08T09:25:00Z",
        "  - startTime: 2026-10-09T09:00:00Z",
    )
    (task,) = tenu("tasks")
    wanted = {
        "title": "Call [due:: 2020-01-01] 📅 Bob 😀",
        "status": "doing",
        "priority": "high",
        "due": "2026-10-14",
        "end_by": "17:00",
        "scheduled": "2026-10-13",
        "due_time": "10:00",
        "context": "phone",
        "project": "Web site",
        "estimate_min": 90,
        "spent_min": 25,
        "since": "2026-10-01",
        "place": "todo",
    }
    assert {name: task[name] for name in wanted} == wanted


def test_only_what_the_plugin_marks_is_a_task(tenu, notes):
    notes[DATA] = json.dumps({"excludedFolders": "Templates"})
    notes["Nested.md"] = "---\ntags: '#Task/home'\n---\n"
    notes["Other tag.md"] = "---\ntags: [tasks, taskforce]\nstatus: open\n---\n#task\n"
    notes["Archived.md"] = "---\ntags: [task, archived]\n---\n- [ ] Step\n"
    notes["Templates/Task.md"] = note()
    notes["2026-01-05 Old name.md"] = note(body="- 10:00 not an event\n")
    assert {task["title"] for task in tenu("tasks")} == {"2026-01-05 Old name", "Nested"}
    notes[DATA] = "{ broken"
    assert [task["title"] for task in tenu("tasks")] == ["Step"]
    assert "tasknotes/data.json" in tenu.run("check").out


@pytest.mark.parametrize(
    ("command", "old", "new"),
    [
        (["start"], "open # for", "in-progress # for"),
        (["edit", "--due", "2026-10-20"], '"2026-10-14"', '"2026-10-20"'),
        (["edit", "--priority", "high"], "normal", "high"),
        (["edit", "--project", "Shop"], "Work/Site|the site", "Shop"),
        (["edit", "--estimate", "1h30"], "task\n---", "task\ntimeEstimate: 90\n---"),
        (["edit", "--context", "desk"], "task\n---", "task\ncontexts:\n  - desk\n---"),
        (["edit", "--title", "Send: <b>"], "task\n---", 'task\ntitle: "Send: <&#8288;b>"\n---'),
        (["edit", "--energy", "low"], "task\n---", "task\ntenu_energy: low\n---"),
        (["someday"], "task\n---", "task\n  - someday\n---"),
    ],
)
def test_a_change_touches_only_its_property_and_is_undone(tenu, notes, command, old, new):
    notes[PATH] = REPORT
    id = tenu.id(TITLE)
    tenu(command[0], id, *command[1:])
    assert notes[PATH] == REPORT.replace(old, new)
    assert [task["id"] for task in tenu("tasks", "--all")] == [id]
    tenu("undo")
    assert notes[PATH] == REPORT


@pytest.mark.parametrize(
    "as_saved",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("normal\n", "normal \t\n").replace("---\n", "--- \n").rstrip(),
        lambda text: text.replace("  - ", "\t- ").replace("status: ", "status:\xa0"),
    ],
)
def test_ticking_and_reopening_keep_the_file_as_it_was_saved(tenu, notes, as_saved):
    notes[PATH] = as_saved(REPORT)
    id = tenu.id(TITLE)
    tenu("done", id)
    done = REPORT.replace("open # for", "done # for")
    done = as_saved(done.replace("task\n---", "task\ncompletedDate: 2026-10-09\n---"))
    assert notes[PATH] == done
    tenu("reopen", id)
    assert notes[PATH] == as_saved(REPORT)


def test_statuses_that_the_vault_lacks_are_kept_in_properties_of_tenu(tenu, notes):
    notes[PATH] = note("status: open")
    id = tenu.id(TITLE)
    assert "shows “Write report” as done" in tenu.run("cancel", id).out
    assert notes[PATH] == note("status: done", "tenu_cancelled: 2026-10-09")
    assert fields(tenu.task(TITLE), "status", "closed_on") == ["cancelled", "2026-10-09"]
    tenu("reopen", id)
    tenu("block", id, "no figures")
    assert notes[PATH] == note("status: open", "tenu_blocked: no figures")
    assert fields(tenu.task(TITLE), "status", "blocked_by") == ["blocked", "no figures"]
    tenu("reopen", id)
    tenu("wait", id, "Léa")
    assert fields(tenu.task(TITLE), "waiting", "waiting_since") == ["Léa", "2026-10-09"]


def test_the_vaults_own_names_statuses_and_priorities_are_followed(tenu, notes):
    notes[DATA] = json.dumps(CUSTOM)
    written = "---\ntype: tâche\nétat: à faire\néchéance: 2026-10-14\npriority: p1\n---\n"
    notes[PATH] = notes["Modèles/Tâche.md"] = unicodedata.normalize("NFD", written)
    notes["Tagged.md"] = note()
    (task,) = tenu("tasks")
    assert fields(task, "due", "priority") == ["2026-10-14", "highest"]
    for command, status in [
        ("start", "wip"),
        ("block", "en-attente"),
        ("cancel", "annulé"),
        ("done", "fini"),
        ("reopen", "à faire"),
    ]:
        tenu(command, task["id"])
        assert f"tat: {status}\n" in notes[PATH]
    tenu("edit", task["id"], "--priority", "low")
    assert unicodedata.normalize("NFC", notes[PATH]) == written.replace("p1", "p4")


def test_a_status_that_is_a_checkbox_stays_one(tenu, notes):
    statuses = [{"value": "false"}, {"value": "true", "isCompleted": True}]
    notes[DATA] = json.dumps({"customStatuses": statuses})
    notes[PATH] = note("status: false")
    assert "in progress" in refusal(tenu, notes, "start", tenu.id(TITLE))
    tenu("done", tenu.id(TITLE))
    assert notes[PATH] == note("status: true", "completedDate: 2026-10-09")


@pytest.mark.parametrize(
    ("written", "change", "said"),
    [
        ("priority: low", ["--priority", "highest"], "low priority, high priority"),
        ("contexts: [a, b]", ["--context", "none"], "others would be lost"),
        ("due: 2026-10-12\ndue: 2026-10-13", ["--due", "2026-10-20"], f"{PATH}:3"),
        ("due: 2026-10-12", ["--repeat", "3 times a week"], "Name the days"),
    ],
)
def test_what_cannot_be_written_is_refused(tenu, notes, written, change, said):
    notes[PATH] = note(written)
    assert said in refusal(tenu, notes, "edit", tenu.id(TITLE), *change)


def test_a_value_that_cannot_be_read_is_named_and_left(tenu, notes):
    written = ("due: next week", "timeEstimate: [x", "recurrence: FREQ=HOURLY")
    notes[PATH] = note(*written)
    said = tenu.run("check").out
    assert all(f"{PATH}:{n}" in said and text in said for n, text in enumerate(written, 3))
    assert "FREQ=HOURLY" in refusal(tenu, notes, "done", tenu.id(TITLE))


def test_postponing_dates_the_change_and_the_id_then_outlasts_a_new_name(tenu, notes):
    notes[PATH] = note("scheduled: 2026-10-09T10:00", "dateModified: 2026-10-01T09:00:00.000-04:00")
    id = tenu.id(TITLE)
    tenu("postpone", id, "monday")
    modified = "dateModified: 2026-10-09T08:00:00.000-04:00"
    assert notes[PATH] == note("scheduled: 2026-10-12T10:00", modified, f"tenu_id: {id}")
    (notes.root / PATH).rename(notes.root / "Renamed.md")
    assert tenu.id("Renamed") == id


def test_a_day_is_planned_validated_timed_and_closed(tenu, notes):
    notes[PATH] = note("timeEstimate: 60")
    notes["Tasks/Call.md"] = note("scheduled: 2026-10-09T14:00", "timeEstimate: 30")
    notes["Tasks/Send.md"] = note("due: 2026-10-30", "blockedBy:", "  - uid: '[[Unread]]'")
    notes["Tasks/Unread.md"] = note("tenu_start: 2026-10-26")
    assert tenu.planned() == ["09:00-10:00 Write report", "14:00-14:30 Call"]
    id = tenu.id(TITLE)
    tenu("week", "move", tenu.id("Call"), "today 15:00", "--yes")
    tenu("plan", "validate")
    assert "scheduled: 2026-10-09T15:00\n" in notes["Tasks/Call.md"]
    tenu("timer", id)
    tenu.set(now="2026-10-09T08:40")
    tenu("done", id)
    assert fields(tenu.task(TITLE), "status", "spent_min") == ["done", 40]
    assert "tenu_spent: 40m\n" in notes[PATH]
    tenu("undo")
    assert notes[PATH] == note("timeEstimate: 60", f"tenu_id: {id}")


def test_checkboxes_are_subtasks_and_are_changed_with_their_note(tenu, notes):
    notes[PATH] = note("due: 2026-10-09", body="- [ ] Outline\n- [ ] Draft\n")
    assert "Write report › Outline" in tenu.planned()[0]
    tenu("done", tenu.id(TITLE), tenu.id("Draft"))
    closed = ("due: 2026-10-09", "status: done", "completedDate: 2026-10-09")
    body = "- [ ] Outline\n- [x] Draft [completion:: 2026-10-09]\n"
    assert notes[PATH] == note(*closed, body=body)


def test_a_review_splits_a_task_note_below_its_text(tenu, notes):
    notes[PATH] = note("timeEstimate: 60", body="Some words.\n")
    id = tenu.id(TITLE)
    with Workspace(resolve_settings({})) as ws:
        submit(ws, SettlePostponed(id, "split"), "cli")
    assert notes[PATH].startswith(note("timeEstimate: 60", f"tenu_id: {id}", body="Some words.\n"))
    assert [task["parent_id"] for task in tenu("tasks")] == [None, id, id]


def test_a_copy_counts_once_and_a_namesake_counts(tenu, notes):
    notes["Call.md"] = notes["Call (1).md"] = note("dateCreated: 2026-10-01T09:00:00.123Z")
    notes["Call-2.md"] = note("dateCreated: 2026-10-01T09:00:07.456Z")
    assert {task["title"] for task in tenu("tasks")} == {"Call", "Call-2"}


@pytest.mark.parametrize(
    ("rule", "before", "after", "listed"),
    [
        # The example of the plugin's manual.
        ("20261009T090000Z;FREQ=DAILY", "2026-10-09T09:00", "2026-10-10T09:00", "2026-10-09"),
        ("20261001;FREQ=DAILY", "2026-10-06", "2026-10-10", "2026-10-09"),
        ("20260930;FREQ=WEEKLY;INTERVAL=2;BYDAY=MO", "2026-10-12", "2026-10-26", "2026-10-12"),
        ("20260831;FREQ=MONTHLY", "2026-10-31", "2026-12-31", "2026-10-31"),
        ("20260701;FREQ=MONTHLY;BYMONTHDAY=1", "2026-08-01", "2026-11-01", "2026-08-01"),
        ("20261005;FREQ=WEEKLY", "2026-10-09", "2026-10-12", "2026-10-09"),
    ],
)
def test_a_tick_lists_the_day_and_moves_the_note_on(tenu, notes, rule, before, after, listed):
    rule = f"recurrence: DTSTART:{rule}"
    notes[PATH] = written = note(rule, f"scheduled: {before}", "complete_instances: []")
    id = tenu.id(TITLE)
    tenu("done", id)
    ticked = note(rule, f"scheduled: {after}", f"complete_instances: [{listed}]")
    assert notes[PATH] == ticked
    statuses = {task["id"] == id: task["status"] for task in tenu("tasks", "--all")}
    assert statuses == {True: "done", False: "open"}
    tenu("done", id)
    assert notes[PATH] == ticked
    tenu("undo")
    assert notes[PATH] == written


def test_a_postponed_occurrence_keeps_its_day_and_can_be_reopened(tenu, notes):
    rule = "recurrence: DTSTART:20261012;FREQ=WEEKLY"
    notes[PATH] = note("recurrence: FREQ=WEEKLY", "scheduled: 2026-10-12", "due: 2026-10-14")
    id = tenu.id(TITLE)
    tenu("postpone", id, "today")
    assert "recurrence_original_date: 2026-10-12\n" in notes[PATH]
    tenu("postpone", id, "monday")
    tenu("done", id)
    moved = (rule, "scheduled: 2026-10-19", "due: 2026-10-21", f"tenu_id: {id}")
    assert notes[PATH] == note(*moved, "complete_instances:", "  - 2026-10-12")
    assert "only the day" in refusal(tenu, notes, "edit", id, "--priority", "high")
    tenu("reopen", id)
    assert notes[PATH] == note(rule, "scheduled: 2026-10-12", "due: 2026-10-14", f"tenu_id: {id}")


def test_a_rule_that_counts_from_completion_starts_again(tenu, notes):
    notes[DATA] = json.dumps({"resetCheckboxesOnRecurrence": True})
    rule = "recurrence: DTSTART:{};FREQ=DAILY;INTERVAL=10\nrecurrence_anchor: completion"
    notes[PATH] = note(rule.format(20260921), "scheduled: 2026-10-01", body="- [x] Soil\n")
    assert tenu.task(TITLE)["repeat"] == "every 10 days when done"
    tenu("done", tenu.id(TITLE))
    listed = "complete_instances:\n  - 2026-10-09"
    wanted = note(rule.format(20261009), "scheduled: 2026-10-19", listed, body="- [ ] Soil\n")
    assert notes[PATH] == wanted


def test_a_series_passes_over_skipped_days_and_ends(tenu, notes):
    rule = "recurrence: DTSTART:20261009;FREQ=WEEKLY;COUNT=3"
    notes[PATH] = note(rule, "scheduled: 2026-10-09", "skipped_instances: [2026-10-16]")
    tenu("done", tenu.id(TITLE))
    assert tenu.task(TITLE)["scheduled"] == "2026-10-23"
    tenu("done", tenu.id(TITLE))
    assert tenu("tasks") == []


def test_a_validated_occurrence_is_done_in_its_plan_and_another_is_skipped(tenu, notes):
    daily = note("recurrence: DTSTART:20261009;FREQ=DAILY", "scheduled: 2026-10-09")
    notes["Run.md"] = notes["Read.md"] = daily
    tenu("plan")
    tenu("plan", "validate")
    tenu("done", tenu.id("Run"))
    blocks = [block for block in tenu("plan")["blocks"] if block["kind"] == "task"]
    assert {block["title"]: block["done"] for block in blocks} == {"Run": True, "Read": False}
    tenu("plan", "close", "--drop", tenu.id("Read"))
    assert "skipped_instances:\n  - 2026-10-09\n" in notes["Read.md"]
    assert tenu.task("Read")["scheduled"] == "2026-10-10"


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        ("every week", "FREQ=WEEKLY;BYDAY=FR"),
        ("chaque lundi et vendredi", "FREQ=WEEKLY;BYDAY=MO,FR"),
        ("every day for 2 weeks", "FREQ=DAILY;UNTIL=20261022T235959Z"),
        ("every month for 3 times", "FREQ=MONTHLY;BYMONTHDAY=9;COUNT=3"),
        ("every 2 weeks when done", "FREQ=WEEKLY;INTERVAL=2\nrecurrence_anchor: completion"),
    ],
)
def test_a_rule_in_words_is_written_as_the_plugins(tenu, notes, words, rule):
    notes[PATH] = note("scheduled: 2026-10-09T09:30")
    tenu("edit", tenu.id(TITLE), "--repeat", words)
    recurrence = f"recurrence: DTSTART:20261009T093000Z;{rule}"
    assert notes[PATH] == note("scheduled: 2026-10-09T09:30", recurrence)


def test_ticking_the_note_of_one_occurrence_tells_its_series(tenu, notes):
    rule = "recurrence: DTSTART:20261009;FREQ=WEEKLY"
    notes["Tasks/Review.md"] = note(rule, "scheduled: 2026-10-09")
    notes[PATH] = note('recurrence_parent: "[[Tasks/Review]]"', "occurrence_date: 2026-10-09")
    tenu("done", tenu.id(TITLE))
    listed = "complete_instances:\n  - 2026-10-09"
    assert notes["Tasks/Review.md"] == note(rule, "scheduled: 2026-10-16", listed)


def test_the_chat_and_the_app_change_a_task_note(tenu, notes, api):
    notes[PATH] = note("due: 2026-10-14")
    id = tenu.id(TITLE)
    body = {"due_time": "10:00", "seen": {"due": "2026-10-14"}}
    assert api.patch(f"/api/tasks/{id}", json=body).status_code == 200
    assert notes[PATH] == note("due: 2026-10-14", "scheduled: 2026-10-14T10:00")
    tenu("chat", "mark write report as done")
    assert tenu.task(TITLE)["status"] == "done"


def test_what_was_taken_from_the_settings_is_told(tenu, notes):
    def described():
        with Workspace(resolve_settings({})) as ws:
            return describe_tasknotes(ws)

    usual = ["A note tagged #task is a task", "A task tagged #archived is left out"]
    assert described() == usual
    (notes.root / DATA).unlink()
    assert described() is None
    notes[DATA.replace("data", "manifest")] = "{}"
    assert described() == usual
    notes[DATA] = json.dumps(CUSTOM)
    tenu.set(lang="fr")
    assert described() == [
        "Une note qui a la propriété « type: tâche » est une tâche",
        "Une tâche étiquetée #rangé est laissée de côté",
        "Aucune note n'est une tâche dans : Modèles, Old",
        "Propriétés : status → état, due → échéance",
        "Statuts : à faire → ouverte, wip → en cours, en-attente → bloquée, annulé → annulée,"
        " fini → faite",
        "Priorités : p1 → priorité critique, p2 → priorité haute, p4 → priorité basse",
    ]
