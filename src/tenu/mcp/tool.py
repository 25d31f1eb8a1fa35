"""What a tool is: a dataclass of arguments, and a function of them."""

import inspect
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from mcp import types
from pydantic import TypeAdapter

from tenu.core.settings import Settings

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
        schema = TypeAdapter(self.shape).json_schema()
        schema.pop("description", None)
        return types.Tool(
            name=self.name,
            description=inspect.cleandoc(self.description).replace("\n", " "),
            input_schema=_shorten(schema),
            output_schema={"type": "object"},
            annotations=types.ToolAnnotations(
                read_only_hint=self.effect == "read",
                destructive_hint=self.effect == "change",
                open_world_hint=False,
            ),
        )


def _shorten(schema: dict[str, Any]) -> dict[str, Any]:
    """Every conversation pays for these definitions, so what tells a model nothing goes."""
    short = {key: value for key, value in schema.items() if key != "title" and value}
    if "anyOf" in short:
        kinds = [_shorten(kind) for kind in short.pop("anyOf") if kind.get("type") != "null"]
        short |= kinds[0] if len(kinds) == 1 else {"anyOf": kinds}
    if "items" in short:
        short["items"] = _shorten(short["items"])
    for key in {"properties", "$defs"} & schema.keys():
        short[key] = {name: _shorten(part) for name, part in schema[key].items()}
    return short
