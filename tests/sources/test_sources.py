"""Which checkboxes are real tasks. It is Friday 9 October 2026, 08:00."""

import pytest

from tenu.kit.session import Session
from tenu.sources.grouping import group_notes

PROFILE = "99_Assistant/Profile.md"


def planned(tenu):
    return sorted(each.partition(" ")[2] for each in tenu.planned())


def standing(tenu):
    return {each["path"]: (each["guess"], each["choice"]) for each in tenu("sources")}


@pytest.fixture
def untidy(notes):
    notes["Courses/Algebra.md"] = "- [ ] Learn the proofs [est:: 1h] [priority:: high]\n"
    notes["Courses/Optics.md"] = "- [ ] Read it today\n- [ ] Lenses\n- [ ] Mirrors\n- [ ] Prisms\n"
    notes["Courses/Waves.md"] = "- [ ] Fourier series\n"
    notes["Courses/Essay.md"] = "- [ ] Hand in the essay 📅 2026-10-09\n"
    notes["Archive/2024/Old.md"] = "- [ ] Old exam 📅 2026-10-01\n"
    notes["Packing.md"] = "- [ ] Two towels\n"


def test_an_undated_box_in_an_ordinary_note_is_listed_and_never_planned(untidy, tenu):
    assert planned(tenu) == ["Hand in the essay", "Old exam"]
    assert "Lenses" in str(tenu("tasks"))
    assert "tenu sources" in tenu.run("why", tenu.id("Learn the proofs")).out


@pytest.mark.parametrize("field", ["[scheduled:: 2026-10-09]", "[project:: Degree]"])
def test_a_date_or_a_project_gives_it_time(tenu, notes, field):
    notes["Algebra.md"] = f"- [ ] Learn the proofs {field}\n"
    assert planned(tenu) == ["Learn the proofs"]


@pytest.mark.parametrize("count", [1, 60])
def test_a_chosen_source_fills_spare_time_however_large(tenu, notes, count):
    notes["Ideas/Shop.md"] = "".join(f"- [ ] Idea {n}\n" for n in range(count))
    notes["Ideas/Packing.md"] = "- [ ] Two towels\n"
    notes["Ideas 2/Other.md"] = "- [ ] Other\n"
    tenu("sources", "--tasks", "ideas")
    assert planned(tenu) == ["Idea 0", "Idea 1"][:count]


def test_sources_are_grouped_described_and_guessed(untidy, tenu):
    assert standing(tenu) == {
        "Courses/Essay.md": ("tasks", None),
        "Courses": ("checklist", None),
        "Packing.md": ("checklist", None),
        "Archive/2024/Old.md": ("archive", None),
    }
    courses = tenu("sources")[1]
    assert (courses["notes"], courses["count"], courses["dated"]) == (3, 6, 0)
    assert sorted(courses["examples"]) == ["Fourier series", "Learn the proofs", "Read it today"]


def test_choices_are_kept_with_the_vault_and_change_no_other_note(untidy, tenu, notes, tmp_path):
    before = notes.snapshot()
    tenu("sources", "--confirm")
    assert {path: data for path, data in notes.snapshot().items() if path != PROFILE} == before
    tenu("undo")
    assert notes.snapshot() == before
    tenu("sources", "--confirm")
    tenu.set(home=tmp_path / "laptop", lang="fr")
    assert all(guess == choice for guess, choice in standing(tenu).values())
    assert planned(tenu) == ["Hand in the essay"]


def test_a_choice_can_be_changed_and_taken_back(untidy, tenu, notes):
    for role in ("tasks", "archive", "checklist", "tasks"):
        tenu("sources", f"--{role}", "Packing")
        assert (standing(tenu)["Packing.md"][1], notes[PROFILE].count("Packing")) == (role, 1)
    assert "Two towels" in planned(tenu)
    (notes.root / "Packing.md").unlink()
    tenu("sources", "--clear", "Packing.md")
    assert "Packing" not in notes[PROFILE]


def test_a_folder_made_an_archive_spares_the_sources_listed_inside_it(untidy, tenu):
    tenu("sources", "--archive", "Courses")
    assert "Hand in the essay" in planned(tenu)
    assert standing(tenu)["Courses/Optics.md"][1] == "archive"


def test_a_checklist_keeps_only_its_dated_boxes(tenu, notes):
    notes["Daily/2026-10-09.md"] = "- [ ] Stretch\n- [ ] Post the form 📅 2026-10-09\n"
    tenu("sources", "--checklist", "Daily")
    assert planned(tenu) == ["Post the form"]


def test_a_habit_of_the_daily_note_gets_no_block_and_a_copied_task_does(tenu, notes):
    for day in (5, 6, 7, 8):
        notes[f"2026-10-0{day}.md"] = "- [x] Drink water\n- [ ] Call the bank\n"
    notes["2026-10-09.md"] = "- [ ] Drink water\n- [ ] Call the bank\n"
    assert planned(tenu) == ["Call the bank"]


def test_a_box_of_the_daily_template_gets_no_block(tenu, notes):
    notes[".obsidian/daily-notes.json"] = '{"template": "Meta/Day"}'
    notes["Meta/Day.md"] = "- [ ] Drink water\r\n- [ ] Stretch\r\n"
    notes["2026-10-09.md"] = "- [ ] Drink water\n- [ ] Stretch [est:: 10m]\n- [ ] Call Jo\n"
    assert planned(tenu) == ["Call Jo", "Stretch"]


def test_bad_input_is_named(untidy, tenu, notes):
    assert "Nowhere" in tenu.run("sources", "--tasks", "Nowhere").err
    tenu("ignore", "Archive")
    assert "inside the archive" in tenu.run("sources", "--tasks", "Archive/2024").err
    notes[PROFILE] += "\n## Sources\n\n- Chores: Courses\n"
    assert "is no source" in tenu.run("check").out


def test_each_source_takes_one_key(untidy, tenu, monkeypatch):
    keys = iter("\rab?tnr")
    monkeypatch.setattr(Session, "interactive", property(lambda session: not session.json))
    monkeypatch.setattr("click.getchar", lambda: next(keys))
    tenu.run("sources")
    assert [choice for _, choice in standing(tenu).values()] == ["tasks", "tasks", None, "archive"]


def test_no_folder_stands_for_a_note_of_another_source():
    roles = {f"A/B/{n}.md": "checklist" for n in range(6)}
    roles |= {"A/B/x.md": "tasks", "A/B/y.md": "tasks", "A/C/1.md": "tasks", "A/1.md": "checklist"}
    assert [*group_notes(roles)] == ["A", "A/B/x.md", "A/B/y.md", "A/C/1.md"]
