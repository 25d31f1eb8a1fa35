"""Take an agent's requests about time. Each keeps its moment, however long its card waits."""

import datetime

from tenu.core.errors import Invalid
from tenu.door.catalogue import Tool, procedure
from tenu.kit.for_agents import ask_for_agent
from tenu.tasks.finding import find_task
from tenu.worklog.actions import RecordTime, StartTimer, StopTimer, choose_timer
from tenu.worklog.timers import find_timers
from tenu.workspace import Workspace


@procedure("timer.start", tool=Tool("timer_start", "change"))
def ask_to_start(ws: Workspace, id: str) -> object:
    """Ask to start a task's timer from now, and stop any other. If `done` is false, it waits."""
    return ask_for_agent(ws, StartTimer(_whole_id(ws, id), ws.clock.now()))


@procedure("timer.stop", tool=Tool("timer_stop", "change"))
def ask_to_stop(ws: Workspace, minutes: int | None = None, timer: str | None = None) -> object:
    """Ask to stop the timer as of now. Give `minutes` only if the person said how long the work
    took, as a forgotten timer needs; `timer` is its id. If `done` is false, it waits."""
    now = ws.clock.now()
    found = choose_timer(find_timers(ws, now), timer)
    if found is None:
        raise Invalid("time.no_timer")
    return ask_for_agent(ws, StopTimer(minutes, found.timer.id, now))


@procedure("time.record", tool=Tool("time_record", "change"))
def ask_to_record(
    ws: Workspace, id: str, minutes: int, date: datetime.date | None = None
) -> object:
    """Ask to record time that the person spent on a task. If `done` is false, it waits."""
    return ask_for_agent(ws, RecordTime(_whole_id(ws, id), minutes, date or ws.clock.today()))


def _whole_id(ws: Workspace, id: str) -> str:
    return find_task(ws.index, ws.vault, ws.clock.today(), id).id
