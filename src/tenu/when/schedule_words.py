"""Read the words of a reminder's or a job's schedule, more freely than those of a title.

In a title, "tonight" is a day with no time and "en semaine" is no rule.
"""

import re
from datetime import time

from tenu.when.reader import split_tokens
from tenu.when.repeat.finding import find_repeat, read_repeat
from tenu.when.words import AFTERNOON, EVENING, MORNING

_USUAL_HOURS = {MORNING: 9, AFTERNOON: 14, f"{EVENING}|tonight|tonite": 19}
_PLURAL_DAY = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days|weekdays|weekends)"
_JOURS = r"(?:(?:lun|mar|mercre|jeu|vendre|same)dis|dimanches|week-?ends)"
_EXCEPTION = (
    r"(?i)\b(?:except\w*|excl\w*|apart from|other than|sauf|hormis|hors|[àa] part"
    rf"|(?:but|not|never|pas|jamais) (?=(?:on |les |en )?(?:{_PLURAL_DAY}|{_JOURS}|semaine)))"
)
_RULES = {
    r"en semaine|les jours (?:ouvr[ée]s|de semaine)|du lundi au vendredi": "tous les jours ouvrés",
    r"(?:from )?monday (?:to|through) friday|during the week": "every weekday",
    rf"(?:on )?(?={_PLURAL_DAY}\b)(\w+)s": r"every \1",
    rf"les ({_JOURS})": r"tous les \1",
}


def usual_time(text: str) -> time | None:
    """Return the time that stands for the part of the day that the text names."""
    words = " ".join(split_tokens(text))
    hours = (hour for part, hour in _USUAL_HOURS.items() if re.search(rf"\b(?:{part})s?\b", words))
    return next(map(time, hours), None)


def within_part(at: time, text: str) -> time:
    """Move an hour past noon if the text asks for it: "every evening at 8" is 20:00."""
    usual = usual_time(text)
    later = usual and usual.hour > 12 and usual.hour - 14 <= at.hour < 12 and at.hour > 0
    return at.replace(hour=at.hour + 12) if later and not re.search(r"(?i)\d ?am", text) else at


def spell_repeat(text: str) -> str:
    """Write "on weekdays" or "les lundis" as the rule that `find_repeat` knows."""
    span = find_repeat(text)
    # The days of "except on weekends" are no rule.
    wanted = re.split(_EXCEPTION, text, maxsplit=1)[0]
    for words, rule in _RULES.items():
        if not (found := re.search(rf"(?i)\b(?:{words})\b", wanted)):
            continue
        before, after = text[: found.start()], text[found.end() :]
        if not span:
            return before + found.expand(rule) + after
        # "Every morning at 8 on weekdays" is one rule, in two pieces.
        if span[1] < found.start() and read_repeat(f"{text[slice(*span)]} {found[0]}"):
            return f"{before[: span[1]]} {found[0]}{before[span[1] :]}{after}"
    return text
