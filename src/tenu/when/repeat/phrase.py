"""Read a repeat rule in English or French words."""

from tenu.when.numerals import read_number, read_rank
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.repeat.choices import Choices, read_choices, sees_weekday
from tenu.when.repeat.endings import read_ending
from tenu.when.repeat.positions import place_in_period
from tenu.when.repeat.rule import Reading, Repeat
from tenu.when.steps import DAY, MONTH, QUARTER, STEPS, WEEK, YEAR, CalendarStep
from tenu.when.words import AFTERNOON, EVENING, EVERY, MORNING, word_set

Period = tuple[CalendarStep, int]

_MOST_ENDINGS = 6
_PARTS_OF_DAY = f"{MORNING}|{AFTERNOON}|{EVENING}|matins|soirs|nuits"
_ADVERBS = lexicon(
    {
        "daily|everyday|quotidien|quotidienne|quotidiennement": (DAY, 1),
        "weekly|hebdo|hebdomadaire|hebdomadairement": (WEEK, 1),
        "biweekly|bi weekly|fortnightly": (WEEK, 2),
        "monthly|mensuel|mensuelle|mensuellement": (MONTH, 1),
        "quarterly|trimestriel|trimestrielle|trimestriellement": (MONTH, 3),
        "semestriel|semestrielle|semestriellement": (MONTH, 6),
        "yearly|annual|annually|annuel|annuelle|annuellement": (YEAR, 1),
    }
)
_QUARTERS = word_set(
    "quarter quarterly trimestre trimestres trimestriel trimestrielle trimestriellement"
)
_EDGES = lexicon({"start|beginning|debut|debuts": 1, "end|fin|fins": -1})
_SHORT_EDGES = lexicon({"month end": (MONTH, 1), "quarter end": (MONTH, 3), "year end": (YEAR, 1)})
_WORKING_WEEK = frozenset((0, weekday) for weekday in range(5))


@attempt
def read_phrase(reader: Reader) -> Reading | None:
    """Read the longest rule that starts here. The word `every` may be left out."""
    rule = _read_edge(reader) or _read_days(reader)
    if rule is None:
        return None
    reading = Reading(rule)
    for _ in range(_MOST_ENDINGS):
        longer = read_ending(reader, reading)
        if longer is None:
            break
        reading = longer
    return reading


@attempt
def _read_days(reader: Reader) -> Repeat | None:
    """Read a period and the days that are chosen in it, in either order."""
    start, choices = reader.at, Choices()
    every = reader.take(EVERY)
    period = (None if every else reader.pick(_ADVERBS)) or _read_period(reader)
    read_choices(reader, choices, is_frequent=period is not None and period[0] in (DAY, WEEK))
    if choices.weekdays and (weeks := _read_one_in(reader)):
        period = WEEK, weeks
    is_counted_within = False
    if choices and not period:
        is_counted_within = reader.sees("of|de|du")
        period = _read_closing_period(reader)
        if not (period or _is_enough(reader, choices, after_every=bool(every))):
            return None
    elif period and choices:
        _read_same_period(reader, period)
    if not (period or choices):
        return None
    if choices.weekdays:
        reader.take(_PARTS_OF_DAY)
    unit, interval = period or (_implied_unit(choices), 1)
    days = frozenset(choices.weekdays), frozenset(choices.month_days), frozenset(choices.months)
    rule = Repeat(unit, interval, *days, positions=frozenset(choices.positions))
    is_quarterly = _is_quarterly(reader, start, rule)
    return place_in_period(rule, is_quarterly=is_quarterly, is_counted_within=is_counted_within)


def _is_enough(reader: Reader, choices: Choices, *, after_every: bool) -> bool:
    """Tell whether days make a rule with no period. `Every 3` and `the last` do not."""
    if choices.months:
        return True
    if choices.positions:
        # "Every second working day" is no day of the month.
        return after_every and max(choices.positions) <= 1
    return bool(choices.weekdays) or (after_every and _was_rank(reader))


@attempt
def _read_edge(reader: Reader) -> Repeat | None:
    """Read `at the end of every month`, `chaque début de trimestre` or `every month end`."""
    start = reader.at
    reader.take(f"{EVERY}|at the|the|a la|au|en|la|le")
    edge, period = -1, reader.pick(_SHORT_EDGES)
    if period is None:
        edge = reader.pick(_EDGES) or 0
        period = _read_closing_period(reader) if edge and reader.sees("of|de|du|d") else None
    if period is None or period[0] == DAY:
        return None
    rule = Repeat(*period, month_days=frozenset({edge}))
    if rule.unit == WEEK:
        rule = Repeat(*period, weekdays=_WORKING_WEEK, positions=frozenset({edge}))
    is_quarterly = _is_quarterly(reader, start, rule)
    return place_in_period(rule, is_quarterly=is_quarterly, is_counted_within=True)


def _is_quarterly(reader: Reader, start: int, rule: Repeat) -> bool:
    """Tell the calendar's quarters from `every 3 months`."""
    words = reader.words[start : reader.at]
    return (rule.unit, rule.interval) == (MONTH, 3) and not _QUARTERS.isdisjoint(words)


@attempt
def _read_same_period(reader: Reader, period: Period) -> Period | None:
    """Read the end of `every month on the last day of the month`, which adds nothing."""
    again = _read_closing_period(reader) if reader.sees("of|du|de") else None
    return again if again in (period, (period[0], 1)) else None


@attempt
def _read_period(reader: Reader) -> Period | None:
    """Read `2 weeks`, `other week`, or the `other` of `every other Monday`."""
    rank = read_rank(reader)
    number = None
    if not rank:
        number = 2 if reader.take("other") else read_number(reader)
    if number is not None and sees_weekday(reader):
        return WEEK, number
    step = DAY if reader.take(_PARTS_OF_DAY) else reader.pick(STEPS)
    # These go on as "jours ouvrés", "week-end" or "1st day of the month", which choose days.
    is_working_day = reader.sees("ouvre|ouvres|ouvrable|ouvrables|travaille|travailles")
    is_week_part = step == WEEK and reader.sees("end|ends|day|days")
    if is_working_day or is_week_part or reader.sees("de semaine|de la semaine"):
        return None
    if not step or (rank and reader.sees("of|du|de")):
        return None
    times = rank or _read_one_in(reader) or (1 if number is None else number)
    if step in (DAY, YEAR):
        return step, times
    return (MONTH, step.months * times) if step.months else (WEEK, step.days // 7 * times)


@attempt
def _read_closing_period(reader: Reader) -> Period | None:
    """Read `of the month`, `de chaque mois` or `every other week` after the chosen days."""
    reader.take(",")
    link = reader.take("of the|of|du|de la|de l|de|d")
    if reader.take(EVERY):
        return _read_period(reader)
    step = reader.pick(STEPS) if link else None
    if step == QUARTER:
        return MONTH, 3
    return (step, 1) if step in (WEEK, MONTH, YEAR) else None


@attempt
def _read_one_in(reader: Reader) -> int | None:
    """Read the end of `une semaine sur deux` or `un lundi sur deux`."""
    if reader.peek(-2) not in ("un", "une", "1") or not reader.take("sur"):
        return None
    return read_number(reader)


def _was_rank(reader: Reader) -> bool:
    return reader.peek(-2).isdigit() and reader.peek(-1).isalpha()


def _implied_unit(choices: Choices) -> CalendarStep:
    is_counted = choices.positions or any(rank for rank, _ in choices.weekdays)
    if choices.weekdays and not is_counted:
        return WEEK
    return YEAR if choices.months else MONTH
