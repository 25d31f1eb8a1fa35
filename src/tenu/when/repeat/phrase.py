"""Read a repeat rule in English or French words."""

from dataclasses import replace

from tenu.when.numerals import read_number, read_rank
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.repeat.choices import Choices, read_choices, sees_weekday
from tenu.when.repeat.rule import Reading, Repeat
from tenu.when.steps import DAY, MONTH, STEPS, WEEK, YEAR, CalendarStep
from tenu.when.words import AFTERNOON, EVENING, MORNING
from tenu.when.written_dates import WrittenDate, read_named, read_numeric

EVERY = "every|each|chaque|tous les|toutes les"

Period = tuple[CalendarStep, int]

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
_WHEN_DONE = "when done|when completed|after completion|apres achevement|" + "|".join(
    f"{once} {done}"
    for once in ("une fois", "quand", "quand c est")
    for done in ("fait", "faite", "fini", "finie", "termine", "terminee")
)


@attempt
def read_phrase(reader: Reader) -> Reading | None:
    """Read the longest rule that starts here. The word `every` may be left out."""
    choices = Choices()
    every = reader.take(EVERY)
    period = (None if every else reader.pick(_ADVERBS)) or _read_period(reader)
    read_choices(reader, choices)
    if choices.weekdays and (weeks := _read_one_in(reader)):
        period = WEEK, weeks
    if choices and not period:
        period = _read_closing_period(reader)
        # "Every 3" and "the last" choose nothing until a month is named or meant.
        if not (period or choices.weekdays or choices.months or (every and _was_rank(reader))):
            return None
    if not (period or choices):
        return None
    if choices.weekdays:
        reader.take(_PARTS_OF_DAY)
    unit, interval = period or (_implied_unit(choices), 1)
    days = frozenset(choices.weekdays), frozenset(choices.month_days), frozenset(choices.months)
    reading = Reading(Repeat(unit, interval, *days))
    while longer := _read_ending(reader, reading):
        reading = longer
    return reading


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
    if reader.sees("ouvre|ouvres|ouvrable|ouvrables|de semaine|de la semaine|end|ends"):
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
    link = reader.take("of the|of|du|de l|de")
    if reader.take(EVERY):
        return _read_period(reader)
    step = reader.pick(STEPS) if link else None
    return (step, 1) if step in (MONTH, YEAR) else None


@attempt
def _read_one_in(reader: Reader) -> int | None:
    """Read the end of `une semaine sur deux` or `un lundi sur deux`."""
    if reader.peek(-2) not in ("un", "une", "1") or not reader.take("sur"):
        return None
    return read_number(reader)


def _was_rank(reader: Reader) -> bool:
    return reader.peek(-2).isdigit() and reader.peek(-1).isalpha()


def _implied_unit(choices: Choices) -> CalendarStep:
    if choices.weekdays and not any(rank for rank, _ in choices.weekdays):
        return WEEK
    return YEAR if choices.months else MONTH


@attempt
def _read_ending(reader: Reader, reading: Reading) -> Reading | None:
    """Add `when done`, an end date, a length or a count. Each is read at most once."""
    rule = reading.rule
    reader.take(",")
    start = reader.at
    if not rule.when_done and reader.take(_WHEN_DONE):
        return replace(reading, rule=replace(rule, when_done=True))
    endless = not (rule.until or rule.lasts)
    if endless and (until := _read_until(reader)):
        return replace(reading, rule=replace(rule, until=until))
    lead = reader.take("for|pendant|durant|pour")
    number_at = reader.at
    number = 1 if lead and reader.take("a") else read_number(reader)
    if number is None:
        return None
    if endless and lead and (step := reader.pick(STEPS)):
        lasts_at = reader.span(start, reader.at)
        return replace(reading, rule=replace(rule, lasts=step * number), lasts_at=lasts_at)
    count_at = reader.span(number_at, reader.at)
    counted = reader.take("time|times|fois|occurrence|occurrences")
    if rule.count is None and counted and not reader.sees("par|per|a day|a week|a month"):
        return replace(reading, rule=replace(rule, count=number), count_at=count_at)
    return None


@attempt
def _read_until(reader: Reader) -> WrittenDate | None:
    word = reader.take("until|until the|till|through|jusqu au|jusqu a")
    if not word:
        return None
    return read_named(reader) or read_numeric(reader, day_first=word.startswith("jusqu"))
