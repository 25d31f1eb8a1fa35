"""Answer an agent, and order the backlog. The backlog's own log records both."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Len

from tenu.agents.queries import backlog_folder, backlog_of
from tenu.backlog.commands import apply_command, refresh_files
from tenu.door.catalogue import procedure
from tenu.kit.calling import Strict
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Answer(Strict):
    text: str
    question: str | None = None
    """As it was shown. If the task now asks another, that is a conflict."""


@dataclass(frozen=True)
class Order(Strict):
    """These come first. Those that were ordered before follow."""

    ids: Annotated[list[str], Len(1, 1000)]


@dataclass(frozen=True)
class Saved:
    summary: str


@procedure("backlog.answer", "POST /backlog/{id}/answer")
def answer_agent(ws: Workspace, id: str, body: Answer) -> Saved:
    """Answer the question of a task that waits on the person."""
    return _apply(ws, "answer", {"id": id, **vars(body)}, ws.say("backlog.answered", id=id))


@procedure("backlog.order", "POST /backlog/order")
def order_tasks(ws: Workspace, body: Order) -> Saved:
    """Say which tasks come first."""
    return _apply(ws, "order", vars(body), ws.say("backlog.ordered"))


def _apply(ws: Workspace, command: str, values: dict[str, object], summary: str) -> Saved:
    with backlog_of(ws, writing=True) as backlog:
        apply_command(backlog, command, values)
    return Saved(" ".join([summary, *refresh_files(backlog_folder(ws))]))
