"""Compile what a model should know for one question, within a budget of tokens."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tenu.core.text import one_line
from tenu.core.tokens import estimate_tokens
from tenu.index.profile import TIME_SECTION
from tenu.kit.sources import Source
from tenu.memory.queries.facts import list_facts, memory_path
from tenu.plan.phrases.day import source_of_block
from tenu.plan.queries.day import current_plan
from tenu.search.scoring import Hit
from tenu.vault.sections import find_section
from tenu.workspace import Workspace

SHARE_OF_EACH_OTHER_PART = 0.15


class Context(NamedTuple):
    text: str
    sources: list[Source]
    """The text numbers them from 1."""

    def around(self, question: str) -> str:
        """Return the question as a model is given it, after the sources."""
        return f"Sources:\n{self.text}\n\n{question}" if self.text else question


def compile_context(ws: Workspace, found: Sequence[Source], budget: int) -> Context:
    """Return the numbered sources that a model is given for one question.

    What was found for the question comes first, and gets all that the other parts leave.

    `found` must come from `ws.for_model`, as the rest does.
    """
    ws, others = ws.for_model, list[Source]()
    known = {(source.path, source.line) for source in found}
    for part in (_memory(ws), _profile(ws), _plan(ws)):
        fresh = [source for source in part if (source.path, source.line) not in known]
        others += _fit(fresh, int(budget * SHARE_OF_EACH_OTHER_PART))
    sources = [*_fit(found, budget - sum(map(_cost, others))), *others]
    return Context("\n".join(_cite(n, each) for n, each in enumerate(sources, 1)), sources)


def source_of(hit: Hit) -> Source:
    """Return a search result as a source that a reply can cite."""
    return Source(hit.kind, hit.path, hit.line, hit.text)


def _memory(ws: Workspace) -> Iterator[Source]:
    """Who the person is bears on any answer. Other facts come only if the search finds them."""
    path = memory_path(ws)
    for section in ("identity", "preferences"):
        facts = (fact for fact in reversed(list_facts(ws)) if fact.section == section)
        yield from (Source("memory", path, fact.line, fact.text) for fact in facts)


def _profile(ws: Workspace) -> Iterator[Source]:
    if note := ws.vault.read(ws.own_path("notes.profile_file")):
        for line in find_section(note.lines, TIME_SECTION) or ():
            if text := note.lines[line - 1].strip("- "):
                yield Source("profile", note.path, line, text)


def _plan(ws: Workspace) -> Iterator[Source]:
    if plan := current_plan(ws, day := ws.clock.today()):
        yield from (source_of_block(ws, day, block) for block in plan.blocks)


def _fit(sources: Sequence[Source], budget: int) -> list[Source]:
    kept = []
    for source in sources:
        if _cost(source) <= budget:
            kept.append(source)
            budget -= _cost(source)
    return kept


def _cost(source: Source) -> int:
    return estimate_tokens(_cite(999, source)) + 1


def _cite(number: int, source: Source) -> str:
    """On one line, so that no text can pass for another source."""
    return one_line(f"[{number}] ({source.kind}, {source.path}:{source.line}) {source.text}")
