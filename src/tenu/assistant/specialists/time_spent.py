"""The timer, time that was spent, what is left of a task, and the timesheet."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from tenu.assistant import grammar as g
from tenu.assistant.acting import act
from tenu.assistant.choosing import choose_target
from tenu.assistant.parts import Parts, Request
from tenu.assistant.phrases import bare, first_match, fits, match, unquote
from tenu.assistant.targets import find_targets
from tenu.core.errors import TenuError
from tenu.core.saying import Message, joined
from tenu.core.stems import count_words_in, key_words
from tenu.index.task import RECENT_DAYS, Task
from tenu.tasks.actions.writing import EditTasks
from tenu.tasks.finding import select_tasks
from tenu.when.lengths import read_length
from tenu.worklog.actions import RecordTime, StartTimer, StopTimer
from tenu.worklog.queries import read_timers, read_timesheet
from tenu.worklog.spans import read_past_span
from tenu.worklog.timers import ask_length
from tenu.worklog.timesheet import Grouping
from tenu.worklog.totals import ask_what_is_left
from tenu.worklog.wording import describe_running, describe_span, name_group
from tenu.workspace import Workspace

MOST_LISTED = 15
LONGEST_SPAN_IN_WORDS = 8
_IT = r"it|that|this|le|la|ca"
_WITH_NO_TASK = (*g.STOP_TIMER, *g.CORRECT_TIMER, *g.ASK_TIMER, g.START_ANY_TIMER)
_GROUPINGS: dict[Grouping, str] = {
    "project": "projec?t",
    "context": "contexte?",
    "task": "task|tache",
    "day": "day|jour",
}


class _Question(NamedTuple):
    named: str
    span: tuple[date, date] | None
    by: Grouping | None


def is_about_time(ws: Workspace, text: str) -> bool:
    """Tell whether a message is for this specialist. "I spent an hour on the bus" is not."""
    if first_match(_WITH_NO_TASK, text) is not None or _read_correction(ws, text):
        return True
    if (asked := first_match(g.ASK_TIME_SPENT, text)) is not None:
        name = _read_question(ws, asked.get("rest", "")).named
        return not name or _is_logged_project(ws, name) or _names_a_task(ws, name)
    if started := first_match(g.START_TIMER, text):
        return read_length(started["target"]) is None  # That would be a countdown.
    if named := first_match(g.TIME_LEFT, text):
        return fits(_IT, named["target"]) or bool(find_targets(ws, named["target"], "task"))
    if named := first_match(g.SPENT, text):
        return _names_a_task(ws, _split_span(ws, named["target"])[0])
    return False


def answer(request: Request) -> Parts:
    """Do what the message asks of the timer or the log, or say what they hold."""
    ws, text = request.ws, bare(request.text)
    if (asked := first_match(g.STOP_TIMER, text)) is not None:
        yield from _stop(request, asked)
    elif correction := _read_correction(ws, text):
        yield from act(request, correction)
    elif first_match(g.ASK_TIMER, text) is not None:
        yield from _show_timers(ws)
    elif (asked := first_match(g.ASK_TIME_SPENT, text)) is not None:
        yield from _show_time(request, asked.get("rest", ""))
    elif asked := first_match((*g.START_TIMER, *g.TIME_LEFT, *g.SPENT), text):
        yield from _change_task(request, text, asked)
    else:
        yield Message("time.how_to")


def _stop(request: Request, asked: dict[str, str]) -> Parts:
    ws, running = request.ws, read_timers(request.ws).running
    if running and "target" in asked and not _is_in_title(asked["target"], running.title):
        yield describe_running(running)
        return
    minutes = read_length(asked.get("length", ""))
    yield from act(request, StopTimer(minutes))
    if minutes is None and read_timers(ws).forgotten:
        yield Message("time.say_length")


def _read_correction(ws: Workspace, text: str) -> StopTimer | None:
    """ "It took an hour" answers the question about a forgotten timer, if there is one."""
    asked = first_match((*g.CORRECT_TIMER, *g.I_WORKED), text)
    if asked is None:
        return None
    minutes, forgotten = read_length(asked["length"]), read_timers(ws).forgotten
    if forgotten:
        return StopTimer(minutes, forgotten[0].id)
    return None if first_match(g.I_WORKED, text) else StopTimer(minutes)


def _change_task(request: Request, text: str, asked: dict[str, str]) -> Parts:
    ws, named, span = request.ws, unquote(asked["target"]), None
    minutes = read_length(asked.get("length", "")) or 0
    is_spent = "length" in asked and first_match(g.TIME_LEFT, text) is None
    if is_spent:
        named, span = _split_span(ws, named)
        span = span or _read_span(ws, asked.get("when", ""))
    if span and span[0] != span[1]:
        yield Message("tasks.not_one_day", text=text)
        return
    finished = _find_finished(ws, named) if is_spent else None
    if finished and not find_targets(ws, named, "task"):
        id = finished.id
    elif chosen := (yield from choose_target(request, named, "task")):
        request, id = chosen[0], chosen[1].key
    else:
        return
    if is_spent:
        yield from act(request, RecordTime(id, minutes, span[0] if span else ws.clock.today()))
    elif "length" in asked:
        yield from act(request, EditTasks((id,), left_min=minutes, keep_id=True))
    else:
        yield from act(
            request, StartTimer(id, None if request.origin == "chat" else ws.clock.now())
        )


def _show_timers(ws: Workspace) -> Parts:
    timers = read_timers(ws)
    if timers.running:
        yield describe_running(timers.running)
    elif not timers.forgotten:
        yield Message("time.no_timer")
    for forgotten in timers.forgotten[:1]:
        yield joined(ask_length(forgotten), Message("time.say_length"))
    yield from map(ask_what_is_left, timers.overruns[:MOST_LISTED])


def _read_question(ws: Workspace, rest: str) -> _Question:
    """`rest` may name a project or a task, then a span, and a grouping anywhere."""
    by: Grouping | None = None
    for grouping, words in _GROUPINGS.items():
        if cut := match(rf"(?P<before>.*?) ?\b(?:by|per|par) (?:{words})\b(?P<after>.*)", rest):
            by, rest = grouping, f"{cut['before']} {cut['after']}".strip()
    span = _read_span(ws, rest)
    if span or not rest:
        return _Question("", span, by)
    named, span = _split_span(ws, rest)
    after_on = match(r"(?:on|for|sur|pour|a) (?P<name>.+)", named)
    return _Question(after_on["name"] if after_on else named, span, by)


def _show_time(request: Request, rest: str) -> Parts:
    ws = request.ws
    named, span, by = _read_question(ws, rest)
    if named and not _is_logged_project(ws, named):
        yield from _show_task(request, named, span)
        return
    first, last = span or (None, None)
    by = by or ("task" if named else "project")
    sheet = read_timesheet(ws, first, last, by, named)
    yield describe_span(sheet)
    for group in sheet.groups[:MOST_LISTED]:
        yield Message("time.group", name=name_group(group, by), minutes=group.minutes)
    if more := len(sheet.groups[MOST_LISTED:]):
        yield Message("tasks.and_more", n=more)
    yield from map(joined, sheet.problems[:MOST_LISTED])


def _show_task(request: Request, named: str, span: tuple[date, date] | None) -> Parts:
    ws = request.ws
    task = None if find_targets(ws, named, "task") else _find_finished(ws, named)
    if task is None:
        if not (chosen := (yield from choose_target(request, named, "task"))):
            return
        assert isinstance(chosen[1].thing, Task)
        task = chosen[1].thing
    first, last = span or (date.min, ws.clock.today())
    sheet = read_timesheet(ws, first, last)
    logged = sum(each.minutes for each in sheet.sittings if each.task_id == task.id)
    if span:
        yield Message("time.of_span", first=first, last=last, minutes=logged)
    if task.spent_min or not span:
        yield Message("time.of_task", title=task.title, minutes=task.spent_min or logged)


def _is_logged_project(ws: Workspace, named: str) -> bool:
    return bool(read_timesheet(ws, date.min, project=named).sittings)


def _names_a_task(ws: Workspace, named: str) -> bool:
    return bool(fits(_IT, named) or find_targets(ws, named, "task") or _find_finished(ws, named))


def _find_finished(ws: Workspace, named: str) -> Task | None:
    """Time is often recorded once its task is ticked."""
    where = f"status = 'done' AND closed_on >= date(:today, '-{RECENT_DAYS} days')"
    lately = select_tasks(ws.index, ws.clock.today(), where)
    fitting = [task for task in lately if _is_in_title(named, task.title)]
    return fitting[0] if len(fitting) == 1 else None


def _is_in_title(named: str, title: str) -> bool:
    words = key_words(named)
    return bool(words) and count_words_in(words, title) == len(words)


def _split_span(ws: Workspace, text: str) -> tuple[str, tuple[date, date] | None]:
    """Cut "yesterday" or "last week" from the end of a name, unless it is part of a title."""
    words = text.split()
    fitting = find_targets(ws, text, "task")
    if any(_is_in_title(text, each.thing.title) for each in fitting):
        return text, None
    for position in range(max(len(words) - LONGEST_SPAN_IN_WORDS, 1), len(words)):
        if span := _read_span(ws, " ".join(words[position:])):
            return " ".join(words[:position]), span
    return text, None


def _read_span(ws: Workspace, text: str) -> tuple[date, date] | None:
    with suppress(TenuError):
        return read_past_span(ws, text) if text else None
    return None
