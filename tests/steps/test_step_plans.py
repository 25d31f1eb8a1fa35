import json
import subprocess
import sys

import pytest

from bench.stand_in import Call

PATH = "99_Assistant/Step plans/Move.md"
NOTE = """---
status: active
---
## Steps

- [ ] @Tenu: search: van
- [ ] @Tenu: task: Book a van on Monday
- [ ] Pack
- [ ] @Tenu: note: Inventory

## Blockers

## Journal
"""
KILLED_AT_THE_NTH_WRITE = """
import os, sys
from tenu.door import submitting as door
from tenu.cli.main import run
begin, finish, left = door.begin, door.finish, int(sys.argv[1])
def counted(step):
    def call(*given):
        global left
        if (left := left - 1) < 0:
            os.kill(os.getpid(), 9)
        return step(*given)
    return call
door.begin, door.finish = counted(begin), counted(finish)
run(["steps", "move"])
"""


def test_the_runner_stops_at_each_blocker_and_honours_edits(tenu, notes):
    def go():
        return tenu("steps", "move")

    notes[PATH], notes["Vans.md"] = NOTE, "Van hire"
    card = go()["card"]
    assert (go()["card"], card["payload"]["scheduled"]) == (card, "2026-10-12")
    tenu("approve", card["id"])
    assert go()["message"] == "The next step is yours: Pack"
    tenu("done", tenu.id("Pack"))
    notes[PATH] = notes[PATH].replace("## Blockers\n", "## Blockers\n- No keys yet\n")
    assert go()["message"] == "Stopped at a blocker: No keys yet"
    notes[PATH] = notes[PATH].replace("- No keys yet\n", "", 1).replace("Inventory", "Boxes")
    assert tenu("today")["step_plans"][0]["title"] == "Move"
    tenu("approve", go()["card"]["id"])
    assert go()["message"] == "Every step is done."
    assert "Notes/Boxes.md" in notes.snapshot()
    assert "Done: search: van → Vans.md" in notes[PATH]
    assert (notes[PATH].count("Done: "), tenu("today")["step_plans"]) == (4, [])


def test_a_rejected_step_is_not_asked_again(tenu, notes):
    notes[PATH] = NOTE
    tenu("reject", tenu("steps", "move")["card"]["id"])
    assert ("You rejected" in tenu("steps", "move")["message"], tenu("approvals")) == (True, [])


@pytest.mark.parametrize("writes", range(5))
def test_killed_in_the_middle_it_repeats_no_step(tenu, notes, writes):
    notes[PATH] = NOTE
    assert (
        subprocess.run([sys.executable, "-c", KILLED_AT_THE_NTH_WRITE, str(writes)]).returncode
        == -9
    )
    tenu("approve", tenu("steps", "move")["card"]["id"])
    subprocess.run(
        [sys.executable, "-c", KILLED_AT_THE_NTH_WRITE, str(writes)], capture_output=True
    )
    assert "yours: Pack" in tenu("steps", "move")["message"]
    assert (notes[PATH].count("Done: "), tenu("approvals")) == (2, [])
    assert notes["99_Assistant/Tasks.md"].count("Book a van") == 1


def test_with_no_model_the_person_gives_the_steps(tenu):
    assert tenu("chat", "prépare le déménagement")["asks"]
    assert tenu("chat", "-c", "last", "louer un camion ; trier, puis emballer")["changed"]
    assert [task["title"] for task in tenu("tasks")] == ["Louer un camion", "Trier, puis emballer"]
    out, _ = tenu.spawn("chat", stdin=-1).communicate("resume\n")
    assert "is under way" in out
    assert "The next step is yours: Louer un camion" in out


def test_a_model_looks_things_up_and_gives_steps_with_estimates(tenu, model, notes):
    notes["Flat.md"] = "The piano needs a specialist.\n"
    steps = [
        {"text": "Book a piano mover", "estimate": "a while"},
        {"text": "Pack", "estimate": 240},
    ]
    mended = [steps[0] | {"estimate": "30 min"}, steps[1]]
    model.script(
        Call("note_read", name="Flat"),
        Call("step_plan", summary="A move.", steps=steps),
        Call("step_plan", summary="A move.", steps=mended),
    )
    (card,) = tenu("chat", "break the move into steps, with estimates")["proposals"]
    assert card["quote"] == "A move.\n1. Book a piano mover (30 min)\n2. Pack (4h)"
    assert "The piano needs a specialist." in str(model.asked[-1])
    tenu("approve", card["id"])
    assert [(task["title"], task["estimate_min"], task["path"]) for task in tenu("tasks")] == [
        ("Book a piano mover", 30, "99_Assistant/Step plans/The move.md"),
        ("Pack", 240, "99_Assistant/Step plans/The move.md"),
    ]


@pytest.mark.parametrize("has_tools", [True, False])
def test_only_allowed_files_are_read_and_what_was_not_seen_is_rejected(
    tenu, model, notes, tmp_path, has_tools
):
    (code := tmp_path / "code").mkdir()
    (code / "billing.py").write_text("def add_tax(total): ...")
    (tmp_path / "secret.py").write_text("hidden")
    (code / "link.py").symlink_to(tmp_path / "secret.py")
    tenu.set(folders=code)
    texts = ["Test add_tax() in billing.py", "Split utils.py", "Rename `InvoiceMaker`", "Decisions"]
    drafted = [{"text": text, "by": "note" if text == "Decisions" else "person"} for text in texts]
    draft = {"summary": "It adds tax. It calls send_mail.", "steps": drafted}
    model.has_tools = has_tools
    model.reply = Call("step_plan", **draft) if has_tools else json.dumps(draft)
    reply = tenu("chat", "plan the refactoring of billing.py, link.py and ../secret.py")
    assert ("hidden" in str(model.asked), notes.snapshot()) == (False, {})
    assert "left out: utils.py, InvoiceMaker, send_mail" in reply["text"]
    assert "link.py was not read" in reply["text"]
    assert "yours: Test add_tax()" in tenu("chat", "-c", "last", "yes")["text"]
    (plan,) = tenu("steps")
    assert [(step["text"], step["by_tenu"]) for step in plan["steps"]] == [
        (texts[0], False),
        ("note: Decisions", True),
    ]
