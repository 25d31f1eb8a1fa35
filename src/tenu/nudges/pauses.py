"""Read a pause of notifications from words."""

from datetime import timedelta

from tenu.kit.grammar.words import Words
from tenu.nudges.actions import PauseNudges
from tenu.reminders.pause_lengths import names_no_end, read_pause_length
from tenu.workspace import Workspace


def read_pause(ws: Workspace, words: Words) -> PauseNudges | None:
    """Return the pause that the words describe, with nothing more. No words mean an hour."""
    if names_no_end(words):
        return PauseNudges()
    length = read_pause_length(ws, words)
    if isinstance(length, timedelta):
        return PauseNudges(minutes=length // timedelta(minutes=1))
    return PauseNudges(until=length) if length else None
