"""Read the value of a setting, as a flag, a variable or TOML gives it, or raise a `ValueError`."""

import re
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo


def as_text(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError(value)
    return str(value).strip()


def one_of(*choices: str) -> Callable[[object], str]:
    return lambda value: choices[choices.index(as_text(value).lower())]


def listed(separator: str) -> Callable[[object], tuple[str, ...]]:
    """A semicolon always separates, as that is how lists are shown."""

    def read(value: object) -> tuple[str, ...]:
        items = value if isinstance(value, list) else re.split(f"[;{separator}]", as_text(value))
        return tuple(filter(None, map(as_text, items)))

    return read


def as_origin(value: object) -> str:
    if not re.fullmatch(r"https://[\w.:\[\]-]+", origin := as_text(value).rstrip("/").lower()):
        raise ValueError(value)
    return origin


def as_path(value: object) -> Path:
    return Path(as_text(value)).expanduser().resolve()


def as_paths(value: object) -> tuple[Path, ...]:
    return tuple(map(as_path, listed(",")(value)))


def as_folder(value: object) -> str:
    folder = as_text(value).replace("\\", "/").rstrip("/")
    if not folder or any(not part or part.startswith(".") for part in folder.split("/")):
        raise ValueError(value)
    return folder


def as_zone(value: object) -> ZoneInfo:
    return ZoneInfo(as_text(value))


def as_moment(value: object) -> datetime:
    moment = value if isinstance(value, datetime) else datetime.fromisoformat(as_text(value))
    if not 1970 <= moment.year < 9000:
        raise ValueError(value)
    return moment


def as_marks(value: object) -> dict[str, str]:
    pairs = value.items() if isinstance(value, dict) else re.findall(r"(\S)=(\w*)", as_text(value))
    meaning = one_of("open", "doing", "blocked", "done", "cancelled", "none")
    marks = {mark: meaning(status) for mark, status in pairs}
    if not marks or any(len(mark) != 1 or mark in " x" for mark in marks):
        raise ValueError(value)
    return marks


def as_yes_or_no(value: object) -> bool:
    return one_of("true", "false")(str(value)) == "true"


def between(least: int, most: int) -> Callable[[object], int]:
    return lambda value: range(least, most + 1).index(int(as_text(value))) + least


as_count = between(0, 100_000)
as_positive_count = between(1, 100_000)


def as_address(value: object) -> str | None:
    address = as_text(value).rstrip("/")
    if not re.fullmatch(r"off|https?://[\w.:\[\]-]+(?:/[\w./~-]*)?", address, re.ASCII):
        raise ValueError(value)
    return None if address == "off" else address


def as_topic(value: object) -> str | None:
    if (address := as_address(value)) and address.count("/") < 3:
        raise ValueError(value)
    return address


def as_pairs(names: str, read: Callable[[object], object]) -> Callable[[object], dict[str, object]]:
    """Read `name=value, name=value`, or a table."""

    def read_pairs(value: object) -> dict[str, object]:
        if not isinstance(value, dict):
            value = dict(pair.split("=") for pair in listed(",")(value))
        return {one_of(*names.split())(name): read(each) for name, each in value.items()}

    return read_pairs


def as_decimal(least: float, most: float) -> Callable[[object], float]:
    def read(value: object) -> float:
        if not least <= (number := float(str(value))) <= most:
            raise ValueError(value)
        return number

    return read
