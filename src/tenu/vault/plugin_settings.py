"""What Tenu takes from the `data.json` of each of Obsidian's plugins.

People and other versions edit these files, so a value of the wrong type counts as not given.
"""

from typing import Any, NamedTuple

ISO_DAY = "YYYY-MM-DD"
ISO_TIME = "HH:mm"
ISO_MOMENT = f"{ISO_DAY} {ISO_TIME}"

_STATUS_OF_TYPE = {
    "TODO": "open",
    "IN_PROGRESS": "doing",
    "ON_HOLD": "blocked",
    "DONE": "done",
    "CANCELLED": "cancelled",
    "NON_TASK": "none",
}
_LONGEST_BLOCK_MINUTES = 24 * 60


class TasksPlugin(NamedTuple):
    global_filter: str = ""
    """The text that a checkbox must hold to be a task."""
    marks: tuple[tuple[str, str], ...] = ()
    """Each character, with the status that it means."""


class DayPlanner(NamedTuple):
    heading: str = "Day planner"
    """The part of a daily note that holds its events. If it is empty, any part may."""
    minutes: int = 30
    """The length of a line that has no end."""
    time_format: str = ISO_TIME


class ReminderPlugin(NamedTuple):
    day_format: str = ISO_DAY
    moment_format: str = ISO_MOMENT
    usual_time: str = "09:00"
    """When a reminder that has only a day rings."""
    links_days: bool = False
    reads_parentheses: bool = False
    """Whether the plugin is on, and rings for `(@…)`."""


class KanbanPlugin(NamedTuple):
    day_trigger: str = "@"
    time_trigger: str = "@@"
    day_format: str = ISO_DAY
    time_format: str = ISO_TIME
    links_days: bool = False


def read_tasks_plugin(data: Any) -> TasksPlugin:
    """Read the global filter and the statuses. Of two for one character, the first counts."""
    statuses = get(data, "statusSettings")
    marks: dict[str, str] = {}
    for status in [*get_list(statuses, "coreStatuses"), *get_list(statuses, "customStatuses")]:
        symbol, meaning = get(status, "symbol"), _STATUS_OF_TYPE.get(get_text(status, "type"))
        if isinstance(symbol, str) and len(symbol) == 1 and symbol.isprintable() and meaning:
            marks.setdefault(symbol, meaning)
    return TasksPlugin(get_text(data, "globalFilter"), tuple(marks.items()))


def read_day_planner(data: Any) -> DayPlanner:
    """Read the planner's heading, its usual length and its way of writing a time."""
    usual = DayPlanner()
    has_heading = isinstance(get(data, "plannerHeading"), str)
    # To the plugin's JavaScript, 45, 45.0 and "45" are one length.
    stated = str(get(data, "defaultDurationMinutes")).removesuffix(".0")
    minutes = int(stated) if stated.isdecimal() and len(stated) < 10 else 0
    has_minutes = 0 < minutes < _LONGEST_BLOCK_MINUTES
    return DayPlanner(
        heading=get_text(data, "plannerHeading") if has_heading else usual.heading,
        minutes=minutes if has_minutes else usual.minutes,
        time_format=get_text(data, "timestampFormat") or usual.time_format,
    )


def read_reminder_plugin(data: Any) -> ReminderPlugin:
    """Read how reminders are written, and when one with no time rings."""
    settings, usual = get(data, "settings"), ReminderPlugin()
    return ReminderPlugin(
        day_format=get_text(settings, "dateFormat") or usual.day_format,
        moment_format=get_text(settings, "dateTimeFormat") or usual.moment_format,
        usual_time=get_text(settings, "reminderTime") or usual.usual_time,
        links_days=get(settings, "linkDatesToDailyNotes") is True,
        reads_parentheses=get(settings, "enableReminderPluginReminderFormat") is not False,
    )


def read_kanban_plugin(data: Any, inherited: KanbanPlugin) -> KanbanPlugin:
    """Read the plugin's settings, or those of one board, over the ones that they replace."""
    links_days = get(data, "link-date-to-daily-note")
    return KanbanPlugin(
        day_trigger=get_text(data, "date-trigger") or inherited.day_trigger,
        time_trigger=get_text(data, "time-trigger") or inherited.time_trigger,
        day_format=get_text(data, "date-format") or inherited.day_format,
        time_format=get_text(data, "time-format") or inherited.time_format,
        links_days=links_days if isinstance(links_days, bool) else inherited.links_days,
    )


def get(settings: Any, key: str) -> Any:
    """Return a setting of any type, or `None`."""
    return settings.get(key) if isinstance(settings, dict) else None


def get_list(settings: Any, key: str) -> list[Any]:
    """Return a setting that is a list, or an empty one."""
    value = get(settings, key)
    return value if isinstance(value, list) else []


def get_text(settings: Any, key: str) -> str:
    """Return a setting that is one line of text, or an empty one."""
    value = get(settings, key)
    is_one_line = isinstance(value, str) and len(value.strip().splitlines()) == 1
    return value.strip() if is_one_line else ""
