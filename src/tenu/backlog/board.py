"""The board: which cards it shows, and its two files."""

from __future__ import annotations

import json
import os
from typing import Any

from .board_text import write_markdown
from .folder import BOARD, BOARD_TEXT, link_to, read_resource, replace_own_file
from .objects import task_objects
from .replies import Reply
from .selections import BEST_FIRST, HIDDEN, OPEN, WAITING
from .store import Backlog
from .task import HELD, Task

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
    text = write_markdown(backlog, board, COLUMNS)
    replace_own_file(os.path.join(backlog.folder, BOARD), write_html(board))
    replace_own_file(os.path.join(backlog.folder, BOARD_TEXT), text)


def write_html(board: dict[str, Any]) -> str:
    """Return the page of a board."""
    page = {**board, "columns": COLUMNS, "frozen": bool(os.environ.get("TENU_NOW"))}
    # With no "<", no text of a task can end the script element that holds it.
    data = json.dumps(page, separators=(",", ":")).replace("<", "\\u003c")
    return read_resource(BOARD).replace("{/* board */}", data)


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
