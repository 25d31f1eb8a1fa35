"""Look up each word of a question in the index, with its other forms and its likely slips."""

import json
import math
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from tenu.core.stems import LONGEST_WORD, stems
from tenu.kit.grammar.spelling import SHORTEST_WITH_A_WRONG_LETTER, is_slip
from tenu.search.question import FRAMING_WORDS
from tenu.search.wording import kindred_words, other_forms

Field = Literal["body", "lead", "above", "about"]
"""A passage's own words, those of the lines that lead it, its note's names and its headings, and
its note's folders and tags."""
FIELDS: tuple[Field, ...] = ("body", "lead", "above", "about")

# What each of these is worth, beside the very word.
SLIP = 0.8
KINDRED = 0.55
FRAMING = 0.4
SHORTEST_MENDED = 5
SHORTEST_ROOT = 5
MOST_RELATIVES = 20
COMMON = 25
"""A stem is common if so many passages have it."""


class Form(NamedTuple):
    """Some stems that stand for a word of the question, and the passages that have them."""

    stems: frozenset[str]
    worth: float
    ids: dict[Field, set[int]]
    in_order: list[int]
    """The passages that have them in their own words, sorted."""
    kind: Literal["own", "slip", "kindred"] = "own"


class Term(NamedTuple):
    word: str
    worth: float
    """The rarer the word, the more."""
    forms: list[Form]
    """The word itself comes first."""
    is_minor: bool = False


def look_up(
    db: sqlite3.Connection,
    words: Iterable[str],
    joined: Mapping[str, str] = {},
    minor: Collection[str] = (),
) -> list[Term]:
    """Return a term for each word. Two forms of one word make one term.

    `joined` gives the whole of a word that is half of one. The `minor` words count for little.
    """
    total = db.execute("SELECT count(*) FROM passages").fetchone()[0]
    terms: list[Term] = []
    for word in words:
        if not any(stems(word) & term.forms[0].stems for term in terms):
            term = _look_up_word(db, word, joined.get(word, word), total)
            terms.append(_lessen(term) if word in FRAMING_WORDS or word in minor else term)
    return terms


def _look_up_word(db: sqlite3.Connection, word: str, whole: str, total: int) -> Term:
    own = _find(db, stems(word) | stems(whole) | other_forms(word), total)
    nearby = _stems_with_initial(db, word)
    is_known = any(own.ids.values())
    slips = set() if is_known else set(_slips(word, nearby))
    kindred = (kindred_words(word) | _relatives(word, nearby)) - own.stems
    forms, worth = [own], own.worth
    if slips:
        mended = _find(db, slips, total)
        forms.append(mended._replace(worth=SLIP * mended.worth, kind="slip"))
        worth = mended.worth
    for group in _by_rarity(db, kindred):
        others = _find(db, group, total)
        forms.append(others._replace(worth=KINDRED * min(others.worth, own.worth), kind="kindred"))
    if not (is_known or slips):
        # No passage has it, so its rarity is unknown: it is taken to be that of its kindred.
        worth = max((form.worth / KINDRED for form in forms[1:]), default=worth)
    return Term(word, worth, forms)


def _lessen(term: Term) -> Term:
    forms = [form._replace(worth=FRAMING * form.worth) for form in term.forms]
    return Term(term.word, FRAMING * term.worth, forms, is_minor=True)


def _by_rarity(db: sqlite3.Connection, wanted: Iterable[str]) -> list[list[str]]:
    """Part the stems that occur into rare and common ones, lest these cheapen those."""
    sql = "SELECT count(*) FROM (SELECT 1 FROM words WHERE words MATCH ? LIMIT ?)"
    counts = {stem: db.execute(sql, (f'"{stem}"', COMMON)).fetchone()[0] for stem in wanted}
    rare = [stem for stem, count in counts.items() if 0 < count < COMMON]
    common = [stem for stem, count in counts.items() if count == COMMON]
    return [group for group in (rare, common) if group]


def _find(db: sqlite3.Connection, wanted: Collection[str], total: int) -> Form:
    """Stems hold only letters and digits, and are quoted, so no query is read as syntax."""
    any_of = " OR ".join(f'"{stem}"' for stem in sorted(wanted))
    sql = "SELECT json_group_array(rowid) FROM words WHERE words MATCH ?"
    ids = {
        field: set(json.loads(db.execute(sql, (f"{field}: ({any_of})",)).fetchone()[0]))
        for field in FIELDS
    }
    # A title stands over many passages, but was written once.
    count = min(len(ids["body"]) + math.sqrt(len(ids["above"] | ids["about"])), total)
    rarity = math.log(1 + (total - count + 0.5) / (count + 0.5))
    return Form(frozenset(wanted), rarity, ids, sorted(ids["body"]))


def _stems_with_initial(db: sqlite3.Connection, word: str) -> list[str]:
    if not SHORTEST_MENDED <= len(word) <= LONGEST_WORD or not word.isalpha():
        return []
    sql = "SELECT term FROM stems WHERE term >= ?1 AND term < ?1 || char(0x10ffff)"
    return [term for (term,) in db.execute(sql, (word[0],))]


def _slips(word: str, known: Collection[str]) -> Iterator[str]:
    """Yield the stems of the words that are one slip from this one."""
    wrong_letter = len(word) >= SHORTEST_WITH_A_WRONG_LETTER
    own = stems(word)
    # Two letters may be swapped across the end of the stem.
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 1))
    yield from set(known).intersection(stem for swap in swaps for stem in stems(swap))
    for stem in known:
        if len(stem) < SHORTEST_MENDED - 1:
            continue
        if any(is_slip(each, stem, wrong_letter=wrong_letter) for each in (word, *own)):
            yield stem
            continue
        # The slip may have kept the stemmer from seeing the word's ending.
        for cut in range(len(stem) - 1, len(stem) + 2):
            is_near = is_slip(word[:cut], stem, wrong_letter=wrong_letter)
            if is_near and stem in stems(stem + word[cut:]):
                yield stem


def _relatives(word: str, known: Iterable[str]) -> set[str]:
    """Give the stems that begin this word, or begin with it: "mentor" and "mentorship"."""
    roots = tuple(each for each in (word, *stems(word)) if len(each) >= SHORTEST_ROOT)
    found = [
        stem
        for stem in known
        if stem.startswith(roots) or (len(stem) >= SHORTEST_ROOT and word.startswith(stem))
    ]
    return set(sorted(found, key=len)[:MOST_RELATIVES])
