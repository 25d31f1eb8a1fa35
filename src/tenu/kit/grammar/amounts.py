"""Read how much time: "half an hour", "deux jours", "1h30"."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

from tenu.kit.grammar import vocabulary
from tenu.kit.grammar.words import Word, Words
from tenu.when.lengths import read_length
from tenu.when.numerals import NUMBER_WORDS, read_number
from tenu.when.reader import Reader, lexicon
from tenu.when.steps import STEPS, CalendarStep
from tenu.when.words import word_set

FIRST_HOUR_OF_THE_CLOCK = 7
LONGEST_YEARS = 20
_MINUTES_IN = lexicon({"minute|minutes|min|mins|mn|m": 1, "hour|hours|hr|hrs|heure|heures|h": 60})
_COUNTS = lexicon(
    {
        "a|an|another": 1.0,
        "a couple|a couple of|couple of": 2.0,
        "half|half a|half an|a half|demi|une demi|demie|une demie|1 / 2": 0.5,
        "quarter|a quarter|a quarter of an|quarter of an|quarter de|quart de|un quart de": 0.25,
        "three quarters of an|trois quarts de|3 quarts de|3 / 4 de": 0.75,
    }
)
_ROUGHLY = "about|around|roughly|approx|approximately|like|maybe|only|environ|genre|a peu pres"
_ROUGHLY += "|more like|closer to|seulement|a good|an extra|extra|or so|ish"
_WORDS = {*_MINUTES_IN, *STEPS, *NUMBER_WORDS} | word_set(
    f"""{_ROUGHLY.replace("|", " ")} another couple of half demi demie quarter quarters quart quarts
    de and et more additional"""
)


class Amount(NamedTuple):
    minutes: int = 0
    step: CalendarStep | None = None
    """Whole days or months, in place of minutes."""

    def times(self, sign: int) -> "Amount":
        """Return the amount forwards or backwards."""
        return Amount(self.minutes * sign, self.step * sign if self.step else None)

    def add_to(self, moment: datetime) -> datetime:
        """Return a moment of the wall clock, moved by this amount."""
        if self.step:
            return datetime.combine(self.step.add_to(moment.date()), moment.time())
        return moment + timedelta(minutes=self.minutes)


def _is_amount_word(word: Word) -> bool:
    return word.text in _WORDS or word.text[0].isdigit()


vocabulary.TESTS["AMOUNT_WORD"] = _is_amount_word


def read_amount(words: Words) -> Amount | None:
    """Return the amount that the words are, with nothing more. A bare number is none."""
    text = re.sub(rf"^(?:(?:{_ROUGHLY}) )+| (?:{_ROUGHLY})$", "", words.folded)
    text = re.sub(r" (?:more|extra|additional)(?= )", "", text)
    if minutes := read_length(text):
        return Amount(minutes)
    reader = Reader(text)
    count: float | None = reader.pick(_COUNTS) or read_number(reader)
    if count and reader.take("and a half"):
        count += 0.5
    if unit := reader.pick(_MINUTES_IN):
        minutes = round((count or 0) * unit) + (_read_minutes_over(reader) if unit > 1 else 0)
        return Amount(minutes) if count and reader.done else None
    step = reader.pick(STEPS)
    if not (step and count and count == int(count) and reader.done):
        return None
    step = step * int(count)
    is_in_reach = step.months / 12 + step.days / 365 <= LONGEST_YEARS
    return Amount(step=step) if is_in_reach else None


def read_minutes(words: Words) -> int | None:
    """Return the minutes that the words are, if they are no days."""
    amount = read_amount(words)
    return amount.minutes or None if amount else None


def may_be_a_time(words: Words) -> bool:
    """Tell whether an amount is likelier a time of day, as "15h" is."""
    reader = Reader(words.folded)
    hour = read_number(reader)
    return bool(hour and reader.take("h|heures") and FIRST_HOUR_OF_THE_CLOCK <= hour < 24)


def _read_minutes_over(reader: Reader) -> int:
    if reader.take("and a half|et demie|et demi"):
        return 30
    if reader.take("and a quarter|et quart"):
        return 15
    start = reader.at
    reader.take("and|et")
    minutes = read_number(reader)
    if minutes is None or minutes >= 60:
        reader.at = start
        return 0
    reader.take("minutes|minute|min|mins")
    return minutes
