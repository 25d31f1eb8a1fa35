"""Make the MCP tool of each operation that declares one, from its declaration."""

import sqlite3
from collections.abc import Callable, Collection
from functools import wraps
from typing import Any

from tenu.core.settings import Settings
from tenu.door.actions.batch import as_one
from tenu.door.catalogue import Action, Function, Tool, load_operations
from tenu.door.tidying import tidy_up
from tenu.kit.calling import Listing
from tenu.kit.for_agents import ask_for_agent
from tenu.kit.tools.arguments import call_with, on_one_line, shape_of
from tenu.mcp.tool import Answer, OfferedTool, PageOf
from tenu.workspace import Workspace


def derive_tools(packages: Collection[str]) -> list[OfferedTool]:
    """Return the tools that the operations of these packages offer to agents."""
    return [
        _offer(each.tool, _function_of(each))
        for each in load_operations(packages)
        if each.tool and "agent" in each.tool.offered_to
    ]


def _function_of(operation: Action | Function) -> Callable[..., object]:
    if isinstance(operation, Action):
        return _asker(operation)
    if not operation.builds_actions:
        return operation.run

    @wraps(operation.run)
    def run(ws: Workspace, *arguments: object) -> object:
        return ask_for_agent(ws, as_one(operation.run(ws, *arguments)))

    run.__doc__ = f"{on_one_line(operation.run.__doc__)} If `done` is false, it waits as a card."
    return run


def _asker(declared: Action) -> Callable[..., object]:
    def run(ws: Workspace, action: object) -> object:
        return ask_for_agent(ws, action)

    run.__annotations__["action"], run.__doc__ = declared.shape, declared.handler.__doc__
    return run


def _offer(tool: Tool, function: Callable[..., Any]) -> OfferedTool:
    """Make a tool of a function, which is given the shared workspace."""

    def answer(whole: Workspace, given: Any) -> Answer:
        tidy_up(whole)
        result = call_with(function, whole.shared, given)
        if not tool.under:
            return Answer(result)
        if not isinstance(result, Listing):
            return Answer({tool.under: result})
        page = PageOf(tool.under, given.offset)
        return Answer({"total": result.total, tool.under: result}, page=page)

    def run(settings: Settings, given: object) -> Answer:
        with Workspace(settings) as whole:
            whole.index.refresh()
            try:
                return answer(whole, given)
            except sqlite3.DatabaseError as error:
                if not whole.falls_back_after(error) or whole.issued:
                    raise
            return answer(whole, given)

    shape = shape_of(tool.name, function)
    return OfferedTool(tool.name, function.__doc__ or "", tool.effect, shape, run)
