"""Read a year in words: `twenty twenty-seven`, `two thousand and five`, `deux mille trente`."""

from tenu.when.numerals import read_number
from tenu.when.reader import Reader, attempt, lexicon

_CENTURIES = lexicon(
    {
        "two thousand|deux mille|deux mil": 2000,
        "nineteen hundred|mille neuf cent|mil neuf cent|dix neuf cent": 1900,
    }
)
_PAIRS = lexicon({"nineteen": 1900, "twenty": 2000})


@attempt
def read_spelled_year(reader: Reader) -> int | None:
    """Read a year from 1900 to 2099."""
    if century := reader.pick(_CENTURIES):
        return century + (_read_rest(reader) or 0)
    century = reader.pick(_PAIRS)
    is_single = bool(century and reader.take("oh|o"))
    rest = _read_rest(reader) if century and not reader.sees("and") else None
    return century + rest if century and rest and is_single == (rest < 10) else None


@attempt
def _read_rest(reader: Reader) -> int | None:
    reader.take("and")
    return None if reader.peek().isdigit() else read_number(reader)
