"""The part of a day in which a task is to be done: `afternoon`, or `15:00-18:00`."""

from tenu.core.text import fold
from tenu.when.clock_times import DAY_MINUTES, read_times

NAMED_WINDOWS = {
    "morning": (6 * 60, 12 * 60),
    "afternoon": (13 * 60, 18 * 60),
    "evening": (18 * 60, 22 * 60),
}
FRENCH_WINDOWS = {"morning": "matin", "afternoon": "après-midi", "evening": "soir"}
_SPELLINGS = {
    **dict.fromkeys(("morning", "matin", "matinee"), "morning"),
    **dict.fromkeys(("afternoon", "apres midi", "aprem"), "afternoon"),
    **dict.fromkeys(("evening", "night", "soir", "soiree", "nuit"), "evening"),
}


def window_bounds(window: str) -> tuple[int, int]:
    """Return when a window opens and closes, in minutes from midnight.

    One that runs overnight closes past `DAY_MINUTES`.
    """
    if window in NAMED_WINDOWS:
        return NAMED_WINDOWS[window]
    times = read_times(window)
    if times is None or times.end is None:
        raise ValueError(f"not a window: {window!r}")
    return times.start, times.end


def read_window(text: str) -> str | None:
    """Read `après-midi` or `2-4pm`, and return the window as a task holds it."""
    text = text.strip()
    if named := _SPELLINGS.get(fold(text).replace("-", " ")):
        return named
    times = read_times(text)
    if times is None or times.end in (None, times.start) or times.length != len(text):
        return None
    return write_window(times.start, times.end or DAY_MINUTES)


def write_window(start: int, end: int) -> str:
    """Spell the window between two times, which are in minutes from midnight."""
    if end > DAY_MINUTES:
        end -= DAY_MINUTES
    return f"{start // 60:02}:{start % 60:02}-{end // 60:02}:{end % 60:02}"
