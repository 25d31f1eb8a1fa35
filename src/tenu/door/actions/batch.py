"""Make several changes as one: all or none, with one card, one receipt and one undo."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tenu.core.errors import FAILURES, Invalid
from tenu.core.packages import listeners
from tenu.core.plain import to_plain
from tenu.core.rows import RowChange
from tenu.core.saying import Message, listed
from tenu.door.catalogue import ACTIONS, AGENTS, ASSISTANT, Action, Outcome, action_named, handles
from tenu.door.payloads import load_action
from tenu.vault.draft import Draft
from tenu.workspace import Workspace

MOST_CHANGES = 60
"""That a person can be asked to read on one card."""


@dataclass(frozen=True)
class Member:
    """One action of a batch, frozen as a card would hold it."""

    name: str
    version: int
    payload: dict[str, Any]


@dataclass(frozen=True)
class Batch:
    members: tuple[Member, ...]


@dataclass(frozen=True)
class AddingBatch(Batch):
    """Every member only adds."""


def batch(actions: Sequence[object]) -> object:
    """Return one action that runs these in order. A batch among them gives its own members."""
    members: list[Member] = []
    for action in actions:
        if isinstance(action, Batch):
            members += action.members
        else:
            declared = ACTIONS[type(action)]
            members.append(Member(declared.name, declared.version, to_plain(action)))
    whole = Batch(tuple(members))
    if all(declared.effect == "add" for declared, _ in open_batch(whole)):
        return AddingBatch(whole.members)
    return whole


def as_one(actions: Sequence[object]) -> object:
    """Return the only one of these actions, or else their batch."""
    return actions[0] if len(actions) == 1 else batch(actions)


def open_batch(action: Batch) -> list[tuple[Action, object]]:
    """Return each member with its declaration. Refuse one that can only be run alone."""
    if not action.members:
        raise Invalid("batch.empty")
    opened = []
    for member in action.members:
        declared = action_named(member.name, member.version)
        only_adds = declared.effect == "add"
        if _runs_alone(declared) or (isinstance(action, AddingBatch) and not only_adds):
            raise Invalid("batch.runs_alone", name=declared.name)
        opened.append((declared, load_action(declared.shape, member.payload)))
    return opened


@handles(AddingBatch, "batch.add", "add", callers=ASSISTANT, members=open_batch)
# With the effect of a deletion, it waits as a card for everyone but the person.
@handles(Batch, "batch.change", "delete", callers=AGENTS, members=open_batch)
def run_batch(action: Batch, ws: Workspace, draft: Draft) -> Outcome:
    """Run several actions in order, on one draft. If one is refused, all are."""
    outcomes, edit_counts = [], []
    for declared, member in open_batch(action):
        outcome = declared.handler(member, ws, draft)
        if "sealed" in outcome.details:  # It would hide the edits of the others from the log.
            raise Invalid("batch.runs_alone", name=declared.name)
        outcomes.append(outcome)
        edit_counts.append(len(draft.edits))

    details: dict[str, Any] = {"actions": [member.name for member in action.members]}
    for outcome, edit_count in zip(outcomes, edit_counts, strict=True):
        own = outcome.details
        for listener in listeners("batch drafted"):
            own = listener(ws, draft, own, edit_count)
        _merge_details(details, own)

    def then(ws: Workspace) -> None:
        for outcome in outcomes:
            if outcome.then:
                outcome.then(ws)

    return Outcome(
        listed(*(outcome.summary for outcome in outcomes)),
        details,
        _merge_rows(outcomes),
        then=then,
        sums_up=any(outcome.sums_up for outcome in outcomes),
        remarks=lambda: _gather_remarks(outcomes),
    )


def _runs_alone(declared: Action) -> bool:
    """A batch has one card and one undo, so it cannot honour those that are a member's own."""
    has_own_steps = declared.after_approval or declared.on_reject or declared.undo
    acts_on_decisions = declared.domain in ("batch", "card", "log")
    is_special = declared.effect == "outside" or declared.terminal_only or declared.routine
    return bool(has_own_steps or acts_on_decisions or is_special)


def _merge_details(merged: dict[str, Any], details: Mapping[str, Any]) -> None:
    """Lists are joined, and each `event_id` goes in `event_ids`. Else the first value stays."""
    for key, value in details.items():
        if key == "event_id":
            merged["event_ids"] = [*dict.fromkeys([*merged.get("event_ids", ()), value])]
        elif key == "tasks":
            by_id = {task.id: task for task in (*merged.get(key, ()), *value)}
            merged[key] = [*by_id.values()]
        elif isinstance(value, list | tuple):
            merged[key] = [*merged.get(key, ()), *value]
        else:
            merged.setdefault(key, value)


def _merge_rows(outcomes: Sequence[Outcome]) -> list[RowChange]:
    """Each member reads the state as it was before the batch, so no two may change one row."""
    rows: list[RowChange] = []
    for outcome in outcomes:
        changes = [row for row in outcome.rows if row.old != row.new]
        taken = {(row.table, row.id) for row in rows}
        if any((row.table, row.id) in taken for row in changes):
            raise Invalid("batch.same_thing")
        rows += changes
    return rows


def _gather_remarks(outcomes: Sequence[Outcome]) -> list[Message]:
    remarks: list[Message] = []
    for outcome in outcomes:
        try:
            remarks += outcome.remarks() if outcome.remarks else ()
        except FAILURES:
            continue  # One that cannot be worked out must not cost the others.
    return remarks
