"""Windows' refusal to replace an open file, simulated."""

import errno
import os
from pathlib import Path

import pytest

from tenu.core import renaming


@pytest.fixture
def hold(monkeypatch):
    """Calling it has the next renames of, or onto, the files with this name refused."""
    monkeypatch.setattr("tenu.vault.displaced.exchange", lambda *_: False)
    monkeypatch.setattr(renaming, "PAUSES", (0, 0, 0))
    real = Path.replace

    def hold(name, times, code=5, meanwhile=lambda: None):
        refusals = [code] * times

        def replace(source, target):
            if refusals and name in (source.name, target.name):
                meanwhile()
                error = PermissionError(errno.EACCES, "Refused")
                error.winerror = refusals.pop()
                raise error
            return real(source, target)

        monkeypatch.setattr(Path, "replace", replace)
        return refusals

    return hold


@pytest.mark.parametrize("code", [5, 32, 33])
def test_a_note_that_is_open_for_a_moment_is_edited(tenu, notes, hold, code):
    notes["A.md"] = "- [ ] Pain\n"
    refusals = hold("A.md", 3, code)
    tenu("start", "A.md:1")
    assert (refusals, notes.snapshot()) == ([], {"A.md": b"- [/] Pain\n"})


def test_so_are_a_setting_and_the_removal_of_a_note(tenu, notes, hold):
    refusals = hold("config.toml", 2)
    tenu("config", "set", "card_days", "3")
    assert (refusals, tenu("config")["card_days"]) == ([], 3)
    tenu("add", "Pain")
    refusals = hold("Tasks.md", 2, 32)
    tenu("undo")
    assert (refusals, notes.snapshot()) == ([], {})


def test_a_note_that_stays_open_is_named_and_left_as_it_was(tenu, notes, hold):
    notes["A.md"] = "- [ ] Pain\n"
    hold("A.md", 99)
    assert "A.md be replaced or moved. Close the program" in tenu.run("start", "A.md:1").err
    assert (tenu("log"), notes.snapshot()) == ([], {"A.md": b"- [ ] Pain\n"})


def test_what_is_saved_during_the_wait_is_not_written_over(tenu, notes, hold):
    def save_as_a_new_file():
        (notes.root / "A.md").unlink()
        notes["A.md"] = "- [ ] Pain\n- [ ] Lait\n"

    notes["A.md"] = "- [ ] Pain\n"
    hold("A.md", 1, meanwhile=save_as_a_new_file)
    assert "still saving A.md" in tenu.run("start", "A.md:1").err
    assert (tenu("log"), notes.snapshot()) == ([], {"A.md": b"- [ ] Pain\n- [ ] Lait\n"})


@pytest.mark.parametrize("code", [None, 19])  # Another system's refusal, and a protected disk.
def test_no_other_refusal_is_tried_again(tenu, notes, hold, code):
    notes["A.md"] = "- [ ] Pain\n"
    refusals = hold("A.md", 2, code)
    assert "Refused" in tenu.run("start", "A.md:1").err
    assert refusals == [code]


def test_the_backlogs_board_is_written_once_a_browser_lets_it_go(bl, monkeypatch):
    bl.add("First")
    real, refusals = os.replace, [32]

    def replace(source, target):
        if refusals and str(target).endswith("BOARD.md"):
            error = PermissionError(errno.EACCES, "Refused")
            error.winerror = refusals.pop()
            raise error
        real(source, target)

    monkeypatch.setattr(os, "replace", replace)
    bl.add("Second")
    assert (refusals, "Second" in (bl.folder / "BOARD.md").read_text()) == ([], True)
