"""Say why a phrase is not taken as it was read, and find what is absurd in a reading."""

from datetime import date, time, timedelta
from typing import NamedTuple

from tenu.core.errors import Invalid
from tenu.core.saying import Message
from tenu.kit.phrases import CutPhrase
from tenu.tasks.date_roles import Stated, Timing
from tenu.when.reader import Span

LONGEST_APPOINTMENT = 12 * 60
OLDEST_DATE = timedelta(90)


class Doubt(NamedTuple):
    """Why a phrase is not taken as it was read."""

    words: str
    """The words in question, as they stand in the phrase."""
    cause: Message
    may_be_meant: bool = False
    """The reading is whole, and only unlikely."""


class UnclearPhrase(Invalid):
    """A phrase was not read whole, or what it gives is absurd. Nothing of it is to be written."""

    def __init__(self, doubt: Doubt, remedy: Message | None = None) -> None:
        remedy = remedy or Message("tasks.keep_in_quotes")
        super().__init__("tasks.unclear", cause=doubt.cause, remedy=remedy)
        self.doubt = doubt


def doubt_about(phrase: CutPhrase, span: Span, key: str, **values: object) -> Doubt:
    """Return a doubt about the words at these offsets."""
    words = phrase.original[slice(*span)].strip()
    return Doubt(words, Message(key, words=words, **values))


def find_absurdity(
    phrase: CutPhrase, dates: list[Stated], timing: Timing, minutes: int | None, today: date
) -> Doubt | None:
    """Find what is wrong with the fields that a phrase gave."""
    is_series = any("repeat" in cut.fields for cut in phrase.cuts)
    for stated in dates:
        when = stated.when
        if (when.last or when.date) < today - OLDEST_DATE:
            doubt = doubt_about(phrase, when.span, "tasks.long_past", day=when.date)
            return doubt._replace(may_be_meant=True)
        if is_series and when.abroad and when.abroad.date() != when.date:
            return doubt_about(phrase, when.span, "tasks.other_day_here")
        if stated.role != "deadline" and len(dates) > 1 and _is_after_deadline(stated, timing):
            return doubt_about(phrase, _around(stated), "tasks.after_deadline")
    is_ranged = any(each.when.minutes == minutes for each in dates)
    if timing.due_time and minutes and minutes > LONGEST_APPOINTMENT and not is_ranged:
        cut = next(cut for cut in phrase.cuts if cut.fields == ("estimate_min",))
        doubt = doubt_about(phrase, (cut.start, cut.end), "tasks.long_appointment", minutes=minutes)
        return doubt._replace(may_be_meant=True)
    return None


def _is_after_deadline(stated: Stated, timing: Timing) -> bool:
    day = timing.start if stated.role == "start" and timing.start else timing.scheduled
    if day is None or timing.due is None:
        return False
    return (day, stated.when.time or time.min) > (timing.due, timing.end_by or time.max)


def _around(stated: Stated) -> Span:
    """Return the offsets of a date with the words that give its role."""
    start, end = stated.when.span
    touching = [span for span in stated.spans if span[0] <= end + 1 and span[1] >= start - 1]
    return min(span[0] for span in touching), max(span[1] for span in touching)
