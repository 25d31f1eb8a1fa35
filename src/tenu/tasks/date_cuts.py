"""Cut the dates out of a phrase, and note which fields each group of words gave."""

import re
from collections.abc import Sequence
from datetime import date, datetime

from tenu.kit.phrases import CutPhrase
from tenu.tasks.date_roles import Stated, Timing, settle_timing
from tenu.tasks.parts_of_day import take_part
from tenu.when.dates.finding import When
from tenu.when.reader import Span

_BETWEEN_TWO_DATES = r"(?<=\0)[ ,]+(?P<value>and|et|but|mais|then|puis) (?=\0)"
_TIME_FIELDS = ("due_time", "end_by", "window")


def cut_dates(phrase: CutPhrase, dates: list[Stated], now: datetime) -> Timing:
    """Cut out these dates, and return the fields that they add up to."""
    for stated in dates:
        _cut_date(phrase, stated, now.date())
    if len(dates) > 1 and (joint := re.search(_BETWEEN_TWO_DATES, phrase.text, re.IGNORECASE)):
        phrase.cut(*joint.span("value"))
    timing = settle_timing(dates, now.date())
    if timing.window or timing.due_time:
        return timing
    return timing._replace(window=take_part(phrase))


def _cut_date(phrase: CutPhrase, stated: Stated, today: date) -> None:
    """Cut out the words of a date, and note the fields that each of its pieces gives."""
    timing = settle_timing([stated], today)
    fields = [name for name, value in timing._asdict().items() if value]
    if timing.due_time and stated.when.minutes:
        fields.append("estimate_min")
    cut_spans(phrase, stated.when, stated.spans, fields)


def cut_spans(phrase: CutPhrase, when: When, spans: Sequence[Span], fields: list[str]) -> None:
    """Cut out the pieces of one date, joining those that touch."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and not phrase.original[joined[-1][1] : start].strip(" ,:'’"):
            before = joined.pop()
            start, end = before[0], max(before[1], end)
        joined.append((start, end))
    of_time = [name for name in fields if name in (*_TIME_FIELDS, "estimate_min")]
    of_day = [name for name in fields if name not in of_time]
    for start, end in joined:
        if len(joined) == 1:
            phrase.cut(start, end, *fields)
        elif start < when.span[1] <= end:
            phrase.cut(start, end, *of_day)
        else:
            phrase.cut(start, end, *of_time)
