"""What a tool is: a dataclass of arguments, and a function of them."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from mcp import types

from tenu.core.settings import Settings
from tenu.kit.tools.arguments import on_one_line, schema_of

Effect = Literal["read", "add", "change"]
ON_PAGES = "It gives the `total`; for the rest, pass `next_offset` as `offset`."
_ON_PARTS = "A long result is cut: `more` gives the totals, and the `part` to ask for."
_ALWAYS_SHORT = tuple(f"backlog_{name}" for name in ("where", "open", "footer", "list", "search"))


class PageOf(NamedTuple):
    """Where an answer's list stands in a longer one, whose length is the answer's `total`."""

    key: str
    offset: int


class Answer(NamedTuple):
    value: object
    text: str | None = None
    """What the model reads, if not the value's JSON."""
    page: PageOf | None = None


class OfferedTool(NamedTuple):
    name: str
    description: str
    effect: Effect
    shape: type
    run: Callable[[Settings, Any], Answer]

    @property
    def has_parts(self) -> bool:
        """Tell whether the tool takes `part`, to give what a long result left out."""
        return self.effect == "read" and self.name not in _ALWAYS_SHORT

    def define(self) -> types.Tool:
        """Return the tool's definition, as an MCP client lists it."""
        description = on_one_line(self.description)
        schema = schema_of(self.shape)
        if "limit" in schema["properties"] and "offset" in schema["properties"]:
            description += f" {ON_PAGES}"
        if self.has_parts:
            description += f" {_ON_PARTS}"
            schema["properties"]["part"] = {"type": "string"}
        return types.Tool(
            name=self.name,
            description=description,
            input_schema=schema,
            output_schema={"type": "object"},
            annotations=types.ToolAnnotations(
                read_only_hint=self.effect == "read",
                destructive_hint=self.effect == "change",
                open_world_hint=False,
            ),
        )
