"""Read the day, the week or the time that a text gives in a format."""

import re
from datetime import date, time, timedelta
from functools import cache

from tenu.core.saying import Lang
from tenu.core.text import fold
from tenu.vault.moment_formats.tokens import first_day_of_weeks, list_names, split_format

Parts = dict[str, str]
"""What a text holds, by meaning: `{"year": "2026", "month": "10"}`."""

# A name in any language, since a format often gives the month as a number too.
_NAME = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f]){0,20}\.?"
_ENDING = r"(?:st|nd|rd|th|er|re|e|\.)?"
_ONE, _TWO, _FOUR, _ONE_OR_TWO = "[0-9]", "[0-9]{2}", "[0-9]{4}", "[0-9]{1,2}"
_MEANINGS = {
    "year": {"YYYY": _FOUR, "YY": _TWO, "Y": _FOUR},
    "week_year": {"gggg": _FOUR, "gg": _TWO, "GGGG": _FOUR, "GG": _TWO},
    "quarter": {"Q": _ONE},
    "month": {"MM": _TWO, "M": _ONE_OR_TWO},
    "month_name": {"MMMM": _NAME, "MMM": _NAME},
    "day": {"DD": _TWO, "D": _ONE_OR_TWO},
    "day_of_year": {"DDDD": "[0-9]{3}", "DDD": "[0-9]{1,3}"},
    "weekday_name": {"dddd": _NAME, "ddd": _NAME, "dd": _NAME},
    "since_sunday": {"d": "[0-6]"},
    "local_weekday": {"e": "[0-6]"},
    "iso_weekday": {"E": "[1-7]"},
    "local_week": {"ww": _TWO, "w": _ONE_OR_TWO},
    "iso_week": {"WW": _TWO, "W": _ONE_OR_TWO},
    "hour": dict.fromkeys(("HH", "H", "hh", "h"), _ONE_OR_TWO),
    "hour_to_24": dict.fromkeys(("kk", "k"), _ONE_OR_TWO),
    "minute": {"mm": _TWO, "m": _ONE_OR_TWO},
    "second": {"ss": _TWO, "s": _ONE_OR_TWO},
    "half": dict.fromkeys("aA", "[ap]m"),
}
_TOKENS = {
    token: (meaning, pattern)
    for meaning, tokens in _MEANINGS.items()
    for token, pattern in tokens.items()
}
_LAST_SHORT_YEAR = 68
_NO_SUCH_DAY = (KeyError, ValueError, OverflowError)


def match_format(text: str, format: str, lang: Lang) -> Parts | None:
    """Take apart a text that is wholly in a format."""
    pattern, meanings = compile_format(format, lang)
    match = pattern.fullmatch(text)
    return dict(zip(meanings, match.groups(), strict=True)) if match else None


@cache
def compile_format(format: str, lang: Lang) -> tuple[re.Pattern[str], list[str]]:
    """Return the pattern of a format, and the meaning of each of its groups."""
    pattern, meanings = "", []
    for text, is_token in split_format(format, lang):
        if not is_token:
            pattern += r"\s" if text.isspace() else re.escape(text)
            continue
        meaning, digits = _TOKENS[text.removesuffix("o")]
        meanings.append(meaning)
        pattern += f"({digits}){_ENDING}" if text.endswith("o") else f"({digits})"
    return re.compile(pattern, re.IGNORECASE), meanings


def to_day(parts: Parts, lang: Lang) -> date | None:
    """Return the one day that the parts name, if they do."""
    try:
        if "day" in parts and parts.keys() & {"month", "month_name"}:
            return _day_of_month(parts)
        if "day_of_year" in parts:
            return _day_of_year(parts)
        return _day_of_week(parts, lang)
    except _NO_SUCH_DAY:
        return None


def to_week(parts: Parts, lang: Lang) -> date | None:
    """Return the first day of the week that the parts name, if they do."""
    try:
        return _start_of_week(parts, _year(parts.get("week_year") or parts["year"]), lang)
    except _NO_SUCH_DAY:
        return None


def to_clock(parts: Parts) -> time | None:
    """Return the time of day that the parts give, if they do."""
    try:
        hour = int(parts["hour"]) if "hour" in parts else int(parts["hour_to_24"]) % 24
        if "half" in parts and hour <= 12:
            hour = hour % 12 + (12 if parts["half"].lower() == "pm" else 0)
        return time(hour, int(parts.get("minute", 0)))
    except _NO_SUCH_DAY:
        return None


def _day_of_month(parts: Parts) -> date:
    month = int(parts["month"]) if "month" in parts else _months()[_bare(parts["month_name"])]
    if "year" in parts:
        return date(_year(parts["year"]), month, int(parts["day"]))
    # Around New Year, a week is counted in the year before or after some of its days.
    year = _year(parts["week_year"])
    week = int(parts.get("iso_week") or parts.get("local_week") or 0)
    if month == 12 and week == 1:
        year -= 1
    elif month == 1 and week >= 52:
        year += 1
    return date(year, month, int(parts["day"]))


def _day_of_year(parts: Parts) -> date:
    year = _year(parts["year"])
    day = date(year, 1, 1) + timedelta(int(parts["day_of_year"]) - 1)
    if day.year != year:
        raise ValueError(day)
    return day


def _day_of_week(parts: Parts, lang: Lang) -> date:
    year = _year(parts.get("week_year") or parts["year"])
    # With `YYYY` for its year, the week may be counted in another than the day's own.
    years = (year,) if "week_year" in parts else (year, year + 1, year - 1)
    for week_year in years:
        try:
            start = _start_of_week(parts, week_year, lang)
        except ValueError:
            continue
        for day in (start + timedelta(offset) for offset in range(7)):
            if _fits(day, parts, lang):
                return day
    raise ValueError(parts)


def _fits(day: date, parts: Parts, lang: Lang) -> bool:
    if "year" in parts and day.year != _year(parts["year"]):
        return False
    if "month" in parts and day.month != int(parts["month"]):
        return False
    if "day" in parts:
        return day.day == int(parts["day"])
    return day.weekday() == _weekday(parts, lang)


def _weekday(parts: Parts, lang: Lang) -> int:
    """Count from Monday, as Python does."""
    if "iso_weekday" in parts:
        return int(parts["iso_weekday"]) - 1
    if "since_sunday" in parts:
        return (int(parts["since_sunday"]) - 1) % 7
    if "local_weekday" in parts:
        return (int(parts["local_weekday"]) - (lang == "en")) % 7
    return _weekdays()[_bare(parts["weekday_name"])]


def _start_of_week(parts: Parts, year: int, lang: Lang) -> date:
    sunday_first = lang == "en" and "iso_week" not in parts
    week = int(parts.get("iso_week") or parts["local_week"])
    start = first_day_of_weeks(year, sunday_first=sunday_first) + timedelta(weeks=week - 1)
    if week < 1 or start >= first_day_of_weeks(year + 1, sunday_first=sunday_first):
        raise ValueError(week)
    return start


def _year(digits: str) -> int:
    if len(digits) > 2:
        return int(digits)
    return int(digits) + (2000 if int(digits) <= _LAST_SHORT_YEAR else 1900)


def _bare(name: str) -> str:
    return fold(name).rstrip(".")


def _numbered(*keys: str) -> dict[str, int]:
    return {
        _bare(name): number
        for key in keys
        for names in (list_names(key, "en"), list_names(key, "fr"))
        for number, name in enumerate(names)
    }


@cache
def _months() -> dict[str, int]:
    return {name: n + 1 for name, n in _numbered("dates.short_months", "dates.long_months").items()}


@cache
def _weekdays() -> dict[str, int]:
    names = _numbered("dates.short_weekdays", "dates.long_weekdays")
    return names | {name[:2]: number for name, number in names.items()}
