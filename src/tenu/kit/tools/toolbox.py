"""Answer a model's calls, and keep what they found and what they would change."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tenu.core.errors import FAILURES, Invalid, NotFound, TenuError, TooLarge, describe_failure
from tenu.core.saying import as_request
from tenu.core.text import one_line
from tenu.core.tokens import estimate_tokens
from tenu.door.actions.batch import MOST_CHANGES, batch
from tenu.door.catalogue import FUNCTIONS, load_operations
from tenu.door.payloads import load_action
from tenu.door.submitting import rehearse
from tenu.kit.sources import Source
from tenu.kit.tools.arguments import call_with, on_one_line, schema_of, shape_of, without_references
from tenu.kit.tools.results import Found, Item
from tenu.llm.prompts import ToolCall, ToolSpec
from tenu.workspace import Workspace

Tools = Mapping[str, Callable[..., Any]]
"""Functions of a workspace, by name. Each gives a `Found`, a list of actions, or an `End`."""

RESULTS_IN_A_CONTEXT = 6
_DATES = ("when", "deadline", "day")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")


class End(NamedTuple):
    """What a tool gives to end the loop, such as a question for the person."""

    value: Any


def list_tools(*, changes: bool) -> dict[str, Callable[..., Any]]:
    """Return the catalogue's tools for a model: its queries, and with `changes` all the others."""
    load_operations(parts=("tools",))
    return {
        each.tool.name: each.run
        for each in sorted(FUNCTIONS, key=lambda each: (not each.is_query, each.name))
        if each.tool and "model" in each.tool.offered_to and (changes or each.is_query)
    }


class Toolbox:
    """The tools of one run. They see only what the model may, and none of them writes."""

    def __init__(self, ws: Workspace, tools: Tools, sources: Sequence[Source] = ()) -> None:
        """`sources` are those that the prompt has already numbered."""
        self._ws = ws.for_model
        self._tools: dict[str, Callable[..., Any]] = {}
        self._shapes: dict[str, type] = {}
        self.specs: list[ToolSpec] = []
        for name, function in tools.items():
            self.add(name, function)
        self.told = ""
        """All that the model was told, by the person or by a tool."""
        self.sources = [*sources]
        self.found: list[Found] = []
        self.items: dict[str, Item] = {}
        """What the model was shown that has an id."""
        self.chosen: set[str] = set()
        """Ids that the person picked, when they were asked which."""
        self.changed_ids: list[str] = []
        self.actions: list[object] = []
        self.refused: set[str] = set()
        """The tools whose last call was refused."""
        self.end: End | None = None

    def add(self, name: str, function: Callable[..., Any]) -> None:
        """Offer one more tool, described by its parameters and its docstring."""
        self._tools[name], self._shapes[name] = function, shape_of(name, function)
        schema = without_references(schema_of(self._shapes[name]))
        self.specs.append(ToolSpec(name, on_one_line(function.__doc__), schema))

    @property
    def has_refusals(self) -> bool:
        """Whether a change was refused, and never corrected."""
        return bool(self.refused - {*list_tools(changes=False)})

    def answer(self, call: ToolCall) -> str:
        """Carry a call out, and return what the model reads. A wrong one is told what to mend."""
        try:
            said = self._take(self._run(call))
        except FAILURES as error:
            self.refused.add(call.name)
            return self._ws.say("tools.refused", cause=describe_failure(error))
        self.refused.discard(call.name)
        self.told += f"\n{said}"
        if id := (call.arguments or {}).get("id"):
            self.changed_ids.append(id)
        return said

    def require_known(self, id: str) -> Item:
        """Return the item that has this id, and refuse an id that no query gave."""
        if id not in self.items:
            raise NotFound("tools.unknown_id", id=id)
        return self.items[id]

    def _run(self, call: ToolCall) -> Found | End | list[object]:
        if call.name not in self._tools:
            raise NotFound("tools.unknown", name=call.name, names=[*self._tools])
        if call.arguments is None:
            raise Invalid("tools.not_an_object")
        arguments = _tidy(call.arguments)
        given = load_action(self._shapes[call.name], arguments)
        if "id" in arguments and given.id not in self.chosen:
            self.require_known(arguments["id"])
        for name in _DATES:
            for day in _ISO_DATE.findall(arguments.get(name, "")):
                if day not in self.told:
                    raise Invalid("tools.worked_out_date", name=name, text=day)
        result: Found | End | list[object] = call_with(self._tools[call.name], self._ws, given)
        return result

    def _take(self, result: Found | End | list[object]) -> str:
        if isinstance(result, Found):
            return self._show(result)
        if isinstance(result, End):
            self.end = result
            return ""
        return self._collect(result)

    def _show(self, found: Found) -> str:
        """Each item is on one line, so that no text of a note can pass for another item."""
        room = self._ws.settings.llm_context // RESULTS_IN_A_CONTEXT
        shown, lines = [], []
        for item in found.items:
            name = f"{item.kind} {item.id}" if item.id else item.kind
            line = one_line(f"{name}: {item.text}")
            room -= estimate_tokens(line)
            if room < 0:
                break
            if item.id:
                self.items.setdefault(item.id, item)
            shown.append(item)
            lines.append(f"[{self._number(item.source)}] {line}" if item.source else line)
        notices = [*found.notices]
        if left_out := len(found.items) - len(shown):
            notices.append(self._ws.say("tools.left_out", n=left_out))
        self.found.append(Found(shown, notices))
        return "\n".join([*(lines or [self._ws.say("tools.nothing")]), *notices])

    def _number(self, source: Source) -> int:
        if source not in self.sources:
            self.sources.append(source)
        return self.sources.index(source) + 1

    def _collect(self, asked: list[object]) -> str:
        """A change is tried with those before it, so that the card can be approved as it stands."""
        ws = self._ws
        new = [action for action in asked if action not in self.actions]
        if not new:
            raise TenuError("tools.already_collected")
        if len(self.actions) + len(new) > MOST_CHANGES:
            raise TooLarge("tools.too_many", most=MOST_CHANGES)
        alone = rehearse(ws, batch(new))
        if not (alone.changes_something or self.actions):
            return ws.say("tools.already_so")
        rehearse(ws, batch([*self.actions, *new]))
        self.actions += new
        # What follows from a change, such as a clash, may name something private.
        summary = "" if ws.is_shared else as_request(alone.outcome.summary).text(ws.lang)
        return ws.say("tools.collected", summary=summary).strip()


def _tidy(value: Any) -> Any:
    """Small models fill unused arguments with blanks, and give a length as a bare number."""
    if isinstance(value, dict):
        return {name: _tidy(each) for name, each in value.items() if each not in (None, "", [])}
    if isinstance(value, list):
        return [*map(_tidy, value)]
    return str(value) if type(value) is int else value
