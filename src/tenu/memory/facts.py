"""Read the facts of the memory note, and write one as a line."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Literal

from tenu.core.files import digest
from tenu.core.stems import split_words
from tenu.core.text import one_line
from tenu.vault.escape import escape_item, escape_value, unescape
from tenu.vault.note import Note
from tenu.vault.passages import Passage, read_passages

Section = Literal["identity", "decisions", "projects", "preferences", "knowledge", "history"]
HEADINGS: dict[Section, tuple[str, ...]] = {
    "identity": ("identity", "identite", "about me", "moi"),
    "decisions": ("decisions",),
    "projects": ("projects", "projets"),
    "preferences": ("preferences",),
    "knowledge": ("knowledge", "connaissances", "savoirs"),
    "history": ("history", "historique", "histoire"),
}
_FIELD = re.compile(r"\s*\[(date|source)::([^\]]*)\]", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-*+]|\d{1,9}[.)])\s+(?:\\(?=[^\w\s]))?")


@dataclass(frozen=True)
class Fact:
    id: str
    text: str
    section: Section
    """Under a heading of the person's own, it counts as knowledge."""
    heading: str
    line: int
    last_line: int
    date: date | None
    source: str | None


def read_facts(note: Note | None) -> list[Fact]:
    """Return the facts of the memory note, in order."""
    return [*filter(None, map(read_fact, read_passages(note)))] if note else []


def read_fact(passage: Passage) -> Fact | None:
    """Return the fact that a passage of the memory note states, if it is one.

    Text that stands before the sections is no fact, unless it is an item of a list.
    """
    named = [(s, title) for title in passage.headings if (s := section_named(title))]
    listed = _BULLET.match(passage.written)
    if passage.is_heading or not passage.headings or not (named or listed or passage.headings[1:]):
        return None
    section, heading = named[0] if named else ("knowledge", passage.headings[-1])
    fields, day = {k.lower(): v.strip() for k, v in _FIELD.findall(passage.written)}, None
    with suppress(KeyError, ValueError):
        day = date.fromisoformat(fields["date"])
    text = one_line(unescape(_FIELD.sub("", _BULLET.sub("", passage.written))))
    source = unescape(fields.get("source", "")) or None
    return Fact(fact_id(text), text, section, heading, passage.line, passage.last_line, day, source)


def section_named(title: str) -> Section | None:
    """Return the section that a heading names, in English or French, if any."""
    parts = [" ".join(split_words(part)) for part in title.split("/")]
    return next((s for s, names in HEADINGS.items() if any(p in names for p in parts)), None)


def fact_id(text: str) -> str:
    """Return a fact's id, which comes from its words whatever their case and punctuation."""
    return "f" + digest(" ".join(re.findall(r"[\w+#-]+", text.casefold())).encode())[:7]


def write_fact(text: str, day: date, source: str) -> str:
    """Give the line of the memory note that holds a fact."""
    origin = escape_value(re.sub(r"[][]", "", source))
    return f"- {escape_item(text)} [date:: {day}] [source:: {origin}]"
