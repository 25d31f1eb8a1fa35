"""What the tools that use the vault share: a fresh workspace, and an agent's way to change it."""

import sqlite3
from collections.abc import Callable
from dataclasses import replace
from inspect import signature
from typing import Any

from tenu.actions.queue import request
from tenu.actions.tidying import tidy_up
from tenu.core.errors import TenuError
from tenu.core.messages import joined
from tenu.core.settings import Settings
from tenu.mcp.tool import Answer, Effect, Tool
from tenu.views.cards import Card
from tenu.views.receipts import Receipt
from tenu.views.veil import veil_names
from tenu.workspace import Workspace

Function = Callable[[Workspace, Any], object]


def tool(effect: Effect, shape: type | None = None) -> Callable[[Function], Tool]:
    """The function is given a workspace without its private parts, and its arguments.

    Their shape is that of its second parameter, unless it is made at run time.
    """

    def make(function: Function) -> Tool:
        def answer(whole: Workspace, given: object) -> Answer:
            tidy_up(whole)
            return Answer(function(whole.shared, given))

        def run(settings: Settings, given: object) -> Answer:
            with Workspace(settings) as whole:
                whole.index.refresh()
                try:
                    return answer(whole, given)
                except sqlite3.DatabaseError as error:
                    if not whole.falls_back_after(error) or whole.issued:
                        raise
                return answer(whole, given)

        arguments = shape or list(signature(function).parameters.values())[1].annotation
        return Tool(function.__name__, function.__doc__ or "", effect, arguments, run)

    return make


def ask(ws: Workspace, action: object) -> dict[str, Any]:
    """Do it if an agent may. If not, it waits as a card."""
    return tell_outcome(ws, request(ws, action, "agent"))


def tell_outcome(ws: Workspace, result: Receipt | Card) -> dict[str, Any]:
    if isinstance(result, Receipt):
        return {"done": True, "message": result.summary, "receipt": without_edits(result)}
    return {"done": False, "message": ws.say("mcp.waits", id=result.id), "card": result}


def without_edits(receipt: Receipt) -> Receipt:
    """They hold the lines around a change, which may be private."""
    return replace(receipt, edits=())


def veil_error(ws: Workspace, error: TenuError) -> TenuError:
    return type(error)(joined(veil_names(ws, error.message.text(ws.lang))))
