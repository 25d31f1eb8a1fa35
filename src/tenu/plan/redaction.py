"""Take the private parts out of a stored plan. Only what the index shows to be public stays."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from tenu.core.plain import to_json
from tenu.plan.deadlines import Deadline
from tenu.plan.plan import Block, Plan, load_plan
from tenu.vault.private import covers_path
from tenu.workspace import Workspace

T = TypeVar("T")
_QUOTED = re.compile(r"[“«].*[”»]", re.DOTALL)


def sql_functions(ws: Workspace) -> dict[str, Callable[..., Any]]:
    """Return the functions by which `redaction.tables` filters plans and postponements."""
    return {"redact_plan": partial(_redact, ws), "is_public_task": partial(is_public_task, ws)}


def redact_names(ws: Workspace, text: str) -> str:
    """Remove the tasks, events and goals that a reason quotes, if any may be private."""
    return text if ws.may_quote(text) else _QUOTED.sub("“…”", text)


def read_shared(
    ws: Workspace, read: Callable[[Workspace], T], redact: Callable[[Workspace, T], T]
) -> T:
    """Read something of the week plan, which counts private tasks and events whoever asks."""
    if ws.is_shared:
        return redact(ws, read(ws.whole))
    return read(ws)


def redact_plan(ws: Workspace, plan: Plan) -> Plan:
    """Return a plan in which private blocks have only their time, and private tasks no name."""
    is_public = partial(is_public_task, ws)
    left_out = (out for out in plan.left_out if is_public(out.task_id))
    deferrals = tuple(each for each in plan.overload.deferrals if is_public(each.task_id))
    return replace(
        plan,
        blocks=tuple(redact_block(ws, block) for block in plan.blocks),
        left_out=tuple(replace(out, reason=redact_names(ws, out.reason)) for out in left_out),
        overload=replace(plan.overload, deferrals=deferrals),
        risks=tuple(risk for risk in plan.risks if is_public(risk.task_id)),
    )


def redact_deadline(ws: Workspace, deadline: Deadline) -> Deadline:
    """Return a public task's deadline without the private tasks that it rests on."""
    ids = tuple(id for id in deadline.task_ids if is_public_task(ws, id))
    return replace(deadline, outlook=redact_names(ws, deadline.outlook), task_ids=ids)


def _redact(ws: Workspace, stored: str) -> str:
    """Redact the body of a row of `plans` or `proposals`."""
    body, is_public = json.loads(stored), partial(is_public_task, ws)
    body["plan"] = redact_plan(ws, load_plan(body["plan"]))
    body["ahead"] = {}
    for name, ids in body["terms"].items():
        if isinstance(ids, dict):
            body["terms"][name] = {id: ids[id] for id in ids if is_public(id)}
        elif isinstance(ids, list):
            body["terms"][name] = [id for id in ids if is_public(id)]
    if "changes" in body:  # It is a proposal.
        changes = (c for c in body["changes"] if not c["task_id"] or is_public(c["task_id"]))
        body |= {"changes": list(changes), "seen": {}}
    return to_json(body)


def redact_block(ws: Workspace, block: Block) -> Block:
    """A private block keeps its time, so that the day still adds up."""
    is_public_event = block.kind == "event" and _is_public_event(ws, block)
    if is_public_event or is_public_task(ws, block.task_id):
        clash = block.clash and ws.say("plan.private")
        return replace(block, reason=redact_names(ws, block.reason), clash=clash)
    title = ws.say("plan.private")
    return Block(block.kind, title, block.start, block.end, None, "", "", own_hours=block.own_hours)


def is_public_task(ws: Workspace, id: str | None) -> bool:
    """Tell whether a shared workspace has a task."""
    return bool(ws.index.rows("SELECT 1 FROM tasks WHERE id = ?", (id,)))


def _is_public_event(ws: Workspace, block: Block) -> bool:
    if line := re.fullmatch(r"(.+\.md):\d+", block.source, re.IGNORECASE):
        sql = "SELECT 1 FROM timed_lines WHERE path = ? AND title = ?"
        return bool(ws.index.rows(sql, (line[1], block.title)))
    return not covers_path(ws.settings.private, block.source)
