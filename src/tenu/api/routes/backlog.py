"""The agents' backlog. Its own log is the record of what is done here."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from tenu.actions.shapes import check_values
from tenu.api.requests import Strict, Ws
from tenu.backlog.commands import apply_command, refresh_files
from tenu.views.backlog import Board, backlog_of, view_board
from tenu.workspace import Workspace

router = APIRouter()


@dataclass(frozen=True)
class Answer(Strict):
    text: str
    question: str | None = None
    """As it was shown. If the task now asks another, that is a conflict."""


@dataclass(frozen=True)
class Order(Strict):
    """These come first. Those that were ordered before follow."""

    ids: Annotated[list[str], Field(min_length=1, max_length=1000)]


@dataclass(frozen=True)
class Saved:
    summary: str


@router.get("/backlog")
def backlog(ws: Ws) -> Board:
    return view_board(ws)


@router.post("/backlog/{id}/answer")
def backlog_answer(ws: Ws, id: str, body: Answer) -> Saved:
    return _apply(ws, "answer", {"id": id, **vars(body)}, ws.say("backlog.answered", id=id))


@router.post("/backlog/order")
def backlog_order(ws: Ws, body: Order) -> Saved:
    return _apply(ws, "order", vars(body), ws.say("backlog.ordered"))


def _apply(ws: Workspace, command: str, values: dict[str, object], summary: str) -> Saved:
    with backlog_of(ws, writing=True) as backlog:
        apply_command(backlog, command, check_values(values))
    return Saved(" ".join([summary, *refresh_files(ws.backlog)]))
