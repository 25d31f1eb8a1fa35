"""How much a command may be given, and reading files and JSON within that."""

from __future__ import annotations

import json
import sys
from collections.abc import Mapping
from typing import Any, BinaryIO

from .replies import Refusal

MOST_MEGABYTES = 32
MOST_IN_A_BATCH = 50_000
MOST_VALUES = 10_000
LONGEST_TEXT = 200_000
_MOST_DIGITS = 20


def read_input(path: str) -> str:
    """Return the text of a file, or of standard input for `-`. Refuse one that is too large."""
    if path == "-":
        return _read_text(sys.stdin.buffer, "Standard input")
    try:
        with open(path, "rb") as file:
            return _read_text(file, path)
    except OSError as error:
        raise Refusal(f"{path[:300]} could not be read: {error.strerror}.") from error


def read_batch(path: str) -> object:
    """Return the JSON in a file, or in standard input for `-`."""
    try:
        return load_json(read_input(path))
    except json.JSONDecodeError as error:
        raise Refusal(f"The batch is not JSON: {error}. Nothing was added.") from error


def load_json(text: str) -> Any:
    """Read JSON. A number of very many digits stays text, which the field that has it refuses."""
    return json.loads(text, parse_int=_read_integer)


def check_sizes(values: Mapping[str, object]) -> None:
    """Refuse a text, a number or a list that is too long, by the name that it was given under."""
    for name, value in values.items():
        listed = value if isinstance(value, (list, tuple)) else [value]
        # A batch counts its own tasks, at every depth.
        if len(listed) > MOST_VALUES and name not in ("tasks", "children"):
            raise Refusal(f"{name} has {len(listed):,} values. The most is {MOST_VALUES:,}.")
        for each in listed:
            _check_size(name, each)


def check_batch_size(entries: list[Any]) -> None:
    """Refuse a batch of so many tasks that every other agent would wait for it."""
    found = list(entries)
    for entry in found:
        if len(found) > MOST_IN_A_BATCH:
            raise Refusal(
                f"A batch has at most {MOST_IN_A_BATCH:,} tasks. Split it; nothing was added."
            )
        if isinstance(entry, dict) and isinstance(entry.get("children"), list):
            found += entry["children"]


def _check_size(name: str, value: object) -> None:
    if isinstance(value, str) and len(value) > LONGEST_TEXT:
        raise Refusal(
            f"{name} has {len(value):,} characters. The most is {LONGEST_TEXT:,}:"
            " put long text in a file, and give its path."
        )
    if isinstance(value, int) and abs(value) >= 10**_MOST_DIGITS:
        raise Refusal(f"{name} is a number of more than {_MOST_DIGITS} digits.")


def _read_text(file: BinaryIO, name: str) -> str:
    # A piece at a time, as one large read would ask for all of its memory at once.
    data = bytearray()
    while piece := file.read(2**16):
        data += piece
        if len(data) > MOST_MEGABYTES * 10**6:
            raise Refusal(
                f"{name} is too large: over {MOST_MEGABYTES} MB. Split it, and try again."
            )
    return data.decode("utf-8-sig")


def _read_integer(digits: str) -> int | str:
    # Python takes quadratic time over a long integer, or raises an error that names no field.
    return int(digits) if len(digits) <= _MOST_DIGITS else digits
