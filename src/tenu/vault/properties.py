"""Find each property of a note by its exact name, with its lines and its YAML structure."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from tenu.vault.escape import JOINER
from tenu.vault.front_matter import front_matter_length

if TYPE_CHECKING:
    from yaml import Node

_KEY = re.compile(r"""(?:"([^"]++)"|'([^']++)'|([^\s:#"'\[\]{}-][^:]*+))\s*+:(?=\s|$)""")
_NULLS = ("", "~", "null", "Null", "NULL")
# YAML indents with spaces only, and would end a line at the last three.
_AS_SPACES = str.maketrans("\t\xa0\x85\u2028\u2029", "     ")


class Property(NamedTuple):
    line: int
    """The number of its first line."""
    text: str
    """Its lines, without the blank ones and the comments that follow."""
    value_start: int
    """Where the text goes on after the colon."""

    @property
    def node(self) -> "Node | None":
        """Its value, with marks that count from `value_start`. It is `None` if not YAML."""
        return _compose(self.text[self.value_start :])

    def span(self, node: "Node") -> tuple[int, int]:
        """Return where a part of its value starts and ends in the text."""
        offset = self.value_start - len("_:")
        start, end = node.start_mark.index + offset, node.end_mark.index + offset
        # A block of text ends after its line end.
        return start, max(start, len(self.text[:end].rstrip()))


class Properties:
    """A note's front matter. Each property is parsed alone, and only when it is asked for."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.closing_line = front_matter_length(lines)
        self._found: dict[str, list[Property]] = {}
        inside = lines[1 : max(self.closing_line - 1, 0)]
        keys = [(n, key) for n, text in enumerate(inside) if (key := _KEY.match(text))]
        stops = [*(n for n, _ in keys[1:]), len(inside)]
        for (first, key), stop in zip(keys, stops, strict=False):
            while inside[stop - 1].strip()[:1] in ("", "#"):
                stop -= 1
            name = _composed((key[1] or key[2] or key[3]).strip())
            found = Property(first + 2, "\n".join(inside[first:stop]), key.end())
            self._found.setdefault(name, []).append(found)

    def find(self, name: str) -> list[Property]:
        """Return the properties of this name. A sound note has one at most."""
        return self._found.get(_composed(name), [])

    def items(self, name: str) -> list[Any]:
        """Return a list's strings and mappings. Any other value is a list of one."""
        for found in self.find(name)[:1]:
            node = found.node
            if node is None:
                return [found.text[found.value_start :].strip()]
            return [value for item in list_item_nodes(node) if (value := read_node(item))]
        return []

    def texts(self, name: str) -> list[str]:
        """Return a list's strings."""
        return [item for item in self.items(name) if isinstance(item, str)]

    def text(self, name: str) -> str:
        """Return a property's first string, which is empty if it has none."""
        return next(iter(self.texts(name)), "")


def list_item_nodes(node: "Node") -> list["Node"]:
    """Return the items of a list, or any other value as the only one."""
    return list(node.value) if node.tag.endswith("seq") else [node]


def read_node(node: "Node") -> Any:
    """Return a value as strings, lists and mappings. A null is an empty string."""
    if isinstance(node.value, str):
        is_null = node.value in _NULLS and not getattr(node, "style", None)
        return "" if is_null else _read_text(node.value)
    if node.tag.endswith("seq"):
        # A link that was typed with no quotes is, to YAML, a list in a list.
        items = [read_node(item) for item in node.value]
        if len(items) == 1 and isinstance(items[0], str):
            return f"[[{items[0].strip('[]')}]]"
        return items
    return {str(read_node(key)): read_node(value) for key, value in node.value}


def _read_text(value: str) -> str:
    # An emoji may be escaped as its two UTF-16 halves, which Python would keep apart.
    whole = value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return _composed(whole.replace(JOINER, "").strip())


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


@lru_cache(maxsize=1024)
def _compose(value: str) -> "Node | None":
    import yaml

    source = "_:" + value.translate(_AS_SPACES)
    # An alias stands for text that is elsewhere, and a few can stand for billions of values.
    links = yaml.AliasToken | yaml.AnchorToken | yaml.TagToken
    try:
        if re.search("[*&!]", source) and any(isinstance(t, links) for t in yaml.scan(source)):
            return None
        mapping: Any = yaml.compose(source, yaml.BaseLoader)
        pairs = mapping.value
        node: Node = pairs[0][1]
        read_node(node)
    except (yaml.YAMLError, RecursionError):
        return None
    return node if len(pairs) == 1 else None
