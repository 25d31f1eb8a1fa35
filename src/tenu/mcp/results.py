"""Turn a tool's answer, or its refusal, into the result that a client gets.

Claude Code gives its model the structured content alone, and other clients the text alone. So each
of the two is small, and says what was left out.
"""

from typing import Any

from mcp import types

from tenu.core.plain import to_json, to_plain
from tenu.core.saying import Lang, Message
from tenu.mcp.shortening import MOST_CHARACTERS, Cut, shorten, take_part
from tenu.mcp.tool import Answer, OfferedTool

LONGEST_REFUSAL = 2_000
_READ_AGAIN_WITH = {
    "plan_propose": "plan_today",
    "plan_update": "plan_today, today",
    "inbox_add": "inbox_list",
    "inbox_triage": "inbox_list",
    **{f"backlog_{name}": "backlog_show" for name in ("claim", "next", "update", "done", "drop")},
    "backlog_add": "backlog_list",
}
"""A change must not be made twice, so the rest of its result is read with another tool."""


def give_answer(
    tool: OfferedTool, answer: Answer, part: str | None, lang: Lang
) -> types.CallToolResult:
    """Return an answer, or one part of it, within the size that a result may have."""
    whole = to_plain(answer.value)
    value, cuts = take_part(whole, part) if part else shorten(whole)
    if answer.page and not part:
        key, offset = answer.page
        cuts = [cut for cut in cuts if cut.path != key]
        end = offset + len(value[key])
        value = {**value, "next_offset": end if end < value["total"] else None}
    if cuts:
        value = {**value, "more": _tell_of_cuts(tool, cuts, lang)}
    text = answer.text
    if part or not text or len(text) > MOST_CHARACTERS:
        text = to_json(value)
    return types.CallToolResult(content=[_as_content(text)], structured_content=value)


def give_refusal(text: str) -> types.CallToolResult:
    """Return a result that is marked as an error."""
    if len(text) > LONGEST_REFUSAL:
        # What makes it long is a value that it quotes. The advice comes after that.
        text = f"{text[: LONGEST_REFUSAL // 2]}…{text[-LONGEST_REFUSAL // 2 :]}"
    return types.CallToolResult(content=[_as_content(text)], is_error=True)


def _tell_of_cuts(tool: OfferedTool, cuts: list[Cut], lang: Lang) -> dict[str, Any]:
    if tool.has_parts:
        how = Message("mcp.shortened")
    elif tool.name in _READ_AGAIN_WITH:
        how = Message("mcp.shortened_change_read", tool=_READ_AGAIN_WITH[tool.name])
    else:
        how = Message("mcp.shortened_change")
    return {"how": how.text(lang), "cut": [cut.describe() for cut in cuts]}


def _as_content(text: str) -> types.TextContent:
    return types.TextContent(type="text", text=text)
