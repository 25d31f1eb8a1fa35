"""Cut a note into passages: paragraphs, list items, table rows and properties."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tenu.vault.escape import unescape, unescape_line
from tenu.vault.front_matter import front_matter_length
from tenu.vault.managed import SIGN, find_managed
from tenu.vault.note import Note
from tenu.vault.sections import HEADING, is_fence

LONGEST = 1_500
WRAPPED_AT_MOST = 130
_ITEM = re.compile(r"[\s>]*+(?:(?:[-*+]|\d{1,9}[.)])\s|\|)")
_SENTENCE_END = re.compile(r"[.!?…][\s\"'”»)*_]*+$")
_WORD = re.compile(r"[^\W_]")


class Passage(NamedTuple):
    line: int
    last_line: int
    headings: tuple[str, ...]
    text: str
    """Its words, without what Tenu adds to keep them from being read as code."""
    is_heading: bool = False
    """It is a heading with nothing under it."""
    written: str = ""
    """The same, as the note has it."""
    is_code: bool = False

    def overlaps(self, lines: range) -> bool:
        """Tell whether the passage has any of these line numbers."""
        return self.line < lines.stop and lines.start <= self.last_line


def read_passages(note: Note) -> list[Passage]:
    """Return a note's passages, in order.

    Generated parts are left out: they only repeat other notes.
    """
    passages: list[Passage] = []
    for passage in _read_blocks(note):
        last = passages[-1] if passages else None
        if last and last.is_heading and passage.headings[: len(last.headings)] == last.headings:
            passages.pop()
        parts = re.findall(rf"(?s).{{1,{LONGEST}}}(?:\s|$)|.{{{LONGEST}}}", passage.text)
        passages += [_with_text(passage, part.strip()) for part in parts]
    return passages


def unescape_lines(lines: Sequence[str]) -> Iterator[str]:
    """Return each line of a note as the words that it stands for."""
    fenced = False
    for text in lines:
        fenced ^= is_fence(text)
        yield text if fenced else unescape_line(text)


def _with_text(passage: Passage, written: str) -> Passage:
    text = written if passage.is_code else "\n".join(map(unescape_line, written.split("\n")))
    return passage._replace(text=text, written=written)


def _read_blocks(note: Note) -> Iterator[Passage]:
    above: dict[int, str] = {}
    properties, generated = front_matter_length(note.lines), find_managed(note.lines) or ()
    held, fenced, former = None, False, ""
    for number, text in enumerate(note.lines, 1):
        fence = is_fence(text)
        fenced ^= fence
        heading = None if fenced or number <= properties else HEADING.match(text)
        is_generated = number in generated or SIGN in text
        skipped = fence or is_generated or not _WORD.search(unescape(text))
        is_property = number <= properties and not text[:1].isspace()
        if held and not (skipped or heading or is_property) and _goes_on(held.text, former, text):
            held = held._replace(last_line=number, text=f"{held.text}\n{text.strip()}")
        else:
            if held:
                yield held
            held = None
            if heading and not skipped:
                level = len(heading[1])
                above = {k: title for k, title in above.items() if k < level}
                title = heading[2].strip("# ")[:200]
                above[level] = unescape(title)
                yield Passage(number, number, (*above.values(),), title, is_heading=True)
            elif not skipped:
                held = Passage(number, number, (*above.values(),), text.strip(), is_code=fenced)
        former = text
    if held:
        yield held


def _goes_on(passage: str, former: str, text: str) -> bool:
    """Some wrap their paragraphs, and some write one on each line with no blank line between."""
    if len(passage) > LONGEST // 2 or _ITEM.match(text):
        return False
    if _ITEM.match(passage):
        return text[0].isspace()
    return len(former) <= WRAPPED_AT_MOST and not _SENTENCE_END.search(former)
