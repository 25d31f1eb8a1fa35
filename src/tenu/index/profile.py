"""Read what the settings and the profile note say about time, sources, and notes to ignore."""

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import NamedTuple

from tenu.core.errors import Invalid
from tenu.core.saying import Message
from tenu.core.settings import SETTINGS, Settings
from tenu.core.text import fold
from tenu.index.context_hours import (
    HOURS,
    ContextRule,
    WeekHours,
    apply_context_rule,
    read_context_rule,
)
from tenu.index.routine import (
    DEFAULT_ROUTINE,
    Routine,
    apply_rule,
    split_at_midnight,
    split_phrases,
)
from tenu.index.sources import Role, source_key
from tenu.index.values import WRITTEN_DAY, read_moment
from tenu.vault.escape import unescape
from tenu.vault.note import Note
from tenu.vault.sections import find_section

TIME_SECTION = ("time", "temps", "emploi du temps", "schedule")
IGNORED_SECTION = ("ignored", "ignores")
SOURCES_SECTION = ("sources",)
_ROLES: dict[str, Role] = {
    "tasks": "tasks",
    "taches": "tasks",
    "checklist": "checklist",
    "liste": "checklist",
}
TIME_SETTINGS = ("hours", "capacity", "gap", "lunch", "focus", "protected")
_RULES = {
    "hours": HOURS,
    "capacity": r"capacity|capacite",
    "gap": r"gaps?|buffer|breaks?|pauses?|marge|battement",
    "lunch": r"lunch|dejeuner|diner|repas",
    "focus": r"focus(?: hours)?|(?:heures de )?concentration",
    "protected": r"protected(?: slots?)?|(?:creneaux? )?protegee?s?",
    "low_energy": r"low energy|energie (?:basse|faible)|(?:basse|faible) energie",
}
_OFF = r"(?:days? )?off|holidays?|vacation|conges?|vacances|absence"
# A list item, or a line with no bullet that still reads as `Key: 5h` or `Hours @home: none`.
_ITEM = re.compile(
    r"\s*(?:[-*+]|\d+[.)])\s+(\S.*)"
    r"|([\w *]{3,30}\s?:.*\d.*|(?i:[*\s]*(?:hours|heures|horaires?)\b[^:]*@.*)|\W*@.*:.*\d.*)"
)


class Profile(NamedTuple):
    routine: Routine
    ignored: tuple[str, ...] = ()
    days_off: tuple[tuple[date, date], ...] = ()
    problems: tuple[Message, ...] = ()
    context_hours: Mapping[str, WeekHours] = {}
    """The hours of each context that has its own, by its folded name without "@"."""
    sources: Mapping[str, Role] = {}
    """Those of tasks and of checklists. The archives are what is `ignored`."""

    def is_off(self, day: date) -> bool:
        """Tell whether a day is one of the days off."""
        return any(first <= day <= last for first, last in self.days_off)


def read_profile(settings: Settings, note: Note | None) -> Profile:
    """Return the hours, days off and ignored paths that the settings and the note give."""
    routine = read_routine(settings)
    if note is None:
        return Profile(split_at_midnight(routine))
    problems, off = [], days_off_lines(note, settings.day_first)
    of_contexts = context_lines(note)
    context_hours: dict[str, WeekHours] = {}
    for line, text in _items(note, TIME_SECTION):
        if line in off:
            continue
        where = {"path": note.path, "line": line, "value": text}
        if line in of_contexts:
            hours = apply_context_rule(context_hours, of_contexts[line])
            if hours is None:
                problems.append(Message("profile.unreadable_context_hours", **where))
            else:
                context_hours |= hours
        elif changed := _apply_line(routine, text):
            routine = changed
        else:
            problems.append(Message("plan.unreadable_rule", **where))
    sources = source_lines(note)
    for line, text in _items(note, SOURCES_SECTION):
        if line not in sources:
            problems.append(Message("sources.unreadable", path=note.path, line=line, value=text))
    return Profile(
        split_at_midnight(routine),
        ignored=tuple(ignored_lines(note).values()),
        days_off=tuple(off.values()),
        problems=tuple(problems),
        context_hours=context_hours,
        sources={source_key(path): role for path, role in sources.values()},
    )


def read_routine(settings: Settings) -> Routine:
    """Return the week's routine as the settings alone give it, not yet split at midnight."""
    routine = DEFAULT_ROUTINE
    for name in TIME_SETTINGS:
        routine = apply_phrases(routine, name, getattr(settings, name))
    return routine


def apply_phrases(routine: Routine, name: str, phrases: Iterable[str]) -> Routine:
    """Return the routine with one setting's phrases applied, or refuse one of them."""
    for phrase in phrases:
        if not (changed := apply_rule(routine, name, phrase)):
            example = SETTINGS[name]["example"]
            raise Invalid("plan.unreadable_setting", name=name, value=phrase, example=example)
        routine = changed
    return routine


def ignored_lines(note: Note) -> dict[int, str]:
    """Return the paths that the profile note lists as ignored, by line number."""
    return {line: unescape(text).strip("/") for line, text in _items(note, IGNORED_SECTION)}


def source_lines(note: Note) -> dict[int, tuple[str, Role]]:
    """Read lines such as `Tasks: Clients` and `Checklist: Trips/Packing.md`, by line number."""
    sources = {}
    for line, text in _items(note, SOURCES_SECTION):
        word, _, given = text.partition(":")
        role, path = _ROLES.get(fold(word).strip("* ")), unescape(given).strip()
        if role and path:
            sources[line] = (path, role)
    return sources


def days_off_lines(note: Note, day_first: bool) -> dict[int, tuple[date, date]]:
    """Read lines such as `Off: 2026-12-24 to 2026-12-31 Holidays`. Both days are included."""
    spans = {}
    for line, text in _items(note, TIME_SECTION):
        key, _, phrase = text.replace("**", "").partition(":")
        if re.fullmatch(_OFF, fold(key)):
            moments = [read_moment(day[0], day_first) for day in re.finditer(WRITTEN_DAY, phrase)]
            days = [moment[0] for moment in moments if moment]
            if 0 < len(days) == len(moments) <= 2 and days[0] <= days[-1]:
                spans[line] = (days[0], days[-1])
    return spans


def rule_lines(note: Note, name: str) -> dict[int, str]:
    """Give the lines that state one rule, each as its phrases."""
    rules = ((line, _read_rule(text)) for line, text in _items(note, TIME_SECTION))
    return {line: "; ".join(rule[1]) for line, rule in rules if rule and rule[0] == name}


def context_lines(note: Note) -> dict[int, ContextRule]:
    """Give the lines that state the hours of contexts, readable or not, by line number."""
    rules = ((line, read_context_rule(text)) for line, text in _items(note, TIME_SECTION))
    return {line: rule for line, rule in rules if rule}


def _apply_line(routine: Routine | None, text: str) -> Routine | None:
    if not (rule := _read_rule(text)):
        return None
    for phrase in rule[1]:
        routine = routine and apply_rule(routine, rule[0], phrase)
    return routine


def _read_rule(text: str) -> tuple[str, list[str]] | None:
    key, _, phrases = text.replace("**", "").partition(":")
    if "@" in key or read_context_rule(text):
        return None
    for name, spellings in _RULES.items():
        # The days may also follow the key: `Capacity Friday: 3h`.
        if match := re.match(rf"(?:{spellings})\b", fold(key)):
            days = fold(key)[match.end() :]
            return name, [f"{days} {phrase}".strip() for phrase in split_phrases(phrases) or [""]]
    return None


def _items(note: Note, section: tuple[str, ...]) -> Iterator[tuple[int, str]]:
    for line in find_section(note.lines, section) or ():
        if item := _ITEM.match(note.lines[line - 1]):
            yield line, (item[1] or item[2]).strip()
