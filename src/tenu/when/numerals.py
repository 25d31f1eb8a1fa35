"""Read small numbers and ranks, in digits or in words."""

from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.words import numbered

_SMALL = numbered(
    *("one|un|une", "two|deux", "three|trois", "four|quatre", "five|cinq", "six", "seven|sept"),
    *("eight|huit", "nine|neuf", "ten|dix", "eleven|onze", "twelve|douze", "thirteen|treize"),
    *("fourteen|quatorze", "fifteen|quinze", "sixteen|seize", "seventeen|dix sept"),
    *("eighteen|dix huit", "nineteen|dix neuf"),
    start=1,
)
_TENS = lexicon(
    {
        "twenty|vingt": 20,
        "thirty|trente": 30,
        "forty|fourty|quarante": 40,
        "fifty|cinquante": 50,
        "sixty|soixante": 60,
        "seventy|soixante dix": 70,
        "eighty|quatre vingt|quatre vingts": 80,
        "ninety|quatre vingt dix": 90,
    }
)
_RANKS = numbered(
    *("first|premier|premiers|premiere", "second|deuxieme|deuxiemes", "third|troisieme|troisiemes"),
    *("fourth|quatrieme|quatriemes", "fifth|cinquieme", "sixth|sixieme", "seventh|septieme"),
    *(
        "eighth|huitieme",
        "ninth|nineth|neuvieme",
        "tenth|dixieme",
        "eleventh|onzieme",
        "twelfth|twelth|douzieme",
    ),
    *("thirteenth|treizieme", "fourteenth|quatorzieme", "fifteenth|quinzieme", "sixteenth"),
    *("seventeenth", "eighteenth", "nineteenth", "twentieth|vingtieme"),
    start=1,
) | lexicon({"thirtieth": 30})

NUMBER_WORDS = frozenset({*_SMALL, *_TENS})
RANK_WORDS = frozenset({*_RANKS, "twenty", "thirty"})


def is_digits(word: str) -> bool:
    """Tell whether a word is made of ASCII digits alone."""
    return word.isascii() and word.isdigit()


def read_digits(reader: Reader, shortest: int = 1, longest: int = 4) -> int | None:
    """Read a number written with `shortest` to `longest` digits."""
    word = reader.peek()
    if not (is_digits(word) and shortest <= len(word) <= longest):
        return None
    reader.at += 1
    return int(word)


def read_number(reader: Reader) -> int | None:
    """Read `21`, `twenty-one` or `vingt et un`."""
    if reader.peek() not in NUMBER_WORDS:
        return read_digits(reader)
    if tens := reader.pick(_TENS):
        if reader.take("et un|et une"):
            return tens + 1
        # French goes on counting: "soixante-douze", "quatre-vingt-quinze".
        below = 20 if reader.peek(-1) in ("soixante", "vingt") and tens >= 60 else 10
        return tens + (_read_unit(reader, below) or 0)
    return reader.pick(_SMALL)


@attempt
def read_rank(reader: Reader) -> int | None:
    """Read `21st`, `twenty-first` or `1er`."""
    if (number := read_digits(reader, longest=2)) is not None:
        return number if reader.take("st|nd|rd|th|er|ers|ere|e|eme|emes|ieme|ier") else None
    tens = reader.pick(_TENS) or 0
    rank = reader.pick(_RANKS)
    return tens + rank if rank else None


@attempt
def _read_unit(reader: Reader, below: int) -> int | None:
    unit = reader.pick(_SMALL)
    return unit if unit and unit < below else None
