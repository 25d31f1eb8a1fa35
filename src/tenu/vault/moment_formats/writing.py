"""Write a date or a time in a format."""

from datetime import datetime

from tenu.core.saying import Lang
from tenu.vault.moment_formats.tokens import list_names, split_format, week_of

_WIDTHS = {"DDD": 1, "DDDD": 3, "Y": 4}
_ENGLISH_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def write_formatted(moment: datetime, format: str, lang: Lang) -> str:
    """Return a moment as Obsidian would write it in that language."""
    pieces = split_format(format, lang)
    return "".join(_write(text, moment, lang) if is_token else text for text, is_token in pieces)


def _write(token: str, moment: datetime, lang: Lang) -> str:
    half = "AM" if moment.hour < 12 else "PM"
    short_weekday = list_names("dates.short_weekdays", lang)[moment.weekday()]
    words = {
        "MMMM": list_names("dates.long_months", lang)[moment.month - 1],
        "MMM": list_names("dates.short_months", lang)[moment.month - 1],
        "dddd": list_names("dates.long_weekdays", lang)[moment.weekday()],
        "ddd": short_weekday,
        "dd": short_weekday[:2],
        "A": half,
        "a": half.lower(),
    }
    if token in words:
        return words[token]
    number = _number(token, moment, lang)
    if token.endswith("o"):
        return f"{number}{_ending(number, token, lang)}"
    if token in ("YY", "gg", "GG"):
        number %= 100
    return str(number).zfill(_WIDTHS.get(token, len(token)))


def _number(token: str, moment: datetime, lang: Lang) -> int:
    if token.startswith("DDD"):
        return moment.timetuple().tm_yday
    sunday_first = lang == "en"
    week_year, week = week_of(moment.date(), sunday_first=sunday_first)
    since_sunday = moment.isoweekday() % 7
    numbers = {
        "Y": moment.year,
        "Q": (moment.month + 2) // 3,
        "M": moment.month,
        "D": moment.day,
        "g": week_year,
        "w": week,
        "G": moment.isocalendar().year,
        "W": moment.isocalendar().week,
        "d": since_sunday,
        "e": since_sunday if sunday_first else moment.weekday(),
        "E": moment.isoweekday(),
        "H": moment.hour,
        "h": moment.hour % 12 or 12,
        "k": moment.hour or 24,
        "m": moment.minute,
        "s": moment.second,
    }
    return numbers[token[0]]


def _ending(number: int, token: str, lang: Lang) -> str:
    if lang == "en":
        return "th" if number % 100 in (11, 12, 13) else _ENGLISH_ENDINGS.get(number % 10, "th")
    if number == 1:
        return "re" if token in ("wo", "Wo") else "er"
    return "" if token == "Do" else "e"
