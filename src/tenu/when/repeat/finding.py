"""Read, find and carry forward the rules that make a task repeat.

Most commands meet no rule, so the readers are imported only for a text that may hold one.
"""

import re
from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING

from tenu.core.saying import say
from tenu.when.numerals import RANK_WORDS
from tenu.when.reader import Reader, Span, split_tokens
from tenu.when.words import EVERY, word_set
from tenu.when.written_dates import LIKELY_YEARS

if TYPE_CHECKING:
    from tenu.when.repeat.rule import Reading, Repeat

_HABITS = (
    r"(?:on |les )?(?!workdays)(?:\w{3,6}days|\w{3,6}dis|dimanches|week-?ends)|on workdays"
    r"|hebdo(?= le )"
    r"|daily|everyday|(?:bi-?)?weekly|fortnightly|monthly|quarterly|yearly|annually"
    r"|(?:quotidienne|hebdomadaire|mensuelle|trimestrielle|annuelle)ment"
)
HABIT = f"(?i){_HABITS}"
"""Words that make a rule with no `every`."""
UNMARKED = (
    rf"(?i)(?<![\w'’-])(?:{_HABITS}"
    r"|le (?:\w{3,6}di|dimanche)(?! [0-9]+(?![0-9h:]))"
    r"|(?:on )?(?:working|business) days|workdays|les jours (?:ouvr|de semaine)|en semaine"
    r"|(?:from )?mon(?:day)?(?: to | through |-)(?:fri|sat)|du lundi au (?:ven|sam))"
)
"""The same, and words that make one only with an exception, an end or a position."""
_UNMARKED_ENDINGS = ("days", "di", "dis", "dimanche", "dimanches", "ends", "ly", "ment")
_UNMARKED_WORDS = word_set("everyday hebdo jours semaine mon monday")
_MARKS = word_set("every each chaque tous toutes sur")
_MARK_WITHIN_WORDS = 12
_STARTS = word_set("every each chaque tous toutes on the le les un une l at a au en la")
_COUNTED_STARTS = RANK_WORDS | word_set("last final dernier avant end fin debut")
_FRENCH = word_set(
    """
    tous toutes chaque le les l du de un une sauf pendant jusqu fois jour jours semaine semaines
    mois an ans lundi mardi mercredi jeudi vendredi samedi dimanche lun mer jeu ven sam dim
    quotidien quotidienne quotidiennement hebdo hebdomadaire hebdomadairement mensuel mensuelle
    mensuellement trimestriel trimestrielle trimestriellement semestriel semestrielle
    semestriellement annuel annuelle annuellement
    """
)
_NOUNS = word_set("jeu mer sam")


def read_repeat(text: str) -> "Repeat | None":
    """Return the rule that the whole text states, as an RRULE or in words."""
    reading = _read(text)
    return reading.rule if reading else None


def carry_repeat(text: str, reference: date) -> str:
    """Return the rule to write on the successor of a task whose reference date is given.

    The successor cannot know where the series began, so it gets what is left: a count one
    lower, and an end date with its year.
    """
    reading = _read(text)
    if reading and reading.count_at and (count := reading.rule.count or 0) > 1:
        start, end = reading.count_at
        text = f"{text[:start]}{count - 1}{text[end:]}"
    return pin_end(text, reference)


def pin_end(text: str, reference: date) -> str:
    """Return a rule with a whole date in place of a length, or of an end that has no year."""
    reading = _read(text)
    if not reading or not reading.end_at or (reading.rule.until and reading.rule.until.year):
        return text
    start, end = reading.end_at
    until = write_until(reading.rule.last_day(reference), french=is_french(text))
    return text[:start] + until + text[end:]


def is_french(text: str) -> bool:
    """Tell whether a rule is worded in French."""
    return not _FRENCH.isdisjoint(split_tokens(text))


def may_hold_rule(text: str) -> bool:
    """Tell cheaply whether a sentence is worth searching for a rule."""
    words = split_tokens(text)
    if not _MARKS.isdisjoint(words):
        return True
    # The pattern is slow to compile.
    has_hint = any(word in _UNMARKED_WORDS or word.endswith(_UNMARKED_ENDINGS) for word in words)
    return has_hint and re.search(UNMARKED, text) is not None


def find_repeat(text: str) -> Span | None:
    """Return the offsets of the first explicit repeat phrase in a sentence."""
    reader = Reader(text)
    if _MARKS.isdisjoint(reader.words):
        return None
    from tenu.when.repeat.phrase import read_phrase

    while not reader.done:
        start = reader.at
        if not (_may_start(reader) and read_phrase(reader)):
            reader.at += 1
        elif _is_explicit(reader, start):
            span = reader.span(start, reader.at - (reader.peek(-1) == "."))
            if _read(text[slice(*span)]):
                return span
    return None


@lru_cache(maxsize=1024)
def _read(text: str) -> "Reading | None":
    from tenu.when.repeat.phrase import read_phrase

    if "=" in text:
        from tenu.when.repeat.rrule import read_rrule

        reading = read_rrule(text)
    else:
        reader = Reader(text)
        reading = read_phrase(reader)
        if not reader.done:
            return None
    return reading if reading and reading.rule.is_possible() else None


def _may_start(reader: Reader) -> bool:
    ahead = reader.words[reader.at : reader.at + _MARK_WITHIN_WORDS]
    if _MARKS.isdisjoint(ahead):
        return False
    word = reader.peek()
    if word in _COUNTED_STARTS or (word.isdigit() and reader.peek(1).isalpha()):
        # "Last working day of every month", but not "safety first, every month".
        mark = next(index for index, each in enumerate(ahead) if each in _MARKS)
        return ahead[mark - 1] in ("of", "de")
    return word in _STARTS


def _is_explicit(reader: Reader, start: int) -> bool:
    words = reader.words[start : reader.at]
    # "Chaque jeu" is about games.
    if " ".join(words[:-1]) in EVERY.split("|") and words[-1] in _NOUNS:
        return False
    return not _MARKS.isdisjoint(words) and reader.starts_clear(start) and reader.ends_clear()


def write_until(day: date, *, french: bool) -> str:
    """Return the words that make a day the last of a rule."""
    if day.year not in LIKELY_YEARS:
        return f"jusqu'au {day}" if french else f"until {day}"
    month = say("fr" if french else "en", "dates.long_months").split()[day.month - 1]
    # The Tasks plugin allows no hyphen in a rule, and hands what follows "until" to Date.parse.
    if not french:
        return f"until {month} {day.day}, {day.year}"
    return f"jusqu'au {'1er' if day.day == 1 else day.day} {month} {day.year}"
