"""Read the span of days of a timesheet. It looks back, where most dates look ahead."""

import re
from datetime import date, timedelta

from tenu.core.clock import YEARS
from tenu.core.errors import Invalid
from tenu.core.saying import say
from tenu.core.text import fold
from tenu.kit.arguments import read_past_day
from tenu.when.spans import read_span
from tenu.when.steps import MONTH
from tenu.workspace import Workspace

_MONTHS = {
    fold(name).rstrip("."): number
    for names in ("dates.long_months", "dates.short_months")
    for in_one_language in (say("en", names), say("fr", names))
    for number, name in enumerate(in_one_language.split(), 1)
}
_LAST_DAYS = (
    r"(?:the )?(?:last|past) ([1-9][0-9]{0,3}) days|(?:les |ces )?([1-9][0-9]{0,3}) derniers jours"
)


def read_past_span(ws: Workspace, text: str) -> tuple[date, date]:
    """Return the first and last days of a day, a week, a month, a year, or `DAY..DAY`."""
    today, words = ws.clock.today(), fold(text)
    words = re.sub(r"^(?:in|on|for|from|en|pour|du) ", "", words)
    if ends := re.fullmatch(r"(.+?)(?: ?\.\. ?| to | au )(.+)", words):
        return read_past_span(ws, ends[1])[0], read_past_span(ws, ends[2])[1]
    if days := re.fullmatch(_LAST_DAYS, words):
        return today - timedelta(int(days[1] or days[2]) - 1), today
    span = read_span(words, today) or _read_month(words, today) or _read_year(words, today)
    if span:
        return span[0], span[1] - timedelta(1)
    day = read_day_gone(ws, words)
    return day, day


def read_day_gone(ws: Workspace, text: str) -> date:
    """Read a typed day. With no year, "5 October" is the last one that there was."""
    day, today = read_past_day(ws, text), ws.clock.today()
    names_a_month = "/" in text or any(word in _MONTHS for word in re.findall(r"\w+", fold(text)))
    if day > today and names_a_month and not re.search(r"[0-9]{4}", text):
        year_before = (MONTH * -12).add_to(day)
        # The last days of the present month are not those of a year ago.
        is_this_month = (day.year, day.month) == (today.year, today.month)
        return day if is_this_month else year_before
    return day


def _read_month(words: str, today: date) -> tuple[date, date] | None:
    named = re.fullmatch(r"([a-z]+)\.?(?: ([0-9]{4}))?", words)
    if numbered := re.fullmatch(r"([0-9]{4})-(0[1-9]|1[0-2])", words):
        year, month = int(numbered[1]), int(numbered[2])
    elif named and named[1] in _MONTHS:
        month = _MONTHS[named[1]]
        year = int(named[2] or today.year - (month > today.month))
    else:
        return None
    first = date(_checked(year), month, 1)
    return first, MONTH.add_to(first)


def _read_year(words: str, today: date) -> tuple[date, date] | None:
    if re.fullmatch(r"[0-9]{4}", words):
        year = _checked(int(words))
    elif re.fullmatch(r"(?:this |cette |l')?(?:year|annee)", words):
        year = today.year
    elif re.fullmatch(r"last year|(?:l')?(?:annee derniere|an dernier)", words):
        year = today.year - 1
    else:
        return None
    return date(year, 1, 1), date(year + 1, 1, 1)


def _checked(year: int) -> int:
    if year not in YEARS:
        raise Invalid("tasks.not_a_date", text=str(year))
    return year
