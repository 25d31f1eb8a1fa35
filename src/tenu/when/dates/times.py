"""Read a time of day, and tell it from a duration or a plain number."""

from dataclasses import replace

from tenu.when.dates.clock import FIRST_WAKING_HOUR, Clock, read_part, sees_part
from tenu.when.dates.context import Context, Lead
from tenu.when.dates.other_numbers import LABELS
from tenu.when.dates.zones import read_zone
from tenu.when.numerals import NUMBER_WORDS, is_digits, read_digits, read_number
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.words import MONTHS, WEEKDAYS, at_pause, word_set

_NAMED_HOURS = lexicon({"noon|midday|12 noon|lunchtime|midi": 12, "midnight|12 midnight|minuit": 0})
_MERIDIEMS = lexicon({"am|a . m|a . m .": 0, "pm|p . m|p . m .|p m": 12})
_FRACTIONS = lexicon({"half": 30, "quarter|a quarter": 15})
_FRENCH_FRACTIONS = lexicon({"et demie|et demi": 30, "et quart": 15, "moins le quart": -15})
_BEFORE_A_DURATION = word_set("pendant durant en in dure duree environ les dormir travailler")
_AFTER_A_DURATION = "de|d|of|par|per|max|maximum|minimum|chrono|/"
_LONGEST_TASK_HOURS = 5
_RANGE_LINKS = "-|–|—|→|to|until|till|til|a|jusqu a"
_NEAR_DAYS = word_set("today tonight tomorrow hui demain morning afternoon evening matin midi soir")
_DAY_ENDINGS = _NEAR_DAYS | {*WEEKDAYS, *MONTHS, "st", "nd", "rd", "th"}
_OCCASIONS = word_set("lunch brunch meeting call class workshop shift appointment")
CLOCK_WORDS = frozenset({*NUMBER_WORDS, *_NAMED_HOURS, *_FRACTIONS, "between", "entre"})


@attempt
def read_clock(reader: Reader, context: Context, lead: Lead) -> Clock | None:
    """Read a time or a range, such as `2-4pm` or `de 14h à 16h`, with its zone if one follows."""
    clock = _read_range(reader, context, lead) or _read_single(reader, context, lead)
    if clock is None:
        return None
    if reader.take("ish") or read_part(reader) or reader.take("sharp|pile|precises"):
        clock = replace(clock, sure=True)
    if context.zone and (zone := read_zone(reader, context.zone)):
        return replace(clock, sure=True, zone=zone)
    return clock


def sees_clock(reader: Reader, context: Context) -> bool:
    """Tell whether a time of day comes next, without moving the reader."""
    start = reader.at
    clock = read_clock(reader, context, Lead.NONE)
    reader.at = start
    return clock is not None


def ends_phrase(reader: Reader, context: Context) -> bool:
    """Tell whether a date may end here: a pause or a time follows, and no noun."""
    if at_pause(reader):
        return True
    return reader.ends_clear() and (sees_clock(reader, context) or _sees_hours(reader, context))


def sees_plural(reader: Reader) -> bool:
    """Tell whether the next word may be what the number before it counts."""
    word = reader.peek()
    return word == "people" or (word.endswith(("s", "x")) and reader.spelling(reader.at).islower())


def _sees_hours(reader: Reader, context: Context) -> bool:
    """Tell whether `de 9h à 11h` comes next."""
    start = reader.at
    found = reader.take("de") and _read_range(reader, context, Lead.OF)
    reader.at = start
    return bool(found)


def _read_single(reader: Reader, context: Context, lead: Lead) -> Clock | None:
    return (
        _read_worded(reader, lead)
        or _read_four_digits(reader, lead)
        or _read_named(reader, lead)
        or _read_french(reader, context, lead)
        or _read_figures(reader, context, lead)
    )


@attempt
def _read_range(reader: Reader, context: Context, lead: Lead) -> Clock | None:
    if reader.sees("un a|une a"):
        return None  # "En prendre un à 9h" does not begin at one o'clock.
    follows_day = _follows_day(reader) or reader.peek(-1) in _OCCASIONS
    is_window = bool(reader.take("between|entre"))
    start_at = reader.at
    start = _read_bound(reader, context)
    is_bare = bool(start and not start.settled) and reader.at == start_at + 1
    link = _read_link(reader, is_window) if start else ""
    if not (start and link) or (is_bare and not is_window and _is_day_or_label(reader, start_at)):
        return None
    end_at = reader.at
    end = _read_bound(reader, context)
    if not end or (reader.sees(_AFTER_A_DURATION) and not sees_part(reader)):
        return None
    if reader.at == end_at + 1 and not end.settled:
        # "9-5" is a time only after its day, and "9am-5" always.
        is_told = not is_bare or (follows_day and max(start.hour, end.hour) <= 12)
        if not (is_told and at_pause(reader)) or (link == "a" and lead is not Lead.OF):
            return None
    elif not end.sure:
        return None
    # "2-3h" is how long something takes.
    is_short = end.hour < FIRST_WAKING_HOUR and start.hour < end.hour and not end.settled
    if is_short and not end.twelve_hour and lead is Lead.NONE and not is_window:
        return None
    if reader.words[end_at].startswith("0"):
        end = replace(end, settled=True)
    start = replace(start, sure=True, end=end, is_window=is_window)
    if not start.twelve_hour or end.twelve_hour:
        return start
    # The end shows the half of the day: "2-4pm", but "11-1pm" and "10-2am".
    later = start.hour % 12 + 12
    is_overnight = end.settled and end.hour < FIRST_WAKING_HOUR and end.hour < start.hour % 12
    hour = later if later <= end.hour or is_overnight else start.hour
    return replace(start, hour=hour, twelve_hour=False)


def _read_bound(reader: Reader, context: Context) -> Clock | None:
    """Read one end of a range, which may be a number alone."""
    if clock := _read_single(reader, context, Lead.AT):
        return clock
    word = reader.peek()
    if not (is_digits(word) and len(word) <= 2 and int(word) < 24):
        return None
    reader.at += 1
    return Clock(int(word), twelve_hour=not context.french, sure=False)


def _read_link(reader: Reader, is_window: bool) -> str:
    if is_window:
        return reader.take("and|et")
    # The reader drops a hyphen between two letters, as in "10pm-midnight".
    return reader.take(_RANGE_LINKS) or ("-" if reader.gap() == "-" else "")


def _follows_day(reader: Reader) -> bool:
    back = -2 if reader.peek(-1) in ("from", "de", "at", ",") else -1
    is_month_day = reader.peek(back).isdigit() and reader.peek(back - 1) in MONTHS
    return reader.peek(back) in _DAY_ENDINGS or is_month_day


def _is_day_or_label(reader: Reader, index: int) -> bool:
    """Tell that a number begins no range: `jeudi 15 à 9h`, `salle 12 à 14h`, `Oct 20 - 3pm`."""
    before = reader.words[index - 1] if index else ""
    link = reader.words[index + 1]
    if link in ("a", "jusqu"):
        return before != "de" and before not in _NEAR_DAYS
    if before in LABELS or before in ("le", "the"):
        return True
    if before in MONTHS and not (index > 1 and reader.words[index - 2].isdigit()):
        return True
    is_spaced = reader.span(index, index + 1)[1] < reader.span(index + 1, index + 2)[0]
    number = reader.words[index]
    return before in WEEKDAYS and is_spaced and is_digits(number) and int(number) > 12


@attempt
def _read_worded(reader: Reader, lead: Lead) -> Clock | None:
    """Read `half past six` or `ten to five`."""
    spelled = not is_digits(reader.peek())
    minutes = reader.pick(_FRACTIONS) or read_number(reader)
    unit = reader.take("minutes|minute|mins|min")
    side = reader.take("past|to" if unit or spelled else "past")
    if not (minutes and side and minutes < 60 and (unit or minutes % 5 == 0)):
        return None
    hour = reader.pick(_NAMED_HOURS)
    if hour is None:
        hour = read_number(reader)
    if hour is None or hour > 12:
        return None
    # "Ten to five" may be a range or a score, and "at quarter to four" is neither.
    sure = side != "to" or (lead.firm and minutes == 15)
    clock = Clock(hour, -minutes if side == "to" else minutes, twelve_hour=True, sure=sure)
    settled = _read_meridiem(reader, clock, Lead.NONE)
    return settled or (clock if reader.take("o clock") or at_pause(reader) else None)


@attempt
def _read_four_digits(reader: Reader, lead: Lead) -> Clock | None:
    """Read `0645` or `1500 hours`, which a year or a quantity would not be written as."""
    # "Flight 0645" is a number, and "Friday 0645" a time.
    has_zero = reader.peek().startswith("0") and (lead.firm or _follows_day(reader))
    number = read_digits(reader, 4, 4)
    if number is None or number // 100 > 23 or number % 100 > 59:
        return None
    has_unit = lead.firm and bool(reader.take("hours|hrs"))
    if not (has_unit or (has_zero and number % 5 == 0 and at_pause(reader))):
        return None
    return Clock(*divmod(number, 100), sure=has_unit, settled=True)


def _read_named(reader: Reader, lead: Lead) -> Clock | None:
    sure = lead.firm or reader.sees("noon")
    hour = reader.pick(_NAMED_HOURS)
    if hour is None:
        return None
    minute = _read_french_minutes(reader) or 0
    return Clock(hour, minute, sure=sure, settled=True, is_midnight=hour == 0)


@attempt
def _read_french(reader: Reader, context: Context, lead: Lead) -> Clock | None:
    """Read `14h30` or `neuf heures et demie`, which are also how durations are written."""
    before, spelled = reader.peek(-1), not is_digits(reader.peek())
    hour = read_number(reader)
    if hour is None or hour > 23 or not (mark := reader.take("h|heure|heures")):
        return None
    minute = _read_french_minutes(reader) or 0
    if minute > 59 or before in _BEFORE_A_DURATION:
        return None
    clock = Clock(hour, minute, twelve_hour=spelled)
    if lead is Lead.AT or sees_part(reader):
        return clock
    if lead is Lead.BY:
        return replace(clock, sure=hour >= FIRST_WAKING_HOUR)
    if reader.sees(_AFTER_A_DURATION) or hour <= _LONGEST_TASK_HOURS:
        return None
    if hour < FIRST_WAKING_HOUR:
        return replace(clock, sure=False)
    return replace(clock, sure=mark == "h" and (context.french or hour > 12 or minute > 0))


@attempt
def _read_figures(reader: Reader, context: Context, lead: Lead) -> Clock | None:
    """Read `14:30`, `8.30pm`, `nine thirty` or the `7` of `at 7`."""
    before, word, follows_day = reader.peek(-1), reader.peek(), _follows_day(reader)
    if (hour := read_number(reader)) is None:
        return None
    spelled = not is_digits(word)
    sign = reader.peek()
    minute = _read_spelled_minutes(reader) if spelled else _read_joined_pair(reader, ":|.")
    if minute is not None:
        _read_joined_pair(reader, ":")
    elif hour >= 100 and reader.sees("am|pm"):
        hour, minute = divmod(hour, 100)
    if hour > 23 or (minute or 0) > 59:
        return None
    clock = Clock(hour, minute or 0, twelve_hour=word[0] != "0" and not context.french)
    if settled := _read_meridiem(reader, clock, lead):
        return settled
    if (sign == ":" and minute is not None) or reader.take("o clock|oclock") or sees_part(reader):
        return clock
    if reader.sees("ish|- ish") and hour <= 12:
        reader.take("-")
        return clock if lead.firm or follows_day else None
    announced = lead in (Lead.AT, Lead.BY) or (spelled and minute)
    # "Tomorrow at 9 call the bank", but not "tomorrow at 9 Main Street".
    goes_on = before == "at" and follows_day and reader.peek().isalpha() and reader.ends_clear()
    goes_on = goes_on and reader.spelling(reader.at).islower() and not sees_plural(reader)
    if announced and (at_pause(reader) or reader.sees("-") or goes_on):
        is_plain_hour = 1 <= hour <= 12 and (spelled or not minute)
        return replace(clock, sure=before in ("at", "@") and bool(is_plain_hour))
    return None


@attempt
def _read_spelled_minutes(reader: Reader) -> int | None:
    minute = read_number(reader) if reader.peek() in NUMBER_WORDS else None
    return minute if minute and minute >= 10 else None


@attempt
def _read_joined_pair(reader: Reader, signs: str) -> int | None:
    return read_digits(reader, 2, 2) if reader.take_joined(signs) else None


@attempt
def _read_french_minutes(reader: Reader) -> int | None:
    if fraction := reader.pick(_FRENCH_FRACTIONS):
        return fraction
    sign = -1 if reader.take("moins") else 1
    # Whoever writes "14 h" also writes "14 h 30".
    is_spaced = reader.peek(-1) == "h" and reader.text[reader.span(0, reader.at)[1] - 2].isspace()
    joined = reader.gap() == "" or (
        is_spaced and len(reader.peek()) == 2 and reader.peek()[1] in "05"
    )
    minutes = read_number(reader)
    if minutes is None or minutes > 99:
        return None
    counted = reader.take("min|mn|minute|minutes")
    return sign * minutes if joined or counted or at_pause(reader) else None


def _read_meridiem(reader: Reader, clock: Clock, lead: Lead) -> Clock | None:
    if (half := reader.pick(_MERIDIEMS)) is not None:
        hour = clock.hour % 12 + half if clock.hour <= 12 else clock.hour
        return Clock(hour, clock.minute, settled=True)
    # "9a" is also a seat or a flat, so it needs both its "at" and a date.
    if lead is Lead.AT and reader.gap() == "" and (letter := reader.take("a|p")):
        return Clock(clock.hour % 12 + 12 * (letter == "p"), clock.minute, sure=False)
    return None
