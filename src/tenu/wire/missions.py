"""The assignments API. Its JSON is camelCase, and leaves nulls out."""

from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any, Literal, TypeVar
from uuid import UUID

from pydantic import ConfigDict, TypeAdapter
from pydantic.alias_generators import to_camel

from tenu.core.text import count_units

T = TypeVar("T")
ItemType = Literal["assistantChat", "memory", "todo", "template", "session", "note"]
UNFINISHED = ("Queued", "Running")
FINISHED = ("Completed", "Failed", "Cancelled")
MOST_ITEMS = 20
LONGEST_ITEM = 8_000
LONGEST_IN_ALL = 32_000
LONGEST_REQUEST = 4_000
USUAL_HOURS = 72


class _Camel:
    __pydantic_config__ = ConfigDict(alias_generator=to_camel, populate_by_name=True)


@dataclass(frozen=True)
class Skill(_Camel):
    name: str
    display_name: str = ""
    mode: str = ""
    declared_input_types: tuple[str, ...] = ()


@dataclass(frozen=True)
class Item(_Camel):
    entity_type: str
    entity_id: UUID
    text: str
    title: str | None = None
    updated_at: datetime | None = None


@dataclass(frozen=True)
class Input(_Camel):
    schema_version: int
    prompt: str
    items: tuple[Item, ...] = ()


@dataclass(frozen=True)
class MissionEvent(_Camel):
    id: str | int
    kind: str
    created_at: datetime
    message: str | None = None


@dataclass(frozen=True)
class Row(_Camel):
    id: UUID
    skill_name: str
    status: str
    created_at: datetime
    updated_at: datetime
    step_count: int = 0
    tokens_spent: int = 0
    tokens_abandoned: int = 0
    mode: str | None = None
    started_at: datetime | None = None
    completed_at: datetime | None = None
    artifact_text: str | None = None
    error_code: str | None = None
    error_message: str | None = None
    plaintext_dropped_at: datetime | None = None
    events: list[MissionEvent] | None = None


@dataclass(frozen=True)
class Policy(_Camel):
    plaintext_retention_hours: int
    row_retention_days: int


def check_sizes(request: str, sizes: list[int]) -> str | None:
    """Return the error code of the first limit that a request and its items exceed, if any."""
    passed = {
        "prompt_empty": not request.strip(),
        "prompt_too_long": count_units(request) > LONGEST_REQUEST,
        "too_many_items": len(sizes) > MOST_ITEMS,
        "item_too_long": any(size > LONGEST_ITEM for size in sizes),
        "items_too_long": sum(sizes) > LONGEST_IN_ALL,
    }
    return next((code for code, is_passed in passed.items() if is_passed), None)


def to_wire(value: object) -> Any:
    """Return a message as JSON data, in camelCase and without nulls."""
    shape: type = type(value)
    return _adapter(shape).dump_python(value, mode="json", by_alias=True, exclude_none=True)


def from_wire(shape: type[T], data: object) -> T:
    """Read JSON data as a message of this type. Raise `ValueError` if it does not fit."""
    value: T = _adapter(shape).validate_python(data)  # type: ignore[arg-type]
    return value


@cache
def _adapter(shape: type) -> TypeAdapter[Any]:
    return TypeAdapter(shape)
