"""Sort open tasks into those that may be given time, and those that something keeps out."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, time, timedelta

from tenu.core.saying import say
from tenu.core.text import fold
from tenu.index.sources import role_of
from tenu.index.tables import name_key
from tenu.index.task import Task
from tenu.plan.situation import Situation
from tenu.plan.slots import length, within
from tenu.plan.subtasks import inherit, share_estimate
from tenu.tasks.daily_habits import has_no_timing
from tenu.tasks.ignoring import make_is_ignored
from tenu.tasks.series import read_quota
from tenu.when.clock_times import DAY_MINUTES, to_minutes
from tenu.when.windows import write_window

FOLLOW_UP_MINUTES = 10
SHORTEST_OWN_PART = 30
"""If its subtasks leave less of its estimate than this, a parent is planned only through them."""


class TaskGroups:
    """The open tasks, by what the scheduler may do with them."""

    def __init__(self) -> None:
        self.active: list[Task] = []
        """Those that may be given time, each with what its parents impose."""
        self.held: defaultdict[str, list[Task]] = defaultdict(list)
        """The others, by the code of the reason."""
        self.counted = Counter[str]()
        """By the same codes, how many more there are that were never loaded."""
        self.children: defaultdict[str, list[Task]] = defaultdict(list)
        """The open subtasks of each task, by its id."""
        self.with_own_work: set[str] = set()
        """The parents that are active too, for what their subtasks leave of their estimates."""

    def size_of(self, code: str) -> int:
        """Return how many tasks are left out for one reason."""
        return len(self.held.get(code, ())) + self.counted[code]

    def leaves_of(self, id: str) -> list[str]:
        """Return the ids of the tasks that are planned for this one: its subtasks, then itself."""
        backwards, to_visit = [], [id]
        while to_visit:
            current = to_visit.pop()
            if current not in self.children or current in self.with_own_work:
                backwards.append(current)
            to_visit += [child.id for child in self.children.get(current, ())]
        return backwards[::-1]


def group_tasks(situation: Situation) -> TaskGroups:
    """Sort the open tasks. What holds a task only until some day is not decided here."""
    groups, is_ignored = TaskGroups(), make_is_ignored(situation.ignored)
    at_rest = {key for key, project in situation.projects.items() if project.status != "active"}
    left: dict[str, int] = {}
    deferred: dict[str, date] = {}
    for state in situation.days.values():
        left |= state.terms.left
        deferred |= state.terms.deferred

    for task in _find_leaves(situation, groups):
        if task.id in left:
            task = replace(task, left_min=left[task.id])
        if task.id in deferred:
            task = replace(task, scheduled=deferred[task.id])
        if task.due_time and task.repeat and read_quota(task):
            task = _with_time_as_window(task, task.due_time)
        if task.end_by and task.due == situation.first and not task.window:
            task = _with_evening_if_needed(task, task.end_by, situation)
        if situation.ignored and is_ignored(task.path):
            hold = "ignored"
        elif task.due_time and task.is_reminder and not task.estimate_min:
            hold = "reminder"
        elif task.someday:
            hold = "someday"
        elif at_rest and task.project and name_key(task.project) in at_rest:
            hold = "project_at_rest"
        elif task.dormant:
            hold = "dormant"
        elif situation.sources and _is_of_a_checklist(task, situation):
            hold = "undated"
        elif task.place == "daily" and _is_a_daily_habit(task, situation):
            hold = "daily_habit"
        elif task.status == "blocked":
            hold = "blocked"
        elif task.waiting:
            hold = "waiting"
        else:
            groups.active.append(task)
            continue
        groups.held[hold].append(task)
    return groups


def find_hold(situation: Situation, id: str) -> tuple[str, Task] | None:
    """Return the code of what keeps a task out of the first day, and the task as it is planned."""
    groups, day = group_tasks(situation), situation.first
    for code, tasks in groups.held.items():
        for task in (task for task in tasks if task.id == id):
            is_follow_up = code == "waiting" and (follow_up_day(task, situation) or date.max) <= day
            # A reminder is in no plan, and rings on its day all the same.
            if code != "reminder" and not is_follow_up:
                return code, task
    unfinished = {task.ref or task.id for task in situation.tasks}
    for task in (task for task in groups.active if task.id == id):
        if not unfinished.isdisjoint(task.depends_on):
            return "dependent", task
        if task.start and task.start > day:
            return "not_started", task
    return None


def follow_up_day(task: Task, situation: Situation) -> date | None:
    """Return the day on which to ask the person that a task waits on, if there is one."""
    if not (situation.follow_up_days and task.waiting_since):
        return None
    waited = task.waiting_since + timedelta(situation.follow_up_days)
    if task.due and task.due >= task.waiting_since:
        # They gave a date, and have not been asked since it passed.
        waited = min(waited, task.due + timedelta(1))
    return max(waited, task.start or waited, task.scheduled or waited)


def as_follow_up(task: Task, situation: Situation) -> Task:
    """What the person can do about a task that waits on someone is to ask them."""
    title = say(situation.lang, "plan.follow_up", name=task.waiting, title=task.title)
    return replace(
        task,
        title=title,
        estimate_min=FOLLOW_UP_MINUTES,
        left_min=FOLLOW_UP_MINUTES,
        due_time=None,
        repeat=None,
    )


def _is_of_a_checklist(task: Task, situation: Situation) -> bool:
    return has_no_timing(task) and role_of(situation.sources, task.path) == "checklist"


def _is_a_daily_habit(task: Task, situation: Situation) -> bool:
    is_bare = has_no_timing(task) and not task.estimate_min
    return is_bare and fold(task.title) in situation.daily_habits


def _with_time_as_window(routine: Task, at: time) -> Task:
    """The scheduler chooses a routine's days, so its time is a window that just holds it."""
    start = to_minutes(at)
    window = write_window(start, start + min(routine.minutes, DAY_MINUTES - 1))
    return replace(routine, window=window, due_time=None)


def _with_evening_if_needed(task: Task, end_by: time, situation: Situation) -> Task:
    """Work that is due tonight, and that the working hours cannot hold, belongs after them."""
    hours, now = situation.routine[situation.first.weekday()].hours, situation.now
    minute = to_minutes(now.time()) if now.date() == situation.first else 0
    closing = max((slot.end for slot in hours), default=0)
    is_too_late = length(within(hours, minute, closing)) < task.minutes
    has_own_hours = fold(task.context or "") in situation.context_hours
    if (
        is_too_late
        and not has_own_hours
        and max(closing, minute) + task.minutes <= to_minutes(end_by)
    ):
        return replace(task, window=write_window(closing, to_minutes(end_by)))
    return task


def _find_leaves(situation: Situation, groups: TaskGroups) -> Iterable[Task]:
    """Give the tasks that are work of their own, each carrying what its parents impose."""
    tasks, done_parts = situation.tasks, situation.done_parts
    children: defaultdict[str, list[Task]] = defaultdict(list)
    for task in tasks:
        if task.parent_id:
            children[task.parent_id].append(task)
    if not (children or done_parts):
        return tasks
    leaves, to_visit = [], [task for task in tasks if not task.parent_id]
    for task in to_visit:
        if task.id not in children and task.id not in done_parts:
            leaves.append(task)
            continue
        below = sorted(children.pop(task.id, ()), key=lambda child: child.line)
        own, below = share_estimate(task, below, *done_parts.get(task.id, (0, 0)))
        if max(own, task.left_min or 0) >= SHORTEST_OWN_PART or not below:
            leaves.append(replace(task, estimate_min=own) if task.estimate_min else task)
            groups.with_own_work.add(task.id)
        else:
            groups.held["has_subtasks"].append(task)
        groups.children[task.id] = below
        to_visit += [inherit(child, task, first=child is below[0]) for child in below]
    for orphans in children.values():
        groups.held["closed_parent"] += orphans
    return leaves
