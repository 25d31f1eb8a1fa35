"""Named sets of words and phrases, and where a message has them.

Phrases are parted by `|`, and written with their accents or without. Inside one, `(a/b)` is either,
`[a]` may be left out, and a final `~` stands for the endings of a French verb in -er.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple, TypeVar

from tenu.kit.grammar import spelling
from tenu.kit.grammar.words import Word, Words, read_words

T = TypeVar("T")
Span = tuple[int, int]

_ENDINGS = ("e", "es", "er", "ez", "ons")
_CHOICE = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_PHRASES: dict[str, list[str]] = {}
TESTS: dict[str, Callable[[Word], bool]] = {}
"""The sets of single words that are told by their shape, such as numbers."""


def define(name: str, phrases: str) -> None:
    """Name a set of phrases, or add to one."""
    _PHRASES.setdefault(name, []).append(phrases)
    for cached in (_index, known_words, _tag):
        cached.cache_clear()


def define_each(name: str, phrases_by_meaning: Mapping[T, str]) -> Callable[[Words], T]:
    """Name a set whose phrases have several meanings, and return what tells one's meaning."""
    for meaning, phrases in phrases_by_meaning.items():
        define(name, phrases)
        define(f"{name} {meaning}", phrases)
    return lambda words: next(m for m in phrases_by_meaning if is_one(words, f"{name} {m}"))


def is_defined(name: str) -> bool:
    """Tell whether a set has this name."""
    return name in _PHRASES or name in TESTS


def tag(words: Words) -> dict[str, list[Span]]:
    """Return, by the name of each set, where its phrases stand: the longest, from the left."""
    return _tag(words.items)


def find(words: Words, name: str) -> list[Span]:
    """Return where the phrases of one set stand."""
    return tag(words).get(name, [])


def has(words: Words, name: str) -> bool:
    """Tell whether the words hold a phrase of a set."""
    return name in tag(words)


def count_leading(words: Words, name: str) -> int:
    """Return the number of words of the phrase of a set that comes first, or 0."""
    return next((stop for first, stop in find(words, name) if first == 0), 0)


def is_one(words: Words, name: str) -> bool:
    """Tell whether the words are one phrase of a set, and nothing more."""
    return bool(words) and count_leading(words, name) == len(words)


def strip_leading(words: Words, name: str) -> Words:
    """Return the words without the phrases of a set that come first."""
    while count := count_leading(words, name):
        words = words[count:]
    return words


def strip_trailing(words: Words, name: str) -> Words:
    """Return the words without the phrases of a set that come last."""
    for first, stop in reversed(find(words, name)):
        if stop == len(words):
            words = words[:first]
    return words


def without(words: Words, *names: str) -> Words:
    """Return the words without any phrase of these sets."""
    for name in names:
        for first, stop in reversed(find(words, name)):
            words = words.without(first, stop)
    return words


def allow_slips(words: Words) -> Words:
    """Return the words, with what each that is in no phrase may be a slip for."""
    known = known_words()

    def widen(word: Word) -> Word:
        if word.text in known or word.is_quoted or words.is_capitalised(word):
            return word
        return word._replace(may_be=tuple(spelling.mend(word.text, known)))

    return words.keeping(map(widen, words))


@cache
def known_words() -> frozenset[str]:
    """Return every word of every phrase."""
    words, branches = set[str](), [_index()]
    while branches:
        further = branches.pop().further
        words.update(further)
        branches += further.values()
    return frozenset(words)


def expand(phrases: str) -> Iterator[tuple[str, ...]]:
    """Yield the words of each phrase that the notation stands for."""
    for phrase in phrases.split("|"):
        pieces, at = [], 0
        for choice in _CHOICE.finditer(phrase):
            options = choice[1].split("/") if choice[1] else ["", *choice[2].split("/")]
            pieces += [[phrase[at : choice.start()]], options]
            at = choice.end()
        for chosen in product(*pieces, [phrase[at:]]):
            text = "".join(chosen)
            for ending in _ENDINGS if "~" in text else ("",):
                chunks = text.replace("~", ending).split()
                if chunks:
                    yield tuple(word for chunk in chunks for word in _words_of(chunk))


@cache
def _words_of(chunk: str) -> tuple[str, ...]:
    if not any(map(str.isalnum, chunk)):
        return (chunk,)
    return tuple(word.text for word in read_words(chunk))


class _Branch(NamedTuple):
    """All the phrases that begin with the same words."""

    names: set[str]
    """Of the sets that have a phrase of just these words."""
    further: dict[str, "_Branch"]


@cache
def _index() -> _Branch:
    root = _Branch(set(), {})
    for name, lists in _PHRASES.items():
        for phrase in (phrase for phrases in lists for phrase in expand(phrases)):
            branch = root
            for word in phrase:
                branch = branch.further.get(word) or branch.further.setdefault(
                    word, _Branch(set(), {})
                )
            branch.names.add(name)
    return root


@lru_cache(4096)
def _tag(items: tuple[Word, ...]) -> dict[str, list[Span]]:
    spans: dict[str, list[Span]] = {}
    for at, word in enumerate(items):
        for name, length in _measure_phrases(items[at:]).items():
            if name not in spans or spans[name][-1][1] <= at:
                spans.setdefault(name, []).append((at, at + length))
        for name, test in TESTS.items():
            if not word.is_quoted and test(word):
                spans.setdefault(name, []).append((at, at + 1))
    return spans


def _measure_phrases(items: tuple[Word, ...]) -> dict[str, int]:
    """Give, by the name of each set, the length of its longest phrase that the words begin with."""
    lengths: dict[str, int] = {}
    branches = [_index()]
    for length, word in enumerate(items, 1):
        forms = () if word.is_quoted else (word.text, *word.may_be)
        branches = [
            each.further[form] for each in branches for form in forms if form in each.further
        ]
        if not branches:
            break
        lengths.update((name, length) for branch in branches for name in branch.names)
    return lengths
