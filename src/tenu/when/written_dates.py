"""Read a date that names its month, by word or by number."""

from dataclasses import dataclass, replace
from datetime import MAXYEAR, date

from tenu.when.numerals import read_digits, read_number, read_rank
from tenu.when.reader import Reader, attempt
from tenu.when.steps import month_length
from tenu.when.words import MONTHS, SHORT_MONTHS, at_pause
from tenu.when.years import read_spelled_year

# Beside a month, any other number of four digits is a quantity.
LIKELY_YEARS = range(1900, 2200)
# Around 2100, eight years pass between two February 29ths.
_LONGEST_WAIT_YEARS = 8
SEPARATORS = "-|/|.|,|\\|‐|‑|–"
_RANK_ENDINGS = ("st", "nd", "rd", "th")
LAST_DAY = -1
"""As a day's number, it stands for the end of its month."""


@dataclass(frozen=True)
class WrittenDate:
    """A date as it was written: perhaps with no year, perhaps impossible."""

    year: int | None
    month: int
    day: int

    def resolve(self, today: date) -> date | None:
        """Return the date itself or, when it has no year, its next occurrence from today."""
        if self.year is not None:
            return self._in(self.year)
        years = range(today.year, today.year + _LONGEST_WAIT_YEARS + 1)
        return next((day for day in map(self._in, years) if day and day >= today), None)

    def _in(self, year: int) -> date | None:
        if not (1 <= year <= MAXYEAR and 1 <= self.month <= 12):
            return None
        length = month_length(year, self.month)
        if self.day == LAST_DAY:
            return date(year, self.month, length)
        return date(year, self.month, self.day) if 1 <= self.day <= length else None


@attempt
def read_numeric(reader: Reader, day_first: bool) -> WrittenDate | None:
    """Read `2026-10-09`, `9/10/26` or `9.10`; the order gives way when only the other fits."""
    year_first = len(reader.peek()) == 4
    first = read_digits(reader, 4, 4) if year_first else read_digits(reader, 1, 2)
    sign = reader.take_joined("/|-|.")
    second = read_digits(reader, 1, 2)
    if first is None or not sign or second is None:
        return None
    if year_first:
        day = read_digits(reader, 1, 2) if reader.take_joined(sign) else None
        return None if day is None else WrittenDate(first, second, day)
    day, month = (first, second) if day_first else (second, first)
    if month > 12:
        day, month = month, day
    return WrittenDate(_read_joined_year(reader, sign), month, day)


def read_named(reader: Reader) -> WrittenDate | None:
    """Read `9 octobre`, `the ninth of Oct`, `October 9th, 2026` or `2026-Oct-09`."""
    start = reader.at
    usual = _read_usual_order(reader)
    if usual and usual.year:
        return usual
    end, reader.at = reader.at, start
    if whole := _read_any_order(reader):
        return whole
    reader.at = end
    return usual


@attempt
def _read_any_order(reader: Reader) -> WrittenDate | None:
    """Read a day, a month and a full year, however they are ordered and set apart."""
    parts: dict[str, int] = {}
    start, is_joined, signs = reader.at, True, []
    for _ in range(3):
        if parts and not reader.take_joined("-|/|."):
            is_joined = False
            signs.append(reader.take(SEPARATORS))
            reader.take("the|on the")
        if year := _read_full_year(reader):
            parts["year"] = year
        elif month := read_month(reader):
            parts["month"] = month
        elif day := read_day_number(reader):
            parts["day"] = day
        else:
            return None
    if len(parts) < 3 or parts["day"] > 31:
        return None
    # In "March 2027, 3 of us", the number starts something new.
    is_ranked = reader.peek(-1) in _RANK_ENDINGS and at_pause(reader)
    is_plain = list(parts)[2] == "month" and not any(signs) and at_pause(reader)
    if list(parts)[2] != "year" and not (is_joined or is_ranked or is_plain):
        return None
    # "Invoice 12 - March 2027" is the invoice of a month.
    is_set_apart = signs[:1] not in ([], ["."]) and signs[1:] != signs[:1]
    if next(iter(parts)) == "day" and is_set_apart and reader.words[start + 1] == signs[0]:
        return None
    return WrittenDate(**parts)


@attempt
def _read_usual_order(reader: Reader) -> WrittenDate | None:
    follows_in = reader.peek(-1) == "in"
    if year := _read_full_year(reader):
        reader.take("-|/|,")
        if follows_in:
            reader.take("on|on the")
    written = _read_day_then_month(reader) or _read_month_then_day(reader)
    if not written:
        return None
    return replace(written, year=year or _read_joined_year(reader, "-|/|.") or read_year(reader))


@attempt
def _read_day_then_month(reader: Reader) -> WrittenDate | None:
    has_article = reader.peek(-1) == "the"
    if (day := read_day_number(reader)) is None:
        return None
    if not reader.take_joined("-|/|."):
        is_ranked = reader.peek(-1) in _RANK_ENDINGS
        reader.take("of|of next|of this|day of|de|d|jour de|jour d|/")
        if is_ranked and reader.peek(-1) in _RANK_ENDINGS and not reader.peek(2).isdigit():
            # "The 3rd in October", but not "came 3rd in October".
            reader.take(",|-|in" if has_article else ",|-")
    month = read_month(reader)
    return WrittenDate(None, month, day) if month else None


def _read_month_then_day(reader: Reader) -> WrittenDate | None:
    if not (month := read_month(reader)):
        return None
    if not reader.take_joined("-|/|.") and reader.take("-|/"):
        day = read_day_number(reader)
        return WrittenDate(None, month, day) if day and day <= 31 and _ends_text(reader) else None
    reader.take("the")
    # After a comma a plain number starts something new: "in October, 3 of us".
    day = read_rank(reader) if reader.take(",|, the|on the|, on the") else read_day_number(reader)
    return None if day is None else WrittenDate(None, month, day)


def _ends_text(reader: Reader) -> bool:
    return reader.words[reader.at :] in ([], ["."], ["?"], ["!"])


def read_month(reader: Reader) -> int | None:
    """Read the name of a month, in full or short, and return its number."""
    month = reader.pick(MONTHS)
    if month and reader.peek(-1) in SHORT_MONTHS and reader.peek(1).isalnum():
        reader.take(".")
    return month


@attempt
def read_day_number(reader: Reader) -> int | None:
    """Read a number that may be a day of the month: `9`, `9th`, `ninth` or `1er`."""
    if reader.sees("un|une"):
        return None
    number = read_rank(reader) or read_number(reader)
    return number if number is not None and number < 100 else None


@attempt
def read_year(reader: Reader) -> int | None:
    """Read the year that follows a date: `2026`, `, 2026`, `'26` or `twenty twenty-six`."""
    if reader.gap() == "" and reader.peek(-1) in MONTHS and len(reader.peek()) == 2:
        return _read_short_year(reader)  # "23Oct27"
    reader.take(",")
    if reader.take("'|’|‘"):
        return _read_short_year(reader)
    reader.take("of|in|in the year|of the year|de l an|de l annee")
    return _read_full_year(reader) or read_spelled_year(reader) or _read_old_year(reader)


@attempt
def _read_old_year(reader: Reader) -> int | None:
    """Read `1789`, but no `1430`, which is a time or a quantity."""
    year = read_digits(reader, 4, 4)
    return (
        year
        if year and 1500 < year < 1900 and (year % 5 or year % 100 > 59) and at_pause(reader)
        else None
    )


@attempt
def _read_full_year(reader: Reader) -> int | None:
    year = read_digits(reader, 4, 4)
    return year if year in LIKELY_YEARS else None


def _read_short_year(reader: Reader) -> int | None:
    year = read_digits(reader, 2, 2)
    return None if year is None else year + (2000 if year < 70 else 1900)


@attempt
def _read_joined_year(reader: Reader, signs: str) -> int | None:
    if not reader.take_joined(signs):
        return None
    reader.take("'|’")
    return _read_full_year(reader) or _read_short_year(reader)
