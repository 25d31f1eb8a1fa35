"""What a tool is: a dataclass of arguments, and a function of them."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from mcp import types

from tenu.core.settings import Settings
from tenu.kit.tools.arguments import on_one_line, schema_of

Effect = Literal["read", "add", "change"]


class Answer(NamedTuple):
    value: object
    text: str | None = None
    """What the model reads, if not the value's JSON."""


class OfferedTool(NamedTuple):
    name: str
    description: str
    effect: Effect
    shape: type
    run: Callable[[Settings, Any], Answer]

    def define(self) -> types.Tool:
        """Return the tool's definition, as an MCP client lists it."""
        return types.Tool(
            name=self.name,
            description=on_one_line(self.description),
            input_schema=schema_of(self.shape),
            output_schema={"type": "object"},
            annotations=types.ToolAnnotations(
                read_only_hint=self.effect == "read",
                destructive_hint=self.effect == "change",
                open_world_hint=False,
            ),
        )
