"""A note as lines that turn back into exactly the bytes they came from."""

import codecs
import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

# `str.splitlines` would also cut at U+2028 and form feeds, which editors keep inside a line.
_LINE_END = re.compile(r"(\r\n|\n|\r)")


class Note(NamedTuple):
    path: str
    lines: tuple[str, ...] = ()
    ends: tuple[str, ...] = ()
    bom: bool = False

    @classmethod
    def decode(cls, path: str, data: bytes) -> "Note":
        """Read a note from UTF-8, keeping each line's end and any byte order mark."""
        pieces = _LINE_END.split(data.decode("utf-8-sig"))
        lines, ends = pieces[::2], [*pieces[1::2], ""]
        if not lines[-1]:
            del lines[-1], ends[-1]
        return cls(path, tuple(lines), tuple(ends), data.startswith(codecs.BOM_UTF8))

    def encode(self) -> bytes:
        """Return the note's bytes."""
        text = "".join(chain.from_iterable(zip(self.lines, self.ends, strict=True)))
        return text.encode("utf-8-sig" if self.bom else "utf-8")

    def splice(self, line: int, count: int, new: Sequence[str]) -> "Note":
        """Put `new` in place of `count` lines from `line`, ended like the lines around them."""
        if any(_LINE_END.search(text) for text in new):
            raise ValueError("a line cannot hold a line end")
        start, stop = line - 1, line - 1 + count
        nearby = self.ends[start : start + 1] + self.ends[:start][::-1]
        usual = next(filter(None, nearby), "\r\n" if self.path.endswith(".ics") else "\n")
        kept = self.ends[start:stop][: len(new)]
        ends = [*self.ends[:start], *kept, *[usual] * (len(new) - len(kept)), *self.ends[stop:]]
        if ends and self.ends[-1:] == ("",):
            ends = [end or usual for end in ends[:-1]] + [""]
        return self._replace(lines=(*self.lines[:start], *new, *self.lines[stop:]), ends=(*ends,))

    def find(self, lines: tuple[str, ...]) -> list[int]:
        """Return each line number at which these lines follow one another."""
        return [
            index + 1
            for index, text in enumerate(self.lines)
            if text == lines[0] and self.lines[index : index + len(lines)] == lines
        ]


def note_name(path: str) -> str:
    """Return the last part of a path, without `.md`."""
    name = path.rpartition("/")[2]
    return name[:-3] if name.lower().endswith(".md") else name
