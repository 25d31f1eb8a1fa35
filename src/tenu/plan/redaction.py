"""Take the private parts out of a stored plan. Only what the index shows to be public stays."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from tenu.core.plain import to_json
from tenu.plan.plan import Block, load_plan
from tenu.vault.private import covers_path
from tenu.workspace import Workspace

_QUOTED = re.compile(r"[“«].*[”»]", re.DOTALL)


def sql_functions(ws: Workspace) -> dict[str, Callable[..., Any]]:
    """Return the functions by which `redaction.tables` filters plans and postponements."""
    return {"redact_plan": partial(_redact, ws), "is_public_task": partial(_is_public_task, ws)}


def redact_names(ws: Workspace, text: str) -> str:
    """Remove the tasks, events and goals that a reason quotes, if any may be private."""
    return text if ws.may_quote(text) else _QUOTED.sub("“…”", text)


def _redact(ws: Workspace, stored: str) -> str:
    """Redact the body of a row of `plans` or `proposals`."""
    body, is_public = json.loads(stored), partial(_is_public_task, ws)
    plan = load_plan(body["plan"])
    left_out = (out for out in plan.left_out if is_public(out.task_id))
    deferrals = tuple(each for each in plan.overload.deferrals if is_public(each.task_id))
    body["plan"] = replace(
        plan,
        blocks=tuple(_redact_block(ws, block) for block in plan.blocks),
        left_out=tuple(replace(out, reason=redact_names(ws, out.reason)) for out in left_out),
        overload=replace(plan.overload, deferrals=deferrals),
    )
    for name, ids in body["terms"].items():
        if isinstance(ids, dict):
            body["terms"][name] = {id: ids[id] for id in ids if is_public(id)}
        elif isinstance(ids, list):
            body["terms"][name] = [id for id in ids if is_public(id)]
    if "changes" in body:  # It is a proposal.
        changes = (c for c in body["changes"] if not c["task_id"] or is_public(c["task_id"]))
        body |= {"changes": list(changes), "seen": {}}
    return to_json(body)


def _redact_block(ws: Workspace, block: Block) -> Block:
    """A private block keeps its time, so that the day still adds up."""
    is_public_event = block.kind == "event" and _is_public_event(ws, block)
    if is_public_event or _is_public_task(ws, block.task_id):
        return replace(block, reason=redact_names(ws, block.reason))
    return Block(block.kind, ws.say("plan.private"), block.start, block.end, None, "", "")


def _is_public_task(ws: Workspace, id: str | None) -> bool:
    return bool(ws.index.rows("SELECT 1 FROM tasks WHERE id = ?", (id,)))


def _is_public_event(ws: Workspace, block: Block) -> bool:
    if line := re.fullmatch(r"(.+\.md):\d+", block.source, re.IGNORECASE):
        sql = "SELECT 1 FROM timed_lines WHERE path = ? AND title = ?"
        return bool(ws.index.rows(sql, (line[1], block.title)))
    return not covers_path(ws.settings.private, block.source)
