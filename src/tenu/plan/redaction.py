"""Take the private parts out of what is stored. Only what the index shows to be public stays."""

import re
from collections.abc import Collection
from dataclasses import replace

from tenu.plan.plan import Block, Plan
from tenu.vault.private import covers_path
from tenu.workspace import Workspace

_QUOTED = re.compile(r"[“«].*[”»]", re.DOTALL)


def veil_names(ws: Workspace, text: str) -> str:
    """A reason quotes the other tasks, events and goals that it speaks of."""
    return text if ws.may_quote(text) else _QUOTED.sub("“…”", text)


def veil_plan(ws: Workspace, plan: Plan, public: Collection[str]) -> Plan:
    """A private block keeps its time, so that the day still adds up."""

    def veil(block: Block) -> Block:
        if block.task_id in public or (block.kind == "event" and _is_public_event(ws, block)):
            return replace(block, reason=veil_names(ws, block.reason))
        return Block(block.kind, ws.say("plan.private"), block.start, block.end, None, "", "")

    left_out = (out for out in plan.left_out if out.task_id in public)
    deferrals = tuple(each for each in plan.overload.deferrals if each.task_id in public)
    return replace(
        plan,
        blocks=tuple(map(veil, plan.blocks)),
        left_out=tuple(replace(out, reason=veil_names(ws, out.reason)) for out in left_out),
        overload=replace(plan.overload, deferrals=deferrals),
    )


def _is_public_event(ws: Workspace, block: Block) -> bool:
    if line := re.fullmatch(r"(.+\.md):\d+", block.source, re.IGNORECASE):
        sql = "SELECT 1 FROM timed_lines WHERE path = ? AND title = ?"
        return bool(ws.index.rows(sql, (line[1], block.title)))
    return not covers_path(ws.settings.private, block.source)
