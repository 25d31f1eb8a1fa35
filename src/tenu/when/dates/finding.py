"""Find the date and time that a sentence states."""

import datetime as dt
from dataclasses import dataclass

from tenu.when.dates.clock import FIRST_EVENING_HOUR, PARTS, Clock, Part
from tenu.when.dates.context import Context, Lead
from tenu.when.dates.pieces import Piece, scan
from tenu.when.reader import Reader, Span


@dataclass(frozen=True)
class When:
    date: dt.date
    time: dt.time | None
    span: Span
    """The offsets of the date phrase, with its time when the two are side by side."""
    spans: tuple[Span, ...]
    """Every piece to cut out of a title, in the order of the text."""
    dated: bool = True
    """False when only a time was stated; the date is then its next occurrence."""
    part: str | None = None
    """`morning`, `afternoon` or `evening`, if one is named."""
    pieces: tuple[Span, ...] = ()
    """The offsets of the day and of the time, each from its leading word on."""
    describes: bool = False
    """It follows `of` or `de`, as in "the invoice of 3 March"."""


def find_when(
    text: str, now: dt.datetime, lang: str, *, day_first: bool | None = None
) -> When | None:
    """Return the date that a text states, read against a naive local `now`."""
    french = lang == "fr"
    reader = Reader(text)
    pieces = list(scan(reader, Context(now, french, french if day_first is None else day_first)))
    if not pieces:
        return None
    phrases = _group(reader, pieces)
    dated = [phrase for phrase in phrases if _day(phrase)]
    timed = next(filter(_is_lone_time, phrases), None)
    # In "pay the invoice of 3 March by Friday", the date that only describes gives way.
    main = min(dated, key=lambda phrase: phrase[0].lead is Lead.OF, default=timed)
    if not main:
        return None
    whole = _clock(main) or isinstance(_day(main), dt.datetime)
    try:
        return _resolve(reader, [main] if whole or not timed else [main, timed], now)
    except OverflowError:
        return None


def _group(reader: Reader, pieces: list[Piece]) -> list[list[Piece]]:
    """Join neighbours that add to each other, such as a day and its time."""
    phrases = [[pieces[0]]]
    for piece in pieces[1:]:
        phrase = phrases[-1]
        between = reader.words[phrase[-1].stop : piece.first]
        if isinstance(piece.value, Clock):
            fits = not _clock(phrase) and not isinstance(_day(phrase), dt.datetime)
        else:
            fits = _day(phrase) in (None, piece.value) and len(phrase) < 3
        if fits and between in ([], [","], ["-"], ["–"]):
            phrase.append(piece)
        else:
            phrases.append([piece])
    return phrases


def _resolve(reader: Reader, phrases: list[list[Piece]], now: dt.datetime) -> When:
    pieces = [piece for phrase in phrases for piece in phrase]
    spans = [reader.span(phrase[0].first, phrase[-1].stop) for phrase in phrases]
    day, clock, part = _day(pieces), _clock(pieces), _part(reader, pieces)
    time = clock.resolve(part) if clock else None
    if isinstance(day, dt.datetime):
        time = time or day.time()
        day = day.date()
    elif day and time and time.hour < FIRST_EVENING_HOUR and part is Part.EVENING:
        # "Tonight at 1" falls on tomorrow's date.
        day += dt.timedelta(1)
    passed = time is not None and time <= now.time()
    date = day or now.date() + dt.timedelta(passed)
    return When(
        date,
        time,
        spans[0],
        tuple(sorted(spans)),
        dated=day is not None,
        part=part.name.lower() if part else None,
        pieces=tuple(reader.span(piece.first, piece.stop) for piece in pieces),
        describes=pieces[0].lead is Lead.OF,
    )


def _is_lone_time(phrase: list[Piece]) -> bool:
    clock = _clock(phrase)
    return clock is not None and clock.sure and not _day(phrase)


def _day(pieces: list[Piece]) -> dt.date | None:
    return next((piece.value for piece in pieces if isinstance(piece.value, dt.date)), None)


def _clock(pieces: list[Piece]) -> Clock | None:
    return next((piece.value for piece in pieces if isinstance(piece.value, Clock)), None)


def _part(reader: Reader, pieces: list[Piece]) -> Part | None:
    for piece in pieces:
        for index in range(piece.first, piece.stop):
            reader.at = index
            if part := reader.pick(PARTS):
                return part
    return None
