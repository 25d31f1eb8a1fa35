"""The board: which cards it shows, and its two files."""

from __future__ import annotations

import json
import os
import re
from typing import Any

from .folder import BOARD, BOARD_TEXT, link_to, read_resource, replace_file
from .objects import task_objects
from .replies import Reply
from .selections import BEST_FIRST, HIDDEN, OPEN, WAITING
from .store import Backlog
from .task import HELD, Task
from .values import one_line

MOST_CARDS = 500
MOST_CLOSED = 50
LAST_LOG_LINES = 20
COLUMNS = {
    "To do": ("inbox", "ready"),
    "In progress": ("in_progress",),
    "Blocked": ("blocked",),
    "Waiting on the owner": ("waiting_user",),
    "Done": ("done", "dropped"),
}
# Left to itself, SQLite sorts them all to find the first 500.
_TO_DO = "INDEXED BY tasks_to_do WHERE status IN ('inbox', 'ready')"
_SHOWN = ("id", "title", "area", "parent", "status", "priority", "due_at", "late", "eta_minutes")
_SHOWN_IF_SET = (
    *("created_by", "claimed_by", "completed_by", "worked_by", "actual_minutes"),
    *("source", "next_action", "depends_on", "outputs"),
)
# These would start a link, a tag, emphasis or a table in Markdown.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#!$%=]")


def gather_board(backlog: Backlog) -> dict[str, Any]:
    """Return the board's cards, with its areas, sessions and counts.

    Work that is under way or stuck is never what the limit leaves out.
    """
    closed = "status IN ('done', 'dropped') ORDER BY completed_at DESC, number DESC"
    done = backlog.select(f"{closed} LIMIT {MOST_CLOSED}")
    tasks: list[Task] = []
    for among in (f"WHERE {WAITING}", "WHERE status IN ('in_progress', 'blocked')", _TO_DO):
        room = MOST_CARDS - len(done) - len(tasks)
        best = f"SELECT number FROM tasks {among} AND NOT {HIDDEN} ORDER BY {BEST_FIRST}"
        tasks += backlog.select(f"number IN ({best} LIMIT {room}) ORDER BY {BEST_FIRST}")
    cards = [_card(each) for each in task_objects(backlog, tasks + done)]
    scheduled = backlog.count(f"{HIDDEN} AND {OPEN}")
    labels = backlog.db.execute("SELECT id, label FROM sessions WHERE label != ''")
    named = {entry["session"] for card in cards for entry in card["log"]}
    named.update(task.created_by for task in tasks + done)
    used = {card["area"]: None for card in cards}
    return {
        "title": backlog.settings["title"],
        "owner": backlog.settings["owner"],
        "now": backlog.now,
        "total": backlog.count("1") - scheduled,
        "scheduled": scheduled,
        "areas": [a for a in dict.fromkeys((*backlog.settings["areas"], *used)) if a in used],
        "sessions": {id: label for id, label in labels if id in named},
        "cards": cards,
    }


def write_boards(backlog: Backlog) -> None:
    """Write the board as HTML and as Markdown.

    The caller holds the write lock, so an older board never replaces a newer one.
    """
    board = gather_board(backlog)
    page = {**board, "columns": COLUMNS, "frozen": bool(os.environ.get("TENU_NOW"))}
    # With no "<", no text of a task can end the script element that holds it.
    data = json.dumps(page, separators=(",", ":")).replace("<", "\\u003c")
    html = read_resource(BOARD).replace("{/* board */}", data)
    replace_file(os.path.join(backlog.folder, BOARD), html)
    replace_file(os.path.join(backlog.folder, BOARD_TEXT), _write_markdown(board))


def show_board(backlog: Backlog) -> Reply:
    """Rewrite the board, and reply with its link."""
    write_boards(backlog)
    link = link_to(os.path.join(backlog.folder, BOARD))
    return Reply(link, {"board": link})


def _card(task: dict[str, Any]) -> dict[str, Any]:
    if task["status"] not in HELD:
        task["claimed_by"] = None
    card = {name: task[name] for name in _SHOWN}
    card.update({name: task[name] for name in _SHOWN_IF_SET if task[name]})
    card.update(log=task["log"][-LAST_LOG_LINES:], log_count=len(task["log"]))
    return card


def _write_markdown(board: dict[str, Any]) -> str:
    cards = board["cards"]
    lines = [f"# {_escape(board['title'])}", ""]
    lines.append(f"{len(cards)} of {board['total']} tasks, at {board['now']}. `bl` rewrites this.")
    for area in board["areas"]:
        lines += ["", f"## {_escape(area)}"]
        lane = [card for card in cards if card["area"] == area]
        for column, statuses in COLUMNS.items():
            if own := [card for card in lane if card["status"] in statuses]:
                lines += ["", f"### {column}", "", *map(_write_line, own)]
    return "\n".join(lines) + "\n"


def _write_line(card: dict[str, Any]) -> str:
    late = "late" if card["late"] else ""
    dropped = "dropped" if card["status"] == "dropped" else ""
    facts = [card["priority"], late, dropped]
    if who := card.get("completed_by") or card.get("claimed_by"):
        facts.append(_escape(who))
    return f"- {card['id']} {_escape(card['title'])} ({', '.join(filter(None, facts))})"


def _escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))
