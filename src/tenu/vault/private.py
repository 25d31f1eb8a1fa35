"""The folders, notes and headings that the person keeps from agents and from other machines."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from tenu.core.text import fold
from tenu.vault.copy_names import list_originals
from tenu.vault.managed import find_managed
from tenu.vault.note import Note
from tenu.vault.time_notes import may_hold_log

WHOLE_NOTE = range(2**31)
_UNDERLINE = re.compile(r" {0,3}(?:(=+)|-+)\s*")
_NUMBERING = re.compile(r"^(?:[\d.]+|[A-Z]|[IVX]+)[.)]? ")
_PROFILE_NAMES = ("Profile", "Profil")
_PROTECTED_TIME = re.compile(r"\b(?:protected|protegee?s?)\b")


class Privacy(NamedTuple):
    """What is private in one vault. It is false if nothing is."""

    names: tuple[str, ...] = ()
    times: tuple[str, ...] = ()
    """The names of protected times, such as "Therapy", which are always private."""

    def __bool__(self) -> bool:
        return bool(self.names or self.times)

    def may_be_in(self, text: str) -> bool:
        """Tell whether a text that may quote any note, as a receipt may, could be private."""
        if self.names:
            return True
        words = f" {_words(text)} "
        return any(f" {_words(name)} " in words or name in text.split() for name in self.times)


def covers_path(names: Collection[str], path: str) -> bool:
    """Tell whether one of these names makes a path private.

    A name covers every folder, note and document so called, at any depth, and copies of them.
    """
    parts = [_spellings(part) for part in _split_path(path)]
    for name in names:
        keys = [_key(part) for part in _split_path(name)]
        for start in range(len(parts) - len(keys) + 1):
            if keys and all(key in parts[start + n] for n, key in enumerate(keys)):
                return True
    return False


def find_private(privacy: Privacy, note: Note) -> list[range]:
    """Return the ranges of a note's line numbers that are private."""
    if not privacy:
        return []
    if find_managed(note.lines) or may_hold_log(note):
        return [WHOLE_NOTE]  # What is generated may quote any note, and so may the time log.
    return [*find_named(privacy.names, note), *_find_protected_times(note)]


def find_named(names: Collection[str], note: Note) -> list[range]:
    """Return the lines that these names cover. A heading covers all that is under it."""
    if covers_path(names, note.path):
        return [WHOLE_NOTE]
    keys, text = {*map(_key, names)}, fold(" ".join(note.lines)) if names else ""
    if not any(key.partition(" ")[0] in text for key in keys):
        return []
    from tenu.vault.outline import Heading, read_outline  # Most commands parse no note.

    headings, spans = read_outline(note.lines).headings, []
    for heading in sorted([*headings, *map(Heading._make, _underlined(note.lines))]):
        if _key(heading.text) in keys:
            later = (h.line for h in headings if h.line > heading.line and h.level <= heading.level)
            spans.append(range(heading.line, next(later, WHOLE_NOTE.stop)))
    return spans


def names_a_heading(names: Collection[str], lines: Iterable[str]) -> bool:
    """Tell whether one of these names stands alone on a line of a text that has no markup."""
    keys = {*map(_key, names)}
    if not keys:
        return False
    return any({_words(line), _words(_NUMBERING.sub("", line))} & keys for line in lines)


def public_text(privacy: Privacy, note: Note) -> str:
    """Return a note's text without its private lines."""
    hidden = find_private(privacy, note)
    kept = (text for n, text in enumerate(note.lines, 1) if not any(n in span for span in hidden))
    return "\n".join(kept if hidden else note.lines)


def _find_protected_times(note: Note) -> list[range]:
    if not covers_path(_PROFILE_NAMES, note.path):
        return []
    spans, depth = [], None
    for number, text in enumerate(note.lines, 1):
        indent = len(text) - len(text.lstrip())
        if depth is None or (text.strip() and indent <= depth):
            depth = indent if _PROTECTED_TIME.search(fold(text)) else None
        if depth is not None:  # It is such a line, or is listed under one.
            spans.append(range(number, number + 1))
    return spans


def _underlined(lines: Sequence[str]) -> list[tuple[int, int, str]]:
    """These may be no more than text above a rule, so they start a private part and end none."""
    matches = enumerate(map(_UNDERLINE.fullmatch, lines[1:]), 1)
    return [(n, 1 if match[1] else 2, lines[n - 1]) for n, match in matches if match]


@lru_cache(4096)
def _key(name: str) -> str:
    """ "🔒 **Santé** :" is "sante"."""
    return _words(name) or fold(name.strip("# "))


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(text)))


def _split_path(path: str) -> list[str]:
    parts = re.split(r"[/\\]", re.sub(r"(?i)\.(?:md|pdf|docx|txt)$", "", path))
    return [part for part in parts if part.strip("*. ")]


@lru_cache(4096)
def _spellings(part: str) -> frozenset[str]:
    return frozenset(map(_key, (part, *list_originals(part))))
