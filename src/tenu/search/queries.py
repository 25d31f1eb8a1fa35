"""Search a workspace, and learn from the results that get used."""

import math
import sqlite3
from datetime import date
from functools import cache
from typing import NamedTuple

from tenu.core.errors import TenuError
from tenu.core.saying import Message
from tenu.memory.queries.facts import list_facts, memory_path
from tenu.memory.weights import Profile, freshness, read_weights, record_use
from tenu.search.query import Hit, find_passages
from tenu.search.upkeep import drop_other_models, lacking_vectors, read_changes, with_search
from tenu.workspace import Workspace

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
    """`patience` is how many seconds it may spend reading notes that have changed."""
    notices = [] if read_changes(ws, patience) else [Message("search.still_reading")]
    if notices and ws.veiled:
        return Found([], notices)  # What has become private may not be marked yet.
    query = query[:LONGEST_QUERY]
    weights = cache(lambda: read_weights(ws.state, ws.clock, profile, ws.settings.memory_weights))

    def weigh(section: str, day: str | None) -> float:
        written = date.fromisoformat(day) if day else None
        return weights()[section] * freshness(written, ws.clock.today())

    def look(db: sqlite3.Connection) -> Found:
        likeness, said, vector = None, [*notices], None
        try:
            if not ws.settings.llm_url:
                raise TenuError("llm.off")
            from tenu.search.vectors import Likeness, embed_query

            drop_other_models(db, ws)
            vector = embed_query(db, ws.models, ws.settings, query) if query.strip() else None
            if db.execute(f"SELECT 1 FROM passages WHERE {lacking_vectors(ws)}").fetchone():
                said.append(Message("search.vectors_missing"))
        except TenuError as error:
            said.append(Message("search.by_words", cause=error.message))
        db.execute("BEGIN")  # All that follows sees the index at one moment.
        if vector is not None:
            likeness = Likeness(db, str(ws.home), vector)
        where = "NOT private" if ws.veiled else "TRUE"
        return Found(find_passages(db, query, limit, likeness, weigh, where), said)

    return with_search(ws, look)


def count_use(ws: Workspace, path: str, line: int, profile: Profile) -> None:
    for fact in list_facts(ws) if path == memory_path(ws) else ():
        if fact.line == line:
            record_use(ws.state, ws.clock, profile, fact.section)
