"""Sort open tasks into those that claim the day, those that could fill it, and the rest."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache

from tenu.core.saying import say
from tenu.core.text import fold
from tenu.index.tables import name_key
from tenu.index.task import Task
from tenu.plan.situation import Situation
from tenu.vault.scan import is_within

FOLLOW_UP_MINUTES = 10


class TaskGroups:
    """The open tasks, by what the planner may do with them."""

    def __init__(self) -> None:
        self.claims: list[Task] = []
        """Due, overdue, scheduled, in progress, or asked for."""
        self.available: list[Task] = []
        """Nothing stops them, and nothing requires them today."""
        self.held: defaultdict[str, list[Task]] = defaultdict(list)
        """By the code of the reason that they are left out."""
        self.counted = Counter[str]()
        """By the same codes, how many more are left out that were never loaded."""

    def size_of(self, code: str) -> int:
        """Return how many tasks are left out for one reason."""
        return len(self.held.get(code, ())) + self.counted[code]


def group_tasks(situation: Situation) -> TaskGroups:
    """Sort the open tasks into those that claim the day, those available, and those held."""
    groups, day = TaskGroups(), situation.day
    unfinished = cache(lambda: {task.ref or task.id for task in situation.tasks})
    is_ignored = make_is_ignored(situation.ignored)
    at_rest = {key for key, project in situation.projects.items() if project.status != "active"}

    terms = situation.terms
    asked = {*terms.dropped, *terms.included, *terms.deferred, *terms.left}

    for task in _leaves(situation.tasks, groups.held):
        if task.waiting:
            task = _as_follow_up(task, situation)
        if asked and task.id in asked:
            task = replace(task, left_min=terms.left.get(task.id, task.left_min))
            if task.id in terms.deferred:
                deferred = replace(task, scheduled=terms.deferred[task.id])
                groups.held["to_defer"].append(deferred)
                continue
            if task.id in terms.dropped:
                groups.held["dropped"].append(task)
                continue
            if task.id in terms.included:
                groups.claims.append(task)
                continue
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
        elif task.status == "blocked":
            hold = "blocked"
        elif task.waiting and not _has_waited_enough(task, situation):
            hold = "waiting"
        elif task.depends_on and not unfinished().isdisjoint(task.depends_on):
            hold = "dependent"
        elif task.start and task.start > day:
            hold = "not_started"
        elif task.scheduled and task.scheduled > day:
            hold = "scheduled_later"
        elif (
            task.scheduled
            or (task.due and task.due <= day)
            or task.status == "doing"
            or task.waiting
        ):
            groups.claims.append(task)
            continue
        else:
            groups.available.append(task)
            continue
        groups.held[hold].append(task)
    return groups


def make_is_ignored(paths: Iterable[str]) -> Callable[[str], bool]:
    """Return a test of whether a note is one of these paths, or is inside one."""
    ignored = {fold(path) + suffix for path in paths for suffix in ("", ".md")}
    return cache(lambda path: is_within(fold(path), ignored))


def find_hold(situation: Situation, id: str) -> tuple[str, Task] | None:
    """Return the code of what keeps a task out of the day, and the task as the planner sees it."""
    for code, tasks in group_tasks(situation).held.items():
        for task in tasks:
            # A reminder is in no plan, and rings on its day all the same.
            if task.id == id and code != "reminder":
                return code, task
    return None


def _has_waited_enough(task: Task, situation: Situation) -> bool:
    days = situation.follow_up_days
    return bool(days and task.waiting_since and (situation.day - task.waiting_since).days >= days)


def _as_follow_up(task: Task, situation: Situation) -> Task:
    """What the person can do about a task that waits on someone is to ask them."""
    if not (_has_waited_enough(task, situation) or task.id in situation.terms.included):
        return task
    title = say(situation.lang, "plan.follow_up", name=task.waiting, title=task.title)
    return replace(task, title=title, left_min=FOLLOW_UP_MINUTES, due_time=None, repeat=None)


def _leaves(tasks: Sequence[Task], held: defaultdict[str, list[Task]]) -> Iterable[Task]:
    """Give the tasks with no open child, each carrying what its parents impose."""
    children: defaultdict[str, list[Task]] = defaultdict(list)
    for task in tasks:
        if task.parent_id:
            children[task.parent_id].append(task)
    if not children:
        return tasks
    leaves, to_visit = [], [task for task in tasks if not task.parent_id]
    for task in to_visit:
        if task.id not in children:
            leaves.append(task)
            continue
        held["has_subtasks"].append(task)
        below = sorted(children.pop(task.id), key=lambda child: child.line)
        to_visit += [_inherit(child, task, first=child is below[0]) for child in below]
    for orphans in children.values():
        held["closed_parent"] += orphans
    return leaves


def _inherit(child: Task, parent: Task, *, first: bool) -> Task:
    """Without this, a deadline on a parent would reach no plan."""
    blocked = parent.status == "blocked"
    begun = first and parent.status == "doing" and child.status == "open"
    return replace(
        child,
        title=f"{parent.title} › {child.title}",
        status="blocked" if blocked else "doing" if begun else child.status,
        blocked_by=child.blocked_by or parent.blocked_by,
        due=min(filter(None, (child.due, parent.due)), default=None),
        due_time=child.due_time or (parent.due_time if first and not child.due else None),
        scheduled=child.scheduled or parent.scheduled,
        start=max(filter(None, (child.start, parent.start)), default=None),
        priority=child.priority or parent.priority,
        waiting=child.waiting or parent.waiting,
        waiting_since=child.waiting_since or parent.waiting_since,
        project=child.project or parent.project,
        goal=child.goal or parent.goal,
        depends_on=child.depends_on + parent.depends_on,
        someday=child.someday or parent.someday,
        dormant=child.dormant and parent.dormant,
    )
