"""Make the vectors that passages lack, and compare a query with them all.

A vector is stored in a byte for each dimension: 200,000 of 768 then take 150 MB, and not 600.
"""

import sqlite3
import threading
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tenu.core.database import transaction
from tenu.core.settings import Settings
from tenu.llm.models import Models
from tenu.search.index import drop_vectors, read_mark, write_mark

BATCH = 16
BLOCK = 512
"""So many vectors are widened at a time, which stay in the processor's cache."""
QUERY_SECONDS = 10
# What these models were trained to see before a query, and before a passage.
_PREFIXES = {
    "embeddinggemma": ("task: search result | query: ", "title: none | text: "),
    "nomic-embed": ("search_query: ", "search_document: "),
    "e5-": ("query: ", "passage: "),
}


class _Block(NamedTuple):
    numbers: NDArray[np.int64]
    matrix: NDArray[np.int8]
    lengths: NDArray[np.float32]


_loaded: dict[str, tuple[str | None, list[_Block]]] = {}
"""For each home, the generation of its vectors, and those that have been read."""
_loading = threading.Lock()


def embed_some(db: sqlite3.Connection, models: Models, settings: Settings, where: str) -> int:
    """Make the vectors of one batch of passages that meet an SQL condition, and count them."""
    sql = f"SELECT id, digest, text FROM passages WHERE {where} ORDER BY id DESC LIMIT {BATCH}"
    if not (rows := db.execute(sql).fetchall()):
        return 0
    made = np.array(models.embed([_prefixes(settings)[1] + text for *_, text in rows]))
    made *= 127 / np.maximum(np.abs(made).max(axis=1, keepdims=True), 1e-30)
    with transaction(db):
        _follow_model(db, settings, made.shape[1])
        for (id, digest, _), vector in zip(rows, made.round().astype(np.int8), strict=True):
            # The note may have changed while the model worked.
            still = "FROM passages WHERE id = :id AND digest = :digest"
            values = {"id": id, "digest": digest, "data": vector.tobytes()}
            db.execute(f"INSERT OR IGNORE INTO vectors SELECT NULL, digest, :data {still}", values)
            db.execute(
                "UPDATE passages SET vector = (SELECT number FROM vectors WHERE digest = :digest)"
                " WHERE id = :id AND digest = :digest",
                values,
            )
    return len(rows)


def embed_query(
    db: sqlite3.Connection, models: Models, settings: Settings, query: str
) -> NDArray[np.float32]:
    """Return a query's vector, scaled to a length of one."""
    (made,) = np.array(models.embed([_prefixes(settings)[0] + query], QUERY_SECONDS))
    if read_mark(db, "size") != str(len(made)):
        with transaction(db):
            _follow_model(db, settings, len(made))
    return np.asarray(made / max(np.linalg.norm(made), 1e-30), np.float32)


class Similarity:
    """The cosine of a query with every vector."""

    def __init__(self, db: sqlite3.Connection, home: str, query: NDArray[np.float32]) -> None:
        blocks = [block for block in _load(db, home) if block.matrix.shape[1] == len(query)]
        self._numbers = np.concatenate([block.numbers for block in blocks] or [np.zeros(1, int)])
        self._cosines = np.concatenate(
            [block.matrix.astype(np.float32) @ query / block.lengths for block in blocks]
            or [np.zeros(1)]
        )
        self.mean = float(self._cosines.mean())

    def best(self, count: int) -> list[int]:
        """Return the numbers of the vectors that are closest to the query, in no order."""
        count = min(count, len(self._cosines))
        return [*self._numbers[np.argpartition(self._cosines, -count)[-count:]].tolist()]

    def of(self, numbers: Sequence[int | None]) -> list[float]:
        """Return the cosine of each of these vectors with the query.

        A passage that has no vector yet is taken to be as like the query as any.
        """
        wanted = np.array([number or -1 for number in numbers], np.int64)
        places = np.minimum(np.searchsorted(self._numbers, wanted), len(self._numbers) - 1)
        return [
            *np.where(self._numbers[places] == wanted, self._cosines[places], self.mean).tolist()
        ]


def _prefixes(settings: Settings) -> tuple[str, str]:
    name = settings.embed_model.lower()
    return next((each for family, each in _PREFIXES.items() if family in name), ("", ""))


def _follow_model(db: sqlite3.Connection, settings: Settings, size: int) -> None:
    """Another size shows that a name has come to mean another model."""
    if (read_mark(db, "model"), read_mark(db, "size")) != (settings.embed_model, str(size)):
        drop_vectors(db)
        write_mark(db, "model", settings.embed_model)
        write_mark(db, "size", str(size))


def _load(db: sqlite3.Connection, home: str) -> list[_Block]:
    """Vectors are only added at the end, so those that are new are all that is read."""
    generation = read_mark(db, "generation")
    with _loading:
        known, blocks = _loaded.get(home, (None, []))
        blocks = [*blocks] if known == generation else []
        newest = db.execute("SELECT coalesce(max(number), 0) FROM vectors").fetchone()[0]
        if newest > (blocks[-1].numbers[-1] if blocks else 0):
            del blocks[-1:]
            after = int(blocks[-1].numbers[-1]) if blocks else 0
            found = db.execute("SELECT number, data FROM vectors WHERE number > ?", (after,))
            while rows := found.fetchmany(BLOCK):
                numbers, data = zip(*rows, strict=True)
                matrix = np.frombuffer(b"".join(data), np.int8).reshape(len(rows), -1)
                lengths = np.maximum(np.linalg.norm(matrix.astype(np.float32), axis=1), 1)
                blocks.append(_Block(np.array(numbers), matrix, lengths))
        _loaded[home] = generation, blocks
    return blocks
