"""Tell when words with no `every` are a repeat rule: `daily`, `on Mondays`, `en semaine`."""

import re

from tenu.when.reader import Reader, Span, split_tokens
from tenu.when.repeat.endings import UNTIL
from tenu.when.repeat.exceptions import EXCEPT
from tenu.when.repeat.finding import (
    HABIT,
    UNMARKED,
    read_repeat,
)
from tenu.when.repeat.phrase import read_phrase
from tenu.when.repeat.rule import Repeat
from tenu.when.words import at_pause, word_set

_BEFORE_A_NOUN = word_set("the a le for pour to from last next and or paid billed")
_AFTER_A_HABIT = (
    r"(?i) *+(?:$|[,.;#(]|(?!1:1\b)[0-9]|(?:at|by|from|for|in the|starting|until|before|after"
    r"|à|vers|de [0-9]|avant|après|dès|pendant|jusqu)\b)"
)


def find_unmarked(text: str) -> Span | None:
    """Return the offsets of the first such words that could be a rule."""
    start = re.search(UNMARKED, text)
    if start is None:
        return None
    reader = Reader(text[start.start() :])
    if not read_phrase(reader):
        return None
    # In "the weekly report", the word describes what follows.
    if not (at_pause(reader) or reader.peek().isdigit() or reader.sees(f"{UNTIL}|{EXCEPT}")):
        return None
    span = start.start(), start.start() + reader.span(0, reader.at)[1]
    return span if read_repeat(text[slice(*span)]) else None


def says_habit(text: str, span: Span) -> bool:
    """Tell `meditate daily` and `gym on Mondays` from `read the weekly` and `menu for Fridays`."""
    before = split_tokens(text[: span[0]])
    if not before or before[-1] in _BEFORE_A_NOUN or "last" in before[-2:]:
        return False
    words = text[slice(*span)]
    # "Entertainment Weekly" is a name.
    if words.istitle() and words.endswith("ly"):
        return False
    return bool(re.match(HABIT, words) and re.match(_AFTER_A_HABIT, text[span[1] :]))


def is_qualified(rule: Repeat, text: str) -> bool:
    """Tell whether a rule says more than how often it repeats."""
    if rule.count or rule.positions or not rule.is_open_ended:
        return True
    return has_exception(text)


def has_exception(text: str) -> bool:
    """Tell whether the words of a rule leave something out."""
    words = " ".join(split_tokens(text))
    return any(f" {exception} " in words for exception in f"{EXCEPT}|but|not|pas".split("|"))
