"""The next 14 days: load against capacity, and the deadlines that cannot be met."""

from dataclasses import dataclass
from datetime import date

from tenu.door.catalogue import query
from tenu.plan.eligibility import group_tasks
from tenu.plan.gathering import situation_as_it_stands
from tenu.plan.lookahead import Demand, find_shortfalls, list_demands, spread_demands
from tenu.plan.timetable import Timetable, list_rooms
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Load:
    task_id: str
    title: str
    minutes: int


@dataclass(frozen=True)
class DayLoad:
    date: date
    capacity_min: int
    events_min: int
    room_min: int
    """What is left for tasks, from now on."""
    load_min: int
    off: bool
    tasks: list[Load]


@dataclass(frozen=True)
class Risk:
    task_id: str
    title: str
    due: date
    minutes: int
    """How much of it would still be undone at its deadline."""


@dataclass(frozen=True)
class Week:
    days: list[DayLoad]
    risks: list[Risk]


@query("week", "GET /week")
def look_ahead(ws: Workspace) -> Week:
    """Compare the load of the next 14 days with their room."""
    situation = situation_as_it_stands(ws, ws.clock.today())
    demands, rooms = list_demands(situation, group_tasks(situation)), list_rooms(situation)
    spread, profile = spread_demands(demands, rooms), ws.profile()

    def day_load(day: date) -> DayLoad:
        table = Timetable(situation, day)
        tasks = [Load(demand.task.id, demand.task.title, demand.minutes) for demand in spread[day]]
        load = sum(task.minutes for task in tasks)
        return DayLoad(
            day, table.capacity, table.events_min, rooms[day], load, profile.is_off(day), tasks
        )

    def risk(demand: Demand, minutes: int) -> Risk:
        due = demand.last or demand.day
        overdue = due == situation.day and demand.task.due
        return Risk(demand.task.id, demand.task.title, min(overdue or due, due), minutes)

    return Week(
        [*map(day_load, rooms)], [risk(*short) for short in find_shortfalls(demands, rooms)]
    )
