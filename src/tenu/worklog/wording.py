"""Put the timer and the timesheet in words, for the terminal and the chat."""

from datetime import date

from tenu.core.saying import Message, joined
from tenu.worklog.timers import Timer
from tenu.worklog.timesheet import Grouping, TimeGroup, Timesheet


def describe_running(timer: Timer) -> Message:
    """Say what is being timed, and whether its task was closed or deleted meanwhile."""
    said = Message("time.running", title=timer.title, minutes=timer.minutes, at=timer.started)
    if timer.task_state == "open":
        return said
    return joined(said, Message(f"time.task_{timer.task_state}"))


def describe_span(sheet: Timesheet) -> Message:
    """Say the days of a timesheet, and its total."""
    if sheet.first == sheet.last:
        return Message("time.of_day", day=sheet.first, minutes=sheet.minutes)
    return Message("time.of_span", first=sheet.first, last=sheet.last, minutes=sheet.minutes)


def name_group(group: TimeGroup, by: Grouping) -> Message:
    """Return a group's name, or the words for having none."""
    if group.name is None:
        return Message(f"time.no_{by}")
    return joined(date.fromisoformat(group.name) if by == "day" else group.name)
