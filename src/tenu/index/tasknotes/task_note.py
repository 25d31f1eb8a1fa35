"""Recognise a note that is a task, and read the values of its properties."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, time
from typing import NamedTuple, TypeVar
from urllib.parse import unquote
from zoneinfo import ZoneInfo

from tenu.core.clock import YEARS
from tenu.core.text import fold, one_line
from tenu.index.conventions import Conventions
from tenu.vault.conflicts import blank_conflicts
from tenu.vault.escape import link_target
from tenu.vault.note import Note, note_name
from tenu.vault.properties import Properties
from tenu.vault.scan import is_within
from tenu.vault.tasknotes import TaskNotesSettings

T = TypeVar("T")

TAGS = "tags"
_LONGEST_QUOTE = 200
_MARKDOWN_LINK = re.compile(r"\[[^\]]*+\]\(<?([^>#]+?)(?:#[^>]*)?>?\)")


class Moment(NamedTuple):
    day: date
    at: time | None = None

    def __str__(self) -> str:
        return f"{self.day}T{self.at:%H:%M}" if self.at else str(self.day)


class TaskNote:
    """A note that is one task."""

    def __init__(self, note: Note, settings: TaskNotesSettings, zone: ZoneInfo) -> None:
        self.path = note.path
        self.settings = settings
        self.names = settings.names
        self.properties = Properties(blank_conflicts(note).lines)
        self.unreadable: dict[int, str] = {}
        """The properties that were asked for and could not be read, by line."""
        self._zone = zone

    @property
    def tags(self) -> list[str]:
        """Its tags, with no `#`."""
        return ["-".join(tag.lstrip("#").split()) for tag in self.properties.texts(TAGS)]

    @property
    def is_archived(self) -> bool:
        """Whether the plugin has put it away."""
        return fold(self.settings.archive_tag) in map(fold, self.tags)

    @property
    def title(self) -> str:
        """Its title property, else the name of its file."""
        stated = one_line(", ".join(self.properties.texts(self.names.title)))
        return stated or one_line(note_name(self.path)) or self.path

    def read(self, name: str, reader: Callable[[str], T | None]) -> T | None:
        """Return a property as a reader makes it out. One that it cannot is noted."""
        if not self.properties.items(name):
            return None
        value = reader(self.properties.text(name))
        if value is None:
            found = self.properties.find(name)[0]
            self.unreadable[found.line] = one_line(found.text)[:_LONGEST_QUOTE]
        return value

    def moment(self, name: str) -> Moment | None:
        """Return a property's day, with its time if it has one."""
        return self.read(name, self._read_moment)

    def day(self, name: str) -> date | None:
        """Return a property's day."""
        moment = self.moment(name)
        return moment.day if moment else None

    def days(self, name: str) -> list[date]:
        """Return the days of a list, each once, in the order in which they are written."""
        moments = map(self._read_moment, self.properties.texts(name))
        return [*dict.fromkeys(moment.day for moment in moments if moment)]

    def tracked_minutes(self) -> int:
        """Return the time of the plugin's own timer, without a session that is still running."""
        seconds = 0.0
        for entry in self.properties.items(self.names.time_entries):
            if not isinstance(entry, dict):
                continue
            start = self._read_instant(str(entry.get("startTime")))
            end = self._read_instant(str(entry.get("endTime")))
            if start and end:
                seconds += max(end.timestamp() - start.timestamp(), 0)
        return round(seconds / 60)

    def _read_moment(self, text: str) -> Moment | None:
        instant = self._read_instant(text)
        if instant is None:
            return None
        at = time(instant.hour, instant.minute) if ":" in text else None
        return Moment(instant.date(), at)

    def _read_instant(self, text: str) -> datetime | None:
        with suppress(ValueError, OverflowError):
            instant = datetime.fromisoformat(text.strip("[]"))
            instant = instant.replace(tzinfo=instant.tzinfo or self._zone).astimezone(self._zone)
            return instant if instant.year in YEARS else None
        return None


def read_task_note(note: Note, conventions: Conventions) -> TaskNote | None:
    """Return a note as a task, or `None` if the plugin would not take it for one."""
    settings = conventions.obsidian.tasknotes
    if settings is None or is_within(fold(note.path), [*map(fold, settings.excluded)]):
        return None
    task_note = TaskNote(note, settings, conventions.zone)
    return task_note if _is_marked(task_note) else None


def read_link(text: str) -> str:
    """Return the name of the note that a wikilink or a Markdown link leads to, or a bare name."""
    if link := _MARKDOWN_LINK.fullmatch(text):
        return one_line(note_name(unquote(link[1])))
    return one_line(link_target(text))


def _is_marked(task_note: TaskNote) -> bool:
    settings = task_note.settings
    if settings.tag is not None:
        # `task/home` is a kind of `task`.
        return any(f"{fold(tag)}/".startswith(f"{fold(settings.tag)}/") for tag in task_note.tags)
    if not settings.property_value:
        return bool(task_note.properties.items(settings.property_name))
    wanted = one_line(settings.property_value)
    values = task_note.properties.texts(settings.property_name)
    if wanted.lower() in ("true", "false"):
        return wanted.lower() in map(str.lower, values)
    return wanted in values
