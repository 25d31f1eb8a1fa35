"""Build an action from JSON: a stored card, a correction to it, or the body of a request."""

from collections.abc import Mapping
from dataclasses import field, fields, is_dataclass, make_dataclass
from datetime import date, time
from functools import cache
from typing import Any

from tenu.core.clock import YEARS
from tenu.core.errors import Invalid


@cache
def body_of(shape: type, *without: str) -> Any:
    """Return a dataclass of an action's fields, less those that a surface supplies."""
    kept = [
        (f.name, f.type, field(default=f.default)) for f in fields(shape) if f.name not in without
    ]
    name = f"{shape.__name__}Body" if without else shape.__name__
    config = {
        "__pydantic_config__": {"extra": "forbid"},
        "__doc__": shape.__doc__ if "(" not in (shape.__doc__ or "") else "",
    }
    return make_dataclass(name, kept, frozen=True, namespace=config)


def load_action(shape: type, payload: Mapping[str, object]) -> Any:
    """Build an action from JSON, and refuse an unknown field or a bad value."""
    names = [each.name for each in fields(shape)]
    if unknown := sorted(payload.keys() - set(names)):
        raise Invalid("cards.unknown_field", name=unknown[0], names=names)
    # Imported late: listing cards, and making them, need none of it.
    from pydantic import ValidationError

    try:
        return check_values(_adapter(shape).validate_python(payload))
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise Invalid("cards.bad_value", name=where, cause=first["msg"]) from error


def check_values(value: Any) -> Any:
    """Refuse what JSON can say and a note cannot hold."""
    if is_dataclass(value):
        check_values([getattr(value, each.name) for each in fields(value)])
    elif isinstance(value, list | tuple | dict):
        for item in value.items() if isinstance(value, dict) else value:
            check_values(item)
    elif isinstance(value, date) and value.year not in YEARS:
        raise Invalid("tasks.not_a_date", text=str(value))
    elif isinstance(value, time) and value.tzinfo:
        raise Invalid("tasks.not_a_due_time", text=str(value))
    elif isinstance(value, str) and value.encode(errors="ignore").decode() != value:
        raise Invalid("cards.not_text")
    return value


@cache
def _adapter(shape: type) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(shape)
