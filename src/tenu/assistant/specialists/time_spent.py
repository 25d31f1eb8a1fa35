"""The timer, time that was spent, what is left of a task, and the timesheet."""

from contextlib import suppress
from datetime import date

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
_WITH_NO_TASK = (g.STOP_TIMER, g.CORRECT_TIMER, g.ASK_TIMER, g.ASK_TIME_SPENT)
_GROUPINGS: dict[Grouping, str] = {
    "project": "projec?t",
    "context": "contexte?",
    "task": "task|tache",
    "day": "day|jour",
}


def is_about_time(ws: Workspace, text: str) -> bool:
    """Tell whether a message is for this specialist. "I spent an hour on the bus" is not."""
    if any(first_match(each, text) is not None for each in _WITH_NO_TASK):
        return True
    if started := first_match(g.START_TIMER, text):
        return read_length(started["target"]) is None  # That would be a countdown.
    if named := first_match(g.TIME_LEFT, text):
        return fits(_IT, named["target"]) or bool(find_targets(ws, named["target"], "task"))
    if named := first_match(g.SPENT, text):
        target, _ = _split_span(ws, named["target"])
        is_open = fits(_IT, target) or find_targets(ws, target, "task")
        return bool(is_open or _find_finished(ws, target))
    return False


def answer(request: Request) -> Parts:
    """Do what the message asks of the timer or the log, or say what they hold."""
    ws, text = request.ws, bare(request.text)
    if (asked := first_match(g.STOP_TIMER, text)) is not None:
        minutes = read_length(asked["length"]) if "length" in asked else None
        yield from act(request, StopTimer(minutes))
        if minutes is None and read_timers(ws).forgotten:
            yield Message("time.say_length")
    elif (asked := first_match(g.CORRECT_TIMER, text)) is not None:
        forgotten = read_timers(ws).forgotten
        timer = forgotten[0].id if forgotten else None
        yield from act(request, StopTimer(read_length(asked["length"]), timer))
    elif first_match(g.ASK_TIMER, text) is not None:
        yield from _show_timers(ws)
    elif (asked := first_match(g.ASK_TIME_SPENT, text)) is not None:
        yield from _show_time(request, asked.get("rest", ""))
    elif asked := first_match((*g.START_TIMER, *g.TIME_LEFT, *g.SPENT), text):
        yield from _change_task(request, text, asked)
    else:
        yield Message("time.how_to")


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


def _show_time(request: Request, rest: str) -> Parts:
    """`rest` may name a project or a task, then a span, and a grouping anywhere."""
    ws = request.ws
    by: Grouping | None = None
    for grouping, words in _GROUPINGS.items():
        if cut := match(rf"(?P<before>.*?) ?\b(?:by|per|par) (?:{words})\b(?P<after>.*)", rest):
            by, rest = grouping, f"{cut['before']} {cut['after']}".strip()
    span, named = _read_span(ws, rest), ""
    if rest and not span:
        named, span = _split_span(ws, rest)
        named = (match(r"(?:on|for|sur|pour|a) (?P<name>.+)", named) or {"name": named})["name"]
    if named and not read_timesheet(ws, date.min, project=named).sittings:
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
