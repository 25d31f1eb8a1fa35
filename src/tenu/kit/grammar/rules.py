"""Declare the rules of the grammar. Each says what words make a part, and what it then means.

A template is in Lark's notation: `MOVE what values?`. A name in capitals is a set of the
`vocabulary`, and phrases in double quotes are a set with no name. A name in small letters is
another part, or a stretch of any words. Only `?`, `|` and brackets may combine them.

    @rule("sentence", 'MARK what "as|comme"? DONE')
    def mark_done(said: Said) -> Step | None: ...
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from tenu.kit.grammar.words import Words
from tenu.workspace import Workspace

Builder = TypeVar("Builder", bound=Callable[["Said"], Any])

STRETCHES = {
    **dict.fromkeys(("what", "text", "name", "place"), "ANY"),
    "when": "TIME_WORD",
    "amount": "AMOUNT_WORD",
}
"""The parts that are a run of words of one set. A rule reads them, and may then refuse."""


@dataclass(frozen=True)
class Said:
    """One way in which some words fit a rule's template."""

    ws: Workspace
    words: Words
    parts: Mapping[str, Any]
    """By name: the meaning of each part, and the words of each stretch and each named set."""

    def __contains__(self, name: object) -> bool:
        return name in self.parts

    def of(self, name: str) -> Words:
        """Return the words of a stretch or a set, and none if it was left out.

        Those of a name that the template has twice are joined.
        """
        words: Words = self.parts.get(name, self.words[:0])
        return words


class Rule(NamedTuple):
    part: str
    templates: tuple[str, ...]
    build: Callable[[Said], Any]
    """It gives the meaning, or `None` if the words turn out not to have it."""


RULES: list[Rule] = []


def rule(part: str, *templates: str) -> Callable[[Builder], Builder]:
    """Declare more ways to say a part, such as a `sentence` or a `value`."""

    def declare(build: Builder) -> Builder:
        RULES.append(Rule(part, templates, build))
        return build

    return declare


def means(part: str, meaning: object, *templates: str) -> None:
    """Declare words that always mean the same."""
    rule(part, *templates)(lambda said: meaning)
