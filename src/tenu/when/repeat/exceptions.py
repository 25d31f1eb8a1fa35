"""Read the days that a rule leaves out: `except Sunday`, `sauf en août`."""

from dataclasses import replace

from tenu.when.reader import Reader, attempt
from tenu.when.repeat.choices import Choices, read_choices
from tenu.when.repeat.rule import Repeat
from tenu.when.steps import DAY, WEEK, YEAR
from tenu.when.words import MONTHS

EXCEPT = (
    "except|except for|excepting|excluding|excl|excl .|apart from|aside from|other than|skipping"
    "|with the exception of|sauf|excepte|hormis|hors|a part|a l exception|a l exception des"
)
# These have other uses: "every day, but Sunday is best".
_LOOSE_EXCEPT = "but|but not|not|never|bar|save|minus|skip|mais pas|pas|jamais|mais jamais|sans"
_ALL_WEEK = frozenset((0, weekday) for weekday in range(7))
_ALL_YEAR = frozenset(range(1, 13))
_MOST_ALTERNATIVES = 6


@attempt
def read_exception(reader: Reader, rule: Repeat) -> Repeat | None:
    """Return the rule without the weekdays or the months that are named next."""
    is_loose = not reader.take(EXCEPT)
    if is_loose and not reader.take(_LOOSE_EXCEPT):
        return None
    skipped = Choices()
    for _ in range(_MOST_ALTERNATIVES):
        if not _read_skipped(reader, skipped):
            break
    if not skipped or skipped.month_days or skipped.positions or _names_one_day(reader):
        return None
    if is_loose and reader.sees("is|are|was|est|c est|off"):
        return None
    # "Except Sundays in August" would lose every Sunday, and all of August.
    if skipped.weekdays and skipped.months:
        return None
    if skipped.months:
        return _without_months(rule, skipped.months)
    return _without_weekdays(rule, skipped.weekdays)


@attempt
def _read_skipped(reader: Reader, skipped: Choices) -> bool | None:
    reader.take("or|nor|ou|ni")
    reader.take("at|during|over|pendant|durant|au mois|le mois|les mois")
    start = reader.at
    read_choices(reader, skipped)
    return True if reader.at > start else None


def _names_one_day(reader: Reader) -> bool:
    """Tell `except Sunday 18 October` and `sauf dimanche prochain` from every Sunday."""
    if reader.peek().isdigit():
        return reader.peek(1) in MONTHS or reader.peek(1) in ("", "st", "nd", "rd", "th", "/")
    return reader.sees("prochain|next|this")


def _without_months(rule: Repeat, months: set[int]) -> Repeat | None:
    kept = (rule.months or _ALL_YEAR) - months
    if not kept or (rule.unit == YEAR and not rule.months):
        return None
    return replace(rule, months=kept)


def _without_weekdays(rule: Repeat, weekdays: set[tuple[int, int]]) -> Repeat | None:
    if not weekdays <= _ALL_WEEK or not rule.weekdays <= _ALL_WEEK:
        return None
    # "Every week except Sunday" names no day to keep.
    if not (rule.weekdays or rule.month_days or rule.unit == DAY):
        return None
    kept = (rule.weekdays or _ALL_WEEK) - weekdays
    if not kept:
        return None
    if (rule.unit, rule.interval) == (DAY, 1):
        return replace(rule, unit=WEEK, weekdays=kept)
    return replace(rule, weekdays=kept)
