"""Find the passages of the index that best answer one question."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Literal

from tenu.core.saying import Lang
from tenu.search.evidence import AROUND, Scorer
from tenu.search.filters import Filters, Standing
from tenu.search.index import Stored, load_passages
from tenu.search.question import Question
from tenu.search.ranking import Scores, fuse, spread
from tenu.search.reasons import Reason, excerpt, list_reasons
from tenu.search.shortlist import CANDIDATES, shortlist
from tenu.search.surroundings import join, surround
from tenu.search.terms import Term, look_up

if TYPE_CHECKING:
    from tenu.search.vectors import Similarity

QUESTION_WORDS = 4
"""From so many words, a query is a question, whose answer may stand beside its words."""
ALIKE = 0.3
"""Under this cosine, meaning alone does not make a result."""


@dataclass(frozen=True)
class Hit:
    path: str
    """Of a note or a document, or `conversation:ID`."""
    line: int
    """Where the passage starts; in a conversation, the turn; in a document, the page."""
    kind: Literal["note", "memory", "conversation", "document"]
    heading: str
    text: str
    """The passage as written. An item comes with the line that introduces it, and with as much of
    its list as bears on the question."""
    excerpt: str
    """The part of the passage around the first word that matches, in plain words, on one line."""
    score: float
    likeness: float | None
    """The cosine of its vector with the query's, if meaning was used."""
    fit: float
    """The share of the query, from 0 to 1, that its words account for. Rare words count more."""
    reasons: list[Reason]
    """Why it was found."""


def find_passages(
    db: sqlite3.Connection,
    question: Question,
    limit: int,
    similarity: "Similarity | None",
    weigh: Callable[[str, date | None], float],
    lang: Lang,
) -> list[Hit]:
    """Return the best passages for a question, the best first.

    `weigh` gives the factor of a fact, from its section and its day.
    """
    filters = Filters(db, question)
    inside = filters.inside()
    # A period that no note is dated to, or that may be still to come, is also looked for as words.
    is_dated = bool(inside) and question.period is not None and question.period.is_sure
    words = question.words + ([] if is_dated else question.period_words)
    terms = look_up(db, words, question.joined, minor=question.period_words if inside else ())
    matched = shortlist(db, terms, inside, limit, oldest_first=question.order == "earliest")
    near = (
        [id + step for id in matched for step in (-1, 1)]
        if question.length >= QUESTION_WORDS
        else []
    )
    worded = {*matched, *near}
    passages = load_passages(db, [*worded, *_closest(db, similarity, CANDIDATES + limit)])

    scorer = Scorer(question, terms, passages)
    scores = {
        id: scorer.score(passages[id], meets_filters=id in inside) * matched.get(id, 1)
        for id in worded.intersection(passages)
    }
    cosines: Scores = {}
    if similarity:
        alike = similarity.of([passage.vector for passage in passages.values()])
        cosines = dict(zip(passages, alike, strict=True))
        meaning = {id: max(cosine - similarity.mean, 0) for id, cosine in cosines.items()}
        units = {id: passage.unit for id, passage in passages.items()}
        fused = fuse(scores, spread(meaning, units), question.length)
        least = max(ALIKE, similarity.mean)
        scores = {id: score for id, score in fused.items() if id in worded or cosines[id] >= least}
    else:
        scores = fuse(scores, {}, question.length)
    for id in scores:
        passage = passages[id]
        if passage.section:
            scores[id] *= weigh(passage.section, passage.days.first if passage.days else None)
    scores = filters.apply(scores, passages)

    ranked = [passages[id] for id in sorted(scores, key=lambda id: (-scores[id], id))]
    hits = []
    for passage, shown in _gather(db, ranked, terms, limit):
        standing = filters.standing(passage)
        is_inside = standing is Standing.INSIDE
        reasons = list_reasons(passage, shown, terms, question, is_inside=is_inside)
        fit = scorer.fit(shown, is_inside=is_inside)
        if standing in (Standing.UNLIKELY, Standing.OUTSIDE):
            fit *= standing
        hit = Hit(
            passage.path,
            passage.line,
            passage.kind,
            passage.heading,
            text=join(shown),
            excerpt=excerpt(passage, shown, reasons, lang),
            score=round(scores[passage.id], 4),
            likeness=cosines.get(passage.id),
            fit=round(fit, 2),
            reasons=reasons,
        )
        hits.append(hit)
    return hits


def _closest(db: sqlite3.Connection, similarity: "Similarity | None", count: int) -> list[int]:
    if not similarity:
        return []
    sql = "SELECT id FROM passages WHERE vector IN (SELECT value FROM json_each(?)) LIMIT 2000"
    return [id for (id,) in db.execute(sql, (json.dumps(similarity.best(count)),))]


def _gather(
    db: sqlite3.Connection,
    ranked: Sequence[Stored],
    terms: Sequence[Term],
    limit: int,
) -> Iterator[tuple[Stored, list[Stored]]]:
    """Yield each result with the lines that it shows. A line that is shown is no further result."""
    forms = [form for term in terms for form in term.forms]
    found = {each.id for each in ranked if any(each.id in form.ids["body"] for form in forms)}
    seen: set[int] = set()
    for passage in ranked:
        if passage.id in seen:
            continue
        is_named = any(passage.id in form.ids[field] for form in forms for field in AROUND)
        shown = surround(db, passage, found, seen, is_named=is_named)
        seen.update(each.id for each in shown)
        yield passage, shown
        limit -= 1
        if limit <= 0:
            return
