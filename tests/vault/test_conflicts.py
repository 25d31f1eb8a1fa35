"""What git and sync tools leave when two machines changed one note."""

import pytest

MERGED = """\
# Work
<<<<<<< HEAD
- [ ] Write the report [due:: 2026-10-09]
- [ ] Read chapter 2
||||||| base
- [ ] Write a report
=======
- [x] Write the reports 📅 2026-10-12
- [ ] Read chapter 3
>>>>>>> origin/main
- [ ] Invoice
"""


def titles(tenu):
    return [task["title"] for task in tenu("tasks", "--all")]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_task_on_both_sides_of_a_merge_is_read_once_and_the_note_is_named(tenu, notes, end):
    notes["Work.md"] = MERGED.replace("\n", end)
    assert sorted(titles(tenu)) == [
        "Invoice",
        "Read chapter 2",
        "Read chapter 3",
        "Write the report",
    ]
    assert [(each["code"], each["line"]) for each in tenu("check")] == [("vault.merge_markers", 2)]
    tenu("start", tenu.id("Read chapter 3"))
    assert notes["Work.md"] == MERGED.replace("[ ] Read chapter 3", "[/] Read chapter 3").replace(
        "\n", end
    )


def test_markers_in_a_block_of_code_are_no_conflict(tenu, notes):
    notes["Git.md"] = f"Title\n=======\n```\n{MERGED}```\n"
    assert tenu("check") == []


@pytest.mark.parametrize(
    "copy",
    [
        "Home/Work 2.md",
        "Home/Work (1).md",
        "Home/Work-LAPTOP.md",
        "Home/Work-DESKTOP-4F2K.md",
        "Home/Work - Copie.md",
        "Home 2/Work.md",
    ],
)
def test_a_copy_doubles_no_task_and_is_named(tenu, notes, copy):
    notes[copy] = "- [ ] Report 📅 2026-10-09\n- [ ] Invoice\n- [ ] Only here\n"
    assert tenu("check") == []
    notes["Home/Work.md"] = "- [x] Report 📅 2026-10-12\n- [ ] Invoice\n"
    assert sorted(titles(tenu)) == ["Invoice", "Only here", "Report"]
    assert [(each["code"], each["path"]) for each in tenu("check")] == [("vault.likely_copy", copy)]
    (notes.root / "Home/Work.md").unlink()
    assert (len(titles(tenu)), tenu("check")) == (3, [])


@pytest.mark.parametrize(
    "copy",
    [
        "Work (conflict 2026-10-09-08-00-00).md",
        "Work_conflict-20261009-080000.md",
        "Work (Case Conflict).md",
        "Work_REMOTE_4312.md",
        "Work (Conflicted copy laptop 202610090800).md",
    ],
)
def test_a_name_that_only_a_conflict_gives_is_left_out(tenu, notes, copy):
    notes["Work.md"] = notes[copy] = "- [ ] Report\n"
    assert titles(tenu) == ["Report"]
    assert [each["code"] for each in tenu("check")] == ["vault.conflict_copy"]


def test_notes_that_are_only_named_alike_are_all_read(tenu, notes):
    notes["Week.md"] = "- [ ] Review\n- [ ] Plan\n"
    notes["Week 2.md"] = "- [ ] Review\n- [ ] Paint\n- [ ] Sand\n"
    notes["Border conflict (notes).md"] = "- [ ] Read\n"
    assert (len(titles(tenu)), tenu("check")) == (6, [])
