"""Score the passages of the index for one query."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from tenu.core.stems import key_words, split_words, stems
from tenu.core.text import one_line
from tenu.search.ranking import QUESTION_WORDS, fuse, spread

if TYPE_CHECKING:
    from tenu.search.vectors import Similarity

MOST_WORDS = 32
CANDIDATES = 200
EXCERPT_WORDS = 30
ALIKE = 0.3
"""Under this cosine, meaning alone does not make a result."""
_AMONG = "IN (SELECT value FROM json_each(?))"


@dataclass(frozen=True)
class Hit:
    path: str
    """Of a note or a document, or `conversation:ID`."""
    line: int
    """Where the passage starts; in a conversation, the turn; in a document, the page."""
    kind: Literal["note", "memory", "conversation", "document"]
    heading: str
    text: str
    excerpt: str
    """The part of the text around the first word that matches, on one line."""
    score: float
    likeness: float | None
    """The cosine of its vector with the query's, if meaning was used."""


def find_passages(
    db: sqlite3.Connection,
    query: str,
    limit: int,
    similarity: "Similarity | None",
    weigh: Callable[[str, str | None], float],
) -> list[Hit]:
    """Return the best passages for a query, the best first.

    `weigh` gives the factor of a fact, from its section and its day.
    """
    words = (key_words(query) or split_words(query))[:MOST_WORDS]
    matched = _match(db, words, CANDIDATES + limit)
    is_question = len(words) >= QUESTION_WORDS
    near = [id + step for id in matched for step in (-1, 1)] if is_question else []
    columns = "SELECT id, unit, vector, section, day FROM passages WHERE"
    rows = db.execute(f"{columns} id {_AMONG}", _listed([*matched, *near])).fetchall()
    worded = {row[0] for row in rows}
    if similarity:
        closest = _listed(similarity.best(CANDIDATES + limit))
        rows += db.execute(f"{columns} vector {_AMONG} LIMIT 2000", closest)
    units = {row[0]: row[1] for row in rows}
    alike = similarity.of([row[2] for row in rows]) if similarity else []
    cosines = {row[0]: cosine for row, cosine in zip(rows, alike, strict=False)}
    mean = similarity.mean if similarity else 0
    meaning = {id: max(cosine - mean, 0) for id, cosine in cosines.items()}
    by_words = spread({id: score for id, score in matched.items() if id in units}, units)
    scores = fuse(by_words, spread(meaning, units), len(split_words(query)))
    for id, (section, day) in {row[0]: row[3:] for row in rows if row[3]}.items():
        scores[id] *= weigh(section, day)

    kept = (id for id in scores if id in worded or cosines[id] >= max(ALIKE, mean))
    best = sorted(kept, key=lambda id: (-scores[id], id))[:limit]
    sql = f"SELECT id, path, line, kind, heading, text FROM passages WHERE id {_AMONG}"
    found = {id: rest for id, *rest in db.execute(sql, _listed(best))}
    for id, row in found.items():
        row += [_excerpt(row[-1], words), round(scores[id], 4), cosines.get(id)]
    return [Hit(*found[id]) for id in best]


def _excerpt(text: str, words: list[str]) -> str:
    parts, openings = one_line(text).split(), tuple(word[:5] for word in words)
    places = (
        n for n, part in enumerate(parts) if any(w.startswith(openings) for w in split_words(part))
    )
    start = max(next(places, 0) - 6, 0) if len(parts) > EXCERPT_WORDS else 0
    stop = start + EXCERPT_WORDS
    before, after = "… " if start else "", " …" if stop < len(parts) else ""
    return before + " ".join(parts[start:stop]) + after


def _match(db: sqlite3.Connection, words: list[str], limit: int) -> dict[int, float]:
    """Stems hold only letters and digits, and are quoted, so no query is read as syntax."""
    if not (terms := sorted({stem for word in words for stem in stems(word)})):
        return {}
    sql = "SELECT rowid, -bm25(words, 1, 0.5) AS score FROM words WHERE words MATCH ?"
    match = " OR ".join(f'"{term}"' for term in terms)
    return dict(db.execute(f"{sql} ORDER BY score DESC LIMIT ?", (match, limit)))


def _listed(numbers: Iterable[int]) -> tuple[str]:
    return (json.dumps([*numbers]),)
