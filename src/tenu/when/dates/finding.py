"""Find the date and time that a sentence states."""

import datetime as dt
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from tenu.when.dates.clock import FIRST_EVENING_HOUR, PARTS, Clock, Part
from tenu.when.dates.context import Context, Lead
from tenu.when.dates.flaws import Flaw
from tenu.when.dates.pieces import Piece, scan
from tenu.when.reader import Reader, Span
from tenu.when.words import MONTHS, WEEKDAYS, at_pause, word_set

END_OF_DAY = dt.time(23, 59)
_BEFORE_A_DEADLINE = word_set("due deadline echeance limite")
_ABOUT = word_set("about regarding re concernant")
_OWNERS = word_set("my our your his her their")
# All that may stand beside a weekday without saying which one it is.
_END_OF_DAY_WORDS = word_set("eod cob eob day business journee")
_AROUND_A_WEEKDAY = _END_OF_DAY_WORDS | word_set(
    "by before due on for until till no later than end close of pour avant d ici a fin de midi"
)
_EVENING_OCCASIONS = word_set("dinner supper drinks party concert")
_DINNER_HOURS = range(7, 10)
_LAST_HOURS = {Part.AFTERNOON: 18, Part.EVENING: 22}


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
    time_span: Span | None = None
    """Which of them is the time."""
    describes: bool = False
    """It says which thing is meant, as in "the invoice of 3 March" or "the 7pm show"."""
    last: dt.date | None = None
    """The last day of a range of days."""
    minutes: int | None = None
    """The length of a range of hours."""
    is_window: bool = False
    """That range was given with `between`: it says when, and not for how long."""
    flaw: Flaw | None = None
    """What is wrong with the phrase. The other fields are then only a guess."""
    abroad: dt.datetime | None = None
    """The day and time as they were written, if that was in a named zone."""


def find_when(
    text: str,
    now: dt.datetime,
    lang: str,
    *,
    day_first: bool | None = None,
    zone: dt.tzinfo | None = None,
) -> When | None:
    """Return the date that a text states, read against a naive local `now`.

    Given the `zone` of `now`, it also reads "3pm EST", and gives that moment in the local zone.
    """
    french = lang == "fr"
    reader = Reader(text)
    context = Context(now, french, french if day_first is None else day_first, zone)
    pieces = [piece for piece in scan(reader, context) if piece.value]
    if not pieces:
        return None
    phrases = _group(reader, pieces)
    dated = [phrase for phrase in phrases if _day(phrase)]
    times = filter(_is_lone_time, phrases)
    timed = min(times, key=lambda phrase: _describes(reader, phrase), default=None)
    # In "pay the invoice of 3 March by Friday", the date that only describes gives way.
    main = min(dated, key=lambda phrase: _describes(reader, phrase), default=timed)
    if not main:
        return None
    whole = _clock(main) or isinstance(_day(main), dt.datetime)
    try:
        return _resolve(reader, [main] if whole or not timed else [main, timed], context)
    except OverflowError:
        return None


def find_each(
    text: str, now: dt.datetime, lang: str, *, day_first: bool, zone: dt.tzinfo | None = None
) -> list[When]:
    """Return every date and time of a text by itself, then those that do not exist."""
    reader, context = Reader(text), Context(now, lang == "fr", day_first, zone)
    pieces = list(scan(reader, context))
    real = [piece for piece in pieces if piece.value]
    found = []
    for phrase in _group(reader, real) if real else ():
        if _day(phrase) or _is_lone_time(phrase):
            with suppress(OverflowError):
                found.append(_resolve(reader, [phrase], context))
    for piece in pieces:
        if piece.value is None:
            span = reader.span(piece.first, piece.stop)
            found.append(When(context.today, None, span, (span,), flaw=piece.flaw))
    return found


def _group(reader: Reader, pieces: list[Piece]) -> list[list[Piece]]:
    """Join neighbours that add to each other, such as a day and its time."""
    phrases = [[pieces[0]]]
    for piece in pieces[1:]:
        phrase = phrases[-1]
        between = reader.words[phrase[-1].stop : piece.first]
        if between in ([], [","], [")"]) and _is_weekday_of(reader, phrase[-1], piece):
            phrase[-1] = replace(piece, first=phrase[-1].first, lead=phrase[-1].lead)
            continue
        if isinstance(piece.value, Clock):
            fits = not _clock(phrase) and not isinstance(_day(phrase), dt.datetime)
        else:
            fits = _day(phrase) in (None, piece.value) and len(phrase) < 3
        if fits and between in ([], [","], ["-"], ["–"]):
            phrase.append(piece)
        else:
            phrases.append([piece])
    return phrases


def _is_weekday_of(reader: Reader, piece: Piece, following: Piece) -> bool:
    """Tell the `Friday` of `Friday, 16 days from now`, which only repeats what follows it."""
    if not (isinstance(piece.value, dt.date) and isinstance(following.value, dt.date)):
        return False
    is_weekday = reader.words[piece.stop - 1] in WEEKDAYS and piece.stop - piece.first <= 2
    is_same = piece.value.weekday() == following.value.weekday()
    return is_weekday and is_same and not (following.lead.firm or following.last)


def _resolve(reader: Reader, phrases: list[list[Piece]], context: Context) -> When:
    pieces = [piece for phrase in phrases for piece in phrase]
    spans = [reader.span(phrase[0].first, phrase[-1].stop) for phrase in phrases]
    day, clock, part = _day(pieces), _clock(pieces), _part(reader, pieces)
    timed = next((piece for piece in pieces if isinstance(piece.value, Clock)), None)
    date, time, abroad = day or context.today, None, None
    if clock:
        moment = _place(reader, pieces, clock, context)
        if moment.tzinfo:
            abroad, moment = moment, moment.astimezone(context.zone)
        date, time = moment.date(), moment.time()
    elif isinstance(day, dt.datetime):
        date, time = day.date(), day.time()
    elif _is_later_today(reader, pieces, context):
        date = context.today
    return When(
        date,
        time,
        spans[0],
        tuple(sorted(spans)),
        dated=day is not None,
        part=part.name.lower() if part else None,
        pieces=tuple(reader.span(piece.first, piece.stop) for piece in pieces),
        time_span=reader.span(timed.first, timed.stop) if timed else None,
        describes=_describes(reader, phrases[0]),
        last=next((piece.last for piece in pieces if piece.last), None),
        minutes=clock.length(_part_for(clock, reader, pieces)) if clock else None,
        is_window=bool(clock and clock.is_window),
        flaw=_flaw(pieces, clock, part),
        abroad=abroad,
    )


def _place(reader: Reader, pieces: list[Piece], clock: Clock, context: Context) -> dt.datetime:
    """Return the moment of a time. It is naive, unless a zone was named."""
    day, part = _day(pieces), _part(reader, pieces)
    time, now = clock.resolve(_part_for(clock, reader, pieces)), context.now
    zone = clock.zone.zone if clock.zone else None
    if zone:
        now = now.replace(tzinfo=context.zone).astimezone(zone)
    if day is None:
        moment = dt.datetime.combine(now.date(), time, zone)
        # A window is of use until it closes.
        length = dt.timedelta(minutes=(clock.is_window and clock.length(part)) or 0)
        return moment + dt.timedelta(moment + length <= now)
    moment = dt.datetime.combine(day, time, zone)
    is_night = time.hour < FIRST_EVENING_HOUR and not isinstance(day, dt.datetime)
    if is_night and clock.is_midnight and not (clock.minute or clock.end or part):
        # "Friday at midnight" is the end of Friday, and stays on Friday's page.
        moment = dt.datetime.combine(day, END_OF_DAY, zone)
    elif is_night and (clock.is_midnight or part is Part.EVENING):
        # "Tonight at 1" falls on tomorrow's date.
        moment += dt.timedelta(1)
    # On a Monday morning, "by Monday 5pm" is today.
    week = dt.timedelta(7)
    is_next_week = day == context.today + week
    if is_next_week and moment - week > now and _is_weekday_deadline(reader, pieces):
        return moment - week
    return moment


def _is_later_today(reader: Reader, pieces: list[Piece], context: Context) -> bool:
    """Tell that "by Monday evening" or "by Monday EOD", said on a Monday, is still ahead."""
    if _day(pieces) != context.today + dt.timedelta(7) or not _is_weekday_deadline(reader, pieces):
        return False
    part = _part(reader, pieces)
    if part is None:
        return reader.words[pieces[-1].stop - 1] in _END_OF_DAY_WORDS
    return part is not Part.MORNING and context.now.hour < _LAST_HOURS[part]


def _is_weekday_deadline(reader: Reader, pieces: list[Piece]) -> bool:
    """Tell a deadline whose day is a weekday with nothing to say which one."""
    day = next(piece for piece in pieces if isinstance(piece.value, dt.date))
    words = reader.words[day.first : day.stop]
    named = [word for word in words if word not in _AROUND_A_WEEKDAY and word not in PARTS]
    if len(named) != 1 or named[0] not in WEEKDAYS:
        return False
    nearby = reader.words[max(pieces[0].first - 2, 0) : pieces[0].first + 1]
    is_led = any(piece.lead in (Lead.BY, Lead.FOR) for piece in pieces)
    return is_led or not _BEFORE_A_DEADLINE.isdisjoint(nearby)


def _flaw(pieces: list[Piece], clock: Clock | None, part: Part | None) -> Flaw | None:
    if clock and clock.runs_backwards(part):
        return Flaw.BACKWARDS
    if clock and clock.zone and clock.zone.zone is None:
        return Flaw.UNKNOWN_ZONE
    return next((piece.flaw for piece in pieces if piece.flaw), None)


def _describes(reader: Reader, phrase: list[Piece]) -> bool:
    head = phrase[0]
    if isinstance(head.value, Clock) and head.value.end:
        return False
    if head.lead is Lead.OF:
        return True
    if _day(phrase) and head.first and reader.words[head.first - 1] in _ABOUT:
        return not head.lead.firm
    # "The Oct 20 launch" and "my 3pm call" stand between an article and its noun.
    words = reader.words[max(head.first - 1, 0) : head.stop]
    named = next((b for a, b in pairwise(words[:4]) if a == "the" or a in _OWNERS), "")
    is_named = named in MONTHS or (named.isdigit() and isinstance(head.value, Clock))
    reader.at = head.stop
    return is_named and len(phrase) == 1 and not at_pause(reader)


def _is_lone_time(phrase: list[Piece]) -> bool:
    clock = _clock(phrase)
    return clock is not None and clock.sure and not _day(phrase)


def _day(pieces: list[Piece]) -> dt.date | None:
    return next((piece.value for piece in pieces if isinstance(piece.value, dt.date)), None)


def _clock(pieces: list[Piece]) -> Clock | None:
    clock = next((piece.value for piece in pieces if isinstance(piece.value, Clock)), None)
    zone = next((piece.zone for piece in pieces if piece.zone), None)
    return replace(clock, zone=zone) if clock and zone else clock


def _part_for(clock: Clock, reader: Reader, pieces: list[Piece]) -> Part | None:
    """Return the part of the day that settles an hour. "Dinner at 7" is in the evening."""
    if part := _part(reader, pieces):
        return part
    before = reader.words[: min(piece.first for piece in pieces)]
    heads = before[:1] + before[-1:] + [word for word, link in pairwise(before) if link == "with"]
    is_open = clock.twelve_hour and clock.hour in _DINNER_HOURS
    return Part.EVENING if is_open and not _EVENING_OCCASIONS.isdisjoint(heads) else None


def _part(reader: Reader, pieces: list[Piece]) -> Part | None:
    for piece in pieces:
        for index in range(piece.first, piece.stop):
            reader.at = index
            if part := reader.pick(PARTS):
                return part
    return None
