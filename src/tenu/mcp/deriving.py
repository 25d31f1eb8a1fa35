"""Make the MCP tool of each operation that declares one, from its declaration."""

import sqlite3
from collections.abc import Callable, Collection
from dataclasses import field, fields, is_dataclass, make_dataclass
from inspect import Parameter, signature
from typing import Annotated, Any

from pydantic import Field

from tenu.core.settings import Settings
from tenu.door.catalogue import Action, Tool, load_operations
from tenu.door.tidying import tidy_up
from tenu.kit.calling import Host, Listing, Page
from tenu.kit.for_agents import ask_for_agent
from tenu.mcp.tool import Answer, OfferedTool
from tenu.workspace import Workspace

_PAGE_FIELDS = [
    ("limit", Annotated[int, Field(ge=1, le=200)], 30),
    ("offset", Annotated[int, Field(ge=0, le=10**9)], 0),
]


def derive_tools(packages: Collection[str]) -> list[OfferedTool]:
    """Return the tools that the operations of these packages declare."""
    return [
        _offer(each.tool, _asker(each) if isinstance(each, Action) else each.run)
        for each in load_operations(packages)
        if each.tool
    ]


def _asker(declared: Action) -> Callable[..., object]:
    def run(ws: Workspace, action: object) -> object:
        return ask_for_agent(ws, action)

    run.__annotations__["action"], run.__doc__ = declared.shape, declared.handler.__doc__
    return run


def _offer(tool: Tool, function: Callable[..., Any]) -> OfferedTool:
    """Make a tool of a function, which is given the shared workspace."""
    _, *parameters = signature(function).parameters.values()

    def answer(whole: Workspace, given: Any) -> Answer:
        tidy_up(whole)
        result = function(whole.shared, *(_argument(each, given) for each in parameters))
        if not tool.under:
            return Answer(result)
        total = {"total": result.total} if isinstance(result, Listing) else {}
        return Answer({**total, tool.under: result})

    def run(settings: Settings, given: object) -> Answer:
        with Workspace(settings) as whole:
            whole.index.refresh()
            try:
                return answer(whole, given)
            except sqlite3.DatabaseError as error:
                if not whole.falls_back_after(error) or whole.issued:
                    raise
            return answer(whole, given)

    flat = [each for parameter in parameters for each in _fields_of(parameter)]
    shape = make_dataclass(tool.name, flat, frozen=True, kw_only=True)
    return OfferedTool(tool.name, function.__doc__ or "", tool.effect, shape, run)


def _fields_of(parameter: Parameter) -> list[Any]:
    """A tool's arguments are flat, so a page or a dataclass gives each of its fields."""
    if parameter.annotation is Host:
        return []
    if parameter.annotation is Page:
        return _PAGE_FIELDS
    if is_dataclass(parameter.annotation):
        own = fields(parameter.annotation)
        return [(each.name, each.type, field(default=each.default)) for each in own]
    if parameter.default is Parameter.empty:
        return [(parameter.name, parameter.annotation)]
    return [(parameter.name, parameter.annotation, parameter.default)]


def _argument(parameter: Parameter, given: Any) -> object:
    values = {name: getattr(given, name) for name, *_ in _fields_of(parameter)}
    if parameter.annotation in (Host, Page) or is_dataclass(parameter.annotation):
        return parameter.annotation(**values)
    return values[parameter.name]
