"""Find the days that a path, a heading or a line names. A file's own times mean nothing."""

import re
from calendar import monthrange
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from tenu.core.text import fold

_MONTH_NAMES = """january jan janvier janv, february feb fevrier fevr fev, march mar mars,
    april apr avril avr, may mai, june jun juin, july jul juillet juil, august aug aout,
    september sep sept septembre, october oct octobre, november nov novembre, december dec decembre
"""
MONTHS = {
    name: number
    for number, names in enumerate(_MONTH_NAMES.split(","), 1)
    for name in names.split()
}
MONTH = "|".join(sorted(MONTHS, key=len, reverse=True))
YEAR = r"(?:19|20)\d\d"
_DAY = r"[0-3]?\d"
_RANK = r"(?:st|nd|rd|th|er)?"
_FORMS = (
    rf"(?P<year>{YEAR})[-/._](?P<month>\d\d)[-/._](?P<day>\d\d)(?:t\d+)?",
    rf"(?P<day>{_DAY})[-/.](?P<month>[01]?\d)[-/.](?P<year>{YEAR})",
    rf"(?P<day>{_DAY}){_RANK} (?:of )?(?P<month>{MONTH})(?:\.?,? (?P<year>{YEAR}))?",
    rf"(?P<month>{MONTH})\.? (?P<day>{_DAY}){_RANK}(?:,? (?P<year>{YEAR}))?",
    rf"(?P<month>{MONTH})\.?,?[ _-](?P<year>{YEAR})",
    rf"(?P<year>{YEAR})[-/_ ](?P<month>[01]\d|{MONTH})",
    rf"(?P<day>{_DAY})/(?P<month>[01]\d)",
)
_PATTERNS = [re.compile(rf"\b{form}\b") for form in _FORMS]
_WHOLE_YEAR = re.compile(rf"(?<![\d-])\b{YEAR}\b(?!-\d)")
_DIGIT = re.compile(r"\d")
_WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun|lun|mar|mer|jeu|ven|sam|dim)[a-z]*\.?"
_DAY_ALONE = re.compile(rf"(?:{_WEEKDAY} )?({_DAY}){_RANK}(?: {_WEEKDAY})?")
_BEFORE_A_LEADING_DATE = re.compile(rf"[\W_]*(?:{_WEEKDAY},? |le )?")
_MAY_LEAD_WITH_A_DATE = re.compile(rf"{_BEFORE_A_LEADING_DATE.pattern}(?:\d|(?:{MONTH})\b)")


class Days(NamedTuple):
    """A run of days, with both of its ends."""

    first: date
    last: date

    @classmethod
    def of_month(cls, year: int, month: int) -> "Days":
        """Return the days of one month."""
        return cls(date(year, month, 1), date(year, month, monthrange(year, month)[1]))

    @classmethod
    def of_year(cls, year: int) -> "Days":
        """Return the days of one year."""
        return cls(date(year, 1, 1), date(year, 12, 31))

    def overlaps(self, other: "Days") -> bool:
        """Tell whether the two have a day in common."""
        return self.first <= other.last and other.first <= self.last

    def holds(self, other: "Days") -> bool:
        """Tell whether every day of the other is one of these."""
        return self.first <= other.first and other.last <= self.last


class Mention(NamedTuple):
    days: Days
    start: int
    end: int
    has_year: bool


def find_dates(folded: str, year: int | None) -> Iterator[Mention]:
    """Yield the days and months that a folded text names. `year` is for those that give none."""
    if not _DIGIT.search(folded):
        return
    for pattern in _PATTERNS:
        for match in pattern.finditer(folded):
            if days := _read_days(match.groupdict(), year):
                has_year = bool(match.groupdict().get("year"))
                yield Mention(days, match.start(), match.end(), has_year)
                # Blanked, so that "3 May 2024" is not read again as "May 2024".
                folded = folded[: match.start()] + " " * len(match[0]) + folded[match.end() :]


def days_of_title(title: str, around: Days | None) -> Days | None:
    """Return the days of a path or a heading. "3 May" takes its year from the days `around` it."""
    folded = fold(title)
    year = around.first.year if around else None
    stated_years = _WHOLE_YEAR.findall(folded)
    if stated_years:
        year = int(stated_years[-1])
    if mention := next(find_dates(folded, year), None):
        return mention.days
    name = folded.rpartition("/")[2]
    if year and name in MONTHS:
        return Days.of_month(year, MONTHS[name])
    is_in_a_month = around and around == Days.of_month(around.first.year, around.first.month)
    if around and is_in_a_month and (day := _DAY_ALONE.fullmatch(folded)):
        return _read_days({"month": str(around.first.month), "day": day[1]}, year) or around
    if year and stated_years and not (around and around.first.year == year):
        return Days.of_year(year)
    return around


def days_of_line(text: str, around: Days | None) -> Days | None:
    """Return the days of a line: the date that leads it, as in a log, or else those `around` it."""
    folded = fold(text[:60])
    if not _MAY_LEAD_WITH_A_DATE.match(folded):
        return around
    for mention in find_dates(folded, around.first.year if around else None):
        if _BEFORE_A_LEADING_DATE.fullmatch(folded[: mention.start]):
            return mention.days
    return around


def _read_days(parts: dict[str, str], usual_year: int | None) -> Days | None:
    year = int(parts.get("year") or usual_year or 0)
    month = MONTHS.get(parts["month"]) or int(parts["month"])
    try:
        if "day" not in parts:
            return Days.of_month(year, month)
        day = date(year, month, int(parts["day"]))
    except ValueError:
        return None
    return Days(day, day)
