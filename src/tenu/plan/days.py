"""The steps around a planning request: follow the note, close past days, write the note."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, time, timedelta

from tenu.core.errors import Conflict, NotFound, TenuError
from tenu.core.saying import Message, Tell, joined, tell_nobody
from tenu.door.absences import list_unseen_cards
from tenu.door.receipts import Receipt
from tenu.door.submitting import submit
from tenu.plan.actions.note import (
    FOLLOW_UP,
    BlockLine,
    OnDay,
    WritePlanNote,
    find_edited_blocks,
    write_note,
)
from tenu.plan.actions.proposing import ProposePlan
from tenu.plan.day_states import list_overnight_blocks
from tenu.plan.events import read_plan_agenda
from tenu.plan.note_lines import plan_path, sign_of
from tenu.plan.plan import Block
from tenu.plan.progress import left_after_slipped, with_work_not_done
from tenu.plan.queries.day import current_plan
from tenu.plan.situation import HORIZON_DAYS
from tenu.plan.stored import days_left_open, days_with_something, read_agreed, read_proposal
from tenu.tasks.finding import tasks_by_id
from tenu.tasks.overdue import offer_overdue_card
from tenu.when.clock_times import to_time
from tenu.workspace import Workspace


def bring_up_day(
    ws: Workspace, day: date, tell: Tell, capacity: int | None = None, *, origin: str = "person"
) -> Receipt | None:
    """Leave the day with a plan that is up to date. A day that is over keeps the one it had."""
    catch_up(ws, day, tell)
    if day < ws.clock.today():
        return None
    for forgotten in days_left_open(ws.state, ws.clock.today()):
        from tenu.plan.actions.closing import CloseForgottenDay

        follow_note(ws, forgotten, tell)
        if list_overnight_blocks(ws, forgotten, ws.clock.now()):
            continue
        closed = submit(ws, CloseForgottenDay(forgotten), origin)
        tell(joined(closed.summary))
        write_note(ws, WritePlanNote(forgotten), tell, origin)
    if list_unseen_cards(ws):
        from tenu.door.actions.keeping import KeepCards

        submit(ws, KeepCards(), origin)
    offer_overdue_card(ws, origin)
    proposed = write_note(ws, ProposePlan(day, capacity), tell, origin)
    receipt = proposed or submit(ws, ProposePlan(day, capacity, note=False), origin)
    if receipt.changed:
        from tenu.door.running import record_run

        record_run(ws, "plan", str(day), origin)
    return receipt


def adjust_day(ws: Workspace, action: OnDay, tell: Tell, *, origin: str = "person") -> Receipt:
    """Submit an adjustment to a day's plan, making the plan first if there is none."""
    # A proposal that exists is adjusted as the person saw it, not as it would now be made.
    if current_plan(ws, action.date):
        catch_up(ws, action.date, tell)
    else:
        bring_up_day(ws, action.date, tell, origin=origin)
    receipt = submit(ws, action, origin)
    write_note(ws, WritePlanNote(action.date), tell, origin)
    return receipt


def settle_day(ws: Workspace, action: OnDay, tell: Tell = tell_nobody) -> Receipt:
    """Submit an action on a day's plan, with its note followed before and written after."""
    follow_note(ws, action.date, tell)
    receipt = submit(ws, action)
    if current_plan(ws, action.date):
        write_note(ws, WritePlanNote(action.date), tell)
    return receipt


def change_week(ws: Workspace, action: object, tell: Tell = tell_nobody) -> Receipt:
    """Submit an action that may change several days' plans, following and writing their notes."""
    today = ws.clock.today()
    days = days_with_something(ws.state, today, today + timedelta(HORIZON_DAYS))
    for day in days:
        follow_note(ws, day, tell)
    receipt = submit(ws, action)
    write_week_notes(ws, tell)
    return receipt


def write_week_notes(ws: Workspace, tell: Tell = tell_nobody) -> None:
    """Write the note of each coming day that has a plan."""
    today = ws.clock.today()
    for day in days_with_something(ws.state, today, today + timedelta(HORIZON_DAYS)):
        if current_plan(ws, day):
            write_note(ws, WritePlanNote(day), tell)


def tick_block(
    ws: Workspace, day: date, task_id: str, start: time, done: bool, tell: Tell
) -> Receipt:
    """Tick or untick a block of the agreed plan or of the proposal, and write the note."""
    follow_note(ws, day, tell)
    agreed, proposal = read_agreed(ws.state, day), read_proposal(ws.state, day)
    for block in (*(agreed.plan.work if agreed else ()), *(proposal.plan.work if proposal else ())):
        if (block.task_id, block.start.time()) == (task_id, start):
            receipt = submit(ws, action_for_tick(ws, day, block, done))
            write_note(ws, WritePlanNote(day), tell)
            return receipt
    raise Conflict("plan.block_moved")


def catch_up(ws: Workspace, day: date, tell: Tell) -> None:
    """Take in what has happened outside Tenu: in calendars, and in the plans' notes."""
    for problem in read_plan_agenda(ws, day, 1, fetch=None).problems[:5]:
        tell(problem)
    for each in {day, ws.clock.today()}:
        follow_note(ws, each, tell)


def follow_note(ws: Workspace, day: date, tell: Tell, *, only_own: bool = False) -> None:
    """Do, as the person's own actions, what they did to the blocks in the plan's note.

    With `only_own`, another machine's plan is left to that machine, which may be following it too.
    """
    _recount(ws, day)
    try:
        edited = list(find_edited_blocks(ws, ws.vault.read(plan_path(ws, day))))
    except (OSError, TenuError):
        return  # The index has already named a note that cannot be read.
    followed, refused = [], []
    edited = [edit for edit in edited if edit.meaning is None or not only_own]
    for was, now, meaning in edited:
        try:
            if meaning is None:
                actions = _actions_for(ws, day, was, now)
            else:
                actions = _actions_for_other_plan(ws, day, now, meaning)
            for action in actions:
                if (receipt := submit(ws, action)).changed:
                    tell(Message("plan.followed", summary=receipt.summary, id=receipt.id))
            followed.append(now.text)
        except TenuError as error:
            tell(error.message)
            refused.append(now.text)
    if edited:
        write_note(ws, WritePlanNote(day, tuple(followed), tuple(refused)), tell)


def _recount(ws: Workspace, day: date) -> None:
    """Before any tick, the blocks must know how much of their tasks is really left."""
    agreed = read_agreed(ws.state, day) if day <= ws.clock.today() else None
    if agreed is None or agreed.plan.status == "closed":
        return
    if with_work_not_done(ws, agreed.plan) != agreed.plan:
        from tenu.plan.actions.repairing import RecountPlan

        submit(ws, RecountPlan(day))


def _actions_for_other_plan(
    ws: Workspace, day: date, line: BlockLine, meaning: str
) -> Iterator[object]:
    """This home does not have that plan, so the block is known only from its line."""
    id, now = line.sign.partition("@")[0], ws.clock.now()
    end = now + timedelta(minutes=(line.times.end or line.times.start) - line.times.start)
    later = int(meaning) if meaning.isdecimal() else 0
    block = Block("task", "", now, end, id, "", "", later_min=later, follow_up=meaning == FOLLOW_UP)
    yield action_for_tick(ws, day, block, line.ticked)


def _actions_for(ws: Workspace, day: date, was: BlockLine, now: BlockLine) -> Iterator[object]:
    from tenu.plan.actions.validating import MoveBlock

    plan = current_plan(ws, day)
    own = [b for b in plan.work if was.sign.startswith(f"{b.task_id}@")] if plan else []
    # When two blocks are swapped, moving the first has already pushed the second aside.
    block = next((b for b in own if sign_of(b) == was.sign or len(own) == 1), None)
    if block is None or block.task_id is None:
        raise NotFound("plan.block_gone", text=now.text)
    if now.ticked != was.ticked:
        yield action_for_tick(ws, day, block, now.ticked)
    elif not now.ticked:
        minutes = now.times.end - now.times.start if now.times.end else None
        yield MoveBlock(day, block.task_id, block.start.time(), to_time(now.times.start), minutes)


def action_for_tick(ws: Workspace, day: date, block: Block, ticked: bool) -> object:
    """Return the action that ticking a block, or unticking it, stands for."""
    from tenu.tasks.actions.setting_aside import WaitTasks
    from tenu.tasks.actions.status import CompleteTasks, ReopenTasks
    from tenu.tasks.actions.writing import EditTasks

    ids = (block.task_id or "",)
    task = tasks_by_id(ws, day, ids).get(ids[0])
    if ticked and block.follow_up and task:
        return WaitTasks(ids, task.waiting)
    if ticked and block.slipped and task and task.status != "done":
        from tenu.plan.actions.repairing import RecountPlan

        submit(ws, RecountPlan(day, done_after_all=block.start.time()))
        block = replace(block, later_min=left_after_slipped(block, task))
    if block.later_min and task and task.status != "done":
        return EditTasks(
            ids, left_min=block.later_min + (0 if ticked else block.minutes), keep_id=True
        )
    return CompleteTasks(ids, min(day, ws.clock.today())) if ticked else ReopenTasks(ids)
