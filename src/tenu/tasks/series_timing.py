"""Read from a phrase when a repeating task or a routine begins and ends, and at what time."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from tenu.core.errors import Invalid
from tenu.index.conventions import Conventions
from tenu.kit.phrases import CutPhrase
from tenu.tasks.date_cuts import cut_dates, cut_spans
from tenu.tasks.date_roles import Stated, Timing, find_dates, find_deadline_word
from tenu.tasks.parts_of_day import split_rule
from tenu.when.clock_times import to_minutes
from tenu.when.dates.finding import When
from tenu.when.dates.periods import read_period
from tenu.when.reader import Reader
from tenu.when.repeat.finding import is_french, read_repeat, write_until
from tenu.when.schedule_words import within_part
from tenu.when.windows import window_bounds, write_window

_UNTIL = ("until", "till", "jusqu", "end", "fin")


def take_series(
    phrase: CutPhrase, said: str, position: int, now: datetime, conventions: Conventions
) -> tuple[list[Stated], str, Timing]:
    """Return the dates that were read, the rule to write, and the first occurrence's timing."""
    repeat, part = split_rule(said)
    if marker := find_deadline_word(phrase.unread, position):
        phrase.cut(*marker, "due")
    dates = find_dates(phrase.unread, now, conventions)
    dates = [_as_part_of_series(phrase.original, each, now.date()) for each in dates]
    ending = next(filter(_ends_series, dates), None)
    if ending and (ended := _with_end(repeat, ending.when.last or ending.when.date)):
        repeat = ended
        cut_spans(phrase, ending.when, ending.spans, ["repeat", "due_time"])
        dates[dates.index(ending)] = _without_end(ending, now.date())
    timing = cut_dates(phrase, dates, now)
    at = timing.due_time and within_part(timing.due_time, said)
    end_by = timing.end_by and within_part(timing.end_by, said)
    if marker and at:
        at, end_by = None, at
    earliest = timing.start or timing.scheduled or timing.due or now.date()
    if not any(each.when.dated or each.when.abroad for each in dates):
        # "Every evening at 8" may still fall today, when 8 in the morning is past.
        hour = at or end_by
        earliest = now.date() + timedelta(hour is not None and hour <= now.time())
    day = first_day(repeat, earliest)
    for each in dates:
        if at and each.when.abroad:
            at = time_on(day, each.when, conventions)
    window = timing.window or (None if at else part)
    rule = read_repeat(repeat)
    if marker or timing.due or not (rule and rule.is_frequent()):
        return dates, repeat, Timing(due=day, due_time=at, end_by=end_by, window=window)
    return dates, repeat, Timing(scheduled=day, due_time=at, window=window)


def _as_part_of_series(text: str, stated: Stated, today: date) -> Stated:
    """Give a date the role that it has beside a rule."""
    when = stated.when
    if stated.role == "start" and when.dated and when.time and not when.is_window:
        # In "every day starting Monday at 6pm", the time is that of each day.
        is_window = stated.marker.startswith(("after", "apr", "not", "pas"))
        return stated if is_window else stated._replace(role="intention")
    if stated.marker or not when.dated:
        return stated
    # In "every day next week", the period holds the whole series.
    reader = Reader(text[slice(*next(span for span in when.pieces if span != when.time_span))])
    period = read_period(reader, today)
    if period is None or not reader.done:
        return stated
    last = period.following().start - timedelta(1)
    return stated._replace(role="range", when=replace(when, date=period.start, last=last))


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


def time_on(day: date, when: When, conventions: Conventions) -> time | None:
    """Give a time of another zone as it is on a day, since the clocks may have changed by then."""
    if when.abroad is None:
        return None
    return datetime.combine(day, when.abroad.timetz()).astimezone(conventions.zone).time()


def take_routine_timing(
    phrase: CutPhrase, now: datetime, conventions: Conventions
) -> tuple[list[Stated], Timing]:
    """A routine has no day of its own: a day is its start, and it can have no last day."""
    dates = find_dates(phrase.unread, now, conventions)
    dates = [each for each in dates if each.role != "deadline" or not each.when.dated]
    dates = [each for each in dates if each.role != "range"]
    timing = cut_dates(phrase, dates, now)
    start = timing.start or next((each.when.date for each in dates if each.when.dated), None)
    window = timing.window
    if timing.end_by:
        window = write_window(window_bounds(window)[0] if window else 0, to_minutes(timing.end_by))
    return dates, Timing(start=start, due_time=timing.due_time, window=window)


def first_day(repeat: str, earliest: date) -> date:
    """Return a rule's first occurrence from a day on."""
    rule = read_repeat(repeat)
    day = rule.first(earliest) if rule else earliest
    if day is None:
        raise Invalid("tasks.repeat_over", rule=repeat)
    return day
