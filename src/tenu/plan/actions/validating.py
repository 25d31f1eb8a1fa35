"""Make a proposal the day's plan, with exactly the changes that it showed."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import date, time

from tenu.core.errors import Conflict, NotFound, TenuError
from tenu.core.saying import Lang, Message, joined, say
from tenu.door.cards import Card
from tenu.door.catalogue import Outcome, handles
from tenu.index.tasknotes.as_line import line_of
from tenu.plan.actions.negotiating import AdjustPlan, negotiate
from tenu.plan.actions.note import write_note_after
from tenu.plan.actions.proposing import require_open
from tenu.plan.adjustments import Adjustment
from tenu.plan.cards import proposal_rows
from tenu.plan.changes import move_only
from tenu.plan.plan import LeftOut, LeftOutCount, Overload, Plan
from tenu.plan.queries.day import checksum, proposal_id
from tenu.plan.rescheduling import describe_postponements, find_holds, reschedule
from tenu.plan.situation import is_past
from tenu.plan.stored import Agreed, Fate, Proposal, read_proposal, store_agreed, store_proposal
from tenu.tasks.targets import Target, change_tasks
from tenu.vault.draft import Draft
from tenu.workspace import Workspace


@dataclass(frozen=True)
class ValidatePlan:
    date: date
    proposal: str | None = None
    """The id of the proposal that the person saw. If it was replaced, that is a conflict."""
    confirmed: tuple[str, ...] = ()
    """The tasks of high priority that the person agrees to defer."""
    declined: tuple[str, ...] = ()
    """The tasks not to defer after all."""


@dataclass(frozen=True)
class MoveBlock:
    """Move a block at once, as when the person has changed its time in the plan's note."""

    date: date
    task_id: str
    block: time
    at: time
    minutes: int | None = None


def discard_with_card(card: Card, ws: Workspace, draft: Draft) -> Outcome:
    """Rejecting a plan's card discards its proposal."""
    change = store_proposal(ws.state, date.fromisoformat(card.payload["date"]), None)
    return Outcome(Message("cards.rejected", summary=card.summary), rows=[change])


@handles(
    ValidatePlan,
    "plan.validate",
    "change",
    on_reject=discard_with_card,
    after_approval=write_note_after,
)
def validate_plan(action: ValidatePlan, ws: Workspace, draft: Draft) -> Outcome:
    """Make the proposal the day's plan, and write its deferrals on their tasks."""
    day, agreed = action.date, require_open(ws, action.date)
    if not (proposal := read_proposal(ws.state, day)):
        if agreed:
            return Outcome(Message("plan.already_validated", day=day))
        raise NotFound("plan.no_proposal", day=day)
    _check_unchanged(ws, action, proposal, agreed)
    deferrals = [c for c in proposal.changes if c.to and c.task_id not in action.declined]
    if unconfirmed := [c for c in deferrals if c.needs_yes and c.task_id not in action.confirmed]:
        raise TenuError("plan.needs_yes", changes=[change.text for change in unconfirmed])
    deferred = {change.task_id or "": change.to or day for change in deferrals}

    def apply(target: Target) -> int:
        id = target.task.id
        # An id that was stored on the line since, as by a timer, changes nothing of the task.
        lines = (target.pen.text, target.pen.put("anchor", None).text)
        if proposal.seen[id] not in map(checksum, lines):
            raise Conflict("plan.task_changed", current=target.pen.text.strip())
        pen = target.pen.anchor(id)
        if id in proposal.terms.left:
            pen = pen.length("left", proposal.terms.left[id])
        if id in deferred:
            return reschedule(replace(target, pen=pen), deferred[id])
        return target.write(pen)

    try:
        changes = change_tasks(ws, draft, [*proposal.seen], apply) if proposal.seen else []
    except NotFound as error:
        raise Conflict("plan.task_changed", current=error.message) from error
    declined = sorted(proposal.terms.deferred.keys() - deferred)
    plan = _without_deferred(replace(proposal.plan, status="validated"), deferred)
    plan = _reword_left_out(plan, deferred, proposal.terms.deferred, ws.lang)
    dropped = [*proposal.terms.dropped, *declined]
    terms = proposal.terms._replace(deferred={}, left={}, released=(), dropped=dropped)
    fate: Fate = "changed" if agreed or proposal.adjusted else "validated"
    rows = [
        store_agreed(ws.state, day, Agreed(plan, terms, fate, proposal.ahead)),
        *proposal_rows(ws, day, None),
    ]
    applied = [c for c in proposal.changes if not c.to or c in deferrals]
    key = "plan.validated" if deferred else "plan.validated_as_is"
    summary = Message(key, day=day, n=len(plan.work), deferred=len(deferred))
    put_off = [change.after for change in changes if change.before.id in deferred]
    if holds := find_holds(ws, draft, put_off):
        summary = joined(summary, *(hold.remark() for hold in holds))
    return Outcome(
        summary, {"changes": applied, "plan": day} | describe_postponements(ws, changes), rows
    )


@handles(MoveBlock, "plan.move", "change", after_approval=write_note_after)
def move_block(action: MoveBlock, ws: Workspace, draft: Draft) -> Outcome:
    """Move one block to another time, with no proposal to validate.

    What it pushes out of the day is left out, never deferred: nobody has agreed to that.
    """
    day, id, agreed = action.date, action.task_id, require_open(ws, action.date)
    if not (last := agreed or read_proposal(ws.state, day)):
        raise NotFound("plan.no_proposal", day=day)
    move = Adjustment("move", id, action.at, minutes=action.minutes, block=action.block)
    proposal = negotiate(ws, AdjustPlan(day, (move,)), last)
    left = dict(proposal.terms.left)
    remaining = left.pop(id, None)

    def reach_task(target: Target) -> int:
        pen = target.pen.anchor(id)
        pen = pen.length("left", remaining) if remaining else pen
        return target.write(pen.time(action.at) if target.task.due_time else pen)

    (change,) = change_tasks(ws, draft, [id], reach_task)
    terms, rows = proposal.terms._replace(left=left, released=()), []
    changes = [each for each in proposal.changes if not each.to]
    if agreed:
        plan, moved = move_only(agreed.plan, proposal.plan, id, ws.clock.now())
        changes = [each for each in changes if each.task_id in moved]
        rows.append(store_agreed(ws.state, day, Agreed(plan, terms, "changed", agreed.ahead)))
    line = line_of(draft.existing(change.after.path), change.after)
    proposal = proposal._replace(terms=terms, seen=proposal.seen | {id: checksum(line)})
    rows += proposal_rows(ws, day, None if agreed else proposal)
    moves = [each.text for each in changes]
    return Outcome(Message("plan.moved_in_note", changes=moves), {"tasks": [change.after]}, rows)


def _check_unchanged(
    ws: Workspace, action: ValidatePlan, proposal: Proposal, agreed: Agreed | None
) -> None:
    if action.proposal not in (None, proposal_id(proposal)):
        raise Conflict("plan.proposal_replaced")
    kept = {(block.task_id, block.start) for block in proposal.plan.work}
    for block in agreed.plan.work if agreed else ():
        past = is_past(block, proposal.terms, ws.clock.now())
        if past and (block.task_id, block.start) not in kept:
            raise Conflict("plan.block_begun", title=block.title)


def _without_deferred(plan: Plan, deferred: Mapping[str, date]) -> Plan:
    """Once it has another day, a task no longer weighs on this one."""
    moved = [each for each in plan.overload.deferrals if each.task_id in deferred]
    rest = tuple(each for each in plan.overload.deferrals if each.task_id not in deferred)
    minutes = plan.overload.minutes - sum(each.minutes for each in moved)
    if minutes <= 0:
        minutes = sum(each.minutes for each in rest) or plan.overload.minutes
    still = rest or plan.overload.without_room
    overload = replace(plan.overload, minutes=minutes, deferrals=rest) if still else Overload()
    return replace(plan, overload=overload)


def _reword_left_out(
    plan: Plan, deferred: Mapping[str, date], asked: Collection[str], lang: Lang
) -> Plan:
    """Only a task whose line now has another day is scheduled for it.

    `asked` are the tasks that the person had asked to defer. Those not deferred are only dropped.
    """
    declined = [id for id in asked if id not in deferred]
    codes = {out.task_id: out.code for out in plan.left_out}
    counts = Counter({group.code: group.count for group in plan.left_out_counts})
    for id in (*deferred, *declined):
        # The tasks of a large group are counted, and not all named.
        former = codes.get(id, "to_defer" if id in asked else "no_room")
        if counts[former] > 0:
            counts[former] -= 1
            counts["scheduled_later" if id in deferred else "dropped"] += 1

    def reword(out: LeftOut) -> LeftOut:
        if out.task_id in deferred:
            reason = say(lang, "reasons.out_scheduled_later", day=deferred[out.task_id])
            return replace(out, code="scheduled_later", reason=reason)
        if out.task_id in declined:
            return replace(out, code="dropped", reason=say(lang, "reasons.out_dropped"))
        return out

    groups = [
        LeftOutCount(code, count, say(lang, f"reasons.count_{code}"))
        for code, count in (+counts).most_common()
    ]
    return replace(plan, left_out=tuple(map(reword, plan.left_out)), left_out_counts=tuple(groups))
