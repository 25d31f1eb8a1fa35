"""Parse words with every declared rule, and give each of the meanings that they may have.

A word may belong to many sets, or be part of a title, so the grammar is ambiguous on purpose:
Lark's Earley parser gives every reading, and the person's own data then chooses. Lark reads text,
so each word is written as the marks of the phrases that open and close on it, such as `(4 4);`.
"""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from itertools import accumulate
from typing import Any, NamedTuple

from lark import Lark, UnexpectedInput
from lark.parsers.earley_forest import PackedNode, SymbolNode, TokenNode

from tenu.core.packages import PACKAGES, load_part
from tenu.kit.grammar import vocabulary
from tenu.kit.grammar.rules import RULES, STRETCHES, Said
from tenu.kit.grammar.words import Words
from tenu.workspace import Workspace

MOST_MEANINGS = 60
"""Of one part, over the same words. It bounds the work on a tangled message."""
_WHOLE_PARTS = ("sentence", "values", "condition")
_FOUND_PARTS = ("detail",)
_Parts = tuple[tuple[str, Any], ...]


class Found(NamedTuple):
    first: int
    stop: int
    meaning: Any


class _Grammar(NamedTuple):
    parser: Lark
    numbers: dict[str, int]
    """Of the sets that templates use, by name."""


def parse(ws: Workspace, words: Words, part: str = "sentence") -> list[Any]:
    """Return each meaning that all of these words have as one part."""
    forest = _Forest(ws, words, part)
    return forest.meanings(forest.root) if forest.root else []


def find_parts(ws: Workspace, words: Words, part: str) -> list[Found]:
    """Return the parts of one kind that stand among other words: the longest, from the left."""
    forest, found = _Forest(ws, words, f"among_{part}"), list[Found]()
    spans = {forest.span(node): node for node in forest.nodes_of(part)}
    for first, stop in sorted(spans, key=lambda span: (span[0], -span[1])):
        if not (found and found[-1].stop > first):
            found += [Found(first, stop, each) for each in forest.meanings(spans[first, stop])[:1]]
    return found


@cache
def load_grammar() -> _Grammar:
    """Import every feature's phrases, and build the parser. A process does this once."""
    for name in ("value_rules", "change_rules"):
        import_module(f"{__package__}.{name}")
    for package in PACKAGES:
        load_part(package, "phrases")
    unnamed: dict[str, str] = {}

    def name_phrases(quoted: re.Match[str]) -> str:
        return unnamed.setdefault(quoted[1], f"SET_{len(unnamed)}")

    parts: dict[str, list[str]] = {}
    lines = []
    for number, rule in enumerate(RULES):
        parts.setdefault(rule.part, []).append(f"rule_{number}")
        templates = (re.sub(r'"([^"]+)"', name_phrases, each) for each in rule.templates)
        lines.append(f"rule_{number}: {' | '.join(' '.join(t.split()) for t in templates)}")
    for phrases, name in unnamed.items():
        vocabulary.define(name, phrases)
    lines += [f"{part}: {' | '.join(names)}" for part, names in parts.items()]
    lines += [f"{name}: {name}? {word}" for name, word in STRETCHES.items()]
    lines += [f"among_{part}: among_{part}? (ANY | {part})" for part in _FOUND_PARTS]

    names = sorted({*re.findall(r"\b[A-Z][A-Z_0-9]*\b", "\n".join(lines))} - {"ANY"})
    assert all(map(vocabulary.is_defined, names)), "a template names a set that is not defined"
    lines += [rf"{name}: /[^;]*\({n} .*? {n}\)[^;]*;/" for n, name in enumerate(names)]
    lines.append("ANY: /[^;]*;/")
    starts = [*_WHOLE_PARTS, *(f"among_{part}" for part in _FOUND_PARTS)]
    parser = Lark("\n".join(lines), start=starts, lexer="dynamic", ambiguity="forest")
    return _Grammar(parser, {name: n for n, name in enumerate(names)})


class _Forest:
    """Every parse of some words. What a part means over the same words is worked out once."""

    def __init__(self, ws: Workspace, words: Words, start: str) -> None:
        self._ws, self._words = ws, words
        self._known: dict[int, list[Any]] = {}
        grammar = load_grammar()
        opening, closing = [""] * len(words), [""] * len(words)
        for name, spans in vocabulary.tag(words).items():
            for first, stop in spans if name in grammar.numbers else ():
                opening[first] += f"({grammar.numbers[name]} "
                closing[stop - 1] += f" {grammar.numbers[name]})"
        marks = [f"{opens}{closes};" for opens, closes in zip(opening, closing, strict=True)]
        self._word_at = {at: n for n, at in enumerate(accumulate(map(len, marks), initial=0))}
        try:
            self.root: Any = grammar.parser.parse("".join(marks), start=start)
        except UnexpectedInput:
            self.root = None

    def span(self, node: SymbolNode) -> tuple[int, int]:
        """Return the positions of a node's first word, and of the word after its last."""
        return self._word_at[node.start], self._word_at[node.end]

    def nodes_of(self, part: str) -> Iterator[SymbolNode]:
        """Yield the nodes of one part, wherever any parse has one."""
        waiting, seen = [self.root], set()
        while waiting:
            node = waiting.pop()
            if not isinstance(node, SymbolNode) or id(node) in seen:
                continue
            seen.add(id(node))
            if not node.is_intermediate and node.s.name == part:
                yield node
            else:
                waiting += [child for way in node for child in way]

    def meanings(self, node: SymbolNode) -> list[Any]:
        """Return what a part may mean. For half of a rule, that is the parts that it has so far."""
        if id(node) not in self._known:
            self._known[id(node)] = self._work_out(node)
        return self._known[id(node)]

    def _work_out(self, node: SymbolNode) -> list[Any]:
        words = self._words[slice(*self.span(node))]
        if not node.is_intermediate and node.s.name in STRETCHES:
            return [words]
        ways = [parts for way in node for parts in self._list_parts(way)]
        if node.is_intermediate:
            return ways[: MOST_MEANINGS * 4]
        if not node.s.name.startswith("rule_"):
            return [meaning for ((_, meaning),) in ways][: MOST_MEANINGS * 4]
        build = RULES[int(node.s.name.removeprefix("rule_"))].build
        built = (build(Said(self._ws, words, _by_name(parts))) for parts in ways)
        return [meaning for meaning in built if meaning is not None][:MOST_MEANINGS]

    def _list_parts(self, way: PackedNode) -> list[_Parts]:
        last = way.right
        if isinstance(last, TokenNode):
            token = last.token
            first, stop = self._word_at[token.start_pos], self._word_at[token.end_pos]
            endings = [(token.type, self._words[first:stop])]
        else:
            endings = [(last.s.name, meaning) for meaning in self.meanings(last)]
        beginnings = self.meanings(way.left) if way.left and endings else [()]
        return [(*beginning, ending) for beginning in beginnings for ending in endings]


def _by_name(parts: _Parts) -> dict[str, Any]:
    named: dict[str, Any] = {}
    for name, meaning in parts:
        named[str(name)] = named[name] + meaning if name in named else meaning
    return named
