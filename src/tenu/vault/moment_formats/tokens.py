"""Cut a format into its tokens, and number weeks as Moment.js does."""

import re
import unicodedata
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from tenu.core.messages import MESSAGES
from tenu.core.saying import Lang

_TOKEN = (
    r"Y{4}|YY|Y|g{4}|gg|G{4}|GG|Qo?|Mo|M{1,4}|DDDo|Do|D{1,4}|do|d{1,4}|[eE]|wo|ww?|Wo|WW?"
    r"|HH?|hh?|kk?|mm?|ss?|[aA]"
)
# What stands for a whole format, in English and in French.
_SHORTHANDS = {
    "LTS": ("h:mm:ss A", "HH:mm:ss"),
    "LT": ("h:mm A", "HH:mm"),
    "LLLL": ("dddd, MMMM D, YYYY h:mm A", "dddd D MMMM YYYY HH:mm"),
    "LLL": ("MMMM D, YYYY h:mm A", "D MMMM YYYY HH:mm"),
    "LL": ("MMMM D, YYYY", "D MMMM YYYY"),
    "L": ("MM/DD/YYYY", "DD/MM/YYYY"),
    "llll": ("ddd, MMM D, YYYY h:mm A", "ddd D MMM YYYY HH:mm"),
    "lll": ("MMM D, YYYY h:mm A", "D MMM YYYY HH:mm"),
    "ll": ("MMM D, YYYY", "D MMM YYYY"),
    "l": ("M/D/YYYY", "D/M/YYYY"),
}
_PIECE = (
    rf"\[(?P<quoted>[^\[\]]*)\]|\\(?P<escaped>{_TOKEN}|.)"
    rf"|(?P<shorthand>{'|'.join(_SHORTHANDS)})|(?P<token>{_TOKEN})|(?P<other>.)"
)


class Piece(NamedTuple):
    text: str
    is_token: bool


@cache
def split_format(format: str, lang: Lang) -> tuple[Piece, ...]:
    """Return a format's tokens, and the text between them."""
    pieces: list[Piece] = []
    for match in re.finditer(_PIECE, unicodedata.normalize("NFC", format)):
        if match.lastgroup == "shorthand":
            pieces += split_format(_SHORTHANDS[match[0]][lang == "fr"], lang)
        else:
            pieces.append(Piece(match[match.lastgroup or 0], is_token=match.lastgroup == "token"))
    return tuple(pieces)


def list_names(key: str, lang: Lang) -> list[str]:
    """Return the names of the months or of the weekdays. The latter begin with Monday."""
    return MESSAGES[key][lang == "fr"].split()


def first_day_of_weeks(year: int, *, sunday_first: bool) -> date:
    """Return the day on which week 1 begins.

    In English it is the Sunday on or before 1 January. French weeks are those of ISO 8601.
    """
    if not sunday_first:
        return date.fromisocalendar(year, 1, 1)
    new_year = date(year, 1, 1)
    return new_year - timedelta(new_year.isoweekday() % 7)


def week_of(day: date, *, sunday_first: bool) -> tuple[int, int]:
    """Return the year that a day's week is counted in, and its number there."""
    year = day.year + 1
    while first_day_of_weeks(year, sunday_first=sunday_first) > day:
        year -= 1
    return year, (day - first_day_of_weeks(year, sunday_first=sunday_first)).days // 7 + 1
