"""Put a task's window and a routine's progress into words."""

from tenu.core.saying import Message
from tenu.index.task import Progress
from tenu.when.clock_times import DAY_MINUTES, to_time
from tenu.when.windows import NAMED_WINDOWS, window_bounds


def describe_window(window: str) -> Message:
    """Return words such as "in the morning" or "after 15:00"."""
    if window in NAMED_WINDOWS:
        return Message(f"tasks.window_{window}")
    start, end = window_bounds(window)
    if end == DAY_MINUTES:
        return Message("tasks.window_after", start=to_time(start))
    return Message("tasks.window_between", start=to_time(start), end=to_time(end))


def describe_progress(progress: Progress) -> Message:
    """Return words such as "1 of 3 this week"."""
    return Message(f"tasks.this_{progress.per}", done=progress.done, times=progress.times)
