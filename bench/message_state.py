"""Read what a workspace holds, and tell what changed between two readings.

Tasks, events, days off and sittings all become items: plain values under the names that the
labels of `conversations/` use.
"""

import re
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

import recurring_ical_events
from icalendar import Calendar

from tenu.index.task import Task
from tenu.tasks.finding import select_bare_tasks
from tenu.workspace import Workspace

TODAY = date(2026, 10, 12)
ZONE = ZoneInfo("Europe/Paris")
SERIES_UNTIL = date(2026, 11, 30)
"""The occurrences of a series are compared up to this day."""

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_FREQUENCIES = {"day": "daily", "week": "weekly", "month": "monthly", "year": "yearly"}
_IN_ENGLISH = {
    r"une? (\w+) sur deux|every other (\w+day)": r"every 2 weeks on \1\2",
    r"jours? (ouvr\w+|de (la )?semaine)|en semaine": "weekday",
    r"(du lundi au vendredi|monday to friday)": "weekday",
    r"tous les|toutes les|chaque|each": "every",
    r"fois par|times (a|per)": "a",
    r"\b(une|once)\b": "1",
    r"\b(deux|two|twice|other)\b": "2",
    r"\b(trois|three)\b": "3",
    r"\bjours?\b": "day",
    r"\bsemaines?\b": "week",
    r"\bmois\b": "month",
    r"\b(ans|années?)\b": "year",
    r"\bdaily\b": "every day",
    r"\bweekly\b": "every week",
    r"\bmonthly\b": "every month",
    "lundi": "monday",
    "mardi": "tuesday",
    "mercredi": "wednesday",
    "jeudi": "thursday",
    "vendredi": "friday",
    "samedi": "saturday",
    "dimanche": "sunday",
}
"""A task's line keeps its repeat rule in the person's own words."""


@dataclass(frozen=True)
class Item:
    kind: str
    """`task`, `reminder`, `event`, `off` or `log`."""
    place: str
    """A task's `note:line`, an event's UID, an occurrence's `UID@day`, or else its day."""
    values: dict[str, Any]

    @property
    def title(self) -> str:
        return self.values.get("title", "")


@dataclass(frozen=True)
class Change:
    """An item as it was and as it is. One that was removed has the status `cancelled`."""

    old: Item | None
    new: Item

    @property
    def fields(self) -> set[str]:
        """The names of the values that differ."""
        before = self.old.values if self.old else {}
        return {name for name, value in self.new.values.items() if value != before.get(name)}

    def __str__(self) -> str:
        names = sorted(self.fields)
        if self.old is None:
            values = ", ".join(f"{name} {self.new.values[name]!r}" for name in names)
            return f"new {self.new.kind}: {values}"
        steps = (f"{n} {self.old.values.get(n)!r} → {self.new.values[n]!r}" for n in names)
        return f"{self.old.kind} {self.old.title!r} ({self.old.place}): {', '.join(steps)}"


def read_state(ws: Workspace) -> list[Item]:
    """Return every task, event, day off and sitting."""
    ws.index.refresh()
    tasks = [_task_item(task) for task in select_bare_tasks(ws.index, TODAY, "1")]
    calendar = ws.vault.root / ws.own_path("notes.calendar_file")
    return [*tasks, *_event_items(calendar.read_bytes()), *_off_items(ws), *_log_items(ws)]


def compare(before: list[Item], after: list[Item]) -> list[Change]:
    """Return the changes. The next task of a ticked series is none, and a new series is one."""
    gone, come, changes = list(before), list(after), []
    for clue in _CLUES:
        for old in list(gone):
            new = next((item for item in come if clue(item) == clue(old)), None)
            if new is not None:
                gone.remove(old)
                come.remove(new)
                changes.append(Change(old, new))
    for old in gone:
        changes.append(Change(old, Item(old.kind, old.place, old.values | {"status": "cancelled"})))
    changes = [change for change in changes if change.fields]

    ticked = [change.new for change in changes if change.new.values.get("status") == "done"]
    continued = {item.title for item in ticked if item.values["repeat"]}
    series = set()
    for new in come:
        uid = new.place.partition("@")[0]
        if new.title in continued or (new.kind == "event" and uid in series):
            continue
        series.add(uid)
        changes.append(Change(None, new))
    return changes


def _family(item: Item) -> str:
    return "task" if item.kind == "reminder" else item.kind


def _by_title(item: Item) -> Hashable:
    """Know a task by its title, and anything else by its place."""
    if _family(item) == "task":
        return "task", item.title
    return item.kind, item.place


def _by_title_and_dates(item: Item) -> Hashable:
    """Pair an open task with its ticked line, before the next of its series can be taken for it."""
    if _family(item) == "task" and item.values["repeat"]:
        return "series", item.title, item.values["due"], item.values["scheduled"]
    return _by_title(item)


_CLUES: list[Callable[[Item], Hashable]] = [
    lambda item: (item.kind, tuple(item.values.items())),
    _by_title_and_dates,
    _by_title,
    lambda item: (_family(item), item.place),
]
"""The ways to know an item again, the surest first. The last finds a task that was renamed."""


def _task_item(task: Task) -> Item:
    values = {
        "title": re.sub(r"\s*#(someday|un-jour)\b", "", task.title),
        "status": task.status,
        "due": _day(task.due),
        "scheduled": _day(task.scheduled),
        "start": _day(task.start),
        "time": _clock(task.due_time),
        "by": _clock(task.end_by),
        "window": task.window,
        "minutes": task.estimate_min,
        "left": task.left_min,
        "priority": task.priority,
        "project": task.project,
        "waiting": task.waiting,
        "someday": task.someday or None,
        "repeat": _task_repeat(task),
    }
    return Item("reminder" if task.is_reminder else "task", task.source, values)


def _task_repeat(task: Task) -> str | None:
    """Spell a rule in one way, so that `every week` on a Friday is `every Friday`."""
    if not task.repeat:
        return None
    rule = task.repeat.lower()
    for pattern, words in _IN_ENGLISH.items():
        rule = re.sub(pattern, words, rule)
    if quota := re.search(r"(\d+) (?:a|per) (week|month)", rule):
        return f"{quota[1]} a {quota[2]}"
    days = [name[:2] for name in _WEEKDAYS if name in rule]
    if "weekday" in rule:
        days = [name[:2] for name in _WEEKDAYS[:5]]
    if period := re.search(r"every (\d+ )?(day|week|month|year)s?\b", rule):
        interval, frequency = int(period[1] or 1), _FREQUENCIES[period[2]]
    elif days:
        interval, frequency = 1, "weekly"
    else:
        return rule
    return _spell_repeat(frequency, interval, days, task.scheduled or task.due)


def _spell_repeat(frequency: str, interval: int, days: list[str], first: date | None) -> str:
    words = [frequency] if interval == 1 else [str(interval), frequency]
    if frequency == "weekly" and not days and first:
        days = [_WEEKDAYS[first.weekday()][:2]]
    if frequency == "weekly":
        words += [name[:2] for name in _WEEKDAYS if name[:2] in days]
    return " ".join(words)


@cache
def _event_items(ics: bytes) -> list[Item]:
    """Read the file itself, so that the judge does not rest on the code that it judges."""
    calendar = Calendar.from_ical(ics)
    events = calendar.walk("VEVENT")
    rules = {str(event["UID"]): event["RRULE"] for event in events if "RRULE" in event}
    items = [_event_item(event, None) for event in events if str(event["UID"]) not in rules]
    for event in recurring_ical_events.of(calendar).between(date(2026, 9, 1), SERIES_UNTIL):
        if str(event["UID"]) in rules:
            items.append(_event_item(event, rules[str(event["UID"])]))
    standing = [item for item in items if item.values["status"] != "cancelled"]
    return sorted(standing, key=lambda item: item.values["day"])


def _event_item(event: Any, rule: Any) -> Item:
    start, end = _local(event.start), _local(event.end)
    place, repeat = str(event["UID"]), None
    if rule:
        first = _local(event["RECURRENCE-ID"].dt).date()
        days = [str(day).lower() for day in rule.get("BYDAY", [])]
        place += f"@{_day(first)}"
        repeat = _spell_repeat(rule["FREQ"][0].lower(), rule.get("INTERVAL", [1])[0], days, first)
    guests = event.get("ATTENDEE", [])
    if not isinstance(guests, list):
        guests = [guests]
    names = sorted(str(guest.params.get("CN", guest)) for guest in guests)
    is_cancelled = str(event.get("STATUS", "")).upper() == "CANCELLED"
    values = {
        "title": str(event.get("SUMMARY", "")),
        "status": "cancelled" if is_cancelled else "open",
        "day": _day(start.date()),
        "time": _clock(start.time()) if isinstance(event.start, datetime) else None,
        "minutes": (end - start) // timedelta(minutes=1),
        "location": str(event.get("LOCATION", "")) or None,
        "attendees": ", ".join(names) or None,
        "repeat": repeat,
    }
    return Item("event", place, values)


def _off_items(ws: Workspace) -> Iterator[Item]:
    days = set()
    for first, last in ws.profile().days_off:
        days |= {first + timedelta(n) for n in range((last - first).days + 1)}
    for day in sorted(days):
        yield Item("off", str(day), {"day": _day(day)})


def _log_items(ws: Workspace) -> Iterator[Item]:
    """A timer that runs is a sitting with no minutes."""
    for day, minutes, title in ws.index.rows("SELECT day, minutes, title FROM sittings"):
        values = {"title": title, "day": _day(date.fromisoformat(day)), "minutes": minutes}
        yield Item("log", f"{day} {title}", values)


def _local(bound: datetime | date) -> datetime:
    if not isinstance(bound, datetime):
        return datetime.combine(bound, time())
    if bound.tzinfo:
        bound = bound.astimezone(ZONE)
    return bound.replace(tzinfo=None)


def _day(day: date | None) -> str | None:
    """Write a day as `10-15`, with its year only if that is another."""
    return day and str(day).removeprefix(f"{TODAY.year}-")


def _clock(moment: time | None) -> str | None:
    return moment and f"{moment:%H:%M}"
