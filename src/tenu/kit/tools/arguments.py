"""A tool's arguments, worked out from its function's parameters."""

import inspect
from collections.abc import Callable
from dataclasses import field, fields, is_dataclass, make_dataclass
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from tenu.kit.calling import Host, Page
from tenu.workspace import Workspace

_PAGE_FIELDS = [
    ("limit", Annotated[int, Field(ge=1, le=200)], 30),
    ("offset", Annotated[int, Field(ge=0, le=10**9)], 0),
]


def shape_of(name: str, function: Callable[..., Any]) -> type:
    """Return a dataclass of all that a function takes after the workspace."""
    flat = [each for parameter in _parameters_of(function) for each in _fields_of(parameter)]
    return make_dataclass(name, flat, frozen=True, kw_only=True)


def call_with(function: Callable[..., Any], ws: Workspace, given: Any) -> Any:
    """Call a function with a value of the dataclass that `shape_of` made for it."""
    return function(ws, *(_argument(each, given) for each in _parameters_of(function)))


def schema_of(shape: type) -> dict[str, Any]:
    """Return the JSON schema of a tool's arguments."""
    schema = TypeAdapter(shape).json_schema()
    schema.pop("description", None)
    return _shorten(schema)


def without_references(schema: dict[str, Any]) -> dict[str, Any]:
    """Write each definition where it is used, as a model's chat template looks none up."""
    resolved: dict[str, Any] = _resolve(schema, schema.get("$defs", {}))
    return resolved


def on_one_line(docstring: str | None) -> str:
    """Return a docstring as a tool's description."""
    return inspect.cleandoc(docstring or "").replace("\n", " ")


def _parameters_of(function: Callable[..., Any]) -> list[inspect.Parameter]:
    return [*inspect.signature(function).parameters.values()][1:]


def _fields_of(parameter: inspect.Parameter) -> list[Any]:
    """A tool's arguments are flat, so a page or a dataclass gives each of its fields."""
    if parameter.annotation is Host:
        return []
    if parameter.annotation is Page:
        return _PAGE_FIELDS
    if is_dataclass(parameter.annotation):
        own = fields(parameter.annotation)
        return [(each.name, each.type, field(default=each.default)) for each in own]
    if parameter.default is inspect.Parameter.empty:
        return [(parameter.name, parameter.annotation)]
    return [(parameter.name, parameter.annotation, parameter.default)]


def _argument(parameter: inspect.Parameter, given: Any) -> object:
    values = {name: getattr(given, name) for name, *_ in _fields_of(parameter)}
    if parameter.annotation in (Host, Page) or is_dataclass(parameter.annotation):
        return parameter.annotation(**values)
    return values[parameter.name]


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


def _resolve(part: Any, definitions: dict[str, Any]) -> Any:
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        return _resolve(definitions[part["$ref"].rpartition("/")[2]], definitions)
    return {key: _resolve(value, definitions) for key, value in part.items() if key != "$defs"}
