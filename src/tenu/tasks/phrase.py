"""Read a new task from a phrase: `Appeler la banque demain 14h pendant 20 min !haute @tel`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from tenu.core.errors import Invalid
from tenu.core.text import one_line
from tenu.index.conventions import Conventions
from tenu.index.task import REMINDER_CONTEXTS, Priority
from tenu.index.values import read_priority
from tenu.kit.phrases import Cut, CutPhrase, find_date
from tenu.tasks.date_roles import Stated, Timing, find_dates, find_deadline_word, settle_timing
from tenu.tasks.doubts import Doubt, UnclearPhrase, doubt_about, find_absurdity, find_leftover
from tenu.tasks.parts_of_day import split_rule, take_part
from tenu.tasks.repeat_words import take_rule
from tenu.tasks.stated_lengths import take_announced_length, take_bare_length
from tenu.tasks.title_dates import hide_title_dates
from tenu.when.clock_times import to_minutes
from tenu.when.dates.finding import When
from tenu.when.quotas import find_quota
from tenu.when.reader import Span
from tenu.when.repeat.finding import is_french, read_repeat, write_until
from tenu.when.schedule_words import within_part
from tenu.when.windows import window_bounds, write_window

_NAME = r"""(?P<value>"[^"]++"|\[\[[^\[\]]++\]\]|[^\W\d_][\w'’-]*+)(?![^\s,.;])"""
_NOT_BEFORE = r"(?i)\b(?:[àa] partir d(?:[eu]\b|['’])|starting|not before|pas avant)"
_BETWEEN_TWO_DATES = r"(?<=\0)[ ,]+(?P<value>and|et|but|mais|then|puis) (?=\0)"
_UNTIL = ("until", "till", "jusqu", "end", "fin")
_TIME_FIELDS = ("due_time", "end_by", "window")


@dataclass(frozen=True)
class NewTask:
    title: str
    due: date | None = None
    due_time: time | None = None
    scheduled: date | None = None
    start: date | None = None
    estimate_min: int | None = None
    priority: Priority | None = None
    context: str | None = None
    project: str | None = None
    repeat: str | None = None
    waiting: str | None = None
    end_by: time | None = None
    window: str | None = None

    @property
    def day(self) -> date | None:
        """The day on which it is to be done, else its deadline."""
        return self.scheduled or self.due


class Reading(NamedTuple):
    """All that was made of a phrase. With a doubt, the task is only a guess."""

    text: str
    """The phrase on one line, which the offsets count in."""
    task: NewTask
    cuts: list[Cut]
    doubt: Doubt | None


def read_phrase(
    text: str,
    now: datetime,
    conventions: Conventions,
    *,
    one_moment: bool = False,
    keep: Sequence[str] = (),
) -> NewTask:
    """Read a new task's title and fields from a phrase, or raise `UnclearPhrase`.

    Quotations, links, code, anything that looks like a field, and the words in `keep` stay in the
    title, unread. `one_moment` is for a reminder or an event: its day and time go in `due` and
    `due_time`, whatever word leads to them. An event of several days goes from `start` to `due`.
    """
    reading = study_phrase(text, now, conventions, one_moment=one_moment, keep=keep)
    if reading.doubt:
        raise UnclearPhrase(reading.doubt)
    return reading.task


def study_phrase(
    text: str,
    now: datetime,
    conventions: Conventions,
    *,
    one_moment: bool = False,
    keep: Sequence[str] = (),
) -> Reading:
    """Read a phrase as `read_phrase` does, and say which words gave what, and what is in doubt."""
    phrase = CutPhrase(one_line(text), keep)
    priority = phrase.take(r"(?<!\S)!(?P<value>\w++)", read_priority, "priority")
    context = phrase.take(rf"(?<!\S)@{_NAME}(?!\s:)", _bare, "context") if "@" in text else None
    project = phrase.take(rf"(?<!\S)\+{_NAME}", _bare, "project") if "+" in text else None
    is_reminder = (context or "").lower() in REMINDER_CONTEXTS.values()
    one_moment = one_moment or is_reminder
    # Compiling a pattern costs more than the rest of the reading, so each waits for a hint.
    may_be_quota = not one_moment and phrase.mentions("week", "wk", "sem", "month", "mois")
    quota_at = find_quota(phrase.unread) if may_be_quota else None
    rule = None if quota_at else take_rule(phrase, now, conventions)
    repeat = rule.text if rule else None
    if quota_at:
        repeat = phrase.cut(*quota_at, "repeat")
    estimate = take_announced_length(phrase)

    if one_moment:
        dates, timing = _take_moment(phrase, repeat, now, conventions)
    else:
        hide_title_dates(phrase, now, conventions)
        if quota_at:
            dates, timing = _take_routine_timing(phrase, now, conventions)
        elif rule:
            position = rule.spans[0][0]
            dates, repeat, timing = _take_series(phrase, rule.text, position, now, conventions)
        else:
            dates = find_dates(phrase.unread, now, conventions)
            timing = _take_dates(phrase, dates, now)
    ranged = next((each.when.minutes for each in dates if each.when.minutes), None)
    if timing.due_time and ranged:
        estimate = estimate or ranged
    estimate = estimate or take_bare_length(phrase, conventions.lang)
    if estimate and not (one_moment or timing.window or timing.due_time):
        # In "le matin 2h", the part of the day only now ends the phrase.
        timing = timing._replace(window=take_part(phrase))
    task = NewTask(
        title=phrase.rest(),
        estimate_min=estimate,
        priority=priority,
        context=context,
        project=project,
        repeat=repeat,
        **timing._asdict(),
    )
    doubt = find_leftover(phrase, dates, now, conventions, one_moment=one_moment)
    if rule and rule.unkept:
        doubt = doubt_about(phrase, rule.unkept, "tasks.repeat_not_held")
    if is_reminder and dates and dates[0].when.last and not repeat:
        doubt = doubt_about(phrase, dates[0].when.span, "tasks.several_days")
    doubt = doubt or find_absurdity(phrase, dates, timing, estimate, now.date())
    return Reading(phrase.whole, task, sorted(phrase.cuts), doubt)


def _take_dates(phrase: CutPhrase, dates: list[Stated], now: datetime) -> Timing:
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
    _cut_spans(phrase, stated.when, stated.spans, fields)


def _cut_spans(phrase: CutPhrase, when: When, spans: Sequence[Span], fields: list[str]) -> None:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and not phrase.whole[joined[-1][1] : start].strip(" ,:'’"):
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


def _take_series(
    phrase: CutPhrase, said: str, position: int, now: datetime, conventions: Conventions
) -> tuple[list[Stated], str, Timing]:
    """Return the dates that were read, the rule to write, and the first occurrence's timing."""
    repeat, part = split_rule(said)
    if marker := find_deadline_word(phrase.unread, position):
        phrase.cut(*marker, "due")
    dates = find_dates(phrase.unread, now, conventions)
    ending = next(filter(_ends_series, dates), None)
    if ending and (ended := _with_end(repeat, ending.when.last or ending.when.date)):
        repeat = ended
        _cut_spans(phrase, ending.when, ending.spans, ["repeat", "due_time"])
        dates[dates.index(ending)] = _without_end(ending, now.date())
    timing = _take_dates(phrase, dates, now)
    at = timing.due_time and within_part(timing.due_time, said)
    end_by = timing.end_by and within_part(timing.end_by, said)
    if marker and at:
        at, end_by = None, at
    earliest = timing.start or timing.scheduled or timing.due or now.date()
    if not any(each.when.dated or each.when.abroad for each in dates):
        # "Every evening at 8" may still fall today, when 8 in the morning is past.
        hour = at or end_by
        earliest = now.date() + timedelta(hour is not None and hour <= now.time())
    day = _first_day(repeat, earliest)
    for each in dates:
        if at and each.when.abroad:
            at = _time_on(day, each.when, conventions)
    window = timing.window or (None if at else part)
    rule = read_repeat(repeat)
    if marker or timing.due or not (rule and rule.is_frequent()):
        return dates, repeat, Timing(due=day, due_time=at, end_by=end_by, window=window)
    return dates, repeat, Timing(scheduled=day, due_time=at, window=window)


def _ends_series(stated: Stated) -> bool:
    return stated.role == "range" or (stated.when.dated and stated.marker.startswith(_UNTIL))


def _with_end(repeat: str, last_day: date) -> str | None:
    """Return a rule with its last day, unless it cannot take one."""
    ended = f"{repeat} {write_until(last_day, french=is_french(repeat))}"
    return ended if read_repeat(ended) else None


def _without_end(stated: Stated, today: date) -> Stated:
    """Return what the words that end a series say besides: its time, and a range's first day."""
    is_range = stated.role == "range"
    first = max(stated.when.date, today) if is_range else today
    when = replace(stated.when, date=first, dated=is_range, last=None, is_window=False)
    return Stated("intention", when, ())


def _time_on(day: date, when: When, conventions: Conventions) -> time | None:
    """Give a time of another zone as it is on a day, since the clocks may have changed by then."""
    if when.abroad is None:
        return None
    return datetime.combine(day, when.abroad.timetz()).astimezone(conventions.zone).time()


def _take_routine_timing(
    phrase: CutPhrase, now: datetime, conventions: Conventions
) -> tuple[list[Stated], Timing]:
    """A routine has no day of its own: a day is its start, and it can have no last day."""
    dates = find_dates(phrase.unread, now, conventions)
    dates = [each for each in dates if each.role != "deadline" or not each.when.dated]
    dates = [each for each in dates if each.role != "range"]
    timing = _take_dates(phrase, dates, now)
    start = timing.start or next((each.when.date for each in dates if each.when.dated), None)
    window = timing.window
    if timing.end_by:
        window = write_window(window_bounds(window)[0] if window else 0, to_minutes(timing.end_by))
    return dates, Timing(start=start, due_time=timing.due_time, window=window)


def _take_moment(
    phrase: CutPhrase, repeat: str | None, now: datetime, conventions: Conventions
) -> tuple[list[Stated], Timing]:
    when = find_date(phrase.unread, now, conventions)
    if when is None:
        return [], Timing(due=_first_day(repeat, now.date()) if repeat else None)
    begins = re.compile(_NOT_BEFORE).search(phrase.unread, max(when.span[0] - 14, 0), when.span[1])
    spans = (*when.spans, *([begins.span()] if begins else []))
    if repeat:
        at = when.time and within_part(when.time, repeat)
        earliest = when.date if when.dated or not at else now.date() + timedelta(at <= now.time())
        day = _first_day(repeat, earliest)
        timing = Timing(due=day, due_time=_time_on(day, when, conventions) or at)
    elif when.last:
        timing = Timing(start=when.date, due=when.last, due_time=when.time)
    else:
        timing = Timing(start=when.date) if begins else Timing(due=when.date, due_time=when.time)
    if not (repeat and when.last):
        _cut_spans(phrase, when, spans, [name for name, value in timing._asdict().items() if value])
    return [Stated("intention", when, spans)], timing


def _first_day(repeat: str, earliest: date) -> date:
    rule = read_repeat(repeat)
    day = rule.first(earliest) if rule else earliest
    if day is None:
        raise Invalid("tasks.repeat_over", rule=repeat)
    return day


def _bare(name: str) -> str:
    return name.strip('"[]')
