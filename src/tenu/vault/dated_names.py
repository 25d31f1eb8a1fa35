"""Read the day, or the week, that a note's name stands for."""

import re
from datetime import date, timedelta
from functools import cache

from tenu.core.messages import MESSAGES
from tenu.core.text import fold
from tenu.vault.obsidian import DatedNotes

_TOKENS = {
    "YYYY": ("year", r"\d{4}"),
    "GGGG": ("year", r"\d{4}"),
    "gggg": ("year", r"\d{4}"),
    "YY": ("year", r"\d\d"),
    "MMMM": ("month", r"[a-z.]+"),
    "MMM": ("month", r"[a-z.]+"),
    "MM": ("month", r"\d\d"),
    "M": ("month", r"\d\d?"),
    "DD": ("day", r"\d\d"),
    "Do": ("day", r"\d\d?(?:st|nd|rd|th|er)?"),
    "D": ("day", r"\d\d?"),
    "dddd": ("weekday", r"[a-z.]+"),
    "ddd": ("weekday", r"[a-z.]+"),
    "dd": ("weekday", r"[a-z.]+"),
    "WW": ("week", r"\d\d"),
    "W": ("week", r"\d\d?"),
    "ww": ("local_week", r"\d\d"),
    "w": ("local_week", r"\d\d?"),
    "Q": ("quarter", r"\d"),
}


def read_dated_name(path: str, notes: DatedNotes, *, sunday_first: bool) -> date | None:
    """Return the day that the path names, or the first day of the week that it names."""
    path, folder = fold(path).removesuffix(".md"), fold(notes.folder)
    if folder and not path.startswith(folder + "/"):
        return None
    for format in (notes.format, notes.format.rpartition("/")[2]):
        pattern, meanings = _compile(format)
        if match := pattern.fullmatch(path):
            try:
                return _to_date(dict(zip(meanings, match.groups(), strict=True)), sunday_first)
            except (KeyError, ValueError, OverflowError):
                continue
    return None


@cache
def _compile(format: str) -> tuple[re.Pattern[str], list[str]]:
    pattern, meanings = "(?:.*/)?", []
    for piece in re.findall(rf"\[[^\]]*\]|{'|'.join(_TOKENS)}|.", format):
        if piece in _TOKENS:
            meanings.append(_TOKENS[piece][0])
            pattern += f"({_TOKENS[piece][1]})"
        else:
            literal = piece[1:-1] if len(piece) > 1 else piece
            pattern += re.escape(fold(f"_{literal}_")[1:-1])
    return re.compile(pattern), meanings


def _to_date(parts: dict[str, str], sunday_first: bool) -> date:
    year = int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0)
    if "local_week" in parts and sunday_first:
        # In English, Moment.js numbers weeks from the Sunday on or before 1 January.
        new_year = date(year, 1, 1)
        weeks = int(parts["local_week"]) - 1
        return new_year + timedelta(weeks=weeks, days=-(new_year.isoweekday() % 7))
    if "day" not in parts:
        return date.fromisocalendar(year, int(parts.get("week") or parts["local_week"]), 1)
    month = parts["month"]
    number = int(month) if month.isdigit() else _months()[month.rstrip(".")]
    return date(year, number, int(parts["day"].rstrip("stndrhe")))


@cache
def _months() -> dict[str, int]:
    return {
        name.rstrip("."): number
        for names in MESSAGES["dates.short_months"] + MESSAGES["dates.long_months"]
        for number, name in enumerate(fold(names).split(), start=1)
    }
