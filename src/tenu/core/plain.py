"""Turn Tenu's values into JSON."""

import json
from dataclasses import fields, is_dataclass
from datetime import date, time
from pathlib import PurePath
from typing import Any
from zoneinfo import ZoneInfo


def to_json(value: object) -> str:
    """Return a value as JSON text. Dataclasses, dates, times and paths are allowed."""
    return json.dumps(value, default=_simplify, ensure_ascii=False)


def to_plain(value: object) -> Any:
    """Give the lists, dictionaries and strings that the value's JSON would load as."""
    return json.loads(to_json(value))


def _simplify(value: object) -> object:
    if isinstance(value, time):
        return value.isoformat("minutes")
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, PurePath | ZoneInfo):
        return str(value)
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    raise TypeError(f"{type(value).__name__} has no JSON form")
