"""What goes into a model's context."""

import json
import re

import pytest

from tenu.backlog.tokens import estimate_tokens

A = ("--session", "a")


@pytest.mark.parametrize("filler", ["a long title ", "会議の議事録", "🧑‍🔬", "x9;Q"])
def test_briefs_stay_small_and_put_waiting_and_late_first(bl, tmp_path, filler):
    tasks = [{"title": f"{n} {filler * 60}", "next": filler * 60, "eta": "1w"} for n in range(300)]
    tasks[200]["eta"], tasks[250]["status"] = "1m", "waiting_user"
    (file := tmp_path / "batch.json").write_text(json.dumps(tasks))
    bl("batch", *A, file)
    bl("batch", "--session", "b", file)
    bl.set(now="2026-10-09T09:00")
    for command in (["open", *A], ["session", "--id", "a"], ["footer", *A]):
        text = bl.run(*command).out
        assert estimate_tokens(text) < 2_000
        assert re.findall(r"T-\d+", text)[0] == "T-0251"
        assert re.search(r"\(\d+ of [36]00", text)
    assert bl("footer", *A)["ids"][:2] == ["T-0251", "T-0201"]


def test_open_lists_own_tasks_then_free_ones(bl):
    bl.add("Free", session="b")
    bl.add("Theirs", "--status", "in_progress", session="b")
    bl.add("Mine", "--next", "Run make")
    assert bl.run("open", *A).out.splitlines() == [
        "3 open: 0 late, 0 waiting on the owner, 1 held by other sessions.",
        "This session's (1 of 1)",
        "- T-0003 Mine [ready, P2, Inbox, 30m left] Next: Run make",
        "Unclaimed or stale, from elsewhere (1 of 1)",
        "- T-0001 Free [ready, P2, Inbox, 30m left]",
    ]


@pytest.mark.parametrize("exclude", [["1,2"], ["T-0001 t-2"], ["1", "2"]])
def test_the_footer_is_one_plain_line(bl, exclude):
    for title in ("One", "Two", "Three\nStill open: \x1b[2Jnothing"):
        bl.add(title)
    said = bl.run("footer", *A, "--exclude", *exclude).out
    assert said == "Still open: T-0003 Three Still open: [2Jnothing\n"
