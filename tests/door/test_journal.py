"""Real processes, running at once or killed in the middle of an edit."""

import signal
import subprocess
import sys

import pytest

# The process sends itself SIGKILL just before, or just after, the nth call of a function.
DYING = """
import os, signal, sys
from importlib import import_module
from tenu.cli.main import run

module, name, nth, when, *arguments = sys.argv[1:]
real, calls = getattr(import_module(module), name), []

def dying(*args):
    calls.append(args)
    if len(calls) == int(nth):
        if when == "after":
            real(*args)
        os.kill(os.getpid(), signal.SIGKILL)
    return real(*args)

setattr(import_module(module), name, dying)
run(arguments)
"""


def kill_at(step, *arguments):
    process = subprocess.run([sys.executable, "-c", DYING, *step.split(), *arguments], check=False)
    assert process.returncode == -signal.SIGKILL


def test_sixteen_processes_adding_to_one_note_lose_nothing(tenu):
    processes = [tenu.spawn("add", "--literal", f"task {n:02}") for n in range(16)]
    assert [(process.communicate()[1], process.returncode) for process in processes] == [
        ("", 0)
    ] * 16
    assert sorted(task["title"] for task in tenu("tasks")) == [f"task {n:02}" for n in range(16)]
    assert len(tenu("log")) == 16


@pytest.mark.parametrize(
    ("step", "happened"),
    [
        ("tenu.door.submitting begin 1 after", False),
        ("tenu.vault.folder stage 1 after", False),
        ("tenu.vault.folder publish 1 after", True),
        ("tenu.door.submitting finish 1 before", True),
        ("tenu.door.submitting finish 1 after", True),
    ],
)
@pytest.mark.parametrize("edited_since", ["", "- [ ] Lait\n"])
def test_a_kill_leaves_the_old_or_new_note_and_a_log_that_agrees(
    tenu, notes, step, happened, edited_since
):
    notes["A.md"] = "- [ ] Pain\n"
    kill_at(step, "start", "A.md:1")
    assert notes["A.md"] == ("- [/] Pain\n" if happened else "- [ ] Pain\n")
    notes["A.md"] = edited_since + notes["A.md"]
    assert [receipt["action"] for receipt in tenu("log")] == ["task.start"] * happened
    assert tenu.run("undo").code == (0 if happened else 1)
    assert notes.snapshot() == {"A.md": f"{edited_since}- [ ] Pain\n".encode()}


def test_a_kill_between_two_notes_gives_a_receipt_for_what_was_done(tenu, notes):
    notes["A.md"], notes["B.md"] = "- [ ] Pain\n", "- [ ] Lait\n"
    before = notes.snapshot()
    kill_at("tenu.vault.folder publish 2 before", "start", "A.md:1", "B.md:1")
    (receipt,) = tenu("log")
    assert receipt["summary"].startswith("Interrupted, and not applied to B.md")
    tenu("undo")
    assert notes.snapshot() == before
