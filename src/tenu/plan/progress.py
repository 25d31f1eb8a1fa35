"""A stored plan as things now stand: its blocks ticked as their tasks are, among today's events."""

import re
from dataclasses import replace
from datetime import date, time

from tenu.index.task import Task
from tenu.plan.blocks import given_blocks
from tenu.plan.day_view import in_order
from tenu.plan.events import read_plan_agenda
from tenu.plan.plan import Block, Plan
from tenu.plan.scheduler.timetable import Timetable, make_timetables
from tenu.plan.scheduler.work import WORKING_DAY
from tenu.plan.situation import DayState, Situation, Terms
from tenu.plan.slots import overlap, slot_of
from tenu.tasks.finding import tasks_by_id
from tenu.tasks.series import done_days, read_quota
from tenu.workspace import Workspace

_PART = re.compile(r" \(\d+/\d+\)$")
ENOUGH_OF_A_BLOCK = 0.8
"""Recorded time that does this share of a block's work stands for a tick."""


def with_progress(ws: Workspace, plan: Plan) -> Plan:
    """Return the plan with its finished blocks ticked, and its status brought up to date."""
    tasks = tasks_by_id(ws, plan.date, [block.task_id for block in plan.work])

    def tick(block: Block) -> Block:
        task = tasks.get(block.task_id or "")
        return replace(block, done=True) if task and _is_done(ws, block, task, plan) else block

    plan = replace(plan, blocks=tuple(map(tick, plan.blocks)))
    begun = any(block.done or block.start <= ws.clock.now() for block in plan.work)
    return replace(plan, status="in_progress") if plan.status == "validated" and begun else plan


def as_things_stand(ws: Workspace, plan: Plan, terms: Terms) -> Plan:
    """Return a plan with the day's events, hours and titles as they are now. No block moves."""
    plan, day, now = with_progress(ws, plan), plan.date, ws.clock.now()
    if plan.status == "closed" or day < ws.clock.today():
        return plan
    profile = ws.profile()
    situation = Situation(
        day,
        now,
        tasks=(),
        events=read_plan_agenda(ws, day, 1).events,
        routine=profile.routine,
        days_off=profile.days_off,
        days={day: DayState(terms)},
        length=1,
        lang=ws.lang,
    )
    (table,) = make_timetables(situation, [WORKING_DAY])
    tasks = tasks_by_id(ws, day, [block.task_id for block in plan.work])
    work = [
        replace(
            _retitled(block, tasks.get(block.task_id or "")),
            validated=plan.status != "proposed",
            clash=_find_clash(block, table) if block.end > now and not block.done else None,
        )
        for block in plan.work
    ]
    blocks = in_order([*given_blocks(table, situation), *work])
    return replace(plan, blocks=blocks, capacity_min=table.capacity, events_min=table.events_min)


def with_work_not_done(ws: Workspace, plan: Plan) -> Plan:
    """Return the plan with what its tasks have left over and above what it counted on.

    A plan that was validated in advance counts on earlier days. If they did not do their part,
    ticking its last block must not complete the task.
    """
    tasks = tasks_by_id(ws, plan.date, [block.task_id for block in plan.work])

    def recount(block: Block) -> Block:
        task = tasks.get(block.task_id or "")
        if task is None or not block.before_min:
            return block
        undone = min(max(minutes_left(task) - block.task_min, 0), block.before_min)
        task_min, later = block.task_min + undone, block.later_min + undone
        return replace(block, task_min=task_min, later_min=later, before_min=0)

    return replace(plan, blocks=tuple(map(recount, plan.blocks)))


def without_slip(ws: Workspace, plan: Plan, start: time) -> Plan:
    """Return the plan with a slipped block counted on again, so that later ones leave less."""
    slipped = next((b for b in plan.work if b.slipped and b.start.time() == start), None)
    task = slipped and tasks_by_id(ws, plan.date, [slipped.task_id]).get(slipped.task_id or "")
    if not (slipped and task):
        return plan

    def recount(block: Block) -> Block:
        if block is slipped:
            return replace(block, slipped=False, later_min=left_after_slipped(block, task))
        if block.task_id == slipped.task_id and block.start > slipped.start:
            return replace(block, later_min=max(block.later_min - slipped.minutes, 0))
        return block

    return replace(plan, blocks=tuple(map(recount, plan.blocks)))


def left_after_slipped(block: Block, task: Task) -> int:
    """Return what is left of a task if a block that had slipped was done after all."""
    if not block.later_min:
        return 0
    return max((task.left_min or block.task_min) - block.minutes, 0)


def _find_clash(block: Block, table: Timetable) -> str | None:
    slot = slot_of(block, table.date)
    return next((event.title for event, own in table.events if overlap(slot, own)), None)


def _retitled(block: Block, task: Task | None) -> Block:
    if task is None:
        return block
    part = _PART.search(block.title)
    name = block.title[: part.start()] if part else block.title
    parents, arrow, own = name.rpartition(" › ")
    if block.follow_up or task.title in (own, name, block.title):
        return replace(block, source=task.source)
    title = (parents + arrow if task.parent_id else "") + task.title + (part[0] if part else "")
    return replace(block, title=title, source=task.source)


def _is_done(ws: Workspace, block: Block, task: Task, plan: Plan) -> bool:
    closed = plan.status == "closed"
    if task.status == "done":
        return task.closed_on <= plan.date if task.closed_on else not closed
    if read_quota(task):
        return plan.date in done_days(ws.index, task, plan.date)
    if block.slipped:
        return False
    if _is_covered_by_time(ws, block, task, plan.date):
        return True
    if closed:
        return False
    if block.follow_up:
        return not task.waiting or (task.waiting_since or date.min) >= plan.date
    left = task.left_min
    return bool(left and left <= block.later_min and left != block.task_min)


def _is_covered_by_time(ws: Workspace, block: Block, task: Task, day: date) -> bool:
    """Someone who timed a part of a task, or said how long it took, need not tick it too.

    A task's last block is different, as only the person knows whether that finished it.
    """
    if not (task.spent_min and block.later_min and block.start < ws.clock.now()):
        return False
    enough = block.minutes * ENOUGH_OF_A_BLOCK
    if minutes_left(task) > block.later_min + block.minutes - enough:
        return False
    from tenu.worklog.rows import select_rows  # Most plans have no recorded time.

    rows = select_rows(ws, "day = :day AND task_id = :id", day=str(day), id=task.id)
    return sum(row.minutes or 0 for row in rows) >= enough


def minutes_left(task: Task) -> int:
    """Return how much of a task is thought to be left. Past its likely time, that is negative."""
    return task.left_min or (task.likely_min or task.minutes) - (task.spent_min or 0)
