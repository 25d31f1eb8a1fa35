"""Read the months to which a daily or weekly rule is kept: `every Tuesday in November`."""

import re
from datetime import date

from tenu.when.reader import Reader, Span, attempt
from tenu.when.repeat.rule import Repeat
from tenu.when.repeat.unmarked import has_exception
from tenu.when.steps import DAY, MONTH, WEEK, month_end
from tenu.when.words import at_pause
from tenu.when.written_dates import read_month

EVERY_YEAR = r"(?i)\b(?:(?:every|each) year|chaque ann[ée]e|tous les ans)\b"
_DURING = (
    "in|during|throughout|for all of|all through|for the month of|this|en|pendant|durant"
    "|pendant le mois de|pendant le mois d|au mois de|au mois d|du mois de|du mois d"
    "|tout le mois de|tout le mois d"
)
_AT_MOST_A_TIME = r"(?i)[ ,]*(?:(?:at|à|from|de) [0-9][0-9:.hapm -]*)?[ ,]*"


def last_day_of_season(rule: Repeat, words: str, today: date) -> date | None:
    """Return the end of the present or coming run of a rule's months, if it names one run.

    A rule that has its own end, or that says `except`, has none.
    """
    if rule.unit not in (DAY, WEEK) or not rule.is_open_ended or rule.count:
        return None
    last_months = [month for month in rule.months if month % 12 + 1 not in rule.months]
    if len(last_months) != 1 or has_exception(words):
        return None
    first = rule.first(today)
    if first is None:
        return None
    months_left = (last_months[0] - first.month) % 12
    return month_end((MONTH * months_left).add_to(first))


@attempt
def read_month_after(reader: Reader, rule_at: Span) -> str | None:
    """Read `during November` after a rule or its time, and return the month as it was typed."""
    start = reader.at
    if not reader.take(_DURING):
        return None
    month_at = reader.at
    if not read_month(reader):
        return None
    if not (at_pause(reader) or reader.sees("every year|each year|chaque annee|tous les ans")):
        return None
    begins = reader.span(start, reader.at)[0]
    between = reader.text[rule_at[1] : begins]
    if begins < rule_at[1] or not re.fullmatch(_AT_MOST_A_TIME, between):
        return None
    return reader.text[slice(*reader.span(month_at, reader.at))]
