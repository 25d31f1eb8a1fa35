"""Read a new task from a phrase: `Appeler la banque demain 14h pendant 20 min !haute @tel`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import TypeVar

from tenu.core.errors import Invalid
from tenu.core.text import one_line
from tenu.tasks.conventions import Conventions
from tenu.tasks.task import Priority
from tenu.tasks.values import read_priority
from tenu.vault.escape import FIELD_EMOJI
from tenu.when import When, find_when
from tenu.when.lengths import LENGTH, read_length
from tenu.when.repeat import find_repeat, read_repeat
from tenu.when.timed import read_times

T = TypeVar("T")

_NAME = r"""(?P<value>"[^"]++"|\[\[[^\[\]]++\]\]|[^\W\d_][\w'’-]*+)(?![^\s,.;])"""
_LITERAL = re.compile(
    r"""(?<![+@])(?:"[^"]*+"|\[\[[^\[\]]*+\]\])|«[^«»]*+»|“[^“”]*+”|`[^`]*+`|<[^<>]*+>"""
    r"|\[[^\[\]:]*+::[^\[\]]*+\]|\([^():]*+::[^()]*+\)|\]\([^()]*+\)|://\S++|(?<!\S)\#\S++"
    rf"|[{FIELD_EMOJI}]\ufe0f?\s*+(?:[0-9][0-9/.-]*+|(?<=🔁\s)[\w ]*+)"
)
_NOT_BEFORE = re.compile(r"\b(?:[àa] partir d(?:[eu]\b|['’])|starting|not before|pas avant)", re.I)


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


def read_phrase(text: str, now: datetime, conventions: Conventions) -> NewTask:
    """Quotations, links, code and anything that looks like a field stay in the title, unread."""
    phrase = _Phrase(one_line(text))
    priority = phrase.take(r"(?<!\S)!(?P<value>\w++)", read_priority)
    context = phrase.take(rf"(?<!\S)@{_NAME}(?!\s:)", _bare)
    project = phrase.take(rf"(?<!\S)\+{_NAME}", _bare)
    repeat = phrase.cut(*span) if (span := find_repeat(phrase.unread)) else None
    lasting = rf"(?<!\S)(?:(?:pendant|durant|for)\s|~)(?P<value>{LENGTH})(?!\w)"
    estimate = phrase.take(lasting, read_length)
    when = find_when(phrase.unread, now, conventions.lang, day_first=conventions.day_first)
    begins = when and _NOT_BEFORE.search(phrase.unread, max(when.span[0] - 14, 0), when.span[1])
    spans = [*when.spans, *([begins.span()] if begins else [])] if when else []
    stated = " ".join(phrase.cut(*span) for span in spans)
    estimate = estimate or _length_of_range(stated)
    estimate = estimate or phrase.take(r"(?<!\S)(?P<value>[0-9]{1,3}\s?min)\s*+$", read_length)

    due = when.date if when else None
    if repeat and (rule := read_repeat(repeat)):
        due = rule.first(due or now.date())
        if due is None:
            raise Invalid("tasks.repeat_over", rule=repeat)
    return NewTask(
        title=phrase.rest(),
        due=None if begins and not repeat else due,
        start=due if begins and not repeat else None,
        due_time=when.time if when and (repeat or not begins) else None,
        estimate_min=estimate,
        priority=priority,
        context=context,
        project=project,
        repeat=repeat,
    )


def read_when(text: str, now: datetime, conventions: Conventions) -> When:
    """Read a phrase that is one date and nothing else, so that no word of it is passed over."""
    phrase = _Phrase(one_line(text))
    if days := re.fullmatch(r"\+?([0-9]{1,3})\s?([djws])", phrase.text):
        later = timedelta(days=int(days[1]) * (7 if days[2] in "ws" else 1))
        phrase = _Phrase(str(now.date() + later))
    if re.search(r"\d\w*\s(?:au|to|et|and|[-–])\s|\b\d\d?[-–]\d\d?\s[^\W\d]{3}", phrase.text):
        raise Invalid("tasks.not_one_day", text=text)
    for lead in ("", "on ", "le ", "in ", "dans "):
        trial = _Phrase(lead + phrase.text)
        if when := find_when(trial.text, now, conventions.lang, day_first=conventions.day_first):
            for piece in (*when.spans, (0, len(lead))):
                trial.cut(*piece)
            if trial.rest().lower() in ("", "to", "until", "à", "a", "au"):
                return when
    raise Invalid("tasks.not_a_date", text=text)


class _Phrase:
    """A phrase that pieces are cut from. Both of its copies keep their length throughout."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.unread = _LITERAL.sub(lambda literal: "_" * len(literal[0]), text)

    def take(self, pattern: str, read: Callable[[str], T | None]) -> T | None:
        for match in re.finditer(pattern, self.unread, re.IGNORECASE):
            if value := read(self.text[match.start("value") : match.end("value")]):
                self.cut(*match.span())
                return value
        return None

    def cut(self, start: int, end: int) -> str:
        piece = self.text[start:end]
        self.text = self.text[:start] + "\0" * len(piece) + self.text[end:]
        self.unread = self.unread[:start] + " " * len(piece) + self.unread[end:]
        return piece

    def rest(self) -> str:
        if "\0" not in self.text:
            return self.text
        # What only joined a cut piece to the title goes with it.
        pieces = [piece.strip(" ,;") for piece in re.split(r"\0+", self.text)]
        joined = " ".join(piece for piece in pieces if piece.strip(" .:-–—"))
        return re.sub(r" ?\( \)\.?|(?<=\() | (?=\))", "", joined).strip(" :-–—")


def _length_of_range(stated: str) -> int | None:
    for digit in re.finditer(r"(?<![\d:.-])\d", stated):
        if (times := read_times(stated[digit.start() :])) and times.end:
            return times.end - times.start
    return None


def _bare(name: str) -> str:
    return name.strip('"[]')
