"""Each deadline of the schedule: when its work ends, with what margin, or by how much it fails."""

from dataclasses import dataclass
from datetime import date, datetime, time

from tenu.calendar.event import at_minute
from tenu.core.saying import Message
from tenu.plan.plan import Risk
from tenu.plan.scheduler.scheduling import Schedule
from tenu.plan.scheduler.work import NEVER, Promise
from tenu.plan.situation import HORIZON_DAYS
from tenu.when.clock_times import DAY_MINUTES


@dataclass(frozen=True)
class Deadline:
    """A deadline that has not passed, as the blocks of the week plan meet it or not."""

    task_id: str
    title: str
    due: date
    finish: datetime | None
    """When its last block ends. It is null if some of its work has no block."""
    short_min: int
    """How much of its work has no block before the deadline."""
    margin_min: int
    """The working time between its finish and the deadline."""
    end_by: time | None
    outlook: str
    """The same in words."""
    task_ids: tuple[str, ...]
    """The tasks whose blocks serve it: itself or its subtasks, and what they depend on."""


def list_deadlines(schedule: Schedule) -> list[Deadline]:
    """Return the deadlines that fail, then the others, each by date.

    Later occurrences of a series come only for the days that the week shows, or if they fail.
    """
    deadlines = []
    for promise in schedule.promises:
        is_coming = bool(promise.work) and promise.work[-1].is_coming
        if not is_coming or _is_shown(promise, schedule) or promise.short_min:
            deadlines.append(describe_promise(promise, schedule))
    return sorted(deadlines, key=lambda deadline: not deadline.short_min)


def list_risks(schedule: Schedule) -> list[Risk]:
    """Return the deadlines that fail, by date. One that is only held up counts once it is near."""
    risks = []
    for promise in schedule.promises:
        short = promise.short_min
        if short and (not promise.stuck or _is_shown(promise, schedule)):
            risks.append(
                Risk(promise.task.id, promise.task.title, promise.due, short, bool(promise.stuck))
            )
    return risks


def describe_promise(promise: Promise, schedule: Schedule) -> Deadline:
    """Return one promise as a deadline."""
    situation, task, short = schedule.situation, promise.task, promise.short_min
    moment = NEVER if promise.stuck else max(work.finish for work in promise.work)
    finish, margin = None, 0
    if moment != NEVER:
        finish = at_minute(situation.first, moment, situation.now.tzinfo)
    if not short:
        margin = _measure_margin(promise, moment, schedule)

    when = finish and Message("plan.day_and_time", day=finish.date(), at=finish)
    if promise.stuck:
        obstacle = promise.stuck[0][0]
        key = "plan.outlook_held_up"
        if obstacle.id == task.id:
            key = "plan.outlook_blocked" if task.status == "blocked" else "plan.outlook_circle"
        outlook = Message(key, title=obstacle.title)
    elif short:
        key = "plan.outlook_late" if finish else "plan.outlook_short"
        outlook = Message(key, minutes=short, when=when)
    else:
        key = "plan.outlook_safe" if margin else "plan.outlook_tight"
        outlook = Message(key, minutes=margin, when=when)
    said = outlook.text(situation.lang)
    ids = tuple(work.task.id for work in promise.work)
    return Deadline(task.id, task.title, promise.due, finish, short, margin, task.end_by, said, ids)


def _is_shown(promise: Promise, schedule: Schedule) -> bool:
    return (promise.due - schedule.situation.first).days < HORIZON_DAYS


def _measure_margin(promise: Promise, finish: int, schedule: Schedule) -> int:
    lane = promise.work[-1].lane
    stock, day = schedule.stocks[lane], min((finish - 1) // DAY_MINUTES, len(schedule.days) - 1)
    sittings = [each for each in schedule.days[day].sittings if each.work.lane == lane]
    used = sum(each.minutes for each in sittings if each.finish <= finish)
    now = schedule.situation.now
    end = at_minute(schedule.situation.first, finish, now.tzinfo)
    used += sum(b.minutes for b in schedule.days[day].state.given if now < b.end <= end)
    position = max(stock.since(finish), min(stock.starts[day] + used, stock.starts[day + 1]))
    return max(stock.until(promise.deadline) - position, 0)
