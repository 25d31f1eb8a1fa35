"""`BOARD.md`: the board as text, for whoever has no browser."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from .objects import task_objects
from .selections import HIDDEN, OPEN
from .store import Backlog
from .values import one_line, write_minutes

MOST_SCHEDULED = 500
# These would start a link, a tag, emphasis or a table in Markdown.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#!$%=]")
_SOONEST_FIRST = "scheduled_for IS NULL, scheduled_for, number"


def write_markdown(
    backlog: Backlog, board: dict[str, Any], columns: Mapping[str, Sequence[str]]
) -> str:
    """Return the cards of a board by area and column, then the scheduled tasks and the sessions."""
    cards = board["cards"]
    lines = [f"# {_escape(board['title'])}", ""]
    lines.append(f"{len(cards)} of {board['total']} tasks, at {board['now']}. `bl` rewrites this.")
    if len(cards) < board["total"]:
        lines.append("`bl list --all` gives the rest.")
    for area in board["areas"]:
        lines += ["", f"## {_escape(area)}"]
        lane = [card for card in cards if card["area"] == area]
        for column, statuses in columns.items():
            if own := [card for card in lane if card["status"] in statuses]:
                lines += ["", f"### {column}", "", *map(_write_card, own)]
    scheduled = _find_scheduled(backlog) if board["scheduled"] else []
    if scheduled:
        lines += ["", f"## Scheduled for later ({len(scheduled)} of {board['scheduled']})", ""]
        lines += [_write_scheduled(task, backlog) for task in scheduled]
    if sessions := _write_sessions(backlog, [*cards, *scheduled]):
        lines += ["", "## Sessions", "", *sessions]
    return "\n".join(lines) + "\n"


def _find_scheduled(backlog: Backlog) -> list[dict[str, Any]]:
    where = f"{HIDDEN} AND {OPEN} ORDER BY {_SOONEST_FIRST} LIMIT {MOST_SCHEDULED}"
    return task_objects(backlog, backlog.select(where))


def _write_card(card: dict[str, Any]) -> str:
    return _write_task(card, _describe_time(card))


def _write_scheduled(task: dict[str, Any], backlog: Backlog) -> str:
    is_own = (task["scheduled_for"] or "") > backlog.now
    when = f"back at {task['scheduled_for']}" if is_own else "back with its parent"
    return _write_task(task, f"{when}, in {_escape(task['area'])}")


def _write_task(task: dict[str, Any], timing: str) -> str:
    facts = [task["priority"], f"ETA {write_minutes(task['eta_minutes'])}", timing]
    if task["parent"]:
        facts.append(f"under {task['parent']}")
    if task.get("depends_on"):
        facts.append(f"depends on {' and '.join(task['depends_on'])}")
    for field, role in (("created_by", "from"), ("claimed_by", "held by"), ("completed_by", "by")):
        if task.get(field):
            facts.append(f"{role} {_escape_name(task[field])}")
    lines = [f"- {task['id']} {_escape(task['title'])} ({', '.join(facts)})"]
    is_waiting = task["status"] == "waiting_user"
    details = [
        ("Question" if is_waiting else "Next", task.get("next_action")),
        ("Why later", task.get("schedule_reason")),
        ("Source", task.get("source")),
        *(("Output", output) for output in task.get("outputs", ())),
    ]
    lines += [f"  - {name}: {_escape(text)}" for name, text in details if text]
    return "\n".join(lines)


def _describe_time(card: dict[str, Any]) -> str:
    if card["status"] == "done":
        return f"took {write_minutes(card.get('actual_minutes', 0))}"
    if card["status"] == "dropped":
        return "dropped"
    if card["status"] == "waiting_user":
        return "paused"
    timing = f"late since {card['due_at']}" if card["late"] else f"due {card['due_at']}"
    return f"{timing}, not sorted yet" if card["status"] == "inbox" else timing


def _write_sessions(backlog: Backlog, tasks: Sequence[dict[str, Any]]) -> list[str]:
    roles = ("created_by", "claimed_by", "completed_by")
    named = {task.get(role) for task in tasks for role in roles}
    latest_first = "SELECT id, last_seen, label, surface, url FROM sessions ORDER BY last_seen DESC"
    lines = []
    for id, last_seen, *details in backlog.db.execute(latest_first):
        if id in named:
            facts = [*details, last_seen and f"last seen {last_seen}"]
            lines.append(f"- {_escape(id)}: {_escape(', '.join(filter(None, facts)))}")
    return lines


def _escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))


# A few sessions are named on hundreds of cards, at each change.
_escape_name = lru_cache(maxsize=256)(_escape)
