"""What can be wrong with a phrase that has the form of a date or a time."""

from datetime import date, timedelta
from enum import Enum, auto

from tenu.when.steps import MONTH
from tenu.when.words import MONTHS, WEEKDAYS


class Flaw(Enum):
    NO_SUCH_DAY = auto()
    WRONG_WEEKDAY = auto()
    BACKWARDS = auto()
    UNKNOWN_ZONE = auto()


def has_wrong_weekday(words: list[str], day: date, today: date) -> bool:
    """Tell whether the words of a date, from its weekday on, disagree with one another."""
    if words[0] not in WEEKDAYS:
        return False
    rest = [word for word in words[1:] if word not in (",", ".", "the", "le")]
    is_numbered = bool(rest) and (rest[0].isdigit() or rest[0] in MONTHS)
    if not is_numbered or (words[0] == "mar" and day.month == 3):
        return False
    if WEEKDAYS[words[0]][0][1] != day.weekday():
        return True
    if rest[0] != str(day.day) or any(word in MONTHS or word.isdigit() for word in rest[1:]):
        return False
    if any(word.startswith(("week", "semaine")) for word in rest):
        return False
    # "Thursday 14" is one of the next two 14ths. A later one that fits is an accident.
    return day > (MONTH * 2).add_to(today) - timedelta(1)
