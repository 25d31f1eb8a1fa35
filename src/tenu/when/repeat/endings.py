"""Read what follows a rule: its exceptions, its end, and `when done`."""

from dataclasses import replace

from tenu.when.numerals import read_number
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.repeat.exceptions import read_exception
from tenu.when.repeat.rule import Reading
from tenu.when.steps import STEPS, CalendarStep, half_of
from tenu.when.words import at_pause
from tenu.when.written_dates import (
    LAST_DAY,
    WrittenDate,
    read_month,
    read_named,
    read_numeric,
    read_year,
)

UNTIL = (
    "until|untill|till|til|' til|up until|up to|through|thru|through to|ending|ending on|ending in"
    "|ends|ends on|jusqu au|jusqu a|jusqu en|jusque|jusquau|jusqua"
)
INCLUDED = "included|inclusive|inclus|incluse|compris"
_FOR = "for|over|during|lasting|for a total of|pendant|pdt|durant|pour|sur"
_WHEN_DONE = "when done|when completed|after completion|apres achevement|" + "|".join(
    f"{once} {done}"
    for once in ("une fois", "quand", "quand c est")
    for done in ("fait", "faite", "fini", "finie", "termine", "terminee")
)
_VAGUE_NUMBERS = lexicon({"a|another": 1, "a couple of": 2})
_TIMES = "time|times|fois|occurrence|occurrences"
_SESSIONS = "sessions|seances|lessons|classes|cours|lecons"
_IN_ALL = "in all|in total|total|only|en tout|au total"


@attempt
def read_ending(reader: Reader, reading: Reading) -> Reading | None:
    """Add an exception, `when done`, an end date, a length or a count to a rule."""
    rule = reading.rule
    reader.take(",")
    start = reader.at
    if narrower := read_exception(reader, rule):
        return replace(reading, rule=narrower)
    if not rule.when_done and reader.take(_WHEN_DONE):
        return replace(reading, rule=replace(rule, when_done=True))
    if rule.is_open_ended and (until := _read_until(reader)):
        end_at = reader.span(start, reader.at)
        return replace(reading, rule=replace(rule, until=until), end_at=end_at)
    if rule.is_open_ended and (lasts := _read_length(reader)) is not None:
        end_at = reader.span(start, reader.at)
        return replace(reading, rule=replace(rule, lasts=lasts), end_at=end_at)
    return _read_count(reader, reading) if rule.count is None else None


@attempt
def _read_length(reader: Reader) -> CalendarStep | None:
    """Read `for 8 weeks`, `for the next month` or `pendant les 3 prochains mois`."""
    if not reader.take(_FOR):
        return None
    reader.take("les")
    is_next = reader.take("the next|the coming|next")
    number = reader.pick(_VAGUE_NUMBERS) or read_number(reader)
    if number is None and is_next != "the next":
        return None
    reader.take("more|prochains|prochaines")
    step = reader.pick(STEPS)
    # "For 3 days of hiking" and "pour la semaine" say what the task is about.
    if not step or (reader.sees("of|de|d") and not reader.peek(1).isdigit()):
        return None
    reader.take(f"a venir|straight|running|in a row|{_IN_ALL}")
    if reader.take("and a half|et demi|et demie"):
        return step * (number or 1) + half_of(step)
    return step * (1 if number is None else number)


@attempt
def _read_count(reader: Reader, reading: Reading) -> Reading | None:
    """Read `8 times`, `for 10 sessions` or `x8`."""
    is_set_off = reader.peek(-1) in (",", "(")
    lead = reader.take(f"{_FOR}|repeat|stop after|ending after|ends after")
    has_sign = reader.take("x|×")
    number_at = reader.at
    number = read_number(reader)
    if number is None:
        return None
    count_at = reader.span(number_at, reader.at)
    counted = has_sign or reader.take(_TIMES)
    if not counted and (lead or is_set_off):
        counted = reader.take(_SESSIONS) if reader.peek(1) not in ("of", "de") else ""
    if not counted or reader.sees("par|per|a day|a week|a month|daily|de plus"):
        return None
    reader.take(f"{_IN_ALL}|in a row|de suite")
    return replace(reading, rule=replace(reading.rule, count=number), count_at=count_at)


@attempt
def _read_until(reader: Reader) -> WrittenDate | None:
    word = reader.take(UNTIL)
    if not word:
        return None
    reader.take("the|la|le")
    until = read_named(reader) or _read_in_digits(reader, word) or _read_in_month(reader)
    reader.take(INCLUDED)
    return until


@attempt
def _read_in_digits(reader: Reader, word: str) -> WrittenDate | None:
    sign = reader.peek(1)
    until = read_numeric(reader, day_first=word.startswith("jusqu"))
    # "Until 5.30" is a time of day.
    is_time = until and sign == "." and not until.year and not word.endswith("au")
    return None if is_time else until


@attempt
def _read_in_month(reader: Reader) -> WrittenDate | None:
    """Read `end of December` or `mi-mars`. A month alone is included whole."""
    day = LAST_DAY
    if reader.take("mid|middle|mi"):
        day = 15
    elif reader.take("start|beginning|early|debut"):
        day = 1
    else:
        reader.take("end|fin")
    reader.take("of|de|d|du")
    reader.take("mois de|mois d")
    month = read_month(reader)
    if not month:
        return None
    year = read_year(reader)
    is_clear = at_pause(reader) or reader.sees(INCLUDED)
    return WrittenDate(year, month, day) if is_clear else None
