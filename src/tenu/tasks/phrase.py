"""Read a new task from a phrase: `Appeler la banque demain 14h pendant 20 min !haute @tel`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from tenu.core.text import one_line
from tenu.index.conventions import Conventions
from tenu.index.task import REMINDER_CONTEXTS, Priority
from tenu.index.values import read_priority
from tenu.kit.phrases import Cut, CutPhrase, find_date
from tenu.tasks.date_cuts import cut_dates, cut_spans
from tenu.tasks.date_roles import Stated, Timing, find_dates
from tenu.tasks.doubts import Doubt, UnclearPhrase, doubt_about, find_absurdity
from tenu.tasks.leftovers import find_leftover
from tenu.tasks.parts_of_day import take_part
from tenu.tasks.promise_words import take_promise, title_of_promise
from tenu.tasks.repeat_words import take_rule
from tenu.tasks.series_timing import first_day, take_routine_timing, take_series, time_on
from tenu.tasks.stated_lengths import take_announced_length, take_bare_length
from tenu.tasks.title_dates import hide_title_dates
from tenu.when.quotas import PERIODS, find_quota
from tenu.when.schedule_words import within_part

_NAME = r"""(?P<value>"[^"]++"|\[\[[^\[\]]++\]\]|[^\W\d_][\w'’-]*+)(?![^\s,.;])"""
_REMIND_ME = r"(?i)(?:remind me to |rappelle[sz]?[ -]moi d(?:e |['’]))(?=\w)"
_NOT_BEFORE = r"(?i)\b(?:[àa] partir d(?:[eu]\b|['’])|starting|not before|pas avant)"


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
    owed_to: str | None = None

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
    context = context or _take_reminding(phrase, now, conventions)
    is_reminder = (context or "").lower() in REMINDER_CONTEXTS.values()
    one_moment = one_moment or is_reminder
    # Compiling a pattern costs more than the rest of the reading, so each waits for a hint.
    may_be_quota = not one_moment and phrase.mentions(*PERIODS)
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
            dates, timing = take_routine_timing(phrase, now, conventions)
        elif rule:
            position = rule.spans[0][0]
            dates, repeat, timing = take_series(phrase, rule.text, position, now, conventions)
        else:
            dates = find_dates(phrase.unread, now, conventions)
            timing = cut_dates(phrase, dates, now)
    ranged = next((each.when.minutes for each in dates if each.when.minutes), None)
    if timing.due_time and ranged:
        estimate = estimate or ranged
    estimate = estimate or take_bare_length(phrase, conventions.lang)
    if estimate and not (one_moment or timing.window or timing.due_time):
        # In "le matin 2h", the part of the day only now ends the phrase.
        timing = timing._replace(window=take_part(phrase))
    owed_to = None if one_moment else take_promise(phrase)
    if owed_to and timing.scheduled and not (timing.due or timing.due_time or repeat):
        # The day for which something is promised is its deadline, however it is said.
        timing = timing._replace(due=timing.scheduled, scheduled=None)
        phrase.rename_field("scheduled", "due")
    task = NewTask(
        title=title_of_promise(phrase.rest(), owed_to) if owed_to else phrase.rest(),
        owed_to=owed_to,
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
    return Reading(phrase.original, task, sorted(phrase.cuts), doubt)


def _take_reminding(phrase: CutPhrase, now: datetime, conventions: Conventions) -> str | None:
    """Cut out a leading "remind me to", and return the context of reminders. It needs a date."""
    lead = phrase.mentions("remind", "rappel") and re.match(_REMIND_ME, phrase.unread)
    if not (lead and find_dates(phrase.unread, now, conventions)):
        return None
    phrase.cut(*lead.span(), "context")
    return REMINDER_CONTEXTS[conventions.lang]


def _take_moment(
    phrase: CutPhrase, repeat: str | None, now: datetime, conventions: Conventions
) -> tuple[list[Stated], Timing]:
    when = find_date(phrase.unread, now, conventions)
    if when is None:
        return [], Timing(due=first_day(repeat, now.date()) if repeat else None)
    begins = re.compile(_NOT_BEFORE).search(phrase.unread, max(when.span[0] - 14, 0), when.span[1])
    spans = (*when.spans, *([begins.span()] if begins else []))
    if repeat:
        at = when.time and within_part(when.time, repeat)
        earliest = when.date if when.dated or not at else now.date() + timedelta(at <= now.time())
        day = first_day(repeat, earliest)
        timing = Timing(due=day, due_time=time_on(day, when, conventions) or at)
    elif when.last:
        timing = Timing(start=when.date, due=when.last, due_time=when.time)
    else:
        timing = Timing(start=when.date) if begins else Timing(due=when.date, due_time=when.time)
    if not (repeat and when.last):
        cut_spans(phrase, when, spans, [name for name, value in timing._asdict().items() if value])
    return [Stated("intention", when, spans)], timing


def _bare(name: str) -> str:
    return name.strip('"[]')
