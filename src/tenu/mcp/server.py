"""Offer sets of tools over the official SDK."""

from collections.abc import Mapping, Sequence
from typing import Any

from anyio import to_thread
from mcp import types
from mcp.server import MCPServer

from tenu import __version__
from tenu.backlog.replies import Refusal
from tenu.core.errors import FAILURES, Invalid, NotFound, TooLarge, describe_failure
from tenu.core.plain import to_json
from tenu.core.settings import system_lang
from tenu.door.payloads import load_action
from tenu.mcp import backlog
from tenu.mcp.deriving import derive_tools
from tenu.mcp.results import give_answer, give_refusal
from tenu.workspace import resolve_settings

_PACKAGES_OF_SET = {
    "backlog": (),  # Its tools are `bl`'s commands, and need no vault.
    "tasks": ("tasks", "worklog"),
    "plans": ("today", "plan", "review"),
    "calendar": ("calendar",),
    "people": ("people",),
    "notes": ("notes",),
    "inbox": ("inbox",),
    "memory": ("search", "documents", "memory"),
}
SETS = tuple(_PACKAGES_OF_SET)
MOST_CHARACTERS_GIVEN = 2_000_000


class Server(MCPServer):
    """Its tools' arguments are dataclasses, read as the HTTP API and cards read them."""

    def __init__(self, flags: Mapping[str, object], sets: Sequence[str] = SETS) -> None:
        if unknown := [name for name in sets if name not in SETS]:
            raise Invalid("mcp.unknown_set", name=unknown[0], names=SETS)
        super().__init__("tenu", version=__version__, log_level="WARNING")
        tools = backlog.TOOLS if "backlog" in sets else []
        tools = [*tools, *derive_tools([each for name in sets for each in _PACKAGES_OF_SET[name]])]
        self._offered = {tool.name: tool for tool in tools}
        self._flags = flags

    async def list_tools(self) -> list[types.Tool]:
        """Return the definition of each tool that is offered."""
        return [tool.define() for tool in self._offered.values()]

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: object = None
    ) -> types.CallToolResult:
        """Run a tool in a thread. A refusal is a result that is marked as an error."""
        return await to_thread.run_sync(self._call, name, arguments)

    def _call(self, name: str, arguments: dict[str, Any]) -> types.CallToolResult:
        lang = system_lang()
        try:
            # Read each time, so that a part made private is so at once.
            settings = resolve_settings(self._flags)
            lang = settings.lang
            if not (tool := self._offered.get(name)):
                raise NotFound("mcp.unknown_tool", name=name)
            _check_size(arguments)
            part = None
            if tool.has_parts:
                arguments = dict(arguments)
                part = arguments.pop("part", None)
            answer = tool.run(settings, load_action(tool.shape, arguments))
            return give_answer(tool, answer, None if part is None else str(part), lang)
        except Refusal as refusal:
            return give_refusal(str(refusal))
        except FAILURES as error:
            return give_refusal(describe_failure(error).text(lang))


def _check_size(arguments: dict[str, Any]) -> None:
    """Refuse arguments that are larger than a request to the HTTP API may be."""
    try:
        size = len(to_json(arguments))
    except ValueError as error:
        # Python does not write out a number of thousands of digits.
        raise Invalid("mcp.number_too_long") from error
    if size > MOST_CHARACTERS_GIVEN:
        raise TooLarge("mcp.too_large", most=MOST_CHARACTERS_GIVEN)
