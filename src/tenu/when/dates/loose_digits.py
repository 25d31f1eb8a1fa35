"""Read a date in digits whose year shows what it is, whatever stands between its parts."""

from datetime import date

from tenu.when.dates.context import Context, Lead
from tenu.when.dates.times import ends_phrase
from tenu.when.numerals import is_digits, read_digits
from tenu.when.reader import Reader, attempt
from tenu.when.written_dates import LIKELY_YEARS, SEPARATORS, WrittenDate

_COMPACT_LENGTH = len("20261023")


@attempt
def read_loose_digits(reader: Reader, context: Context, lead: Lead) -> date | None:
    """Read `23 / 10 / 2026`, `le 23 10 2026` or `by 20261023`."""
    is_announced = lead in (Lead.ON, Lead.BY) or reader.peek(-1) in ("le", "date", "dated")
    word = reader.peek()
    if len(word) == _COMPACT_LENGTH and is_announced:
        reader.at += 1
        return _resolve([int(word[:4]), int(word[4:6]), int(word[6:])], context)
    if is_digits(reader.peek(-1)):
        return None
    first = read_digits(reader)
    sign = reader.take(SEPARATORS)
    second = read_digits(reader, 1, 2)
    same_sign = reader.take(SEPARATORS) == sign
    third = read_digits(reader)
    if first is None or second is None or third is None or not same_sign:
        return None
    # With only spaces or commas, they may be any three numbers.
    if sign in ("", ",") and not ends_phrase(reader, context):
        return None
    if sign == "," and not is_announced:
        return None
    return _resolve([first, second, third], context)


def _resolve(numbers: list[int], context: Context) -> date | None:
    if numbers[0] in LIKELY_YEARS:
        year, month, day = numbers
    elif context.day_first:
        day, month, year = numbers
    else:
        month, day, year = numbers
    if month > 12 and year == numbers[2]:
        day, month = month, day
    return WrittenDate(year, month, day).resolve(context.today) if year in LIKELY_YEARS else None
