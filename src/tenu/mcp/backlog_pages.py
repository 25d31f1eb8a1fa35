"""A page of the backlog's tasks, as `backlog_list` and `backlog_search` give it."""

import json
from typing import Any

from tenu.backlog.lines import LONGEST_NEXT, LONGEST_TITLE
from tenu.backlog.links import MOST_NAMED
from tenu.backlog.replies import Reply
from tenu.backlog.task import HELD
from tenu.backlog.values import clip
from tenu.mcp.tool import Answer, PageOf

MOST_LISTED = 50
MOST_CHARACTERS = 16_000
"""For the rows and their lines of text together."""
_ALWAYS = ("id", "title", "area", "status", "priority", "eta_minutes", "late")
_IF_SET = ("parent", "next_action", "depends_on", "scheduled_for")


def make_page(reply: Reply, offset: int) -> Answer:
    """Return as many of a listing's tasks as fit, each as a short row and as a line."""
    tasks: Any = reply.value
    rows, lines = [], []
    room = MOST_CHARACTERS
    for task, line in zip(tasks, reply.text.split("\n"), strict=False):
        row = _make_row(task)
        room -= len(json.dumps([row, line]))
        if room < 0:
            break
        rows.append(row)
        lines.append(line)
    end = offset + len(rows)
    rest = f". For the rest, give offset {end}." if end < reply.total else ""
    text = "\n".join([*lines, f"{len(rows)} of {reply.total}{rest}"])
    return Answer({"total": reply.total, "tasks": rows}, text, PageOf("tasks", offset))


def _make_row(task: dict[str, Any]) -> dict[str, Any]:
    short = task | {
        "title": clip(task["title"], LONGEST_TITLE),
        "area": clip(task["area"], LONGEST_TITLE),
        "next_action": clip(task["next_action"], LONGEST_NEXT),
        "depends_on": task["depends_on"][:MOST_NAMED],
    }
    row = {name: short[name] for name in _ALWAYS}
    row |= {name: short[name] for name in _IF_SET if short[name]}
    if task["status"] in HELD and task["claimed_by"]:
        row["claimed_by"] = task["claimed_by"]
    return row
