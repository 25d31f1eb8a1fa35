"""Bind an answer to the question that the owner read, which an agent may have replaced since."""

from __future__ import annotations

from .replies import Overtaken
from .store import Backlog
from .task import Task
from .values import clip, one_line


def keep_question(backlog: Backlog, task: Task) -> None:
    """Record what a task asks, before a command that may change or withdraw the question."""
    if task.status == "waiting_user":
        row = (task.number, one_line(task.question))
        backlog.db.execute("INSERT OR IGNORE INTO questions VALUES (?, ?)", row)


def close_question(backlog: Backlog, task: Task, answered: str | None) -> None:
    """Refuse an answer that was, or may have been, meant for another question of this task.

    `answered` is the question as the owner saw it. It may be left out if there was no other.
    """
    now = one_line(task.question)
    if answered is not None and one_line(answered) != now:
        raise Overtaken(
            f"Your answer was not recorded. It was to “{clip(answered, 300)}”,"
            f" and {task.id} now asks “{now}”."
        )
    others = "SELECT question FROM questions WHERE task = ? AND question != ?"
    earlier = [f"“{row[0]}”" for row in backlog.db.execute(others, (task.number, now))]
    if answered is None and earlier:
        from shlex import quote

        raise Overtaken(
            f"Your answer was not recorded. {task.id} asked {' and '.join(earlier)}, and now asks"
            f" “{now}”. To answer that, add: --question={quote(now)}"
        )
    backlog.db.execute("DELETE FROM questions WHERE task = ?", (task.number,))
