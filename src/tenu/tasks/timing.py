"""Read when something is to happen from a request, then from each answer to a question about it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from tenu.core.saying import Message
from tenu.index.conventions import Conventions
from tenu.kit.phrases import CutPhrase, find_date
from tenu.tasks.doubts import Doubt, UnclearPhrase
from tenu.tasks.phrase import NewTask, read_phrase
from tenu.tasks.repeat_words import take_rule
from tenu.when.dates.finding import When
from tenu.when.quotas import parse_quota
from tenu.when.reader import split_tokens
from tenu.when.repeat.finding import find_repeat, read_repeat
from tenu.when.schedule_words import spell_repeat, usual_time, within_part

_JOINT = re.compile(r" (?:de |d['’]|que |qu['’])", re.IGNORECASE)
_TIMING = ("due", "scheduled", "start", "due_time", "end_by", "window", "repeat")


class TimingReader(NamedTuple):
    """Reads dates, times and repeat rules from what a person says."""

    now: datetime
    conventions: Conventions
    of_reminder: bool
    """Then "tonight" has an hour, and "on weekdays" is a rule."""
    of_event: bool = False

    def read(self, text: str) -> NewTask:
        """Read a new task from a phrase, or raise `UnclearPhrase`."""
        if self.of_reminder and not self._names_a_day(spelled := spell_repeat(text)):
            text = spelled
        one_moment = self.of_reminder or self.of_event
        task = read_phrase(text, self.now, self.conventions, one_moment=one_moment)
        if self.of_reminder and task.start and task.due and (when := self._find_when(text)):
            words = text[slice(*when.span)]
            raise UnclearPhrase(Doubt(words, Message("tasks.several_days", words=words)))
        return task

    def settle_time(self, task: NewTask, utterances: Sequence[str]) -> NewTask:
        """Return the task with the day, time and repeat rule that the utterances add up to.

        A time alone keeps the day that was said before, and a day alone keeps the time.
        """
        if not (self.of_reminder or self.of_event):
            for said in utterances[1:]:
                task = self._correct(task, said)
            return task
        day, at, repeat, part = None, None, None, ""
        for said in utterances:
            read = self.read(said)
            words = _without(said, read.title)
            dated = read.due and self._names_a_day(spell_repeat(said) if read.repeat else said)
            if usual_time(words) or (dated and read.due_time):
                at, part = None, ""
            part = f"{part} {words}"
            if dated:
                day, task = read.due, replace(task, start=read.start)
            task = replace(task, estimate_min=read.estimate_min or task.estimate_min)
            at, repeat = read.due_time or at, read.repeat or repeat
        if at:
            at = within_part(at, part)
        elif self.of_reminder:
            at = usual_time(part)
        if not (day or at or repeat):
            return task
        day = day or self.now.date() + timedelta(at is not None and at <= self.now.time())
        rule = read_repeat(repeat or "")
        return replace(task, due=rule.first(day) if rule else day, due_time=at, repeat=repeat)

    def set_off_date(self, text: str) -> str:
        """Put a comma after a date that begins the text.

        In "dans 2h de sortir", the "de" belongs to the order, and makes no length of "2h".
        """
        joints = [] if find_repeat(text) else [*_JOINT.finditer(text)]
        for joint in reversed(joints[:4]):
            head = text[: joint.start()]
            if (when := self._find_when(head)) and when.span == (0, len(head)):
                return f"{head},{text[joint.start() :]}"
        return text

    def _correct(self, task: NewTask, said: str) -> NewTask:
        """Apply a later answer. A deadline stays one when only its day or its time changes."""
        new = self.read(said)
        if new.repeat or not (task.day or task.repeat):
            timing = {name: getattr(new, name) or getattr(task, name) for name in _TIMING}
            if new.repeat:
                timing |= {"due": new.due, "scheduled": new.scheduled}
            return replace(task, **timing)
        if new.due_time or new.end_by or new.window:
            at = new.due_time and within_part(new.due_time, new.window or task.window or "")
            end_by = new.end_by
            if at and task.end_by and not task.scheduled:
                at, end_by = None, at
            task = replace(task, due_time=at, end_by=end_by or task.end_by, window=new.window)
        day = new.day if self._names_a_day(said) else task.day
        if day is None or parse_quota(task.repeat or ""):
            return task
        rule = read_repeat(task.repeat or "")
        day = rule.first(day) if rule else day
        if new.due or not task.scheduled:
            return replace(task, due=day, scheduled=None)
        return replace(task, scheduled=day)

    def _names_a_day(self, text: str) -> bool:
        """The weekday of a repeat rule does not count."""
        phrase = CutPhrase(text)
        take_rule(phrase, self.now, self.conventions)
        when = self._find_when(phrase.text.replace("\0", " "))
        return bool(when and when.dated)

    def _find_when(self, text: str) -> When | None:
        return find_date(text, self.now, self.conventions)


def _without(text: str, title: str) -> str:
    """Give the words that did not end up in the title."""
    words = split_tokens(text)
    for word in split_tokens(title):
        if word in words:
            words.remove(word)
    return " ".join(words)
