"""Put together the tool calls that a server sends in fragments."""

import json
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from tenu.llm.prompts import ToolCall


class Fragment(NamedTuple):
    """A part of a call, or a whole one. `place` is its index, and `arguments` a part of JSON."""

    place: int | None
    id: str
    name: str
    arguments: str


@dataclass
class _Draft:
    place: int | None
    id: str = ""
    name: str = ""
    arguments: str = ""


def join_calls(fragments: Iterable[Fragment], *, is_cut: bool) -> list[ToolCall]:
    """Return the calls in the order in which they began, each with an id of its own."""
    drafts: list[_Draft] = []
    for fragment in fragments:
        draft = _find_draft(drafts, fragment)
        if draft is None:
            draft = _Draft(fragment.place)
            drafts.append(draft)
        draft.id = draft.id or fragment.id
        draft.name = draft.name or fragment.name
        draft.arguments += fragment.arguments

    calls: list[ToolCall] = []
    for draft in drafts:
        if not draft.id or any(call.id == draft.id for call in calls):
            # Mistral's templates take only nine letters or digits.
            draft.id = secrets.token_hex(5)[:9]
        if draft.arguments.strip() in ("", "null") and not is_cut:
            draft.arguments = "{}"
        calls.append(ToolCall(draft.id, draft.name, _read_object(draft.arguments)))
    return calls


def _find_draft(drafts: list[_Draft], fragment: Fragment) -> _Draft | None:
    """Return the call that a fragment goes on with, or None if it begins one.

    Some servers give no index, and some give the same one to every call.
    """
    candidates = [each for each in drafts if fragment.place in (None, each.place)]
    if fragment.id:
        candidates = [each for each in candidates if each.id in ("", fragment.id)]
    if not candidates:
        return None
    draft = candidates[-1]
    if not (fragment.name and draft.name):
        return draft

    # A second name begins another call, unless the server repeats the name in each fragment.
    is_identified = bool(fragment.id) or fragment.place is not None
    if fragment.name != draft.name or not is_identified:
        return None
    is_whole = _read_object(draft.arguments) is not None
    if is_whole and fragment.arguments.strip():
        return None
    return draft


def _read_object(text: str) -> dict[str, Any] | None:
    try:
        value = json.loads(text)
        # Half a surrogate pair, or a number that is not finite, could not be sent back.
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None
