"""Random situations, for the properties of planning."""

from dataclasses import replace
from datetime import date, time, timedelta
from zoneinfo import ZoneInfo

from hypothesis import strategies as st

from tenu.calendar.event import Event, at_minute
from tenu.index.routine import DayRoutine, Slot
from tenu.index.task import PRIORITY_RANK, Task
from tenu.plan.situation import Situation

DAY = date(2026, 10, 9)
ZONE = ZoneInfo("America/Toronto")


def rarely(values):
    return st.one_of(st.none(), st.none(), st.none(), values)


days = st.integers(-3, 9).map(lambda ahead: DAY + timedelta(ahead))
slots = st.builds(lambda at, n: Slot(at, at + n), st.integers(420, 1140), st.integers(5, 180))
tasks = st.builds(
    Task,
    id=st.just(""),
    path=st.sampled_from(["A.md", "B.md", "C.md", "D.md"]),
    line=st.just(0),
    title=st.just(""),
    since=days,
    status=st.sampled_from(["open"] * 6 + ["doing", "blocked"]),
    due=st.none() | days | st.just(DAY),
    due_time=rarely(st.builds(time, st.integers(7, 19), st.sampled_from([0, 30]))),
    scheduled=rarely(days),
    start=rarely(days),
    priority=st.sampled_from(list(PRIORITY_RANK)),
    estimate_min=st.none() | st.integers(5, 90) | st.integers(5, 900),
    energy=rarely(st.just("high")),
    parent_id=rarely(rarely(st.sampled_from(["t0", "t1", "closed"]))),
    end_by=rarely(st.builds(time, st.integers(9, 20))),
    window=rarely(rarely(st.sampled_from(["morning", "afternoon", "evening"]))),
    context=rarely(st.sampled_from(["home", "studio"])),
    depends_on=st.lists(st.sampled_from(["t0", "t2", "t3", "t5"]), max_size=1).map(tuple)
    | st.just(()),
    place=st.sampled_from(["todo", "note"]),
)
shapes = st.builds(
    lambda **given: DayRoutine(**given),
    capacity=st.sampled_from([0, 120, 360, 360, 600]),
    gap=st.sampled_from([0, 5, 15]),
    protected=st.lists(slots, max_size=2).map(tuple),
    focus=st.lists(slots, max_size=1).map(tuple),
    low_energy=st.lists(slots, max_size=1).map(tuple),
)


def event(slot, day=DAY):
    start, end = (at_minute(day, minute, ZONE) for minute in slot[:2])
    return Event("Event", start, end, False, "calendar")


def numbered(tasks):
    """A subtask gets an estimate, so that its length does not depend on its parent's."""
    tasks = [replace(t, estimate_min=t.minutes) if t.parent_id else t for t in tasks]
    return [replace(t, id=f"t{n}", line=n + 1, title=f"Task {n}") for n, t in enumerate(tasks)]


situations = st.builds(
    lambda **given: Situation(**given),  # Hypothesis would fill the defaults of a named tuple
    first=st.just(DAY),
    context_hours=st.just({"home": [[Slot(1020, 1260)]] * 7, "studio": [[Slot(1320, 1560)]] * 7}),
    now=st.sampled_from([480, 480, 601, 843]).map(lambda minute: at_minute(DAY, minute, ZONE)),
    tasks=st.lists(tasks, max_size=14).map(numbered),
    events=st.lists(st.builds(event, slots, st.just(DAY) | days), max_size=8),
    routine=shapes.map(lambda shape: (shape,) * 7),
)
