"""Parse words with every declared rule, and give each of the meanings that they may have.

A word may belong to many sets, or be part of a title, so the grammar is ambiguous on purpose:
Lark's Earley parser gives every reading, and the person's own data then chooses. Its cost grows
with the number of productions, so each parse gets only those whose sets the words have, in order.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from lark import Lark, UnexpectedInput
from lark.common import ParserConf
from lark.grammar import Rule, Symbol
from lark.parsers import xearley
from lark.parsers.earley_forest import PackedNode, SymbolNode, TokenNode

from tenu.core.packages import PACKAGES, load_part
from tenu.kit.grammar import effort, vocabulary
from tenu.kit.grammar.rules import RULES, STRETCHES, Said
from tenu.kit.grammar.words import Words
from tenu.workspace import Workspace

MOST_MEANINGS = 60
"""Of one part, over the same words. It bounds the work on a tangled message."""
_ALL = re.compile(".+")
_WHOLE_PARTS = ("sentence", "values", "condition")
_FOUND_PARTS = ("detail", "value")
_Stops = Mapping[str, Mapping[int, int]]
"""By the name of a set, and the word on which one of its phrases starts: where that stops."""
_Parts = tuple[tuple[str, Any], ...]


class Found(NamedTuple):
    first: int
    stop: int
    meaning: Any


def parse(ws: Workspace, words: Words, part: str = "sentence") -> list[Any]:
    """Return each meaning that all of these words have as one part."""
    with effort.bounded():
        forest = _Forest(ws, words, part)
        return forest.meanings(forest.root) if forest.root else []


def find_parts(
    ws: Workspace, words: Words, part: str, keep: Callable[[Any], bool] = lambda meaning: True
) -> list[Found]:
    """Return the parts of one kind that stand among other words: the longest, from the left."""
    with effort.bounded():
        return _find_in(_Forest(ws, words, f"among_{part}"), part, keep)


def _find_in(forest: "_Forest", part: str, keep: Callable[[Any], bool]) -> list[Found]:
    found: list[Found] = []
    spans = {(node.start, node.end): node for node in forest.nodes_of(part)}
    for first, stop in sorted(spans, key=lambda span: (span[0], -span[1])):
        if not (found and found[-1].stop > first):
            kept = [each for each in forest.meanings(spans[first, stop]) if keep(each)]
            likeliest = sorted(kept, key=lambda values: values.free_words)[:1]
            found += [Found(first, stop, each) for each in likeliest]
    return found


@cache
def load_grammar() -> Lark:
    """Import every feature's phrases, and compile their templates. A process does this once."""
    for name in ("value_rules", "change_rules", "news_rules", "cancel_rules"):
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
    lines += [f'{name}: "{name}"' for name in (*names, "ANY")]
    starts = [*_WHOLE_PARTS, *(f"among_{part}" for part in _FOUND_PARTS)]
    return Lark("\n".join(lines), start=starts, parser=None, lexer="basic")


def _parse_forest(words: Words, start: str) -> SymbolNode | None:
    """Give the root of every parse. Lark reads text, so each word stands as one character."""
    grammar = load_grammar()
    stops = {name: dict(spans) for name, spans in vocabulary.tag(words).items()}
    stops["ANY"] = {at: at + 1 for at in range(len(words))}
    productions = _keep_useful([each for each in grammar.rules if _may_fit(each, stops)], start)
    if not productions:
        return None

    def match(terminal: Symbol, text: str, at: int) -> re.Match[str] | None:
        effort.spend(effort.TO_TRY_A_WORD)
        stop = stops[terminal.name].get(at)
        return _ALL.match(text, at, stop) if stop else None

    conf = ParserConf(productions, {}, [start])
    parser = xearley.Parser(grammar.lexer_conf, conf, match, tree_class=None)
    try:
        root: SymbolNode = parser.parse("w" * len(words), start)  # type: ignore[no-untyped-call]
    except UnexpectedInput:
        return None
    return root


def _may_fit(production: Rule, stops: _Stops) -> bool:
    """Tell whether the words have its sets in order, with room for the parts between them."""
    at = 0
    for symbol in production.expansion:
        if not symbol.is_term:
            at += 1
            continue
        later = [stop for first, stop in stops.get(symbol.name, {}).items() if first >= at]
        if not later:
            return False
        at = later[0]
    return at <= len(stops["ANY"])


def _keep_useful(productions: list[Rule], start: str) -> list[Rule]:
    """Drop those that need a part which has no production left, or that `start` cannot reach."""
    needs = [{each.name for each in rule.expansion if not each.is_term} for rule in productions]
    made, count = set[str](), -1
    while len(made) > count:
        count = len(made)
        made |= {
            rule.origin.name for rule, own in zip(productions, needs, strict=True) if own <= made
        }
    whole = [pair for pair in zip(productions, needs, strict=True) if pair[1] <= made]
    reached, count = {start}, 0
    while len(reached) > count:
        count = len(reached)
        reached = reached.union(*(own for rule, own in whole if rule.origin.name in reached))
    return [rule for rule, _ in whole if rule.origin.name in reached]


class _Forest:
    """Every parse of some words. What a part means over the same words is worked out once."""

    def __init__(self, ws: Workspace, words: Words, start: str) -> None:
        self._ws, self._words = ws, words
        self._known: dict[int, list[Any]] = {}
        self.root = _parse_forest(words, start)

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
        words = self._words[node.start : node.end]
        if not node.is_intermediate and node.s.name in STRETCHES:
            return [words]
        ways = [parts for way in node for parts in self._list_parts(way)]
        effort.spend(
            len(ways) * (effort.TO_TRY_A_WORD if node.is_intermediate else effort.TO_BUILD_A_PART)
        )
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
            endings = [(token.type, self._words[token.start_pos : token.end_pos])]
        else:
            endings = [(last.s.name, meaning) for meaning in self.meanings(last)]
        beginnings = self.meanings(way.left) if way.left and endings else [()]
        return [(*beginning, ending) for beginning in beginnings for ending in endings]


def _by_name(parts: _Parts) -> dict[str, Any]:
    named: dict[str, Any] = {}
    for name, meaning in parts:
        named[str(name)] = named[name] + meaning if name in named else meaning
    return named
