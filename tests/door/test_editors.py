"""Tenu and an editor write to the same note."""

import os
import random
import sys
import tempfile
import threading
import time
from pathlib import Path

import pytest

TASKS = "99_Assistant/Tasks.md"
TEXT = "# Tasks\n\n- [ ] Bread\n- [ ] Milk\n"


@pytest.fixture
def no_editor(monkeypatch):
    """Here Tenu does wait, though it gives up sooner."""
    monkeypatch.setattr("tenu.vault.settling.PATIENCE_SECONDS", 0.3)


@pytest.fixture
def note(tenu, notes):
    notes[TASKS] = TEXT
    tenu("tasks")
    return notes.root / TASKS


@pytest.fixture
def unseen_writers(monkeypatch):
    """As on macOS, where nothing tells that a file is open."""
    for module in ("settling", "displaced"):
        monkeypatch.setattr(f"tenu.vault.{module}.is_open_for_writing", lambda _: None)
    monkeypatch.setattr("tenu.vault.settling.QUIET_IF_SHRUNK_OR_OPEN", 0)


def titles(tenu):
    return [task["title"] for task in tenu("tasks")]


def test_a_note_emptied_by_a_save_that_does_not_end_is_left_alone(tenu, notes, note):
    with note.open("w") as editor:
        refused = tenu.run("add", "New thing")
        editor.write(TEXT)
    assert (refused.code, "is still saving" in refused.err) == (3, True)
    assert (notes.snapshot(), tenu("log")) == ({TASKS: TEXT.encode()}, [])


@pytest.mark.parametrize("left", ["", "# Tasks\n", None])
def test_an_edit_waits_for_a_save_to_end(tenu, notes, note, left, monkeypatch):
    monkeypatch.setattr("tenu.vault.settling.PATIENCE_SECONDS", 30)
    monkeypatch.setattr("tenu.vault.settling.QUIET_IF_SHRUNK_OR_OPEN", 30)
    note.unlink()
    if left is not None:
        note.write_text(left)
    saving = threading.Timer(0.4, note.write_text, [TEXT])
    saving.start()
    tenu("add", "New thing")
    saving.join()
    assert notes[TASKS] == f"{TEXT}- [ ] New thing\n"


def test_a_late_save_of_the_whole_note_is_merged(tenu, notes, note, unseen_writers):
    with note.open("w") as editor:
        tenu("add", "New thing")
        editor.write(TEXT)
    assert titles(tenu) == ["Bread", "Milk", "New thing"]
    assert tenu("log")[0]["summary"].startswith(f"Merged into {TASKS}")
    assert [*notes.snapshot()] == [TASKS]


@pytest.mark.parametrize("can_exchange", [True, False])
def test_each_late_write_is_merged_once(
    tenu, notes, note, unseen_writers, monkeypatch, can_exchange
):
    if not can_exchange:
        monkeypatch.setattr("tenu.vault.displaced.exchange", lambda *_: False)
    with note.open("r+", buffering=1) as editor:
        tenu("start", tenu.id("Bread"))
        editor.write(TEXT.replace("Milk", "Oat milk"))
        assert titles(tenu) == ["Bread", "Oat milk"]
        notes[TASKS] = notes[TASKS].replace("- [ ] Oat milk\n", "")
        editor.write("- [ ] Eggs\n")
    assert titles(tenu) == ["Bread", "Eggs"]
    assert notes.snapshot() == {TASKS: b"# Tasks\n\n- [/] Bread\n- [ ] Eggs\n"}


@pytest.fixture
def other_disk(tmp_path):
    for folder in map(Path, ("/dev/shm", tempfile.gettempdir(), "/var/tmp")):
        if folder.is_dir() and folder.stat().st_dev != tmp_path.stat().st_dev:
            return folder
    pytest.skip("no second file system")


def test_a_late_save_is_merged_when_the_home_is_on_another_disk(
    tenu, notes, other_disk, monkeypatch
):
    monkeypatch.setattr("tenu.vault.settling.QUIET_IF_SHRUNK_OR_OPEN", 0)
    notes[TASKS] = TEXT
    with tempfile.TemporaryDirectory(dir=other_disk) as home:
        tenu.set(home=home)
        with (notes.root / TASKS).open("a") as editor:
            tenu("add", "New thing")
            editor.write("- [ ] Eggs\n")
        assert titles(tenu) == ["Bread", "Milk", "Eggs", "New thing"]
    assert [*notes.snapshot()] == [TASKS]


def test_a_late_save_that_cannot_be_merged_is_kept_and_named(tenu, notes, note, unseen_writers):
    with note.open("ab") as editor:
        tenu("add", "New thing")
        editor.write("- [ ] Café\n".encode("latin-1"))
    (problem,) = tenu("check")
    kept = Path(problem["message"].split("is in ")[1].split(": copy")[0])
    assert kept.read_text("latin-1") == f"{TEXT}- [ ] Café\n"
    kept.unlink()
    assert tenu("check") == []


@pytest.mark.skipif(not hasattr(os, "setxattr"), reason="Python sets attributes only on Linux")
def test_an_edit_keeps_extended_attributes(tenu, note):
    os.setxattr(note, "user.xdg.tags", b"red,urgent")
    tenu("add", "New thing")
    assert os.getxattr(note, "user.xdg.tags") == b"red,urgent"


class Editor:
    """Reads the note, adds a line and saves, one system call at each `step`."""

    def __init__(self, note, chance):
        self.note, self.chance, self.typed, self.saving = note, chance, [], None

    def step(self):
        self.saving = self.saving or self.save()
        if next(self.saving, "done") == "done":
            self.saving = None

    def finish(self):
        while self.saving:
            self.step()

    def save(self):
        lines = self.note.read_text().splitlines()
        self.typed.append(f"- [ ] typed{len(self.typed)}")
        lines.insert(self.chance.randint(2, len(lines)), self.typed[-1])
        text = "\n".join(lines) + "\n"
        yield
        if self.chance.random() < 0.5:
            temporary = self.note.with_name(".swap")
            temporary.write_text(text)
            temporary.replace(self.note)
            return
        with self.note.open("w") as file:
            yield
            cut = self.chance.randrange(len(text))
            file.write(text[:cut])
            file.flush()
            yield
            file.write(text[cut:])


@pytest.mark.parametrize("seed", range(int(os.environ.get("TEST_EDITOR_SEEDS", 2))))
def test_no_line_is_lost_when_an_editor_saves_at_random_moments(tenu, note, seed, monkeypatch):
    """The editor moves between any two calls on the way to the disk, and while Tenu sleeps."""
    chance = random.Random(seed)
    editor, added, sleep = Editor(note, chance), [], time.sleep
    on_the_way = ("vault/folder.py", "vault/displaced.py", "core/files.py", "core/file_system.py")

    def between_calls(frame, event, _):
        is_between = event == "call" and frame.f_code.co_filename.endswith(on_the_way)
        if is_between and chance.random() < (0.1 if editor.saving else 0.02):
            editor.step()

    def while_asleep(_):
        editor.finish()
        sleep(0.002)

    monkeypatch.setattr("tenu.vault.settling.QUIET", 0.002)
    monkeypatch.setattr("tenu.vault.settling.PATIENCE_SECONDS", 30)
    monkeypatch.setattr(time, "sleep", while_asleep)
    for number in range(40):
        sys.setprofile(between_calls)
        try:
            result = tenu.run("add", "--literal", f"added{number}")
        finally:
            sys.setprofile(None)
        if result.code == 0:
            added.append(f"- [ ] added{number}")
    editor.finish()
    tenu("tasks")

    assert len(added) > 30
    assert "log.merge" in [receipt["action"] for receipt in tenu("log")]
    assert len(editor.typed) > 20
    assert sorted(note.read_text().splitlines()) == sorted(
        [*TEXT.splitlines(), *added, *editor.typed]
    )
