"""The occurrences of a task note that repeats.

The rule counts from its own `DTSTART`, so moving one occurrence moves no other. Those that are
over are listed in the note, as completed or as skipped.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from itertools import takewhile

from tenu.core.clock import YEARS
from tenu.index.tasknotes.task_note import Moment, TaskNote
from tenu.when.repeat.finding import read_repeat
from tenu.when.repeat.rrule import pin_rule, write_rrule
from tenu.when.repeat.rule import Repeat
from tenu.when.repeat.spelling import spell_for_plugin

DTSTART = re.compile(r"DTSTART(?:;[^:\n]*+)?:(?P<day>\d{8})(?:T(?P<time>\d{4})\d\dZ?)?[;\s]*+")


@dataclass(frozen=True)
class Series:
    rule: Repeat
    start: date
    completed: frozenset[date]
    skipped: frozenset[date]
    pending: date
    """The day that the rule gave to the open occurrence, wherever that was moved since."""
    planned: Moment | None
    """When the open occurrence is to be done. It is `None` if the note only gives a due date."""
    has_ended: bool = False

    def days(self) -> Iterator[date]:
        """Return every occurrence, from the first."""
        return takewhile(lambda day: day.year in YEARS, self.rule.occurrences(self.start))

    def is_over(self, day: date) -> bool:
        """Tell whether an occurrence was completed or skipped."""
        # What follows a completion is new, even on a day that is already listed.
        is_completed = day in self.completed and not self.rule.when_done
        return is_completed or day in self.skipped

    def next_after(self, day: date) -> date | None:
        """Return the first occurrence after a day that is not over."""
        return next((each for each in self.days() if each > day and not self.is_over(each)), None)

    def latest(self, day: date) -> date:
        """Return the last occurrence up to a day that is not over, from the open one on."""
        past = takewhile(lambda each: each <= day, self.days())
        return max([self.pending, *(each for each in past if not self.is_over(each))])

    def describe(self) -> str:
        """Return the rule as a task line would give it, with the count of what is left."""
        rule = self.rule
        if rule.count:
            past = sum(1 for _ in takewhile(lambda day: day < self.pending, self.days()))
            rule = replace(rule, count=max(rule.count - past, 1))
        return spell_for_plugin(rule, self.pending) or write_rrule(rule)


def read_series(task_note: TaskNote) -> Series | None:
    """Return a note's series, or `None` if it has no rule that Tenu can follow."""
    names, properties = task_note.names, task_note.properties
    rule = task_note.read(names.recurrence, _read_rule)
    if rule is None:
        return None
    rule = replace(rule, when_done=properties.text(names.recurrence_anchor) == "completion")
    planned, due = task_note.moment(names.scheduled), task_note.moment(names.due)
    stated_start = _read_start(properties.text(names.recurrence))
    start = stated_start or planned or due or task_note.moment(names.date_created)
    if start is None:
        return None
    completed = frozenset(task_note.days(names.complete_instances))
    skipped = frozenset(task_note.days(names.skipped_instances))
    pending = (planned or due or start).day
    original = task_note.day(names.recurrence_original_date)
    # A version of the plugin that does not know this property leaves it behind.
    if original and planned and not rule.when_done and max(completed, default=date.min) <= original:
        pending = original
    series = Series(pin_rule(rule, start.day), start.day, completed, skipped, pending, planned)

    if rule.when_done and start.day in completed and series.next_after(start.day) is None:
        return replace(series, pending=start.day, has_ended=True)
    if planned or due:
        return _move_on(series, pending, planned) if series.is_over(pending) else series
    return _move_on(series, max(completed, default=start.day - timedelta(1)), start)


def _move_on(series: Series, after: date, former: Moment | None) -> Series:
    following = series.next_after(after)
    if following is None:
        return replace(series, pending=after, has_ended=series.is_over(after))
    planned = Moment(following, former.at if former else None)
    return replace(series, pending=following, planned=planned)


def _read_rule(text: str) -> Repeat | None:
    # Weeks start on Monday unless a rule says otherwise.
    parts = re.sub(";WKST=MO", "", DTSTART.sub("", text)).strip("; \n")
    is_sound = "=" in parts and (not DTSTART.search(text) or _read_start(text))
    return read_repeat(parts) if is_sound else None


def _read_start(text: str) -> Moment | None:
    """The plugin ends a time with `Z`, and yet means the time on the wall."""
    if found := DTSTART.search(text):
        with suppress(ValueError):
            start = datetime.strptime(found["day"] + (found["time"] or "0000"), "%Y%m%d%H%M")
            if start.year in YEARS:
                return Moment(start.date(), start.time() if found["time"] else None)
    return None
