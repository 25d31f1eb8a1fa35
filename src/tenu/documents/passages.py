"""Offer the documents to the search index, as passages that each lie on one page."""

import re
import zlib
from collections.abc import Iterator
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

from tenu.documents.cache import Document
from tenu.documents.library import cached_text, is_private, list_current
from tenu.documents.limits import Problem
from tenu.workspace import Workspace

SHORTEST = 150
"""Shorter lines go with the next, as a heading does with its text, or a label with its figure."""
LONGEST = 700
_PART = re.compile(rf"\S.{{0,{LONGEST - 1}}}(?!\S)|\S{{{LONGEST}}}")
_SENTENCE_END = re.compile(r"(?<=[.!?…]) (?=[A-ZÀ-Ý])")


class Passage(NamedTuple):
    page: int
    text: str
    title: str
    """The name of its file, without the suffix."""
    private: bool


class DocumentSource:
    """The documents of a whole workspace, as they are when this is first asked."""

    def __init__(self, ws: Workspace) -> None:
        self._ws = ws

    def revision(self) -> int:
        """Return a number that changes whenever any stamp does."""
        return zlib.crc32("".join(map("".join, self.stamps().items())).encode())

    def stamps(self) -> dict[str, str]:
        """Return, by the path of each document, a text that changes when its passages do."""
        names = ascii(self._ws.privacy.names)
        return {path: f"{d.digest} {d.problem} {names}" for path, d in self._documents.items()}

    def read(self, path: str) -> list[Passage]:
        """Return a document's passages. One with no text can still be found by its name."""
        text, title = cached_text(self._ws, self._documents[path]), PurePosixPath(path).stem
        private = is_private(self._ws, path, text)
        return [
            Passage(number, passage, title, private)
            for number, page in enumerate(text.pages or [title], 1)
            for passage in cut_page(page)
        ]

    @cached_property
    def _documents(self) -> dict[str, Document]:
        current = list_current(self._ws)
        return {each.path: each for each in current if each.problem != Problem.CONFLICT_COPY}


def cut_page(page: str) -> Iterator[str]:
    """Cut a page into passages, between its paragraphs or else between sentences."""
    held = ""
    for paragraph in page.split("\n"):
        for piece in _cut_paragraph(paragraph):
            held = f"{held}\n{piece}" if held else piece
            if len(held) >= SHORTEST:
                yield held
                held = ""
    if held:
        yield held


def _cut_paragraph(paragraph: str) -> Iterator[str]:
    held = ""
    for sentence in _SENTENCE_END.split(paragraph):
        for part in _PART.findall(sentence):
            if held and len(held) + len(part) >= LONGEST:
                yield held
                held = ""
            held = f"{held} {part}" if held else part
    if held:
        yield held
