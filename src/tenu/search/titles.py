"""Find notes by their name, title or alias, from its first letters."""

import sqlite3
from dataclasses import dataclass

from tenu.core.stems import split_words
from tenu.kit.grammar.spelling import mend

MOST_WORDS = 12


@dataclass(frozen=True)
class NamedNote:
    path: str
    name: str
    """The name, title or alias that matched."""


def find_titles(db: sqlite3.Connection, typed: str, limit: int) -> list[NamedNote]:
    """Return the notes of which one name has every typed word, or its start. The closest is first.

    A slip is forgiven only if nothing matches as typed.
    """
    words = split_words(typed)[:MOST_WORDS]
    if not words:
        return []
    rows = _with_words_starting(db, words)
    if not rows:
        alike = _with_words_starting(db, [word[0] for word in words])
        rows = [row for row in alike if all(_is_among(word, row[2].split()) for word in words)]
    whole = " ".join(words)
    rows.sort(key=lambda row: (not row[2].startswith(whole), len(row[2]), row[0]))
    found: dict[str, NamedNote] = {}
    for path, name, _ in rows:
        found.setdefault(path, NamedNote(path, name))
    return [*found.values()][:limit]


def _with_words_starting(db: sqlite3.Connection, starts: list[str]) -> list[tuple[str, str, str]]:
    where = " AND ".join(["instr(' ' || folded, ' ' || ?)"] * len(starts))
    return db.execute(f"SELECT path, name, folded FROM names WHERE {where}", starts).fetchall()


def _is_among(word: str, own: list[str]) -> bool:
    return any(each.startswith(word) for each in own) or bool(mend(word, own))
