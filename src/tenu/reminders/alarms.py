"""Give an alarm its half of the day. "At 6:45" is otherwise in the evening."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from tenu.kit.grammar.time_pieces import Hour, read_pieces, when_in
from tenu.kit.grammar.vocabulary import define, has
from tenu.kit.grammar.words import Words, read_words
from tenu.tasks.phrase import NewTask
from tenu.when.dates.clock import FIRST_WAKING_HOUR
from tenu.when.repeat.finding import read_repeat
from tenu.when.schedule_words import usual_time
from tenu.workspace import Workspace

EARLIEST_RISING = time(3)
EARLIEST_ALERT = time(6, 1)
"""An alert may be for anything, so only "6:45" and the like are taken for the morning."""
LONGEST_NAP = timedelta(hours=4)

define("WAKE", "wake me [up]|réveill~ moi|me réveiller")
define("ALARM", "alarm|alarme|réveil")
define("ALERT", "alert|alarm|buzz|alerte|alarme")
define("RISING", "wake|get up|breakfast|sunrise|me lever|se lever|réveill~|petit déjeuner")
define("OF THE EVENING", "dinner|supper|tea|drinks|nap|pick up|dîner|souper|apéro|sieste")


def settle_alarm(ws: Workspace, task: NewTask, lead: Words, said: str) -> NewTask:
    """Return a new reminder in the morning, if it is an alarm whose hour may be in either half.

    `lead` is what asked for it, as "wake me", and `said` the rest.
    """
    at, now = task.due_time, ws.clock.wall()
    if not (task.due and at and 12 < at.hour < 12 + FIRST_WAKING_HOUR):
        return task
    morning = at.replace(hour=at.hour - 12)
    if morning < _earliest_for(lead, read_words(task.title)) or not _is_guessed(ws, said):
        return task
    when = when_in(ws, said)
    if when and when.dated and not task.repeat:
        is_to_come = datetime.combine(task.due, morning) > now
        return replace(task, due_time=morning) if is_to_come else task
    if not task.repeat and datetime.combine(task.due, at) - now <= LONGEST_NAP:
        return task
    day = now.date() + timedelta(morning <= now.time())
    rule = read_repeat(task.repeat or "")
    first = rule.first(max(day, task.due)) if rule else day
    return replace(task, due=first or task.due, due_time=morning)


def _earliest_for(lead: Words, title: Words) -> time:
    if has(title, "OF THE EVENING"):
        return time.max
    if has(lead, "WAKE") or has(title, "RISING") or (has(lead, "ALARM") and not title):
        return EARLIEST_RISING
    return EARLIEST_ALERT if has(lead, "ALERT") else time.max


def _is_guessed(ws: Workspace, said: str) -> bool:
    """Tell that nothing but custom put the time in the afternoon."""
    words = read_words(said)
    for start in range(len(words)):
        pieces, _ = read_pieces(ws, words[start:])
        for piece in pieces:
            if isinstance(piece.value, Hour):
                return piece.value.either_half and not usual_time(said)
    return False
