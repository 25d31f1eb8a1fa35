"""Read a date that was typed alone, and cut the pieces that are understood out of a phrase."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import TypeVar

from tenu.core.errors import Invalid
from tenu.core.text import one_line
from tenu.index.conventions import Conventions
from tenu.vault.escape import FIELD_EMOJI
from tenu.when.dates.finding import When, find_when

T = TypeVar("T")
_LITERAL = re.compile(
    r"""(?<![+@])(?:"[^"]*+"|\[\[[^\[\]]*+\]\])|«[^«»]*+»|“[^“”]*+”|`[^`]*+`|<[^<>]*+>"""
    r"|\[[^\[\]:]*+::[^\[\]]*+\]|\([^():]*+::[^()]*+\)|\]\([^()]*+\)|://\S++|(?<!\S)\#\S++"
    rf"|[{FIELD_EMOJI}]\ufe0f?\s*+(?:[0-9][0-9/.-]*+|(?<=🔁\s)[\w ]*+)"
)


def read_when(text: str, now: datetime, conventions: Conventions) -> When:
    """Read a phrase that is one date and nothing else, so that no word of it is passed over."""
    phrase = CutPhrase(one_line(text))
    if days := re.fullmatch(r"\+?([0-9]{1,3})\s?([djws])", phrase.text):
        later = timedelta(days=int(days[1]) * (7 if days[2] in "ws" else 1))
        phrase = CutPhrase(str(now.date() + later))
    if re.search(r"\d\w*\s(?:au|to|et|and|[-–])\s|\b\d\d?[-–]\d\d?\s[^\W\d]{3}", phrase.text):
        raise Invalid("tasks.not_one_day", text=text)
    for lead in ("", "on ", "le ", "in ", "dans "):
        trial = CutPhrase(lead + phrase.text)
        if when := find_when(trial.text, now, conventions.lang, day_first=conventions.day_first):
            for piece in (*when.spans, (0, len(lead))):
                trial.cut(*piece)
            if trial.rest().lower() in ("", "to", "until", "à", "a", "au"):
                return when
    raise Invalid("tasks.not_a_date", text=text)


class CutPhrase:
    """A phrase that pieces are cut from. Both of its copies keep their length throughout."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.unread = _LITERAL.sub(lambda literal: "_" * len(literal[0]), text)

    def take(self, pattern: str, read: Callable[[str], T | None]) -> T | None:
        """Cut out the first match whose `value` group can be read, and return what was read."""
        for match in re.finditer(pattern, self.unread, re.IGNORECASE):
            if value := read(self.text[match.start("value") : match.end("value")]):
                self.cut(*match.span())
                return value
        return None

    def cut(self, start: int, end: int) -> str:
        """Cut a piece out, and return it."""
        piece = self.text[start:end]
        self.text = self.text[:start] + "\0" * len(piece) + self.text[end:]
        self.unread = self.unread[:start] + " " * len(piece) + self.unread[end:]
        return piece

    def rest(self) -> str:
        """Return what is left of the phrase."""
        if "\0" not in self.text:
            return self.text
        # What only joined a cut piece to the title goes with it.
        pieces = [piece.strip(" ,;") for piece in re.split(r"\0+", self.text)]
        joined = " ".join(piece for piece in pieces if piece.strip(" .:-–—"))
        return re.sub(r" ?\( \)\.?|(?<=\() | (?=\))", "", joined).strip(" :-–—")
