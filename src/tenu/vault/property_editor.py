"""Change a note's properties in a draft. Comments, quotes, order and all other bytes stay."""

import json
import re
from typing import TYPE_CHECKING, NamedTuple

from tenu.core.errors import TenuError
from tenu.vault.draft import Draft
from tenu.vault.escape import escape_property
from tenu.vault.properties import Properties, Property, list_item_nodes, read_node

if TYPE_CHECKING:
    from yaml import Node

Value = str | int | bool

_MOMENT = re.compile(r"\d{4}-\d\d-\d\d(?:T[\d:.+-]+)?")
# Obsidian reads YAML 1.2, which has numbers that PyYAML takes for text.
_NUMBER = re.compile(r"[-+]?[\d._]+(?:[eE][-+]?\d+)?|0[xob]\w+")


class PropertyEditor(NamedTuple):
    """An editor of one note, which must have front matter."""

    draft: Draft
    path: str

    @property
    def properties(self) -> Properties:
        """The properties as they now read."""
        return Properties(self.draft.existing(self.path).lines)

    def set(self, name: str, value: Value | None) -> None:
        """Give a property one value, or remove the property with `None`."""
        if not self.properties.find(name):
            if value is not None:
                self._append([f"{_spell(name)}: {_spell(value)}"])
            return
        found, node = self._find(name)
        if value is None:
            self._rewrite(found, _comment_of(found, node))
            return
        items = list_item_nodes(node)
        if len(items) == 1 and isinstance(items[0].value, str):
            self._put(found, items[0], value)
        else:
            self._rewrite(found, f"{found.text[: found.value_start]} {_spell(value)}")

    def set_first(self, name: str, value: str) -> None:
        """Replace the first item of a list, or start the list."""
        if not self.properties.items(name):
            self.add_item(name, value)
            return
        found, node = self._find(name)
        first = next(item for item in list_item_nodes(node) if read_node(item))
        if isinstance(first.value, str):
            self._put(found, first, value)
        else:  # It is a link with no quotes, whose outer brackets may be those of the list.
            link = node if _is_in_brackets(node) and len(node.value) == 1 else first
            self._splice(found, *found.span(link), _spell(value))

    def add_item(self, name: str, value: str) -> None:
        """Add to the end of a list, in the form that the list has."""
        if not self.properties.find(name):
            self._append([f"{_spell(name)}:", f"  - {_spell(value)}"])
            return
        found, node = self._find(name)
        start, end = found.span(node)
        items = list_item_nodes(node)
        if not items:
            self._splice(found, start + 1, start + 1, _spell(value, in_brackets=True))
            return
        last_start, last_end = found.span(items[-1])
        spelled = _spell(value, like=items[-1], in_brackets=True)
        if _is_in_brackets(node):
            self._splice(found, last_end, last_end, f", {spelled}")
        elif items[-1] is not node:
            line_start = found.text.rfind("\n", 0, last_start) + 1
            dash = found.text[line_start:last_start].rstrip()
            self._rewrite(found, f"{found.text}\n{dash} {spelled}")
        elif read_node(node):
            former = _spell(read_node(node), like=node, in_brackets=True)
            self._splice(found, start, end, f"[{former}, {spelled}]")
        else:
            key = found.text[:start].rstrip() + found.text[end:]
            self._rewrite(found, f"{key}\n  - {spelled}")

    def remove_item(self, name: str, value: str) -> None:
        """Take a value out of a list, wherever it stands."""
        while value in self.properties.texts(name):
            found, node = self._find(name)
            items = list_item_nodes(node)
            position = [read_node(item) for item in items].index(value)
            start, end = found.span(items[position])
            if _is_in_brackets(node):
                if position:
                    start = found.span(items[position - 1])[1]
                elif items[1:]:
                    end = found.span(items[1])[0]
                else:
                    start, end = found.span(node)[0] + 1, found.span(node)[1] - 1
                self._splice(found, start, end, "")
            elif len(items) == 1:
                self.set(name, None)
            else:
                line_end = (found.text + "\n").index("\n", end)
                self._splice(found, found.text.rfind("\n", 0, start), line_end, "")

    def _find(self, name: str) -> tuple[Property, "Node"]:
        found, *twins = self.properties.find(name)
        node = found.node
        if twins or node is None:
            raise TenuError("vault.property_unclear", path=self.path, line=found.line, name=name)
        return found, node

    def _append(self, lines: list[str]) -> None:
        self.draft.replace(self.path, self.properties.closing_line, 0, lines)

    def _put(self, found: Property, node: "Node", value: Value) -> None:
        start, end = found.span(node)
        in_brackets = found.node is not None and _is_in_brackets(found.node)
        spelled = _spell(value, like=node, in_brackets=in_brackets)
        if start == end:  # It has no value yet, and so may have no space before it.
            spelled = f" {spelled}"
            end += found.text[end:].isspace()
        self._splice(found, start, end, spelled)

    def _splice(self, found: Property, start: int, end: int, piece: str) -> None:
        self._rewrite(found, found.text[:start] + piece + found.text[end:])

    def _rewrite(self, found: Property, text: str) -> None:
        """Put only the lines that differ in the draft, so that an undo depends on no others."""
        line, old, new = found.line, found.text.split("\n"), text.split("\n") if text else []
        while old and new and old[-1] == new[-1]:
            del old[-1], new[-1]
        same = 0
        while same < min(len(old), len(new)) and old[same] == new[same]:
            same += 1
        self.draft.replace(self.path, line + same, len(old) - same, new[same:])


def _comment_of(found: Property, node: "Node") -> str:
    """Return the comment that follows a value, which is the person's and outlasts it."""
    last = (list_item_nodes(node) or [node])[-1]
    _, sign, words = found.text[found.span(last)[1] :].partition("#")
    return sign + words


def _is_in_brackets(node: "Node") -> bool:
    return node.tag.endswith("seq") and bool(getattr(node, "flow_style", False))


def _spell(value: Value, *, like: "Node | None" = None, in_brackets: bool = False) -> str:
    """Write a value, with the quotes of another if that has some."""
    if not isinstance(value, str):
        return json.dumps(value)
    text, quote = escape_property(value), getattr(like, "style", None)
    if quote == "'" and "\n" not in text:
        return "'" + text.replace("'", "''") + "'"
    if quote != '"' and _needs_no_quotes(text, in_brackets=in_brackets):
        return text
    return json.dumps(text, ensure_ascii=False)


def _needs_no_quotes(text: str, *, in_brackets: bool) -> bool:
    import yaml

    if _MOMENT.fullmatch(text):
        return True
    if not text[:1].isalnum() or _NUMBER.fullmatch(text):
        return False
    try:
        return bool(yaml.safe_load(f"[{text}]" if in_brackets else f"- {text}") == [text])
    except (yaml.YAMLError, ValueError, RecursionError):
        return False
