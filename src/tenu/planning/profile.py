"""Read what the settings and the profile note say about time, and about notes to ignore."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tenu.core.errors import Invalid
from tenu.core.messages import Message
from tenu.core.settings import SETTINGS, Settings
from tenu.core.text import fold
from tenu.planning.routine import DEFAULT_ROUTINE, Routine, apply_rule
from tenu.vault.escape import unescape
from tenu.vault.note import Note
from tenu.vault.sections import find_section

TIME_SECTION = ("time", "temps")
IGNORED_SECTION = ("ignored", "ignores")
TIME_SETTINGS = ("hours", "capacity", "gap", "lunch", "focus", "protected")
_RULES = {
    "hours": r"(?:work(?:ing)? )?hours|(?:heures|horaires?)(?: de travail)?",
    "capacity": r"capacity|capacite",
    "gap": r"gaps?|buffer|breaks?|pauses?|marge|battement",
    "lunch": r"lunch|dejeuner|diner|repas",
    "focus": r"focus(?: hours)?|(?:heures de )?concentration",
    "protected": r"protected(?: slots?)?|(?:creneaux? )?protegee?s?",
    "low_energy": r"low energy|energie (?:basse|faible)|(?:basse|faible) energie",
}
_ITEM = re.compile(r"\s*[-*+]\s+(\S.*)")


@dataclass(frozen=True)
class Profile:
    routine: Routine
    ignored: tuple[str, ...] = ()
    problems: tuple[Message, ...] = ()


def read_profile(settings: Settings, note: Note | None) -> Profile:
    routine = read_routine(settings)
    if note is None:
        return Profile(routine)
    problems = []
    for line, text in _items(note, TIME_SECTION):
        if changed := _apply_line(routine, text):
            routine = changed
        else:
            problems.append(Message("plan.unreadable_rule", path=note.path, line=line, value=text))
    return Profile(routine, tuple(ignored_lines(note).values()), tuple(problems))


def read_routine(settings: Settings) -> Routine:
    routine = DEFAULT_ROUTINE
    for name in TIME_SETTINGS:
        for phrase in getattr(settings, name):
            if not (changed := apply_rule(routine, name, phrase)):
                example = SETTINGS[name]["example"]
                raise Invalid("plan.unreadable_setting", name=name, value=phrase, example=example)
            routine = changed
    return routine


def ignored_lines(note: Note) -> dict[int, str]:
    return {line: unescape(text).strip("/") for line, text in _items(note, IGNORED_SECTION)}


def _apply_line(routine: Routine | None, text: str) -> Routine | None:
    key, _, phrases = text.replace("**", "").partition(":")
    for name, spellings in _RULES.items():
        # The days may also follow the key: `Capacity Friday: 3h`.
        if match := re.match(rf"(?:{spellings})\b", fold(key)):
            for phrase in phrases.split(";"):
                stated = f"{fold(key)[match.end() :]} {phrase}"
                routine = routine and apply_rule(routine, name, stated)
            return routine
    return None


def _items(note: Note, section: tuple[str, ...]) -> Iterator[tuple[int, str]]:
    for line in find_section(note.lines, section) or ():
        if item := _ITEM.match(note.lines[line - 1]):
            yield line, item[1].strip()
