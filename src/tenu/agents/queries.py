"""The agents' backlog, as the person sees it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from tenu.backlog.board import gather_board
from tenu.backlog.folder import find_folder
from tenu.backlog.replies import Overtaken, Refusal, Unknown
from tenu.backlog.selections import BEST_FIRST, VISIBLE, WAITING
from tenu.backlog.store import Backlog, open_backlog
from tenu.backlog.values import stamp
from tenu.core.errors import Conflict, Invalid, NotFound
from tenu.door.catalogue import query
from tenu.workspace import Workspace

Status = Literal["inbox", "ready", "in_progress", "blocked", "waiting_user", "done", "dropped"]


@dataclass(frozen=True)
class Question:
    """A task that waits on the person."""

    id: str
    title: str
    question: str
    asked_by: str


@dataclass(frozen=True)
class Questions:
    count: int
    first: list[Question]


@dataclass(frozen=True)
class LogLine:
    at: str
    session: str
    msg: str


@dataclass(frozen=True)
class BoardTask:
    id: str
    title: str
    area: str
    parent: str | None
    status: Status
    priority: str
    due_at: datetime
    late: bool
    eta_minutes: int
    log: list[LogLine]
    """Its last lines."""
    log_count: int
    created_by: str | None = None
    claimed_by: str | None = None
    completed_by: str | None = None
    actual_minutes: int | None = None
    source: str = ""
    next_action: str = ""
    worked_by: list[str] = field(default_factory=list)
    depends_on: list[str] = field(default_factory=list)
    outputs: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Board:
    title: str
    owner: str
    now: datetime
    total: int
    scheduled: int
    areas: list[str]
    sessions: dict[str, str]
    """Labels, by id."""
    cards: list[BoardTask]


def list_questions(ws: Workspace, limit: int) -> Questions:
    """Count the backlog's tasks that wait on the person, and return the first `limit` of them."""
    where = f"{WAITING} AND {VISIBLE}"
    with backlog_of(ws) as backlog:
        labels = dict(backlog.query("SELECT id, label FROM sessions"))
        questions = []
        for task in backlog.select(f"{where} ORDER BY {BEST_FIRST} LIMIT {limit:d}"):
            who = task.claimed_by or task.created_by
            asked_by = labels.get(who) or who
            questions.append(Question(task.id, task.title, task.next_action, asked_by))
        return Questions(backlog.count(where), questions)


@query("backlog", "GET /backlog")
def view_board(ws: Workspace) -> Board:
    """Give the agents' backlog, as the app's board shows it."""
    with backlog_of(ws) as backlog:
        board = gather_board(backlog)
    cards = []
    for card in board["cards"]:
        log = [LogLine(**line) for line in card["log"]]
        cards.append(BoardTask(**card | {"log": log, "due_at": ws.clock.read(card["due_at"])}))
    board.update(now=ws.clock.now(), cards=cards)
    return Board(**board)


@contextmanager
def backlog_of(ws: Workspace, *, writing: bool = False) -> Iterator[Backlog]:
    """Open the workspace's backlog as its owner. Its refusals are raised as Tenu's own errors."""
    now = stamp(ws.clock.now())
    try:
        with open_backlog(backlog_folder(ws), writing=writing, now=now) as backlog:
            yield backlog
    except Refusal as refusal:
        kind = {Unknown: NotFound, Overtaken: Conflict}.get(type(refusal), Invalid)
        raise kind("backlog.refused", cause=str(refusal)) from refusal


def backlog_folder(ws: Workspace) -> str:
    """Return the folder of the backlog that this workspace shows."""
    return str(ws.settings.backlog or find_folder())
