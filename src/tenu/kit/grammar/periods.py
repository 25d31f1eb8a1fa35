"""What some words say of when: the period that things fall in, or the moment that one moves to."""

from collections.abc import Sequence
from datetime import date, time, timedelta
from typing import NamedTuple

from tenu.kit.grammar.time_pieces import Days, Hour, Piece, read_pieces
from tenu.kit.grammar.words import Words
from tenu.when.clock_times import DAY_MINUTES, to_minutes
from tenu.when.steps import MONTH
from tenu.workspace import Workspace

NOON = 12 * 60
PARTS = {"morning": (0, NOON), "afternoon": (NOON, 18 * 60), "evening": (17 * 60, DAY_MINUTES)}
PARTS["lunchtime"] = (NOON, 14 * 60)
_ENDS_A_RANGE = ("to", "a", "until", "-", "and")
_DEADLINE_LEADS = ("by", "before")
EVENING_BEGINS = time(17, 30)


class Period(NamedTuple):
    days: tuple[Days, ...] = ()
    """None stands for any day. An open end is `date.min` or `date.max`."""
    opens: int = 0
    closes: int = DAY_MINUTES
    """In minutes from midnight, on each of the days."""
    hour: Hour | None = None
    part: str | None = None
    is_deadline: bool = False
    """It was said with "by" or "before"."""

    @classmethod
    def of_day(cls, day: date) -> "Period":
        """Return the period of one whole day."""
        return cls((Days(day, day),))

    @property
    def first(self) -> date:
        """Its first day."""
        return min((days.first for days in self.days), default=date.min)

    @property
    def last(self) -> date:
        """Its last day."""
        return max((days.last for days in self.days), default=date.max)

    @property
    def has_hours(self) -> bool:
        """Whether it is less than whole days."""
        return bool(self.hour or self.opens or self.closes < DAY_MINUTES)

    def holds_day(self, day: date, *, any_week: bool = False) -> bool:
        """Tell whether a day is in it. With `any_week`, "Friday" is every Friday."""
        return not self.days or any(
            days.first <= day <= days.last or (any_week and days.weekday == day.weekday())
            for days in self.days
        )

    def holds_time(self, at: time) -> bool:
        """Tell whether something that starts at this time is in it."""
        if self.hour and self.hour.either_half:
            return to_minutes(at) % NOON == to_minutes(self.hour.at) % NOON
        if self.hour:
            return at == self.hour.at
        return self.opens <= to_minutes(at) < self.closes

    def joined_with(self, other: "Period") -> "Period":
        """Return this period narrowed by what was said elsewhere in the sentence."""
        return Period(
            other.days or self.days,
            max(self.opens, other.opens),
            min(self.closes, other.closes),
            other.hour or self.hour,
            other.part or self.part,
            self.is_deadline or other.is_deadline,
        )

    def looking_back(self, today: date) -> "Period":
        """Return the period as a question about the past means it: "Friday" is the last one."""

        def turn(days: Days) -> Days:
            if days.first <= today:
                return days
            if days.weekday is not None:
                day = today - timedelta((today.weekday() - days.weekday) % 7)
            elif (days.first - today).days < 31:  # "The 7th" is that of last month.
                day = (MONTH * -1).add_to(days.first)
            else:
                day = days.first - timedelta(round((days.first - today).days / 365) * 365)
            return Days(day, days.last if days.last == date.max else day + (days.last - days.first))

        return self._replace(days=tuple(map(turn, self.days)))


class Moment(NamedTuple):
    """What is `None` was not said."""

    days: Days | None = None
    """A day, or a week or a month in which no day was named."""
    last_day: date | None = None
    hour: Hour | None = None
    end: time | None = None
    part: str | None = None
    all_day: bool = False
    lead: str = ""
    is_own_week: bool = False
    """Its weekday is in the week where the thing stands: "the Thursday of that week"."""

    @property
    def is_deadline(self) -> bool:
        """Whether it was said with "by" or "before"."""
        return self.lead in _DEADLINE_LEADS

    def as_period(self) -> Period:
        """Return its days, and the part of each that it names."""
        opens, closes = PARTS.get(self.part or "", (0, DAY_MINUTES))
        if self.hour and self.lead in ("after", "from"):
            opens = to_minutes(self.hour.at)
        return Period((self.days,) if self.days else (), opens, closes, part=self.part)

    def corrected_by(self, later: "Moment") -> "Moment":
        """Return the moment with what was said later. A time alone keeps the day, and so on."""
        timed = later if later.hour or later.part or later.all_day else self
        hour = timed.hour and _settle(timed.hour, timed.part or self.part)
        dated = later if later.days else self
        lead = later.lead if later.is_deadline else self.lead
        return timed._replace(days=dated.days, last_day=dated.last_day, hour=hour, lead=lead)

    def day_after(self, present: date) -> date:
        """Return its day for something that is put off: "Friday" is the one after its own day."""
        assert self.days
        day = self.days.first
        while self.days.weekday is not None and day <= present:
            day += timedelta(7)
        return day

    def time_near(self, present: time | None) -> time | None:
        """Return its time. "8" is 20:00 for something that is in the evening as it stands."""
        if self.hour is None:
            return None
        at = self.hour.at
        if self.hour.either_half and present and present >= EVENING_BEGINS and at.hour < 12:
            return at.replace(hour=at.hour + 12)
        return at


def read_period(ws: Workspace, words: Words) -> tuple[Period | None, int]:
    """Return the period with which the words begin, and how many words it takes."""
    for length in range(read_pieces(ws, words)[1], 0, -1):
        pieces, count = read_pieces(ws, words[:length])
        if count == length and (period := _as_period(pieces)):
            return period, length
    return None, 0


def read_whole_period(ws: Workspace, words: Words) -> Period | None:
    """Return the period that the words are, with nothing more."""
    period, count = read_period(ws, words)
    return period if count == len(words) else None


def read_moment(ws: Workspace, words: Words) -> Moment | None:
    """Return the moment that the words are, with nothing more."""
    pieces, count = read_pieces(ws, words)
    if not pieces or count < len(words):
        return None
    days = [piece for piece in pieces if isinstance(piece.value, Days)]
    hours = [piece for piece in pieces if isinstance(piece.value, Hour)]
    parts = [piece.value for piece in pieces if isinstance(piece.value, str)]
    is_own_week = "own week" in parts
    parts = [part for part in parts if part != "own week"]
    if len(days) == 2 and (merged := _weekday_in_week(days)):
        days = [merged]
    if len(parts) > 1 or not all(map(_names_one_or_a_range, (days, hours))):
        return None
    # In "Tuesday to 10", Tuesday is where the thing stands, and not where it goes.
    starts = [each[0] for each in (days, hours) if each]
    if any(piece.lead == "to" and piece is not pieces[0] for piece in starts):
        return None
    moment = Moment(lead=pieces[0].lead, all_day="all day" in parts, is_own_week=is_own_week)
    if parts == ["lunchtime"] and not hours:
        moment = moment._replace(hour=Hour(time(12, 30)))
    elif parts and parts[0] in PARTS and parts != ["lunchtime"]:
        moment = moment._replace(part=parts[0])
    if days:
        first, last = _days_of(days[0]), _days_of(days[-1])
        moment = moment._replace(days=first, last_day=_after(first, last) if days[1:] else None)
        if days[0].lead in ("of", "from") and first.last > first.first and not days[1:]:
            moment = moment._replace(last_day=first.last)
    if hours:
        start, end = _hours_of(hours, moment.part)
        moment = moment._replace(hour=start, end=end)
    return moment


def _names_one_or_a_range(pieces: Sequence[Piece]) -> bool:
    if len(pieces) == 2:
        is_list = pieces[1].lead == "and" and pieces[0].lead != "between"
        is_move = pieces[0].lead == "on" and pieces[1].lead == "to"
        return pieces[1].lead in _ENDS_A_RANGE and not (is_list or is_move)
    is_a_span = (
        len(pieces) == 1 and isinstance(days := pieces[0].value, Days) and days.last > days.first
    )
    is_led_astray = bool(pieces) and pieces[0].lead in (
        "since",
        "and",
        "-",
        *(() if is_a_span else ("of",)),
    )
    return len(pieces) < 2 and not is_led_astray


def _as_period(pieces: Sequence[Piece]) -> Period | None:
    days = [piece for piece in pieces if isinstance(piece.value, Days)]
    hours = [piece for piece in pieces if isinstance(piece.value, Hour)]
    parts = [piece.value for piece in pieces if piece.value in PARTS]
    if pieces[0].lead in ("to", "and") or (days and days[0].lead in ("to", "a", "-")):
        return None
    period = Period(is_deadline=any(piece.lead in _DEADLINE_LEADS for piece in pieces))
    if len(days) == 2 and (merged := _weekday_in_week(days)):
        days = [merged]
    if days:
        if not (spans := _span_days(days)):
            return None
        period = period._replace(days=spans)
    for part in parts[:1]:
        assert isinstance(part, str)
        period = period._replace(opens=PARTS[part][0], closes=PARTS[part][1], part=part)
    return _with_hours(period, hours) if hours else period


def _span_days(pieces: Sequence[Piece]) -> tuple[Days, ...]:
    lead, days = pieces[0].lead, _days_of(pieces[0])
    if len(pieces) == 2 and lead != "on" and _names_one_or_a_range(pieces):
        if lead == "" and pieces[1].lead in ("to", "a"):
            return ()  # That is where something moves from, and where to.
        return (Days(days.first, _after(days, _days_of(pieces[1]))),)
    if pieces[1:]:
        is_list = all(piece.lead in ("and", "", "of") for piece in pieces[1:])
        return tuple(map(_days_of, pieces)) if is_list and pieces[-1].lead == "and" else ()
    if lead in ("by", "until"):
        return (Days(date.min, days.last),)
    if lead == "before":
        return (Days(date.min, days.first - timedelta(1)),)
    if lead == "after":
        return (Days(days.last + timedelta(1), date.max),)
    return (days._replace(last=date.max),) if lead == "since" else (days,)


def _with_hours(period: Period, pieces: Sequence[Piece]) -> Period | None:
    lead = pieces[0].lead
    if lead == "to" or len(pieces) > 2:
        return None
    start, end = _hours_of(pieces, period.part)
    if end is not None:
        if lead in ("on", "") and pieces[1].lead != "-":
            return None
        return period._replace(opens=to_minutes(start.at), closes=to_minutes(end) or DAY_MINUTES)
    if lead in ("before", "by", "until"):
        return period._replace(closes=to_minutes(start.at) or DAY_MINUTES)
    if lead in ("after", "since"):
        return period._replace(opens=to_minutes(start.at))
    return None if start.is_bare and lead in ("", "for", "of") else period._replace(hour=start)


def _hours_of(pieces: Sequence[Piece], part: str | None) -> tuple[Hour, time | None]:
    """Give a time, or the two ends of a range. In "7-9pm", the end settles the start."""
    start, *ends = (_settle(p.value, part) for p in pieces if isinstance(p.value, Hour))
    if not ends:
        return start, None
    first, end = to_minutes(start.at), ends[0]
    if start.either_half and first + NOON < to_minutes(end.at):
        start = Hour(start.at.replace(hour=start.at.hour + 12))
    if end.either_half and end.at <= start.at and end.at.hour < 12:
        end = Hour(end.at.replace(hour=end.at.hour + 12))
    return start._replace(is_bare=False), end.at


def _settle(hour: Hour, part: str | None) -> Hour:
    if not (hour.either_half and part):
        return hour
    return Hour(hour.at.replace(hour=hour.at.hour % 12 + 12 * (part != "morning")))


def _weekday_in_week(pieces: Sequence[Piece]) -> Piece | None:
    """Join "next week" and "on Tuesday"."""
    week, day = sorted(map(_days_of, pieces), key=lambda days: days.first - days.last)
    is_week = (week.last - week.first).days == 6
    if not is_week or day.weekday is None or pieces[1].lead not in ("", "on", "of"):
        return None
    chosen = week.first + timedelta(day.weekday)
    return Piece(pieces[0].lead, Days(chosen, chosen))


def _after(first: Days, last: Days) -> date:
    """Give the end of a range. In "Friday to Tuesday", it is the Tuesday after that Friday."""
    if last.weekday is None:
        return last.last
    return first.first + timedelta((last.weekday - first.first.weekday()) % 7)


def _days_of(piece: Piece) -> Days:
    assert isinstance(piece.value, Days)
    return piece.value


def usual_hour(part: str) -> time:
    """Return when something starts that was only given a part of the day."""
    return time({"morning": 9, "afternoon": 14, "evening": 19}[part])
