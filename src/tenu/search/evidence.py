"""Score a passage by the words of a question.

Each word counts once, wherever it is found: in the passage, in the lines and titles above it, or
nearby. So a bullet gains nothing by repeating its note's title, and the passage that accounts for
most of the question comes first. This is BM25F, with a passage's surroundings as further fields.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from itertools import combinations

from tenu.core.stems import STOP_WORDS, stems
from tenu.core.text import fold
from tenu.search.index import Stored
from tenu.search.question import Question
from tenu.search.terms import Field, Form, Term

# What a word counts for in each place, where once in the passage itself is 1.
AROUND: dict[Field, float] = {"lead": 0.8, "above": 0.9, "about": 0.4}
NEIGHBOURS = {-2: 0.1, -1: 0.15, 1: 0.1, 2: 0.05}
AFTER_A_QUESTION = 0.4
IN_THE_NOTE = 0.15
SATURATION = 1.2
LENGTH_EFFECT = 0.6
FOR_A_FILTER = 1.0
"""The score of a passage that meets the filters and has none of the words."""

# What a passage gains, as a share of its score.
FOR_LENGTH = 0.07
FOR_A_PHRASE = 0.3
FOR_ITS_LABEL = 0.25
FOR_THE_KIND_OF_ANSWER = 0.3
FOR_ASKING = -0.1
FOR_A_NAME = 0.1
FOR_ECHOING = (-0.4, -0.2, -0.1)
"""With none, one or two words beyond the question's own, a line has little to tell."""
BY_KINDRED_ALONE = 0.6
PHRASE_GAP = 2
_CLOSENESS = {"own": 1, "slip": 0.8, "kindred": 0.8}
_NAME = re.compile(r"(?<=[\w,:] )[A-ZÀ-Ý]\w+|(?<=\[\[)\w+")
_LABEL = re.compile(r"[\W_]*+(?:[xX]\] )?([^\W\d][^:\n|]{0,30}):[:*_]*+\s+\S")
_SMALL_WORDS = STOP_WORDS["en"] | STOP_WORDS["fr"] | {"x"}
_WORD = re.compile(r"[^\W_]+")


class Scorer:
    """Scores the passages that were loaded for one question."""

    def __init__(
        self, question: Question, terms: Sequence[Term], passages: Mapping[int, Stored]
    ) -> None:
        self._question, self._terms, self._passages = question, terms, passages
        lengths = [len(passage.stems) for passage in passages.values()]
        self._usual_length = max(sum(lengths) / max(len(lengths), 1), 1)
        self._asked = {stem for term in terms for stem in term.forms[0].stems}
        self._whole_worth = sum(term.worth for term in terms)
        self._leading = {lead for passage in passages.values() for lead in passage.leads}

    def score(self, passage: Stored, *, meets_filters: bool) -> float:
        """Return how well the words in and around a passage account for the question."""
        total = FOR_A_FILTER * meets_filters
        for term in self._terms:
            if meets_filters and term.word in self._question.period_words:
                total += term.worth
            else:
                total += max(form.worth * self._strength(form, passage) for form in term.forms)
        return total * self._factor(passage)

    def fit(self, passages: Sequence[Stored], *, is_inside: bool) -> float:
        """Return the share of the question, from 0 to 1, that these passages' words account for."""
        day_words = self._question.period_words if is_inside else ()
        terms = [term for term in self._terms if not term.is_minor and term.word not in day_words]
        if not terms and is_inside and (self._question.period or self._question.project):
            return 1
        terms = terms or [*self._terms]
        found, has_a_very_word = 0.0, False
        for term in terms:
            forms = [form for form in term.forms if self._is_in(form, passages)]
            found += term.worth * max((_CLOSENESS[form.kind] for form in forms), default=0)
            has_a_very_word |= any(form.kind != "kindred" for form in forms)
        share = found / sum(term.worth for term in terms) if found else 0
        return share if has_a_very_word else share * BY_KINDRED_ALONE

    def _is_in(self, form: Form, passages: Sequence[Stored]) -> bool:
        for passage in passages:
            if any(passage.id in ids for ids in form.ids.values()):
                return True
            if self._follows_a_question(passage) and passage.id - 1 in form.ids["body"]:
                return True
        return False

    def _strength(self, form: Form, passage: Stored) -> float:
        id, body = passage.id, form.ids["body"]
        in_note = bisect_right(form.in_order, passage.unit_end)
        in_note -= bisect_left(form.in_order, passage.unit)
        count = sum(share for field, share in AROUND.items() if id in form.ids[field])
        if in_note:
            count += IN_THE_NOTE * in_note / (in_note + 1)
            count += sum(share for step, share in NEIGHBOURS.items() if id + step in body)
            if id - 1 in body and self._follows_a_question(passage):
                count += AFTER_A_QUESTION
        if id in body:
            # Length only ever dilutes: being short is no sign of being the answer.
            excess = max(len(passage.stems) / self._usual_length - 1, 0)
            count += sum(map(form.stems.__contains__, passage.stems)) / (1 + LENGTH_EFFECT * excess)
        return count * (1 + SATURATION) / (count + SATURATION)

    def _follows_a_question(self, passage: Stored) -> bool:
        former = self._passages.get(passage.id - 1)
        return former is not None and "?" in former.text[-80:]

    def _factor(self, passage: Stored) -> float:
        length = min(len(passage.stems) / self._usual_length, 2)
        factor = passage.weight * (1 + FOR_LENGTH * length)
        factor *= 1 + FOR_A_PHRASE * self._share_in_phrases(passage)
        if self._is_labelled(passage):
            factor *= 1 + FOR_ITS_LABEL
        if self._question.expected and self._question.expected.search(fold(passage.text)):
            factor *= 1 + FOR_THE_KIND_OF_ANSWER
        elif passage.id not in self._leading and passage.kind == "note":
            factor *= 1 + self._for_echoing(passage)
        if self._question.wants_a_name and self._has_another_name(passage):
            factor *= 1 + FOR_A_NAME
        if passage.text.endswith("?"):
            factor *= 1 + FOR_ASKING
        return factor

    def _for_echoing(self, passage: Stored) -> float:
        told = {*passage.stems[:20]} - self._asked - _SMALL_WORDS
        return FOR_ECHOING[len(told)] if len(told) < len(FOR_ECHOING) else 0

    def _has_another_name(self, passage: Stored) -> bool:
        names = _NAME.findall(passage.text)
        return any(self._asked.isdisjoint(stems(fold(name))) for name in names)

    def _share_in_phrases(self, passage: Stored) -> float:
        """Give the share of the question's words that stand next to another of them."""
        places = [
            (term, {at for at, stem in enumerate(passage.stems) if stem in term.forms[0].stems})
            for term in self._terms
            if passage.id in term.forms[0].ids["body"]
        ]
        paired: dict[str, float] = {}
        for (one, here), (other, there) in combinations(places, 2):
            steps = range(-PHRASE_GAP, PHRASE_GAP + 1)
            if any(at + step in there for at in here for step in steps):
                paired |= {one.word: one.worth, other.word: other.worth}
        return sum(paired.values()) / self._whole_worth if paired else 0

    def _is_labelled(self, passage: Stored) -> bool:
        """Tell whether it opens with a label that the question names: "Rent: 640", "Léa: yes"."""
        if not (label := _LABEL.match(passage.text)):
            return False
        named = passage.stems[: len(_WORD.findall(label[0][:-1]))]
        return any(not term.forms[0].stems.isdisjoint(named) for term in self._terms)
