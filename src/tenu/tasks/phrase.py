"""Read a new task from a phrase: `Appeler la banque demain 14h pendant 20 min !haute @tel`."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from tenu.core.errors import Invalid
from tenu.core.text import one_line
from tenu.index.conventions import Conventions
from tenu.index.task import REMINDER_CONTEXTS, Priority
from tenu.index.values import read_priority
from tenu.kit.phrases import CutPhrase
from tenu.tasks.date_roles import Stated, Timing, find_dates, find_deadline_word, settle_timing
from tenu.tasks.parts_of_day import split_rule, take_part, take_range
from tenu.tasks.repeat_words import take_rule
from tenu.when.clock_times import read_times, to_minutes
from tenu.when.dates.finding import find_when
from tenu.when.lengths import LENGTH, read_length
from tenu.when.quotas import find_quota
from tenu.when.repeat.finding import read_repeat
from tenu.when.schedule_words import within_part
from tenu.when.windows import window_bounds, write_window

_NAME = r"""(?P<value>"[^"]++"|\[\[[^\[\]]++\]\]|[^\W\d_][\w'’-]*+)(?![^\s,.;])"""
_NOT_BEFORE = re.compile(r"\b(?:[àa] partir d(?:[eu]\b|['’])|starting|not before|pas avant)", re.I)
_LASTING = rf"(?<!\S)(?:(?:pendant|durant|for)\s|~)(?P<value>{LENGTH})(?!\w)"
_POUR_LENGTH = rf"(?<!\S)pour\s(?P<value>{LENGTH})(?!\w|\s(?:d[eu]\b|d['’]))"
_MINUTES_AFTER_NOON = r"(?i)(?:(?<=noon\s)|(?<=midi\s))(?P<value>[0-9]{1,3}\s?min)\s*+$"
_FINAL_HOURS = r"(?<=\s\s)(?P<value>[0-9]{1,2}\s?h(?:[0-5][0-9])?)\s*+$"
"""A length that was not read as a time, just after words that were cut."""
_BETWEEN_TWO_DATES = r"(?<=  )(?P<value>and|et|but|mais)(?=  )"
_FIRST_DEADLINE_HOUR = 6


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


def read_phrase(
    text: str, now: datetime, conventions: Conventions, *, one_moment: bool = False
) -> NewTask:
    """Read a new task's title and fields from a phrase.

    Quotations, links, code and anything that looks like a field stay in the title, unread.
    `one_moment` is for a reminder or an event: its day and time go in `due` and `due_time`,
    whatever word leads to them.
    """
    phrase = CutPhrase(one_line(text))
    priority = phrase.take(r"(?<!\S)!(?P<value>\w++)", read_priority)
    context = phrase.take(rf"(?<!\S)@{_NAME}(?!\s:)", _bare)
    project = phrase.take(rf"(?<!\S)\+{_NAME}", _bare)
    one_moment = one_moment or (context or "").lower() in REMINDER_CONTEXTS.values()
    quota_at = None if one_moment else find_quota(phrase.unread)
    rule = None if quota_at else take_rule(phrase, now, conventions)
    repeat, rule_at = (rule.text, rule.spans[0]) if rule else (None, None)
    repeat = phrase.cut(*quota_at) if quota_at else repeat
    estimate = phrase.take(_LASTING, read_length) or phrase.take(_POUR_LENGTH, _read_short_length)

    estimate = estimate or phrase.take(_MINUTES_AFTER_NOON, read_length)

    uncut = phrase.text
    if one_moment:
        timing = _take_moment(phrase, repeat, now, conventions)
    elif quota_at:
        timing = _take_routine_timing(phrase, now, conventions)
    elif repeat and rule_at:
        repeat, timing = _take_series_timing(phrase, repeat, rule_at[0], now, conventions)
    else:
        timing = _take_timing(phrase, now, conventions)
    if timing.due_time and not estimate:
        estimate = _length_of_range(_cut_since(uncut, phrase.text))
    estimate = estimate or phrase.take(r"(?<!\S)(?P<value>[0-9]{1,3}\s?min)\s*+$", read_length)
    if not (estimate or one_moment) and (repeat or any(timing)):
        estimate = phrase.take(_FINAL_HOURS, read_length)
    return NewTask(
        title=phrase.rest(),
        estimate_min=estimate,
        priority=priority,
        context=context,
        project=project,
        repeat=repeat,
        **timing._asdict(),
    )


def _take_timing(phrase: CutPhrase, now: datetime, conventions: Conventions) -> Timing:
    between = take_range(phrase)
    dates = find_dates(phrase.unread, now, conventions)
    timing = _take_dates(phrase, dates, between, now)
    if between and not dates:
        is_over = window_bounds(between)[1] <= to_minutes(now.time())
        return timing._replace(scheduled=now.date() + timedelta(is_over))
    return timing


def _take_dates(
    phrase: CutPhrase, dates: list[Stated], between: str | None, now: datetime
) -> Timing:
    for stated in dates:
        for span in stated.spans:
            phrase.cut(*span)
    if len(dates) > 1:
        phrase.take(_BETWEEN_TWO_DATES, str)
    timing = settle_timing(dates, now.date())
    window = between or timing.window
    if not (window or timing.due_time):
        window = take_part(phrase)
    return timing._replace(window=window)


def _take_series_timing(
    phrase: CutPhrase, said: str, position: int, now: datetime, conventions: Conventions
) -> tuple[str, Timing]:
    """Return the rule to write, and the timing of its first occurrence."""
    repeat, part = split_rule(said)
    if marker := find_deadline_word(phrase.unread, position):
        phrase.cut(*marker)
    between = take_range(phrase)
    dates = find_dates(phrase.unread, now, conventions)
    timing = _take_dates(phrase, dates, between, now)
    at = timing.due_time and within_part(timing.due_time, said)
    end_by = timing.end_by and within_part(timing.end_by, said)
    if marker and at:
        at, end_by = None, at
    earliest = timing.start or timing.scheduled or timing.due or now.date()
    if (hour := at or end_by) and not any(each.when.dated for each in dates):
        # "Every evening at 8" may still fall today, when 8 in the morning is past.
        earliest = now.date() + timedelta(hour <= now.time())
    day = _first_day(repeat, earliest)
    window = timing.window or (None if at else part)
    rule = read_repeat(repeat)
    if marker or timing.due or not (rule and rule.is_frequent()):
        return repeat, Timing(due=day, due_time=at, end_by=end_by, window=window)
    return repeat, Timing(scheduled=day, due_time=at, window=window)


def _take_routine_timing(phrase: CutPhrase, now: datetime, conventions: Conventions) -> Timing:
    """A routine has no day of its own: a day is its start, and a last day stays in the title."""
    between = take_range(phrase)
    dates = find_dates(phrase.unread, now, conventions)
    dates = [each for each in dates if each.role != "deadline" or not each.when.dated]
    timing = _take_dates(phrase, dates, between, now)
    start = timing.start or next((each.when.date for each in dates if each.when.dated), None)
    window = timing.window
    if timing.end_by:
        window = write_window(window_bounds(window)[0] if window else 0, to_minutes(timing.end_by))
    return Timing(start=start, due_time=timing.due_time, window=window)


def _take_moment(
    phrase: CutPhrase, repeat: str | None, now: datetime, conventions: Conventions
) -> Timing:
    when = find_when(phrase.unread, now, conventions.lang, day_first=conventions.day_first)
    if when is None:
        return Timing(due=_first_day(repeat, now.date()) if repeat else None)
    begins = _NOT_BEFORE.search(phrase.unread, max(when.span[0] - 14, 0), when.span[1])
    for span in (*when.spans, *([begins.span()] if begins else [])):
        phrase.cut(*span)
    if repeat:
        at = when.time and within_part(when.time, repeat)
        day = when.date if when.dated or not at else now.date() + timedelta(at <= now.time())
        return Timing(due=_first_day(repeat, day), due_time=at)
    return Timing(start=when.date) if begins else Timing(due=when.date, due_time=when.time)


def _first_day(repeat: str, earliest: date) -> date:
    rule = read_repeat(repeat)
    day = rule.first(earliest) if rule else earliest
    if day is None:
        raise Invalid("tasks.repeat_over", rule=repeat)
    return day


def _read_short_length(text: str) -> int | None:
    """Tell `pour 2h`, how long it takes, from `pour 17h`, when it must be done."""
    minutes = read_length(text)
    is_hour = "h" in text.lower() and (minutes or 0) >= _FIRST_DEADLINE_HOUR * 60
    return None if is_hour else minutes


def _cut_since(before: str, after: str) -> str:
    """Return the words that were cut from a phrase between two of its states."""
    return "".join(old if old != new else " " for old, new in zip(before, after, strict=True))


def _length_of_range(stated: str) -> int | None:
    for digit in re.finditer(r"(?<![\d:.-])\d", stated):
        if (times := read_times(stated[digit.start() :])) and times.end:
            return times.end - times.start
    return None


def _bare(name: str) -> str:
    return name.strip('"[]')
