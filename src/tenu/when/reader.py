"""Walk through the words of a sentence, keeping where each one stands in the text."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache, cached_property, lru_cache, wraps
from typing import Concatenate, ParamSpec, TypeVar

from tenu.core.text import fold

T = TypeVar("T")
P = ParamSpec("P")
Span = tuple[int, int]
Lexicon = dict[str, list[tuple[list[str], T]]]

_LETTER = r"[^\W\d_]"
_TOKEN = re.compile(
    # A hyphen or an apostrophe inside a word only separates, as people often leave it out.
    rf"({_LETTER}+(?:[\u0300-\u036f]+{_LETTER}*)*"
    # A link, an address or a piece of code is one token, so that no rule looks inside it.
    r"|[0-9]+|://\S+|\[\[[^\[\]]*\]\]|`[^`]*`|\S)"
    rf"(?:(?<={_LETTER}|[\u0300-\u036f])[-‐‑'’](?={_LETTER}))?"
)
_GLUED_BEFORE = re.compile(r"(?<=[^\W_]|[$€£#/\\+=])|(?<=\w[-_.@])|(?<=\d[:,])")
_GLUED_AFTER = re.compile(
    r"[^\W_]|\s?[%€$£°]|[-/\\_.@+=]\w|(?<=\d)[:,]\d"
    # In "Friday's fine", the day owns nothing.
    r"|['’](?!s (?:fine|ok|okay|good for|best for)\b)\w"
)
_NOT_SMALL_WORDS = ("thé", "dé", "dû", "là")
"""Without their accents they would be "the", "de", "du" and "la", which go with a date."""


@lru_cache(maxsize=4096)
def _fold_word(word: str) -> str:
    composed = unicodedata.normalize("NFC", word.lower())
    return composed if composed in _NOT_SMALL_WORDS else fold(word)


def split_tokens(text: str) -> list[str]:
    """Split a text into words, numbers and signs, without case or accents."""
    if text.isascii():
        return _TOKEN.findall(text.lower())
    return [_fold_word(word) for word in _TOKEN.findall(text)]


def lexicon(meanings: Mapping[str, T]) -> Lexicon[T]:
    """Index phrases, given as `one|another one`, by their first word and longest first."""
    entries = [(each.split(), value) for key, value in meanings.items() for each in key.split("|")]
    index: Lexicon[T] = {}
    for words, value in sorted(entries, key=lambda entry: -len(entry[0])):
        index.setdefault(words[0], []).append((words, value))
    return index


@cache
def _choices(phrases: str) -> Lexicon[str]:
    return lexicon({phrase: phrase for phrase in phrases.split("|")})


class Reader:
    """A position among the folded words, numbers and signs of a text."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words = split_tokens(text)
        self.at = 0

    @cached_property
    def _spans(self) -> list[Span]:
        return [token.span(1) for token in _TOKEN.finditer(self.text)]

    @property
    def done(self) -> bool:
        """Tell whether every token has been read."""
        return self.at >= len(self.words)

    def peek(self, ahead: int = 0) -> str:
        """Return the token at this distance from the position, or "" beyond either end."""
        index = self.at + ahead
        return self.words[index] if 0 <= index < len(self.words) else ""

    def pick(self, meanings: Lexicon[T]) -> T | None:
        """Step over the longest known phrase that starts here, and give its meaning."""
        for words, value in meanings.get(self.peek(), ()):
            if self.words[self.at : self.at + len(words)] == words:
                self.at += len(words)
                return value
        return None

    def take(self, phrases: str) -> str:
        """Step over one of `one|another one` and give it, or give an empty string."""
        return self.pick(_choices(phrases)) or ""

    def take_joined(self, signs: str) -> str:
        """Step over a sign that has no space on either side."""
        if not (self.sees(signs) and self.gap() == ""):
            return ""
        sign = self.take(signs)
        if self.gap() == "":
            return sign
        self.at -= 1
        return ""

    def sees(self, phrases: str) -> bool:
        """Tell whether one of `one|another one` comes next, without moving."""
        start = self.at
        found = self.take(phrases)
        self.at = start
        return bool(found)

    def span(self, first: int, stop: int) -> Span:
        """Return the offsets in the text of the tokens from `first` to just before `stop`."""
        return self._spans[first][0], self._spans[stop - 1][1]

    def spelling(self, index: int) -> str:
        """Return a token as it was written, with its case and accents."""
        return self.text[slice(*self._spans[index])]

    def gap(self) -> str | None:
        """Return the text between the last token and the next, or None at either end."""
        if self.done or not self.at:
            return None
        return self.text[self._spans[self.at - 1][1] : self._spans[self.at][0]]

    def starts_clear(self, index: int) -> bool:
        """Tell that a token is not the tail of an amount, a path, a tag or a code."""
        return not _GLUED_BEFORE.match(self.text, self._spans[index][0])

    def ends_clear(self) -> bool:
        """Tell that the last token is not the head of an amount, a path or a code."""
        return not _GLUED_AFTER.match(self.text, self._spans[self.at - 1][1])


def attempt(
    read: Callable[Concatenate[Reader, P], T | None],
) -> Callable[Concatenate[Reader, P], T | None]:
    """Make a rule leave the reader where it was when it gives None."""

    @wraps(read)
    def rule(reader: Reader, /, *args: P.args, **kwargs: P.kwargs) -> T | None:
        start = reader.at
        value = read(reader, *args, **kwargs)
        if value is None:
            reader.at = start
        return value

    return rule
