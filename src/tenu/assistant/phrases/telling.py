"""Find what a question is about, and list or describe it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from tenu.assistant.the_day import tell_today
from tenu.calendar.agenda import read_agenda
from tenu.calendar.phrases.things import name_event, show_events
from tenu.core.saying import Message
from tenu.index.task import CLOSED, Task
from tenu.kit.grammar.matching import Searcher, Sureness
from tenu.kit.grammar.periods import Period
from tenu.kit.grammar.selection import EVENTS, Kind, Selection
from tenu.kit.grammar.steps import TASKS, Results, Step, Work, operation
from tenu.kit.grammar.things import Thing
from tenu.kit.grammar.time_pieces import Days
from tenu.kit.grammar.vocabulary import has
from tenu.kit.replying import Focus, Parts
from tenu.kit.sources import Source
from tenu.tasks.actions.writing import describe_task
from tenu.tasks.phrases.things import show_tasks
from tenu.workspace import Workspace

USUAL_DAYS = 7
MOST_DESCRIBED = 6
EVERY_KIND: tuple[Kind, ...] = ("event", "reminder", "task")


def kinds_of(selection: Selection) -> tuple[Kind, ...]:
    """Return the kinds of thing that a question is about."""
    named = selection.kinds
    if named == ["event"] and has(selection.said, "CALENDAR") and selection.period:
        return EVERY_KIND
    if "task" in named or (
        not named and (selection.implied == "task" or selection.having("state"))
    ):
        return (*EVENTS, *TASKS) if "event" in named else TASKS
    if not named and (selection.implied == "event" or selection.having("person")):
        return EVENTS
    return tuple(named) or EVERY_KIND


def find_asked_about(searcher: Searcher, step: Step) -> tuple[list[Thing], Sureness]:
    """Return what a question names. One with no name is understood even if that is nothing."""
    selection = step.selection
    assert selection
    kinds = kinds_of(selection)
    things = searcher.list_all(selection, kinds)
    if step.operation == "describe" and not things:
        things = searcher.list_all(selection, kinds, closed=True)
    if things or not (selection.names or selection.is_pronoun):
        return things, Sureness.SURE
    near = searcher.match(replace(selection, is_plural=False), kinds)
    if near.sureness >= Sureness.LOOSE and step.operation != "list":
        return near.things, Sureness.LOOSE
    is_of_people = all(term.role == "person" for term in selection.names)
    is_known = selection.period and searcher.list_all(
        Selection(selection.said, tuple(selection.names)), kinds
    )
    if selection.names and (is_of_people or is_known):
        return [], Sureness.LOOSE
    return [], Sureness.NONE


def route_of_question(step: Step, things: Sequence[Thing], today: date) -> str:
    """Return the route of a question, which follows from what it is about."""
    assert step.selection
    if _is_of_today(step, today):
        return "day_plan"
    kinds = kinds_of(step.selection)
    kind = things[0].kind if things and step.selection.names else kinds[0]
    kind = "task" if kinds == TASKS and kind == "reminder" else kind
    return "calendar.list" if kind == "event" else f"{kind}.list"


def _is_of_today(step: Step, today: date) -> bool:
    selection = step.selection
    assert selection
    is_only_a_day = len(selection.having("period")) == len(selection.terms)
    return step.operation == "list" and is_only_a_day and _is_all_of(selection.period, today)


def _is_all_of(period: Period | None, day: date) -> bool:
    return bool(period and period.first == period.last == day and not period.has_hours)


@operation("list", "task.list")
def list_things(work: Work) -> Results:
    """List the events, reminders and tasks that a question names."""
    ws, selection, today = work.ws, work.step.selection, work.ws.clock.today()
    assert selection
    if _is_of_today(work.step, today):
        yield from tell_today(work.request)
        return
    kinds, period = kinds_of(selection), selection.period
    if (
        "event" in kinds
        and not (period and period.days)
        and not selection.having("rank", "name", "person")
    ):
        last = today if period else today + timedelta(USUAL_DAYS - 1)
        first = today - timedelta(USUAL_DAYS) if selection.looks_back else today
        period = (period or Period())._replace(days=(Days(first, last),))
        selection = selection.during(period)
    things = work.searcher.list_all(selection, kinds)
    if kinds == TASKS and _is_all_of(period, today) and not selection.having("state"):
        late = work.searcher.list_all(replace(selection, terms=tuple(selection.names)), kinds)
        things = [*(t for t in late if "overdue" in t.states and t not in things), *things]
    if not things and selection.names:
        yield Message("chat.nothing_fits", name=selection.said.text)
    elif selection.having("rank") and things:
        yield from _describe(ws, things)
    else:
        yield from _show(ws, things, kinds, period)
    yield Focus([thing.key for thing in things])


def _show(
    ws: Workspace, things: list[Thing], kinds: Sequence[Kind], period: Period | None
) -> Parts:
    today = ws.clock.today()
    events = [thing.item for thing in things if thing.kind == "event"]
    if "event" in kinds and period and period.days:
        first = today if period.first == date.min else period.first
        last = max(first, min(period.last, first + timedelta(90)))
        yield from read_agenda(ws, first, last + timedelta(1), fetch=False).problems[:3]
        key = "chat.events_on" if first == last else "chat.events_between"
        yield Message(key, n=len(events), first=first, last=last)
    elif events or kinds == EVENTS:
        yield Message("chat.event_count", n=len(events))
    yield from show_events(ws, events)
    since = period.first if period and period.first > date.min else None
    if kinds == TASKS:
        order = {"task": 0, "reminder": 0}
        things.sort(key=lambda thing: (order[thing.kind], min(thing.days, default=date.max)))
        yield from show_tasks(ws, things, "task", since)
        return
    for kind in ("reminder", "task"):
        own = [thing for thing in things if thing.kind == kind]
        if own or kinds == (kind,):
            yield from show_tasks(ws, own, kind, since)


@operation("describe", "calendar.list")
def describe_things(work: Work) -> Results:
    """Give all that is known of the things that a question names."""
    selection = work.step.selection
    assert selection
    things, now = find_asked_about(work.searcher, work.step)[0], work.ws.clock.wall()
    events = [thing for thing in things if thing.kind == "event"]
    is_of_tasks = has(selection.said, "DUE") or has(selection.said, "FIELD deadline")
    if events and not is_of_tasks:
        things = events
    if selection.looks_back and events and not selection.period:
        things = [thing for thing in events if thing.starts < now][-1:] or things
    elif not selection.is_plural:
        firsts = {thing.series or thing.key: thing for thing in reversed(things)}
        things = [thing for thing in things if firsts[thing.series or thing.key] is thing]
    if not things:
        yield Message("chat.nothing_fits", name=selection.said.text)
    yield from _describe(work.ws, things[:MOST_DESCRIBED])
    yield Focus([thing.key for thing in things[:MOST_DESCRIBED]])


def _describe(ws: Workspace, things: Sequence[Thing]) -> Parts:
    for thing in things:
        if thing.kind == "event":
            yield Message("chat.item", text=name_event(ws, thing.item, in_full=True))
            continue
        task: Task = thing.item
        standing = Message("chat.still_open")
        if task.status in CLOSED:
            standing = Message(f"chat.was_{task.status}", day=[*filter(None, [task.closed_on])])
        about = [standing, *describe_task(task, ws)]
        about += [Message("chat.took", minutes=task.spent_min)] if task.spent_min else []
        yield Message("chat.item", text=ws.say("chat.detailed", title=task.title, about=about))
        yield Source("note", task.path, task.line, task.title)
