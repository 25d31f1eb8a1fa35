"""Read the properties at the top of a note."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from tenu.core.text import fold
from tenu.vault.escape import JOINER

_KEY = re.compile(r"""["']?([^\s:#"'-][^:"']*)["']?\s*:""")


def front_matter_length(lines: Sequence[str]) -> int:
    """Count the lines of the front matter, with both of its fences."""
    if lines and lines[0].rstrip() == "---":
        for number, text in enumerate(lines[1:], start=2):
            if text.rstrip() in ("---", "..."):
                return number
    return 0


def read_properties(lines: Sequence[str], wanted: Collection[str]) -> dict[str, tuple[str, ...]]:
    """Return each wanted property as its strings.

    Each is read alone, because a template often leaves one property that is not YAML.
    """
    sources: dict[str, str] = {}
    key = ""
    for text in lines[1 : max(front_matter_length(lines) - 1, 0)]:
        if match := _KEY.match(text):
            key, text = fold(match[1]), " " + text[match.end() :].strip()
        if key in wanted:
            sources[key] = sources.get(key, "") + text.replace("\xa0", " ").expandtabs(2) + "\n"
    return {key: values for key, source in sources.items() if (values := _read_value(source))}


@lru_cache(maxsize=1024)
def _read_value(source: str) -> tuple[str, ...]:
    import yaml

    try:
        # Aliases are refused: a few lines of them can stand for billions of values.
        if not any(isinstance(token, yaml.AliasToken) for token in yaml.scan(f"_:{source}")):
            return tuple(_strings(yaml.load(f"_:{source}", yaml.BaseLoader)))
    except (yaml.YAMLError, RecursionError):
        return (" ".join(source.split()),)
    return ()


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
    elif isinstance(value, str) and value.strip():
        yield value.replace(JOINER, "").strip()
