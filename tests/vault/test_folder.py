import errno
import os

import pytest

from tenu.vault import folder
from tenu.vault.backups import Backups


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a\r\n- [ ] Pain\r\nb\r\n", "a\r\n- [/] Pain\r\nb\r\n"),
        ("a\r- [ ] Pain\rb", "a\r- [/] Pain\rb"),
        ("\ufeff- [ ] Pain", "\ufeff- [/] Pain"),
        ("- a\n\t-\t[ ] Pain \t\r\nb\u2028c\n", "- a\n\t-\t[/] Pain \t\r\nb\u2028c\n"),
    ],
)
def test_an_edit_keeps_line_ends_bom_and_tabs(tenu, notes, before, after):
    notes["A.md"] = before
    tenu("start", tenu.id("Pain"))
    assert notes["A.md"] == after


def test_an_edit_keeps_the_mode_and_the_symlink(tenu, notes):
    notes[".store/real.md"] = "- [ ] Pain\n"
    (notes.root / ".store/real.md").chmod(0o640)
    (notes.root / "A.md").symlink_to(".store/real.md")
    tenu("start", tenu.id("Pain"))
    assert (notes.root / "A.md").is_symlink()
    assert notes[".store/real.md"] == "- [/] Pain\n"
    assert (notes.root / "A.md").stat().st_mode & 0o777 == 0o640


def test_links_within_the_vault_count_a_task_once(tenu, notes):
    notes["Real/A.md"] = "- [ ] Pain\n"
    (notes.root / "B.md").symlink_to("Real/A.md")
    (notes.root / "Again").symlink_to("Real")
    (notes.root / "Real/Up").symlink_to(notes.root.parent)
    (notes.root / "Loop.md").symlink_to("Loop.md")
    assert [task["path"] for task in tenu("tasks")] == ["Real/A.md"]


def test_a_note_linked_from_outside_is_read_but_never_written(tenu, notes, tmp_path):
    (tmp_path / "outside.md").write_text("- [ ] Pain\n")
    (notes.root / "A.md").symlink_to(tmp_path / "outside.md")
    result = tenu.run("done", tenu.id("Pain"))
    assert (result.code, "outside the vault" in result.err) == (1, True)
    assert (tmp_path / "outside.md").read_text() == "- [ ] Pain\n"


def test_a_note_that_is_not_utf8_is_named_and_never_rewritten(tenu, notes):
    notes["99_Assistant/Tasks.md"] = "- [ ] Café\n".encode("latin-1")
    notes["B.md"] = "- [ ] Pain\n"
    before = notes.snapshot()
    listing = tenu.run("tasks")
    assert (listing.code, "Pain" in listing.out) == (0, True)
    assert "99_Assistant/Tasks.md is not UTF-8" in listing.err
    assert tenu.run("add", "Lait").code == 1
    assert notes.snapshot() == before


def test_a_note_past_ten_megabytes_is_skipped_by_name(tenu, notes):
    notes["Big.md"] = "- [ ] Pain\n" + "x" * folder.MAX_NOTE_BYTES
    result = tenu.run("tasks", "--json")
    assert (result.out.strip(), "Big.md is over 10 MB" in result.err) == ("[]", True)


def test_an_editor_that_saves_during_an_edit_loses_nothing(tenu, notes, monkeypatch):
    notes["A.md"] = "- [ ] Pain\n"
    id, stage, saves = tenu.id("Pain"), folder.stage, ["- [ ] Lait\n- [ ] Pain\n"]

    def stage_while_an_editor_saves(target, data):
        if saves:
            notes["A.md"] = saves.pop()
        return stage(target, data)

    monkeypatch.setattr(folder, "stage", stage_while_an_editor_saves)
    tenu("start", id)
    assert notes.snapshot() == {"A.md": b"- [ ] Lait\n- [/] Pain\n"}
    assert len(tenu("log")) == 1


def test_a_full_disk_changes_none_of_the_notes_of_an_action(tenu, notes, monkeypatch):
    notes["A.md"], notes["B.md"] = "- [ ] Pain\n", "- [ ] Lait\n"
    ids, before, stage = (tenu.id("Pain"), tenu.id("Lait")), notes.snapshot(), folder.stage

    def stage_until_full(target, data):
        if target.name == "B.md":
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return stage(target, data)

    monkeypatch.setattr(folder, "stage", stage_until_full)
    assert "No space left" in tenu.run("done", *ids).err
    assert (notes.snapshot(), tenu("log")) == (before, [])


def test_the_bytes_before_an_edit_are_backed_up(tenu, notes, tmp_path):
    notes["A.md"] = "\ufeff- [ ] Pain\r\n"
    tenu("done", tenu.id("Pain"))
    (backup,) = (tmp_path / "home/backups/A.md").iterdir()
    assert backup.read_bytes().decode() == "\ufeff- [ ] Pain\r\n"


@pytest.mark.parametrize(("days", "kept"), [(0, b"34567"), (30, b"01234567")])
def test_backups_are_pruned_by_age_but_the_last_five_stay(tmp_path, days, kept):
    for version in range(8):
        Backups(tmp_path / "backups", days).keep("A.md", str(version).encode())
    assert b"".join(p.read_bytes() for p in sorted((tmp_path / "backups/A.md").iterdir())) == kept


def test_a_task_named_in_a_note_that_cannot_be_read_gives_the_cause(tenu, notes):
    notes["A.md"] = "- [ ] Café\n".encode("cp1252")
    assert "UTF-8" in tenu.run("done", "A.md:1").err
