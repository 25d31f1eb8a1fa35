"""Cut from a phrase the window that comes with no date: `in the morning`, `le soir`."""

import re

from tenu.kit.phrases import CutPhrase
from tenu.when.windows import read_window

_PART = r"morning|afternoon|evening|night|matin(?:[ée]e)?|apr[èe]s[- ]midi|soir(?:[ée]e)?"
# With a noun after it, or "for" before it, a part of the day describes something else.
_LONE_PART = (
    r"(?<!\S)(?<!pour )(?:in the |at (?=night)|dans la |dans l['’]|en (?=\w+[ée]e\b)"
    r"|le (?=(?:matin|soir)\b)|l['’](?=apr))"
    rf"(?P<value>{_PART})s?(?=\s*+(?:$|[,.;#]))"
)
_FIRST_THING = r"(?i)first thing(?= \0)|(?<=\0 )(?:first thing|(?:à la )?première heure)(?= *+$)"
_PART_IN_RULE = rf"(?i) (?P<value>{_PART}|nuit)s?\b"
_ONLY_EVERY = r"(?i)(every|each|chaque|tous les|toutes les)(?: (?:other|[0-9]+))?"
_DAY_WORDS = {"every": " day", "each": " day", "chaque": " jour"}


def take_part(phrase: CutPhrase) -> str | None:
    """Cut out `in the afternoon` or `le soir`, and return its window."""
    if not phrase.mentions("ning", "noon", "night", "matin", "midi", "soir", "first", "premi"):
        return None
    if "\0" in phrase.text and (early := re.search(_FIRST_THING, phrase.text)):
        phrase.cut(*early.span(), "window")
        return "morning"
    return phrase.take(_LONE_PART, read_window, "window")


def split_rule(rule: str) -> tuple[str, str | None]:
    """Split `every morning` into `every day`, which the Tasks plugin reads, and its window."""
    part = re.search(_PART_IN_RULE, rule)
    if part is None:
        return rule, None
    before, after = rule[: part.start()], rule[part.end() :]
    if every := re.fullmatch(_ONLY_EVERY, before):
        before = before.replace("outes les", "ous les")
        before += _DAY_WORDS.get(every[1].lower(), " jours")
    return before + after, read_window(part["value"])
