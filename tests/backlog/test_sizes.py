"""Huge input is refused in a few words, and a large backlog is searched by its indexes."""

import io
import json

import pytest

from tenu.backlog.commands import apply_command
from tenu.backlog.store import open_backlog

A = ("--session", "a")
DIGITS = "9" * 5000


@pytest.mark.parametrize(
    "words",
    [
        *(["add", *A, "--title=B", flag, DIGITS] for flag in ("--eta", "--parent", "--priority")),
        *(["schedule", 1, *A, flag, DIGITS] for flag in ("--in", "--at")),
        ["update", 1, *A, "--log", "x" * 300_000],
        ["update", 1, *A, "--depends-on", *["1"] * 10_001],
        ["show", DIGITS],
        ["serve", "--port", DIGITS],
        ["serve", "--port", "9" * 30],
        [DIGITS],
    ],
)
def test_a_huge_argument_is_refused_in_brief(bl, words):
    before = bl("show", bl.add("A"))
    result = bl.run(*words)
    assert result.code
    assert "9" * 400 not in result.err
    assert bl("list") == [before]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f'[{{"title": "A", "eta": {DIGITS}}}]', "Entry 1 (A): '999"),
        ('[{"title": "A", "eta": 1e999}]', "not a duration"),
        (json.dumps([{"title": "A", "source": "x" * 300_000}]), "source has 300,000 characters"),
        (json.dumps([{"title": "A", "children": [{}] * 50_000}]), "at most 50,000 tasks"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=["digits", "infinity", "text", "tasks", "depth"],
)
def test_a_huge_batch_is_refused_in_brief(bl, monkeypatch, text, said):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    refusal = bl.refusal("batch", *A)
    assert (said in refusal, len(refusal) < 300, bl("list")) == (True, True, [])


@pytest.mark.parametrize("command", ["batch", "replay"])
def test_input_with_no_end_is_not_read_whole(bl, command):
    assert "too large" in bl.refusal(command, *A, "/dev/zero")


def test_a_queue_goes_on_past_a_huge_line(bl, tmp_path):
    lines = [f'{{"cmd": "add", "args": {{"title": "A", "eta": {eta}}}}}' for eta in (DIGITS, 5)]
    (queue := tmp_path / "queue").write_text("\n".join(["[" * 100_000, *lines]))
    assert len(bl.refusal("replay", queue, *A)) < 500
    assert bl.titles() == ["A"]


@pytest.mark.parametrize(
    ("command", "values"), [("search", {"words": ["job"]}), ("list", {"of_session": "b"})]
)
def test_ten_times_the_tasks_take_ten_times_the_steps(tmp_path, command, values):
    def count_steps(size):
        steps = []
        with open_backlog(str(tmp_path / str(size)), "a", writing=True) as backlog:
            tasks = [{"title": f"Job {n}", "status": "in_progress"} for n in range(size)]
            apply_command(backlog, "batch", {"tasks": tasks})
            backlog.db.set_progress_handler(lambda: steps.append(1), 10)
            apply_command(backlog, command, values)
        return len(steps)

    assert count_steps(300) <= 12 * count_steps(30)
