"""Read how long a pause lasts: "2h", "for the rest of the day", "jusqu'à demain"."""

from datetime import date, datetime, time, timedelta

from tenu.core.errors import Invalid
from tenu.kit.grammar.amounts import read_amount
from tenu.kit.grammar.periods import PARTS, Moment, read_moment
from tenu.kit.grammar.vocabulary import (
    count_leading,
    define,
    is_one,
    strip_leading,
    strip_trailing,
)
from tenu.kit.grammar.words import Words
from tenu.when.reader import Reader
from tenu.when.steps import month_end
from tenu.when.written_dates import read_month
from tenu.workspace import Workspace

define("PAUSE FOR", "for [the next]|during|pendant|pour|durant")
define("PAUSE UNTIL", "until|till|til|before|jusque [à/au/en]|jusqu'à|jusqu'au|jusqu'en|avant")
define("PAUSE THROUGH", "through|until after|(until/till) [the] end of|jusqu'à [la] fin [de]")
define("DAY INCLUDED", "included|inclusive|inclus|incluse|compris")
define("A WHILE", "a (while/bit/moment)|now|un (moment/instant)|le (moment/instant)")
define("NO SET END", "until further notice|indefinitely|jusqu'à nouvel ordre|indéfiniment")
define(
    "REST OF DAY",
    """[the] rest of (the day/today)|the day|all day|[le/du] reste de la journée
    |[toute/de] la journée""",
)
_PART_BEGINS = {"morning": 9, "lunchtime": 12, "afternoon": 14, "evening": 18}


def names_no_end(words: Words) -> bool:
    """Tell that there are no words, or only such as "for a while"."""
    return not words or is_one(strip_leading(words, "PAUSE FOR"), "A WHILE")


def read_pause_length(ws: Workspace, words: Words) -> datetime | timedelta | None:
    """Return the end or the length that the words give, if they say that and nothing more."""
    try:
        return _read_length(ws, words)
    except OverflowError:  # It would end after the last day of the calendar.
        return None


def _read_length(ws: Workspace, words: Words) -> datetime | timedelta | None:
    now = ws.clock.wall()
    if last := _read_last_day(ws, words):
        return datetime.combine(last + timedelta(1), time())
    if count_leading(words, "PAUSE UNTIL"):
        until = strip_leading(words, "PAUSE UNTIL")
        if moment := read_moment(ws, until):
            return _start_of(moment, now)
        month = _read_month(until, now.date())
        return datetime.combine(month, time()) if month else None
    length = strip_leading(words, "PAUSE FOR")
    if is_one(length, "REST OF DAY"):
        return datetime.combine(now.date() + timedelta(1), time())
    if amount := read_amount(length):
        return amount.add_to(now) if amount.step else timedelta(minutes=amount.minutes)
    moment = read_moment(ws, length) if length else None
    # A pause begins now, so "this afternoon" is one and "on Monday" is not.
    if moment and moment.days and moment.days.first <= now.date() and not moment.hour:
        closes = PARTS[moment.part][1] if moment.part in PARTS else PARTS["evening"][1]
        midnight = datetime.combine(moment.days.last, time())
        return midnight + timedelta(minutes=closes)
    return None


def says_how_long(ws: Workspace, words: Words) -> bool:
    """Tell whether `read_hold_end` can read these words."""
    return _is_open_ended(words) or read_pause_length(ws, words) is not None


def read_hold_end(ws: Workspace, words: Words) -> datetime | None:
    """Return when the pause of a job or a reminder ends, or `None` if it waits to be resumed."""
    if _is_open_ended(words):
        return None
    length = read_pause_length(ws, words)
    if length is None:
        raise Invalid("schedule.unread_pause", text=words.text)
    return ws.clock.wall() + length if isinstance(length, timedelta) else length


def _read_last_day(ws: Workspace, words: Words) -> date | None:
    """Read "through Friday", "jusqu'au 20 inclus" or "until the end of May"."""
    named = strip_trailing(strip_leading(words, "PAUSE THROUGH"), "DAY INCLUDED")
    if named == words:
        return None
    named, today = strip_leading(named, "PAUSE UNTIL"), ws.clock.today()
    if month := _read_month(named, today):
        return month_end(month)
    moment = read_moment(ws, named)
    if not (moment and moment.days) or moment.hour or moment.part:
        return None
    return max(moment.day_after(today), moment.days.last)


def _read_month(words: Words, today: date) -> date | None:
    """Give the first day of the present or coming month that the words name."""
    reader = Reader(words.text)
    month = read_month(reader)
    if not month or not reader.done:
        return None
    return date(today.year + (month < today.month), month, 1)


def _is_open_ended(words: Words) -> bool:
    return names_no_end(words) or is_one(words, "NO SET END")


def _start_of(moment: Moment, now: datetime) -> datetime:
    if moment.days:
        day = moment.day_after(now.date())
        at = moment.time_near(None) or time(_PART_BEGINS.get(moment.part or "", 0))
        return datetime.combine(day, at)
    at = moment.time_near(None) or time(_PART_BEGINS.get(moment.part or "", 0))
    # "Until 8" is the next time that the clock shows it.
    hours = 12 if moment.hour and moment.hour.either_half else 24
    end = datetime.combine(now.date() - timedelta(1), at)
    while end <= now:
        end += timedelta(hours=hours)
    return end
