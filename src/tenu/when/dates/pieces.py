"""Scan a sentence for the days and times that stand clear of the words around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time

from tenu.when.dates.clock import PARTS, Clock, Part, read_part
from tenu.when.dates.context import ARTICLES, LEADS, Context, Lead, read_lead
from tenu.when.dates.day_ranges import read_day_range
from tenu.when.dates.days import DAY_WORDS, read_day
from tenu.when.dates.flaws import Flaw, has_wrong_weekday
from tenu.when.dates.offsets import OFFSET_WORDS, UNIT_WORDS, read_offset
from tenu.when.dates.other_numbers import LABELS, is_other_number
from tenu.when.dates.times import CLOCK_WORDS, read_clock
from tenu.when.dates.zones import NamedZone, read_zone
from tenu.when.numerals import is_digits
from tenu.when.reader import Reader, attempt
from tenu.when.words import MONTHS, word_set

_HEADS = DAY_WORDS | CLOCK_WORDS | OFFSET_WORDS
_OPENERS = _HEADS | {*LEADS, *ARTICLES.split("|"), "les"}
# Most sentences have no date, and hold none of these: no rule need be tried on them.
_TELLING = (_HEADS | UNIT_WORDS | {*PARTS, "journee", "past", "oclock"}) - word_set(
    "a an another un une in dans d j il sous en this ce cet cette"
)
_LITTLE_WORDS = word_set("the of for on le la l de du pour")
_FOLLOWERS = _TELLING | _OPENERS
# The endings of a number, such as "th", "pm" and "of", are all this short.
_LONGEST_ENDING = 3
_ISO_TIME = (
    r"[Tt]([01][0-9]|2[0-3]):([0-5][0-9])(:[0-9]{2}(\.[0-9]{1,9})?)?(Z|[+-][0-9]{2}:?[0-9]{2})?"
)

_END_OF_DAY = (
    "eod|cob|eob|end of day|end of the day|end of business|close of business|close of play"
    "|fin de journee|fin de la journee"
)
_NOT_BEFORE_A_DATE = word_set("every each chaque since depuis black cyber")
_BEFORE_A_RATE = word_set("once twice times fois")
_NOT_BEFORE_AN_HOUR = word_set("look looking priced valued capped set stop stops")


@dataclass(frozen=True)
class Piece:
    """A day or a time, and the tokens it covers, from its leading word on."""

    value: date | Clock | None
    """None for a date that does not exist."""
    lead: Lead
    first: int
    stop: int
    last: date | None = None
    """The last day, if it is a range of days."""
    flaw: Flaw | None = None
    zone: NamedZone | None = None
    """The zone of the time that stands before this day."""


def scan(reader: Reader, context: Context) -> Iterator[Piece]:
    """Yield each day and each time of day in the reader's text, in order."""
    words = reader.words
    if _TELLING.isdisjoint(words) and not any(map(str.isdigit, words)):
        return
    resume, follows_clock = 0, False
    for first, word in enumerate(words):
        if first < resume or not (word in _OPENERS or word.isdigit()):
            continue
        reader.at = first
        if not (_may_go_on(reader) and reader.starts_clear(first)) or _is_labelled(reader):
            continue
        try:
            piece = _read_piece(reader, context)
        except (ValueError, OverflowError):
            # No such day, in that month or in the calendar: its parts are not dates either.
            resume = reader.at
            if resume > first and reader.ends_clear():
                piece = Piece(None, Lead.NONE, first, resume, flaw=Flaw.NO_SUCH_DAY)
                if not _is_something_else(reader, piece):
                    yield piece
            continue
        if piece:
            if follows_clock and first == resume:
                piece = _add_zone(reader, piece, context)
            resume, follows_clock = piece.stop, isinstance(piece.value, Clock)
            if reader.ends_clear() and not _is_something_else(reader, piece):
                yield piece


def _may_go_on(reader: Reader) -> bool:
    """Rule out `12 eggs` and `the market` for the price of one look-up."""
    word, following = reader.peek(), reader.peek(1)
    if not (word.isdigit() or word in _LITTLE_WORDS):
        return True
    plain_noun = following.isalpha() and len(following) > _LONGEST_ENDING
    return not plain_noun or following in _FOLLOWERS


def _add_zone(reader: Reader, piece: Piece, context: Context) -> Piece:
    """Read the zone of `3pm tomorrow EST`, which stands after the day."""
    zone = read_zone(reader, context.zone) if context.zone else None
    return replace(piece, stop=reader.at, zone=zone) if zone else piece


def _is_labelled(reader: Reader) -> bool:
    """Tell the 12 of `room 12 October 20`, which is no day of October."""
    is_counted = reader.peek(-1) in LABELS and reader.peek().isdigit()
    is_dated = reader.peek(1) in MONTHS and reader.peek(2).isdigit() and len(reader.peek(2)) <= 2
    return is_counted and is_dated and reader.peek(3) not in ("h", ":", "am", "pm")


def _read_range(reader: Reader, context: Context) -> Piece | None:
    first = reader.at
    reader.take("on")
    if days := read_day_range(reader, context):
        read_part(reader)
        return Piece(days.first, Lead.NONE, first, reader.at, days.last, days.flaw)
    reader.at = first
    return None


def _read_piece(reader: Reader, context: Context) -> Piece | None:
    if days := _read_range(reader, context):
        return days
    first = value_at = reader.at
    lead = Lead.NONE
    # "Après-demain" and "d'ici trois jours" start with words that would otherwise lead.
    value = _read_value(reader, context, lead)
    if not value:
        _read_leading_part(reader)
        lead = read_lead(reader, context)
        reader.take(ARTICLES)
        value_at = reader.at
        value = _read_value(reader, context, lead) if reader.at > first else None
    if not value:
        return None
    if not isinstance(value, date):
        return Piece(value, lead, first, reader.at)
    flaw = None
    is_day = not isinstance(value, datetime)
    if is_day and has_wrong_weekday(reader.words[value_at : reader.at], value, context.today):
        flaw = Flaw.WRONG_WEEKDAY
    value = _add_iso_time(reader, value)
    read_part(reader)
    _read_end_of_day(reader)
    reader.take("au plus tard|at the latest")
    return Piece(value, lead, first, reader.at, flaw=flaw)


@attempt
def _read_end_of_day(reader: Reader) -> str | None:
    """Read the end of `Friday by EOD` or `demain en fin de journée`."""
    reader.take(",")
    reader.take("by the|by|at the|at|before the|before|en|avant la|a la|d ici la")
    return reader.take(_END_OF_DAY) or None


@attempt
def _read_leading_part(reader: Reader) -> Part | None:
    """Read the start of `in the evening at 7` or `le matin du 3 mai`."""
    if reader.sees("the night before|the evening before|the morning after"):
        return None
    return reader.pick(PARTS) if reader.take("in the|on the|the|le|dans la|dans l") else None


def _read_value(reader: Reader, context: Context, lead: Lead) -> date | Clock | None:
    word = reader.peek()
    if is_digits(word) or word in OFFSET_WORDS or word in CLOCK_WORDS:
        return (
            read_offset(reader, context)
            or read_day(reader, context, lead)
            or read_clock(reader, context, lead)
        )
    return read_day(reader, context, lead)


def _add_iso_time(reader: Reader, day: date) -> date:
    if reader.peek() != "t":
        return day
    stamp = re.compile(_ISO_TIME).match(reader.text, reader.span(0, reader.at)[1])
    if not stamp:
        return day
    while not reader.done and reader.span(0, reader.at + 1)[1] <= stamp.end():
        reader.at += 1
    return datetime.combine(day, time(int(stamp[1]), int(stamp[2])))


def _is_something_else(reader: Reader, piece: Piece) -> bool:
    before = reader.words[piece.first - 1] if piece.first else ""
    if before in _NOT_BEFORE_A_DATE:
        return isinstance(piece.value, date) and piece.lead is Lead.NONE
    words = reader.words[piece.first : piece.stop]
    if before in _BEFORE_A_RATE:
        return words[0] in ("in", "within", "dans")
    if before in _NOT_BEFORE_AN_HOUR and len(words) == 2:
        return words[1].isdigit()
    return is_other_number(reader, piece.first, piece.stop)
