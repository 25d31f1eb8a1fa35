"""The shape of a person's week, from plain lines such as `Protected: Tue 14:00-16:00 Gym`."""

import re
from typing import NamedTuple

from tenu.core.messages import MESSAGES
from tenu.core.text import fold
from tenu.when.clock_times import DAY_MINUTES, read_times
from tenu.when.lengths import read_length

WEEKDAYS, WEEKEND, WEEK = range(5), range(5, 7), range(7)


class Slot(NamedTuple):
    """Minutes from midnight. Hours that run into the next day end past `DAY_MINUTES`."""

    start: int
    end: int
    label: str = ""


class DayRoutine(NamedTuple):
    """The working hours, capacity and reserved times of one weekday."""

    capacity: int
    hours: tuple[Slot, ...] = (Slot(9 * 60, 18 * 60),)
    gap: int = 5
    lunch: tuple[Slot, ...] = (Slot(12 * 60, 13 * 60),)
    protected: tuple[Slot, ...] = ()
    focus: tuple[Slot, ...] = ()
    low_energy: tuple[Slot, ...] = ()


Routine = tuple[DayRoutine, ...]
"""From Monday to Sunday."""

DEFAULT_ROUTINE: Routine = (DayRoutine(6 * 60),) * 5 + (DayRoutine(2 * 60),) * 2

_DAY_NAMES = {
    spelling: (weekday,)
    for names in MESSAGES["dates.long_weekdays"]
    for weekday, name in enumerate(names.lower().split())
    for spelling in (name[:3], name[:4], name[:5], name, name + "s")
} | {
    **dict.fromkeys(("weekday", "weekdays", "semaine"), tuple(WEEKDAYS)),
    **dict.fromkeys(("weekend", "weekends", "week-end", "week-ends"), tuple(WEEKEND)),
    **dict.fromkeys(("daily", "day", "jours"), tuple(WEEK)),
}
_THROUGH = ("-", "–", "to", "a", "au")
_FILLERS = ("on", "at", "from", "every", "and", "le", "les", "du", "de", "en", "et", "tous")
_NOTHING = ("none", "off", "no", "0", "aucun", "aucune", "non", "rien", "repos")
_RESERVED = ("lunch", "protected", "focus", "low_energy")
# Other ways to write a range, each with the spelling that `read_times` knows.
_RESPELLINGS = (
    (r"\b(?:midnight|minuit)\b", "0:00"),
    (r"\b(?:noon|midi)\b", "12:00"),
    (r"\b([0-9]{1,2})\.([0-5][0-9])\b", r"\1:\2"),
    # "10-18" can only be of the 24-hour clock, whereas "9-5" and "7-9" are in doubt.
    (r"(?<![\w:])([0-9]{1,2}) ?[-–] ?(1[3-9]|2[0-4])(?![\w:])", r"\1:00-\2:00"),
)


def apply_rule(routine: Routine, name: str, phrase: str) -> Routine | None:
    """Give the routine with one rule applied, or `None` if the phrase cannot be read."""
    days, rest = _take_days(" ".join(phrase.split()))
    if name in ("capacity", "gap"):
        minutes, days = _read_minutes(rest, days)
        if minutes is None or minutes > DAY_MINUTES:
            return None
        if name == "capacity" and not days:
            # A bare figure is about working days: it may shorten a weekend, never lengthen it.
            return tuple(
                day_routine._replace(
                    capacity=minutes if n in WEEKDAYS else min(minutes, day_routine.capacity)
                )
                for n, day_routine in enumerate(routine)
            )
        return _change(routine, days, name, minutes)
    if name == "hours":
        rest = _respell(rest)
    slots, label = _read_slots(rest)
    for word in () if days else re.finditer(r"(?<!\S)\S", label):
        # The days may come last: `9:00-10:00 Gym on Tuesdays`.
        days, after = _take_days(label[word.start() :])
        if days and not after:
            label = label[: word.start()].strip()
            break
        days = set()
    if name == "low_energy" and days and not rest:
        slots = (Slot(0, DAY_MINUTES),)
    if not slots:
        return _change(routine, days, name, ()) if fold(rest) in _NOTHING else None
    if label and name not in ("protected", "lunch", "focus"):
        return None
    slots = tuple(slot._replace(label=label) for slot in slots)
    return _change(routine, days, name, slots, adding=name in ("protected", "low_energy", "focus"))


def split_at_midnight(routine: Routine) -> Routine:
    """Move the part of each reserved time that is past midnight to the next weekday.

    Working hours stay whole, since a night's work belongs to the day on which it begins.
    """
    days = []
    for weekday, day_routine in enumerate(routine):
        eve = routine[weekday - 1]
        reserved = {}
        for name in _RESERVED:
            overnight = [slot for slot in getattr(eve, name) if slot.end > DAY_MINUTES]
            tails = [Slot(0, slot.end - DAY_MINUTES, slot.label) for slot in overnight]
            own = getattr(day_routine, name)
            heads = [slot._replace(end=min(slot.end, DAY_MINUTES)) for slot in own]
            reserved[name] = (*tails, *heads)
        days.append(day_routine._replace(**reserved))  # type: ignore[arg-type]
    return tuple(days)


def split_phrases(text: str) -> list[str]:
    """Cut a rule into its phrases: at semicolons, and at a comma or an "and" between two."""
    phrases = []
    for part in text.split(";"):
        start = 0
        for joint in re.finditer(r",|\s(?:and|et)\b", part):
            if _are_two_phrases(part[start : joint.start()], part[joint.end() :]):
                phrases.append(part[start : joint.start()])
                start = joint.end()
        phrases.append(part[start:])
    return [phrase.strip() for phrase in phrases if phrase.strip()]


def _are_two_phrases(first: str, second: str) -> bool:
    """Tell `9h-12h, Sat 10h-18h` and `9h-12h Mon, 10h-18h Sat` from `9h-12h, 14h-18h`."""
    slots, label = _read_slots(_respell(_take_days(first)[1]))
    next_days, next_times = _take_days(second)
    if not (slots and next_times[:1].isdigit()):
        return False
    if not label:
        return bool(next_days)
    last_days, rest = _take_days(label)
    return bool(last_days) and not (rest or next_days)


def _respell(text: str) -> str:
    for pattern, spelling in _RESPELLINGS:
        text = re.sub(pattern, spelling, text, flags=re.IGNORECASE)
    return text.rstrip(". ")


def _change(
    routine: Routine, days: set[int], name: str, value: object, *, adding: bool = False
) -> Routine:
    return tuple(
        day_routine._replace(**{name: getattr(day_routine, name) + value if adding else value})  # type: ignore[arg-type]
        if weekday in (days or WEEK)
        else day_routine
        for weekday, day_routine in enumerate(routine)
    )


def _take_days(phrase: str) -> tuple[set[int], str]:
    """Read the days that lead a phrase, and give the rest of it."""
    days: list[int] = []
    position, through = 0, False
    word = re.compile(r"[\s,/.&:()]*(week-ends?|[^\W\d_]+|[-–]|$)", re.IGNORECASE)
    while (match := word.match(phrase, position)) and match.end() > position:
        name = fold(match[1])
        if name in _DAY_NAMES and through and days:
            span = (_DAY_NAMES[name][0] - days[-1]) % 7
            days += [(days[-1] + step) % 7 for step in range(1, span + 1)]
        elif name in _DAY_NAMES:
            days += _DAY_NAMES[name]
        elif name not in (*_THROUGH, *_FILLERS, ""):
            break
        position, through = match.end(), name in _THROUGH
    return set(days), phrase[position:].lstrip(" ,.:")


def _read_minutes(text: str, days: set[int]) -> tuple[int | None, set[int]]:
    """Read a length, and the days that follow it if none came before."""
    words = re.sub(r"\s?(?:/\s?|per |a |par )(?:day|jour)$", "", fold(text)).split()
    for count in range(min(len(words), 4), 0, -1):
        later, rest = _take_days(" ".join(words[count:]))
        stated = " ".join(words[:count])
        minutes = 0 if stated in _NOTHING else read_length(stated)
        if minutes is not None and not rest and not (days and later):
            return minutes, days or later
    return None, days


def _read_slots(text: str) -> tuple[tuple[Slot, ...], str]:
    slots: list[Slot] = []
    while (times := read_times(text)) and times.end and times.end > times.start:
        slots.append(Slot(times.start, times.end))
        text = re.sub(r"^[\s,:–-]*(?:(?:and|et)\s(?=\d))?", "", text[times.length :])
    return tuple(slots), text
