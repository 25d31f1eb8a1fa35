"""Read how long something takes: `45m`, `90 min`, `1h30`, `1,5h`."""

import re

from tenu.core.text import fold

_HOURS = r"(?:hours?|heures?|hrs?|h)"
_MINUTES = r"(?:minutes?|mins?|mn|m)"
_IN_WORDS = {
    "half an hour": 30,
    "an hour and a half": 90,
    "an hour": 60,
    "one hour": 60,
    "two hours": 120,
    "three hours": 180,
    "a quarter of an hour": 15,
    "a couple of hours": 120,
    "a couple hours": 120,
    "un quart d'heure": 15,
    "trois quarts d'heure": 45,
    "une demi-heure": 30,
    "une heure et demie": 90,
    "une heure": 60,
    "deux heures": 120,
    "trois heures": 180,
}
LENGTH = (
    rf"(?:(?P<hours>[0-9]{{1,3}}(?:[.,][0-9]{{1,2}})?)\s?{_HOURS}"
    rf"(?:\s?(?:and |et )?(?P<rest>[0-5]?[0-9])\s?{_MINUTES}|(?P<half> et demie?| and a half)"
    rf"|(?P<bare_rest>[0-5][0-9]|\s(?:15|30|45)))?"
    rf"|(?P<minutes>[0-9]{{1,5}})\s?{_MINUTES}"
    rf"|{'|'.join(_IN_WORDS)})".replace("'", "['’]")
)


def read_length(text: str) -> int | None:
    """Return the minutes that the whole text states. A number with no unit states nothing."""
    text = fold(text)
    if not (match := re.fullmatch(LENGTH, text)):
        return None
    if match["hours"]:
        rest = 30 if match["half"] else int(match["rest"] or match["bare_rest"] or 0)
        return round(float(match["hours"].replace(",", ".")) * 60) + rest
    return int(match["minutes"]) if match["minutes"] else _IN_WORDS[text]


def write_length(minutes: int) -> str:
    """Write minutes as `45m`, `2h` or `1h30`."""
    hours, rest = divmod(minutes, 60)
    if not hours:
        return f"{rest}m"
    return f"{hours}h{rest:02}" if rest else f"{hours}h"
