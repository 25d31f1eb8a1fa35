"""Tell what the plugin's statuses and priorities, which each vault names, mean to Tenu."""

import re
from collections.abc import Sequence

from tenu.core.text import fold
from tenu.index.task import Priority, Status
from tenu.index.values import NO_PRIORITY, read_priority
from tenu.vault.tasknotes import Choice, TaskNotesSettings

# The plugin only knows whether a status completes a task. The rest is told by its name.
_CANCELLED = r"cancell?ed|dropped|abandoned|won'?t (?:do|fix)|skipped|annulee?|abandonnee?"
_DOING = r"in ?progress|doing|(?<!not )started|ongoing|active|wip|en cours"
_BLOCKED = r"blocked|waiting|on hold|paused|bloquee?|en attente|en pause"
_SOMEDAY = r"someday|maybe|un jour|peut etre"


def find_choice(choices: Sequence[Choice], written: str) -> Choice:
    """Return the choice that a note names, by its value or else by its label."""
    by_value = (choice for choice in choices if fold(choice.value) == fold(written))
    by_label = (choice for choice in choices if fold(choice.label) == fold(written))
    return next(by_value, None) or next(by_label, None) or Choice(written, "")


def status_meaning(choice: Choice) -> Status:
    """Return the status that one of the plugin's stands for."""
    if choice.is_skipped or _is_named(choice, _CANCELLED):
        return "cancelled"
    if choice.is_completed:
        return "done"
    if _is_named(choice, _BLOCKED):
        return "blocked"
    if _is_named(choice, _DOING):
        return "doing"
    return "open"


def is_someday(choice: Choice) -> bool:
    """Tell whether a status puts a task off to some day."""
    return _is_named(choice, _SOMEDAY)


def status_value(settings: TaskNotesSettings, status: Status) -> str | None:
    """Return what to write for a status, or `None` if the vault has no such status."""
    fitting = [
        choice.value
        for choice in settings.statuses
        if status_meaning(choice) == status and not is_someday(choice)
    ]
    return _prefer(settings.default_status, fitting)


def priority_meaning(settings: TaskNotesSettings, choice: Choice) -> Priority | None:
    """Return a priority by its name, else by its weight against that of the default one."""
    for name in filter(None, (choice.value, choice.label)):
        if fold(name) in NO_PRIORITY:
            return None
        if known := read_priority(name):
            return known
    if choice not in settings.priorities:
        return None
    weights = sorted({each.weight for each in settings.priorities})
    default = find_choice(settings.priorities, settings.default_priority)
    usual = default.weight if default in settings.priorities else weights[(len(weights) - 1) // 2]
    above = [weight for weight in weights if weight > usual]
    below = [weight for weight in weights if weight < usual]
    if choice.weight in above:
        return "highest" if len(above) > 1 and choice.weight == above[-1] else "high"
    if choice.weight in below:
        return "lowest" if len(below) > 1 and choice.weight == below[0] else "low"
    return None


def priority_value(settings: TaskNotesSettings, priority: Priority | None) -> str | None:
    """Return what to write for a priority, or `None` if the vault has no such priority."""
    choices = settings.priorities
    fitting = [each.value for each in choices if priority_meaning(settings, each) == priority]
    return _prefer(settings.default_priority, fitting)


def _prefer(default: str, values: list[str]) -> str | None:
    if default in values:
        return default
    # "None" says that nothing was chosen, so any other value is a better one to write.
    return min(values, key=lambda value: value == "none", default=None)


def _is_named(choice: Choice, names: str) -> bool:
    words = re.sub("[-_]", " ", fold(f"{choice.value} / {choice.label}"))
    return re.search(rf"\b(?:{names})\b", words) is not None
