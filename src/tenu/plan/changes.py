"""The difference between two plans: what a person is shown, and so all that validating does."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Literal

from tenu.core.saying import Message
from tenu.index.task import Task
from tenu.plan.plan import Block, Plan, count_planned
from tenu.plan.scheduler.scheduling import Schedule
from tenu.plan.situation import Situation

Kind = Literal["added", "moved", "removed", "deferred", "left", "capacity"]
_WITH_LATER_DAY = {
    "changes.removed": "changes.removed_until",
    "changes.shortened": "changes.shortened_until",
}


@dataclass(frozen=True)
class Change:
    """`before` and `after` are a task's blocks, each as `09:00-09:45`."""

    kind: Kind
    text: str
    task_id: str | None = None
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    to: date | None = None
    minutes: int | None = None
    needs_yes: bool = False
    """It defers a task of high priority, which the person must confirm."""


def list_changes(former: Plan | None, plan: Plan, schedule: Schedule) -> list[Change]:
    """Give how blocks differ from the former plan's, then what validating would write on tasks."""
    situation = schedule.situation
    terms, lang = schedule.day(plan.date).state.terms, situation.lang
    deferred = {d.task_id: d.to for d in plan.overload.deferrals} | dict(terms.deferred)
    old, new = _spans(former or plan), _spans(plan)
    concerned = {*deferred, *terms.left, *old, *new}
    tasks = {task.id: task for task in situation.tasks if task.id in concerned}
    titles = {block.task_id: block.title for block in (*plan.work, *(former or plan).work)}
    titles |= {id: task.title for id, task in tasks.items()}

    def blocks() -> Iterator[Change]:
        if former and former.capacity_min != plan.capacity_min:
            text = Message("changes.capacity", minutes=plan.capacity_min).text(lang)
            yield Change("capacity", text, minutes=plan.capacity_min)
        for id in dict.fromkeys((*new, *old)):
            before, after = tuple(old[id]), tuple(new[id])
            come = [span for span in after if span not in before]
            if before != after and (come or id not in deferred):
                kind, key = _name_change(before, after)
                later = schedule.next_day_of(id, plan.date)
                if id not in tasks:
                    key = "changes.closed"
                elif later:
                    key = _WITH_LATER_DAY.get(key, key)
                text = Message(key, title=titles[id], times=come, day=later).text(lang)
                yield Change(kind, text, id, before, after)

    changes = list(blocks())
    for id, minutes in terms.left.items():
        if id in tasks:
            text = Message("changes.left", title=titles[id], minutes=minutes).text(lang)
            changes.append(Change("left", text, id, minutes=minutes))
    for id, day in deferred.items():
        if task := tasks.get(id):
            late = task.due is not None and task.due < day and not task.habit
            key = "changes.deferred_late" if late else "changes.deferred"
            text = Message(key, title=task.title, day=day).text(lang)
            spans, important = (tuple(old[id]), tuple(new[id])), _is_important(task, situation)
            changes.append(Change("deferred", text, id, *spans, to=day, needs_yes=important))
    return changes


def _name_change(before: Sequence[str], after: Sequence[str]) -> tuple[Kind, str]:
    """Return the kind of change from some spans to others, and the key of its sentence."""
    if not before:
        return "added", "changes.added"
    if set(after) <= set(before):
        return "removed", "changes.removed"
    if set(before) <= set(after):
        return "moved", "changes.again"
    ends = dict(span.split("-") for span in before)
    if all(end <= ends.get(start, "") for start, end in (span.split("-") for span in after)):
        return "moved", "changes.shortened"
    return "moved", "changes.moved"


def move_only(
    agreed: Plan, replanned: Plan, id: str, now: datetime
) -> tuple[Plan, set[str | None]]:
    """Take from a new plan one task's blocks, and those of the tasks that these push aside."""

    def meet(one: Block, others: list[Block]) -> bool:
        return any(one.start < other.end and other.start < one.end for other in others)

    own = [block for block in replanned.work if block.task_id == id]
    moved = {id, *(b.task_id for b in agreed.work if b.start >= now and meet(b, own))}
    staying = [
        b for b in agreed.work if b.task_id != id and (b.task_id not in moved or b.start < now)
    ]
    pushed = [b for b in replanned.work if b.task_id in moved - {id} and b.start >= now]
    work = [*own, *staying, *(block for block in pushed if not meet(block, staying))]
    given = [block for block in agreed.blocks if block.kind != "task"]
    blocks = tuple(sorted([*given, *work], key=lambda block: (block.start, block.end)))
    return replace(agreed, blocks=blocks, planned_min=count_planned(work)), moved


def _is_important(task: Task | None, situation: Situation) -> bool:
    """A subtask with no priority of its own has its parent's."""
    seen = set()
    while task and not task.priority and task.parent_id and task.id not in seen:
        seen.add(task.id)
        task = next((other for other in situation.tasks if other.id == task.parent_id), None)
    return task is not None and task.priority in ("highest", "high")


def _spans(plan: Plan) -> defaultdict[str, list[str]]:
    spans: defaultdict[str, list[str]] = defaultdict(list)
    for block in plan.work:
        spans[block.task_id or ""].append(f"{block.start:%H:%M}-{block.end:%H:%M}")
    return spans
