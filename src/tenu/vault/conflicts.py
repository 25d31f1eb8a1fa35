"""What syncing leaves when two machines changed one note: git's markers, or a second file."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tenu.vault.copy_names import list_originals
from tenu.vault.note import Note
from tenu.vault.sections import is_fence

MARKER = re.compile(r"(<{7}|\|{7}|={7}|>{7})(?: .*)?")
# What differs between two versions of one task: its box, its fields, and their dates.
_STATE = re.compile(
    r"\[.\]|[\[(]\w+::[^\])]*[\])]|\d{4}-\d\d-\d\d|<!--.*?-->|(?<!\S)\^[\w-]+$|🆔 ?\S+"
)
_ALIKE = 0.85


class Hunk(NamedTuple):
    """The positions of the lines of one conflict, from 0."""

    whole: range
    ours: range
    theirs: range


def find_hunks(lines: Sequence[str]) -> list[Hunk]:
    """Return each conflict that git's markers enclose.

    Markers in a block of code only show what a conflict looks like.
    """
    if "<<<<<<<" not in "\n".join(lines):
        return []
    hunks, is_fenced = [], False
    at: dict[str, int] = {}
    for position, text in enumerate(lines):
        if not at and is_fence(text):
            is_fenced = not is_fenced
        if is_fenced or not MARKER.fullmatch(text):
            continue
        if text[0] == "<":
            at = {"<": position}
        elif at:
            at.setdefault(text[0], position)
        if ">" in at:
            if "=" in at:
                ours = range(at["<"] + 1, at.get("|", at["="]))
                hunks.append(Hunk(range(at["<"], position + 1), ours, range(at["="] + 1, position)))
            at = {}
    return hunks


def blank_conflicts(note: Note) -> Note:
    """Blank a note's conflict markers, and the second version of each line.

    A task on both sides is then read once. Every other line keeps its number.
    """
    if not (hunks := find_hunks(note.lines)):
        return note
    lines = [*note.lines]
    for hunk in hunks:
        ours = [_words(lines[position]) for position in hunk.ours]
        only_theirs = [n for n in hunk.theirs if not _has_duplicate(_words(lines[n]), ours)]
        for position in {*hunk.whole} - {*hunk.ours, *only_theirs}:
            lines[position] = ""
    return note._replace(lines=tuple(lines))


def list_possible_originals(path: str) -> Iterator[str]:
    """Return the paths of which this one would be a copy, going by its name or a folder's."""
    parts = path[:-3].split("/")
    for position, part in enumerate(parts):
        is_a_date = part.replace("-", "").isdigit()
        for original in () if is_a_date else list_originals(part):
            yield "/".join([*parts[:position], original, *parts[position + 1 :]]) + path[-3:]


def find_repeated_lines(copy: Note, original: Note) -> set[int]:
    """Return the numbers of the lines that the original has too, or none if it is no copy of it."""
    known = {*map(_words, original.lines)}
    own = {n: _words(text) for n, text in enumerate(copy.lines, 1) if not text.startswith("#")}
    worded = [number for number, words in own.items() if words]
    repeated = {number for number in worded if own[number] in known}
    return repeated if len(repeated) * 2 >= len(worded) else set()


def _words(text: str) -> str:
    from tenu.core.stems import split_words

    return " ".join(split_words(_STATE.sub("", text)))


def _has_duplicate(words: str, others: Sequence[str]) -> bool:
    """Two lines that differ in a number, such as "Chapter 2" and "Chapter 3", are distinct."""
    from difflib import get_close_matches

    numbers = re.findall(r"\d+", words)
    alike = [other for other in others if re.findall(r"\d+", other) == numbers]
    return words in alike or bool(get_close_matches(words, alike[:200], 1, _ALIKE))
