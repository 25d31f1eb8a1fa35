"""Read the period that a question names, such as "last week" or "en mars 2024".

A question about notes looks back, so "on Tuesday" is the last one. In a task, it is the next.
"""

import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from tenu.search.dating import MONTH, MONTHS, YEAR, Days, find_dates
from tenu.when.steps import monday_of


def _numbered(names: str, start: int) -> dict[str, int]:
    groups = enumerate(names.split(","), start)
    return {name: number for number, group in groups for name in group.split()}


_WEEKDAYS = _numbered(
    "monday lundi, tuesday mardi, wednesday mercredi, thursday jeudi, friday vendredi,"
    " saturday samedi, sunday dimanche",
    0,
)
_COUNTS = _numbered(
    "a an one un une, two deux, three few trois quelques, four quatre, five cinq, six, seven sept,"
    " eight huit, nine neuf, ten dix",
    1,
)
_SEASONS = _numbered("spring printemps, summer ete, autumn fall automne, winter hiver", 1)
_DAYS_BACK = _numbered("today aujourd'hui, yesterday hier, avant-hier", 0)
_UNIT = r"(?P<unit>week-?end|day|jour|week|semaine|month|mois|year|annee|an)s?"
_COUNT = rf"(?P<count>\d{{1,3}}|{'|'.join(_COUNTS)})"
_WEEKDAY = rf"(?P<weekday>{'|'.join(_WEEKDAYS)})"
_SEASON = rf"(?P<season>{'|'.join(_SEASONS)})"
_PAST = r"(?:dernier|derniere|passee?)"
_YEAR_BEFORE = rf"(?P<year_before> (?:of |de )?(?:last year|l'an(?:nee)? {_PAST}))"
_PAST_TENSE = re.compile(r"\b(?:did|happened|ai-je|j'ai|a-t-on)\b")

Parts = dict[str, str]


class Period(NamedTuple):
    days: Days
    start: int
    end: int
    """Where its words are in the question."""
    is_sure: bool = True
    """If not, as with "in May", it may be another year's, or be still to come."""


def find_period(folded: str, today: date) -> Period | None:
    """Return the first period that a folded question names, if any."""
    for mention in find_dates(folded, today.year):
        days = mention.days
        if not mention.has_year and days.first > today:
            days = next(find_dates(folded, today.year - 1), mention).days
        return Period(days, mention.start, mention.end, mention.has_year)
    for pattern, read, is_sure in _RULES:
        if match := re.search(rf"\b(?:{pattern})\b", folded):
            days = read(match.groupdict(), today)
            is_over = read is _present and bool(_PAST_TENSE.search(folded))
            return Period(days, match.start(), match.end(), is_sure or is_over)
    return None


def _unit_back(unit: str, count: int, today: date) -> Days:
    """Give the calendar day, week, weekend, month or year that is `count` before this one."""
    if unit in ("day", "jour"):
        return Days(today - timedelta(count), today - timedelta(count))
    if unit in ("month", "mois"):
        year, month = divmod(today.year * 12 + today.month - 1 - count, 12)
        return Days.of_month(year, month + 1)
    if unit in ("year", "annee", "an"):
        return Days.of_year(today.year - count)
    monday = monday_of(today) - timedelta(weeks=count)
    return Days(monday + timedelta(5 if unit.endswith("end") else 0), monday + timedelta(6))


def _count(parts: Parts) -> int:
    said = parts.get("count") or "1"
    return _COUNTS.get(said) or int(said)


def _ago(parts: Parts, today: date) -> Days:
    return _unit_back(parts["unit"], _count(parts), today)


def _up_to_today(parts: Parts, today: date) -> Days:
    return Days(_ago(parts, today).first, today)


def _present(parts: Parts, today: date) -> Days:
    days = _unit_back(parts["unit"], 0, today)
    return days if days.first <= today else _unit_back(parts["unit"], 1, today)


def _named_day(parts: Parts, today: date) -> Days:
    return _unit_back("day", _DAYS_BACK[parts.get("name") or "today"], today)


def _weekday(parts: Parts, today: date) -> Days:
    back = (today.weekday() - _WEEKDAYS[parts["weekday"]]) % 7
    return _unit_back("day", back or 7, today)


def _month(parts: Parts, today: date) -> Days:
    month = MONTHS[parts["month"]]
    is_of_last_year = bool(parts.get("year_before")) or month > today.month
    return Days.of_month(today.year - is_of_last_year, month)


def _season(parts: Parts, today: date) -> Days:
    """The seasons are those of the north, in whole months, with the month in which each ends."""
    month = 3 * _SEASONS[parts["season"]]
    year = int(parts.get("year") or today.year - (month > today.month))
    last_year, last_month = divmod(year * 12 + month + 2, 12)
    return Days(date(year, month, 1), Days.of_month(last_year, last_month + 1).last)


def _year(parts: Parts, today: date) -> Days:
    return Days.of_year(int(parts["year"]))


_RULES: list[tuple[str, Callable[[Parts, date], Days], bool]] = [
    (rf"(?:in|en|during) (?P<month>{MONTH}){_YEAR_BEFORE}", _month, True),
    (rf"{_SEASON} (?:of |de )?(?P<year>{YEAR})", _season, True),
    (rf"(?:last|past) {_COUNT} {_UNIT}", _up_to_today, True),
    (rf"{_COUNT} derniere?s {_UNIT}", _up_to_today, True),
    (rf"past {_UNIT}", _up_to_today, True),
    (rf"{_COUNT} {_UNIT} ago", _ago, False),
    (rf"il y a {_COUNT} {_UNIT}", _ago, False),
    # "The last day of term" is not yesterday.
    (rf"(?<!the )(?<!my )(?<!our )last (?!day){_UNIT}", _ago, True),
    (rf"{_UNIT} {_PAST}", _ago, True),
    (rf"(?:this|ce|cette) {_UNIT}(?:-ci)?", _present, False),
    (rf"(?P<name>{'|'.join(_DAYS_BACK)})", _named_day, True),
    (r"this morning|ce matin", _named_day, True),
    (rf"last {_WEEKDAY}", _weekday, True),
    (rf"{_WEEKDAY} {_PAST}", _weekday, True),
    (rf"(?<!next )(?<!every ){_WEEKDAY}(?! prochain)", _weekday, False),
    (rf"(?:last|this|cet|ce) {_SEASON}", _season, False),
    (rf"{_SEASON} {_PAST}", _season, False),
    (rf"(?:in|en|during|last|mois d'|mois de|debut|fin) ?(?P<month>{MONTH})", _month, False),
    (rf"(?P<month>{MONTH}) {_PAST}", _month, False),
    (rf"(?:in|en|during|of|de|for|pour) (?P<year>{YEAR})", _year, True),
    (rf"(?P<year>{YEAR})", _year, False),
]
