"""The hours of a context, from lines such as `Hours @home: 18:30-21:00; Sat-Sun 10:00-18:00`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from tenu.core.errors import Invalid
from tenu.core.text import fold, one_line
from tenu.index.routine import DayRoutine, Routine, Slot, apply_rule, split_phrases

WeekHours = tuple[tuple[Slot, ...], ...]
"""The slots of each day, from Monday to Sunday."""

HOURS = r"(?:work(?:ing)? )?hours|(?:heures|horaires?)(?: de travail)?"
CONTEXT_NAME = r"\w(?:[\w/.'’-]*\w)?"
MOST_NAME_WORDS = 3
NO_HOURS: WeekHours = ((),) * 7
_MENTION = rf'@ ?({CONTEXT_NAME}|"[^"@]+")'
_MENTIONS = rf"(?P<names>{_MENTION}(?:(?:[ ,&/]|and |et )+{_MENTION})*)"
_WORD = rf"(?:{HOURS})"
_LINK = r"(?:[ :(]|for |at |of |pour |de |à )*"
_SHAPES = (
    # `Hours @home: TIMES`, also with no colon, or with the colon before the context.
    rf"{_WORD}{_LINK}{_MENTIONS}\)?(?P<days>[^:0-9]*:)?(?P<times>.*)",
    # `Hours Saturday @home: TIMES`
    rf"{_WORD}(?P<days>[^:0-9@]*){_MENTIONS} ?:(?P<times>.*)",
    # `@home hours: TIMES` and `@home: TIMES`
    rf"{_MENTIONS}(?: {_WORD})?(?P<days>[^:0-9]*:)(?P<times>.*)",
    # `Hours: TIMES @home`. After several phrases, it might be meant for the last one alone.
    rf"{_WORD}(?P<days>[^:0-9]*:)(?P<times>[^;@]*){_MENTIONS}",
)


class ContextRule(NamedTuple):
    """What one line says: the contexts as it spells them, and their phrases."""

    contexts: tuple[str, ...]
    phrases: tuple[str, ...]


def read_context_name(typed: str) -> str:
    """Return a context's name without its "@", or refuse one that a line could not hold."""
    name = one_line(typed).lstrip("@").strip('" ')
    if not re.fullmatch(rf"{CONTEXT_NAME}(?: {CONTEXT_NAME}){{0,{MOST_NAME_WORDS - 1}}}", name):
        raise Invalid("profile.unfit_context", name=typed)
    return name


def mention(context: str) -> str:
    """Return a context as a line names it: `@home`, or `@"deep work"`."""
    return f'@"{context}"' if " " in context else f"@{context}"


def read_context_rule(text: str) -> ContextRule | None:
    """Take apart a line about the hours of contexts. Give `None` for a line about anything else."""
    if "@" not in text:
        return None
    text = one_line(re.sub(r"[*`]", "", text))
    for shape in _SHAPES:
        match = re.fullmatch(shape, text, re.IGNORECASE)
        if match:
            days = (match["days"] or "").strip(" :()")
            phrases = [f"{days} {phrase}".strip() for phrase in split_phrases(match["times"])]
            names = [name.strip('" ') for name in re.findall(_MENTION, match["names"])]
            return ContextRule(tuple(names), tuple(phrases))
    return None


def apply_context_rule(
    known: Mapping[str, WeekHours], rule: ContextRule
) -> dict[str, WeekHours] | None:
    """Give the hours of a rule's contexts once it is applied, or `None` if it cannot be read."""
    if not rule.phrases:
        return None
    changed = {}
    for name in map(fold, rule.contexts):
        week: Routine = tuple(DayRoutine(0, hours) for hours in known.get(name, NO_HOURS))
        for phrase in rule.phrases:
            applied = apply_rule(week, "hours", phrase)
            if applied is None:
                return None
            week = applied
        changed[name] = tuple(day.hours for day in week)
    return changed
