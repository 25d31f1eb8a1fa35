"""Find where a text states a fact, and blank that out."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from tenu.core.plain import to_json
from tenu.core.stems import count_words_in, key_words, split_words
from tenu.core.text import fold
from tenu.vault.escape import escape

BLANK = "[…]"
FEWEST_WORDS = 3
"""Fewer words than this, such as "Paris", also occur where the fact is not meant."""
_WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f])*")
_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?](?=\w))+")
_STARTS_A_STATEMENT = re.compile(r"(?i)(?:^|[^\w\s]|\bthat|\bque)\s*$")
_ENDS_A_STATEMENT = re.compile(r"\s*(?:$|[^\w\s])")
_CODE = re.compile(r"(?=.*\d)(?!(?:19|20)\d\d$|\d\d?(?:h\d\d|[ap]m|st|nd|rd|th|er|eme)$)\w{4,}")
"""A word such as "4821" or "tangerine42", but no year, day or time."""
_OWN_KEYS = ("id", "action", "kind", "origin", "role", "route", "section", "status", "table")
"""The keys of stored values that are Tenu's own, and hold nobody's words."""


class Mentions:
    """The ways in which one fact may have been written down."""

    def __init__(self, fact: str, named_by: str = "") -> None:
        """`named_by` are the words by which the person asked for it to be forgotten."""
        self._fact, self._named_by = fact, named_by
        self._spellings = [split_words(text) for text in dict.fromkeys((fact, escape(fact)))]
        self._key_words = key_words(fact)
        self._codes = {word for word in self._key_words if _CODE.fullmatch(word)}
        self._hints = {word[:3] for word in self._key_words or self._spellings[0]}

    def blank(self, text: str, *, reworded: bool = False) -> str:
        """Blank each statement that says the fact and no more, and any code that the fact holds.

        With `reworded`, for talk, the fact also goes from within a sentence that says more, and so
        does any sentence with its main words. Elsewhere such a sentence is work to do, and stays.
        """
        folded = fold(text)
        if not any(hint in folded for hint in self._hints):
            return text
        for spelling in self._spellings:
            for start, stop in reversed([*_find_quoted(spelling, text)]):
                if _stands_alone(text, start, stop) or (reworded and len(spelling) >= FEWEST_WORDS):
                    text = text[:start] + BLANK + text[stop:]
        text = _SENTENCE.sub(lambda sentence: self._blank_sentence(sentence[0], reworded), text)
        return _WORD.sub(lambda word: BLANK if fold(word[0]) in self._codes else word[0], text)

    def is_in(self, text: str) -> bool:
        """Tell whether a text still seems to say the fact."""
        folded = fold(text)
        # A whole vault comes through here, and most lines fail this first test.
        hinted = sum(hint in folded for hint in self._hints) >= min(len(self._hints), 2)
        has_a_code = any(code in folded for code in self._codes)
        return (hinted or has_a_code) and self.blank(text, reworded=True) != text

    def blank_within(self, value: Any, *, reworded: bool = False) -> Any:
        """Blank it in every string of a stored value, which may be JSON inside JSON."""
        if isinstance(value, list):
            return [self.blank_within(each, reworded=reworded) for each in value]
        if self._named_by and value == {"fact": self._named_by}:  # The request to forget it.
            return {"fact": BLANK}
        if isinstance(value, dict):
            return {
                self.blank(key): (
                    each if key in _OWN_KEYS else self.blank_within(each, reworded=reworded)
                )
                for key, each in value.items()
            }
        if not isinstance(value, str):
            return value
        if (inner := _load_json(value)) is None:
            return self.blank(value, reworded=reworded)
        blanked = self.blank_within(inner, reworded=reworded)
        return value if blanked == inner else to_json(blanked)

    def _blank_sentence(self, text: str, reworded: bool) -> str:
        has_the_fact = reworded and _are_nearly_all_in(self._key_words, text, fewest=2)
        is_part_of_it = _are_nearly_all_in(key_words(text), self._fact, fewest=FEWEST_WORDS)
        if has_the_fact or is_part_of_it:
            return " " * text.startswith(" ") + BLANK
        return text


def _are_nearly_all_in(words: Sequence[str], text: str, *, fewest: int) -> bool:
    """One word in five may be missing."""
    return len(words) >= fewest and count_words_in(words, text) >= len(words) - len(words) // 5


def _find_quoted(words: Sequence[str], text: str) -> Iterator[tuple[int, int]]:
    """Give each span that has these words in order, or their start if the text is cut there."""
    found = [*_WORD.finditer(text)]
    own = ["".join(split_words(match[0])) for match in found]
    position = 0
    while words and position < len(own):
        count = _count_quoted(words, own[position : position + len(words)])
        start, stop = found[position].start(), found[position + max(count, 1) - 1].end()
        is_cut = stop == len(text.rstrip()) or text[stop:].lstrip().startswith("…")
        is_stated = count == len(words) or (count > FEWEST_WORDS and is_cut)
        if is_stated:
            yield start, stop
        position += count if is_stated else 1


def _count_quoted(words: Sequence[str], own: Sequence[str]) -> int:
    """Count the words that agree from the start. The last of them may have been cut short."""
    for count, (word, found) in enumerate(zip(words, own, strict=False)):
        if word != found:
            return count + (word.startswith(found) and count >= FEWEST_WORDS)
    return len(own)


def _stands_alone(text: str, start: int, stop: int) -> bool:
    before = text[max(start - 10, 0) : start]
    return bool(_STARTS_A_STATEMENT.search(before) and _ENDS_A_STATEMENT.match(text, stop))


def _load_json(text: str) -> Any:
    try:
        return json.loads(text) if text.startswith(("[", "{")) else None
    except ValueError:
        return None
