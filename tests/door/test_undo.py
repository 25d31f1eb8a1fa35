import tempfile
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenu.door.actions.undo import Undo
from tenu.door.submitting import submit
from tenu.plan.actions.postponing import PostponeTasks
from tenu.tasks.actions.setting_aside import WaitTasks
from tenu.tasks.actions.status import CancelTasks, CompleteTasks, StartTasks
from tenu.tasks.actions.writing import EditTasks
from tenu.workspace import Workspace, resolve_settings

OTHERS = st.lists(
    st.sampled_from(["", "text é\u2028x", "- [ ] Pain", "- [x] Lait  ", "# H", "- a\tb"])
)
PIECES = ["📅 2026-10-12", "[est:: 5m]", "⏫", "🔁 every week", "#tag", "(x:: [[y]])", "[[#^a]]"]
ACTIONS = [
    CompleteTasks,
    CancelTasks,
    StartTasks,
    lambda ids: PostponeTasks(ids, date(2026, 11, 2)),
    lambda ids: WaitTasks(ids, "Zoé"),
    lambda ids: EditTasks(ids, "Autre", estimate_min=20, clear=("due",)),
]


@settings(max_examples=120)
@given(
    OTHERS,
    st.lists(st.sampled_from(PIECES), unique=True),
    OTHERS,
    st.sampled_from(ACTIONS),
    st.randoms(),
)
def test_an_edit_changes_only_its_own_bytes_and_undo_restores_them(above, pieces, below, act, rng):
    ends = ["\n", "\r\n"]
    head = rng.choice(["", "\ufeff"]) + "".join(line + rng.choice(ends) for line in above)
    tail = "".join(rng.choice(ends) + line for line in below)
    before = (head + " ".join(["- [ ] Pain", *pieces]) + tail).encode()
    with tempfile.TemporaryDirectory() as folder:
        note = Path(folder, "vault/A.md")
        note.parent.mkdir()
        note.write_bytes(before)
        with Workspace(resolve_settings({"vault": str(note.parent), "home": f"{folder}/h"})) as ws:
            assert submit(ws, act((f"A.md:{len(above) + 1}",))).changed
            after = note.read_bytes().decode()
            assert after.startswith(head)
            assert after.endswith(tail)
            own = after[len(head) : len(after) - len(tail)].splitlines()
            assert len(own) == 1 + (act is CompleteTasks and "🔁 every week" in pieces)
            assert all(piece in own[-1] for piece in pieces if piece[0] in "#(⏫")
            submit(ws, Undo())
        assert note.read_bytes() == before


def test_several_ids_are_one_action_with_one_undo(tenu, notes):
    notes["A.md"] = "- [ ] a 🔁 every day\n- [ ] b\n"
    notes["B.md"] = "- [ ] c\n"
    before = notes.snapshot()
    tenu("done", *map(tenu.id, "cba"))
    assert [task["title"] for task in tenu("tasks")] == ["a"]
    assert len(tenu("log")) == 1
    tenu("undo")
    assert notes.snapshot() == before


def test_undo_finds_lines_that_moved(tenu, notes):
    notes["A.md"] = "- [/] a\n- [ ] a\n"
    tenu("start", "A.md:2")
    notes["A.md"] = "# Title\n" + notes["A.md"]
    tenu("undo")
    assert notes["A.md"] == "# Title\n- [/] a\n- [ ] a\n"


def test_undo_refuses_when_any_of_its_lines_has_changed(tenu, notes):
    notes["A.md"], notes["B.md"] = "- [ ] Pain\n- [/] Pain\n", "- [ ] Lait\n"
    tenu("start", "A.md:1", "B.md:1")
    notes["A.md"] = "- [/] Pain complet\n- [/] Pain\n"
    before = notes.snapshot()
    result = tenu.run("undo")
    assert (result.code, notes.snapshot()) == (3, before)
    assert "now reads" in result.err


def test_undoing_again_goes_further_back_and_passes_over_plans(tenu, notes):
    tenu("add", "a")
    tenu("add", "b")
    tenu("plan")
    tenu("undo")
    assert [task["title"] for task in tenu("tasks")] == ["a"]
    tenu("undo")
    assert list(notes.snapshot()) == ["99_Assistant/Plans/2026-10-09.md"]
    assert "nothing to undo" in tenu.run("undo").err


def test_undoing_the_first_add_keeps_a_note_that_now_holds_more(tenu):
    first = tenu("add", "a")
    tenu("add", "b")
    tenu("undo", first["id"])
    assert [task["title"] for task in tenu("tasks")] == ["b"]


def test_a_receipt_is_undone_once_and_an_undo_can_be_undone(tenu):
    added = tenu("add", "a")["id"]
    undone = tenu("undo", added)["id"]
    assert tenu("log", added)["undone_by"] == undone
    assert "already undone" in tenu.run("undo", added).err
    tenu("undo", undone)
    assert (len(tenu("tasks")), tenu("log", added)["undoable"]) == (1, True)


@pytest.mark.parametrize("typed", ["  - [ ] Wholemeal\n", "\t- [ ] Wholemeal\n", "\n  Wholemeal\n"])
def test_undo_gives_no_line_another_parent(tenu, notes, typed):
    notes["99_Assistant/Tasks.md"] = "- [ ] Milk\n"
    tenu("add", "Bread")
    notes["99_Assistant/Tasks.md"] += typed
    before = notes.snapshot()
    result = tenu.run("undo")
    assert (result.code, "Wholemeal" in result.err, notes.snapshot()) == (3, True, before)


def test_undo_of_a_change_keeps_the_lines_typed_under_it(tenu, notes):
    notes["A.md"] = "- [ ] Milk\n- [ ] Bread\n"
    tenu("start", tenu.id("Bread"))
    notes["A.md"] += "  - [ ] Wholemeal\n"
    tenu("undo")
    assert notes["A.md"] == "- [ ] Milk\n- [ ] Bread\n  - [ ] Wholemeal\n"


def test_undo_keeps_a_heading_under_which_more_was_typed(tenu, notes):
    notes["99_Assistant/Memory.md"] = before = "# Memory\n\n## Identity\n\n- I live in Lyon\n"
    tenu("remember", "I like tea", "--section", "preferences")
    notes["99_Assistant/Memory.md"] += "- I like jazz\n"
    tenu("undo")
    assert notes["99_Assistant/Memory.md"] == f"{before}\n## Preferences\n- I like jazz\n"
