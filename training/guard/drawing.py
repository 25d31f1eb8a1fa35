"""Draw example sentences from the patterns in `patterns/`.

A file starts with lists, such as `who = Marc|the bank`. Then come its patterns, each under a line
`# LABEL`. In a pattern, `{who}` stands for an item of that list, and `{a|b}` for `a` or `b`.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

DRAWS_PER_PATTERN = 25
_INNERMOST_CHOICE = re.compile(r"\{([^{}]*)\}")


def draw_examples() -> Iterator[tuple[str, str]]:
    """Yield the same labelled sentences at every run."""
    for path in sorted(Path(__file__).with_name("patterns").glob("*.txt")):
        lists: dict[str, str] = {}
        label = ""
        for line in path.read_text("utf-8").splitlines():
            if line.startswith("# "):
                label = line[2:]
            elif not label:
                name, items = line.split(" = ")
                lists[name] = items
            else:
                random = Random(line)
                for _ in range(DRAWS_PER_PATTERN):
                    yield _fill(line, lists, random), label


def _fill(pattern: str, lists: dict[str, str], random: Random) -> str:
    def choose(choice: re.Match[str]) -> str:
        if choice[1] in lists:
            return "{" + lists[choice[1]] + "}"
        items = choice[1].split("|")
        # Only `random()` is promised to give the same numbers in every version of Python.
        return items[int(random.random() * len(items))]

    while "{" in pattern:
        pattern = _INNERMOST_CHOICE.sub(choose, pattern)
    return pattern
