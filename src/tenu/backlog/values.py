"""Read and write ids, durations, times and text."""

from __future__ import annotations

import os
import re
import time
from datetime import datetime, timedelta, timezone
from typing import NewType

from .replies import Refusal

Stamp = NewType("Stamp", str)
"""`YYYY-MM-DDTHH:MM:SSZ`, which sorts as time does, in Python and in SQL."""

LONGEST_MINUTES = 10 * 366 * 1440
_MINUTES = {"w": 10_080, "d": 1440, "h": 60, "m": 1, "": 1}
_UNIT_IN_WORDS = r"(?:week|day|hour|hr|minute|min)s?"
_CONTROLS = dict.fromkeys((*range(32), *range(127, 160)), " ")


def read_id(text: object) -> int | None:
    """Return the number in `T-0042`, `t-42` or `42`, or None for anything else."""
    match = re.fullmatch(r"(?:[tT]-?)?([0-9]{1,15})", str(text).strip())
    return int(match[1]) if match else None


def write_id(number: int) -> str:
    """Write a task's number as `T-0042`."""
    return f"T-{number:04}"


def read_minutes(text: object) -> int:
    """Return the minutes in a duration such as `1h30m` or `1.5d`, or refuse."""
    words = "".join(str(text).lower().split())
    short = re.sub(_UNIT_IN_WORDS, lambda unit: unit[0][0], words)
    parts = re.findall(r"([0-9]{1,9}(?:\.[0-9]+)?)(?:([wdhm])|$)|(.)", short)
    if parts and not any(stray for _, _, stray in parts):
        minutes = round(sum(float(count) * _MINUTES[unit] for count, unit, _ in parts))
        if 0 < minutes <= LONGEST_MINUTES:
            return minutes
    raise Refusal(f"{quote(text)} is not a duration. Write 10m, 1h30m, 1.5h, 1d or 1w.")


def write_minutes(minutes: int) -> str:
    """Write minutes as `1h30m` or, from one day up, as `2d3h`."""
    days, hours, rest = minutes // 1440, minutes // 60 % 24, minutes % 60
    parts = ((days, "d"), (hours, "h"), (0 if days else rest, "m"))
    return "".join(f"{count}{unit}" for count, unit in parts if count) or "0m"


def read_time(text: object) -> Stamp:
    """Return the stamp of an ISO date or time, or refuse.

    A date or a time with no offset is local: in `TENU_TZ`, else in the system's zone.
    """
    # Before 3.11, Python reads no Z, and only fractions of three or six digits.
    written = re.sub(r"(:\d\d:\d\d)\.\d+", r"\1", str(text).strip().replace("Z", "+00:00"))
    try:
        moment = datetime.fromisoformat(written)
        if not 1970 <= moment.year < 9000:
            raise ValueError(text)
        if moment.tzinfo is None and (zone := os.environ.get("TENU_TZ")):
            moment = _in_zone(moment, zone)
    except (ValueError, KeyError) as error:
        raise Refusal(
            f"{quote(text)} is not a time. Write 2026-10-09 or 2026-10-09T14:30."
        ) from error
    return stamp(moment)


def _in_zone(moment: datetime, zone: str) -> datetime:
    try:
        from zoneinfo import ZoneInfo
    except ImportError:
        # Python 3.8 knows only the zone of its process, which Windows does not let it choose.
        if hasattr(time, "tzset"):
            os.environ["TZ"] = zone
            time.tzset()
        return moment.astimezone()
    return moment.replace(tzinfo=ZoneInfo(zone))


def stamp(moment: datetime) -> Stamp:
    """Return a moment as a stamp: in UTC, to the second."""
    return Stamp(moment.astimezone(timezone.utc).isoformat()[:19] + "Z")


def current_time() -> Stamp:
    """Return the stamp of now, or of `TENU_NOW` if that is set."""
    fixed = os.environ.get("TENU_NOW")
    return read_time(fixed) if fixed else stamp(datetime.now(timezone.utc))


def add_minutes(start: Stamp, minutes: float) -> Stamp:
    """Return the stamp of so many minutes after `start`."""
    return stamp(_moment(start) + timedelta(minutes=minutes))


def minutes_between(start: Stamp, end: Stamp) -> int:
    """Return the minutes from `start` to `end`, rounded."""
    return round((_moment(end) - _moment(start)).total_seconds() / 60)


def one_line(text: str) -> str:
    """Put text on one line, with composed accents and nothing that could drive a terminal."""
    if not text.isascii():
        import unicodedata

        text = unicodedata.normalize("NFC", text)
    return " ".join((text if text.isprintable() else text.translate(_CONTROLS)).split())


def fold(text: str) -> str:
    """Return text without case or accents, for comparing."""
    if text.isascii():
        return text.lower()
    import unicodedata

    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def clip(text: str, most: int) -> str:
    """Put text on one line of at most `most` characters, ending in "…" if it was cut."""
    line = one_line(text[: most * 4])
    return line if len(line) <= most else line[: most - 1] + "…"


def quote(value: object) -> str:
    """Return the start of a value that is refused, in quotes, for the message."""
    return repr(clip(str(value), 80))


def _moment(at: Stamp) -> datetime:
    return datetime.fromisoformat(at[:19] + "+00:00")
