"""Search a workspace, and learn from the results that get used."""

import math
import sqlite3
from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from tenu.core.errors import TenuError
from tenu.core.saying import Message
from tenu.memory.queries.facts import list_facts, memory_path
from tenu.memory.weights import Profile, freshness, read_weights, record_use
from tenu.search.question import read_question
from tenu.search.scoring import Hit, find_passages
from tenu.search.upkeep import drop_other_models, lacking_vectors, read_changes, with_search
from tenu.workspace import Workspace

if TYPE_CHECKING:
    from numpy import float32
    from numpy.typing import NDArray

LONGEST_QUERY = 2_000


class Found(NamedTuple):
    hits: list[Hit]
    notices: list[Message]
    """Why there could be more to find."""


def search(
    ws: Workspace,
    query: str,
    limit: int = 10,
    profile: Profile = "search",
    *,
    patience: float = math.inf,
) -> Found:
    """Return the passages that best answer a query, by words and, with a model, by meaning.

    `patience` is how many seconds it may spend reading notes that have changed.
    """
    notices = [] if read_changes(ws, patience) else [Message("search.still_reading")]
    if notices and ws.is_shared:
        return Found([], notices)  # What has become private may not be marked yet.
    query = query[:LONGEST_QUERY]
    question = read_question(query, ws.clock.today(), _list_projects(ws))
    weights = cache(lambda: read_weights(ws.state, ws.clock, profile, ws.settings.memory_weights))

    def weigh(section: str, written: date | None) -> float:
        return weights()[section] * freshness(written, ws.clock.today())

    def embed(db: sqlite3.Connection) -> "NDArray[float32] | None":
        from tenu.search.vectors import embed_query

        drop_other_models(db, ws)
        vector = embed_query(db, ws.models, ws.settings, query) if query.strip() else None
        if db.execute(f"SELECT 1 FROM passages WHERE {lacking_vectors(ws)}").fetchone():
            notices.append(Message("search.vectors_missing"))
        return vector

    def look(db: sqlite3.Connection) -> list[Hit]:
        db.execute("BEGIN")  # All that follows sees the index at one moment.
        if vector is None:
            return find_passages(db, question, limit, None, weigh, ws.lang)
        from tenu.search.vectors import Similarity

        similarity = Similarity(db, str(ws.home), vector)
        return find_passages(db, question, limit, similarity, weigh, ws.lang)

    try:
        if not ws.settings.llm_url:
            raise TenuError("llm.off")
        vector = with_search(ws.whole, embed)
    except TenuError as error:
        vector = None
        notices.append(Message("search.by_words", cause=error.message))
    return Found(with_search(ws, look), notices)


def _list_projects(ws: Workspace) -> Iterator[str]:
    """As a generator, it reads nothing for a question that speaks of no project."""
    for (name,) in ws.index.rows("SELECT DISTINCT project FROM notes WHERE project NOT NULL"):
        yield name


def count_use(ws: Workspace, path: str, line: int, profile: Profile) -> None:
    """Record that a result was used. Only the use of a fact changes any weight."""
    for fact in list_facts(ws) if path == memory_path(ws) else ():
        if fact.line == line:
            record_use(ws.state, ws.clock, profile, fact.section)
