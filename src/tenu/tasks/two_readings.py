"""Find weekdays that people use in two senses: `le jeudi`, `mon/wed/fri`, `every second Friday`."""

import re

from tenu.kit.phrases import CutPhrase
from tenu.tasks.date_roles import Stated
from tenu.tasks.doubts import Doubt, doubt_about
from tenu.when.dates.clock import PARTS
from tenu.when.reader import Reader, Span, split_tokens
from tenu.when.words import SHORT_WEEKDAYS, WEEKDAYS

_EVERY_SECOND = r"(?i)every second \w+day"
_JOINTS = "/|,|&|+|and|et"
_SHORTEST_LIST = 2
_FIRST_NAMES = ("sam", "mar")


def find_two_readings(phrase: CutPhrase, dates: list[Stated]) -> Doubt | None:
    """Return a doubt about such weekdays, in a phrase that has been cut."""
    for cut in phrase.cuts:
        words = phrase.original[cut.start : cut.end]
        if "repeat" in cut.fields and "second" in words and re.fullmatch(_EVERY_SECOND, words):
            return doubt_about(phrase, (cut.start, cut.end), "tasks.second_or_other")
    if any("repeat" in cut.fields for cut in phrase.cuts):
        return None
    span = _find_weekday_list(phrase) or _find_usual_weekday(phrase, dates)
    return doubt_about(phrase, span, "tasks.once_or_weekly") if span else None


def _find_weekday_list(phrase: CutPhrase) -> Span | None:
    """Find `mon/wed/fri` or `lun mer ven`, if one of its days was left in the title."""
    # Kept words and quotations stay hidden, and what was cut comes back.
    signs = zip(phrase.original, phrase.text, phrase.unread, strict=True)
    reader = Reader("".join(whole if left == "\0" else unread for whole, left, unread in signs))
    while not reader.done:
        start = reader.at
        stop, names = _read_weekdays(reader)
        reader.at = max(stop, start + 1)
        if len(names) < _SHORTEST_LIST or _may_be_other_words(names):
            continue
        span = reader.span(start, stop)
        if any(word in WEEKDAYS for word in split_tokens(phrase.unread[slice(*span)])):
            return span
    return None


def _read_weekdays(reader: Reader) -> tuple[int, list[str]]:
    """Read weekdays in a row. Return where the last one ends, and their names."""
    stop, names = reader.at, list[str]()
    while reader.peek() in WEEKDAYS:
        names.append(reader.peek())
        stop = reader.at = reader.at + 1
        reader.take(_JOINTS)
        reader.take("and")
    return stop, names


def _may_be_other_words(names: list[str]) -> bool:
    """Tell `mon jeu` and `call Sam Friday` from a list, whose days are all short or all long."""
    if len(names) > _SHORTEST_LIST:
        return False
    is_mixed = (names[0] in SHORT_WEEKDAYS) != (names[1] in SHORT_WEEKDAYS)
    return is_mixed or names[0] in _FIRST_NAMES or names == ["mon", "jeu"]


def _find_usual_weekday(phrase: CutPhrase, dates: list[Stated]) -> Span | None:
    """Find `le jeudi` with no number. It most often means every Thursday, but not always."""
    for stated in dates:
        for span in stated.when.pieces:
            article, *words = split_tokens(phrase.original[slice(*span)])
            names = [word for word in words if word not in PARTS and word != "midi"]
            if article == "le" and len(names) == 1 and names[0] in WEEKDAYS and not stated.marker:
                return span
    return None
