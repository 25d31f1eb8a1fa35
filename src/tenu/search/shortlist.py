"""Choose the passages that are worth scoring, from the words that each has at all."""

import heapq
import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Sequence

from tenu.search.evidence import AROUND, FOR_A_FILTER
from tenu.search.filters import Standing
from tenu.search.ranking import Scores
from tenu.search.terms import Field, Term

LOOKED_AT = 2_000
CANDIDATES = 150
REPETITION_EFFECT = 0.1
FOR_EACH_COPY = 0.9
_SHARES: dict[Field, float] = {"body": 1, **AROUND}


def shortlist(
    db: sqlite3.Connection,
    terms: Sequence[Term],
    inside: Collection[int],
    wanted: int,
    *,
    oldest_first: bool,
) -> Scores:
    """Return the most promising passages, each with what its being repeated leaves of its score.

    A line that a hundred daily notes repeat is a habit or a template's, and seldom an answer.
    `inside` are the passages that meet the question's filters, and `wanted` the number of results.
    """
    rough = _score_roughly(terms, inside)
    best = sorted(rough, key=rough.__getitem__)[-LOOKED_AT:]
    sql = "SELECT id, digest FROM passages WHERE id IN (SELECT value FROM json_each(?))"
    order = "ORDER BY day, id" if oldest_first else "ORDER BY day DESC, id"
    # A copy under another title, or on another day, differs if the question names that.
    copies: dict[tuple[str, float], list[int]] = defaultdict(list)
    for id, digest in db.execute(f"{sql} {order}", (json.dumps(best),)):
        copies[digest, rough[id]].append(id)
    factors = {
        id: len(ids) ** -REPETITION_EFFECT * FOR_EACH_COPY**rank
        for ids in copies.values()
        for rank, id in enumerate(ids[:wanted])
    }
    chosen = heapq.nlargest(CANDIDATES + wanted, factors, key=lambda id: rough[id] * factors[id])
    return {id: factors[id] for id in chosen}


def _score_roughly(terms: Sequence[Term], inside: Collection[int]) -> Scores:
    rough: Scores = {}
    for term in terms:
        places = [
            (form.worth * _SHARES[field], ids)
            for form in term.forms
            for field, ids in form.ids.items()
        ]
        best: Scores = {}
        for worth, ids in sorted(places, key=lambda place: place[0]):
            best.update(dict.fromkeys(ids, worth))
        sums = {id: rough[id] + best[id] for id in best.keys() & rough.keys()}
        rough |= best
        rough |= sums
    for id in inside:
        rough[id] = (rough.get(id, 0) + FOR_A_FILTER) / Standing.UNKNOWN
    return rough
