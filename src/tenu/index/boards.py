"""Read a Kanban board: its own settings, its lanes, and its archive."""

import json
import re
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from tenu.core.text import fold
from tenu.vault.front_matter import front_matter_length, read_properties
from tenu.vault.outline import Heading
from tenu.vault.plugin_settings import KanbanPlugin, read_kanban_plugin

LaneKind = Literal["open", "complete", "archive"]

_FOOTER = "%% kanban:settings"
_SETTINGS = ("date-trigger", "time-trigger", "date-format", "time-format")
_LINKS_DAYS = "link-date-to-daily-note"
# The plugin writes this word in Obsidian's language. Its French is the English.
_COMPLETE = {
    fold(word) for word in ("Complete", "Completato", "Završeno", "Выполнено", "完成", "完了")
}
_RULE = re.compile(r"([-*_])(?: ?\1){2,}")


class Lane(NamedTuple):
    kind: LaneKind
    lines: range
    """Those under its heading."""


def is_board(lines: Sequence[str]) -> bool:
    """Tell whether a note is a Kanban board."""
    return any(text.startswith("kanban-plugin:") for text in lines[: front_matter_length(lines)])


def read_board_settings(lines: Sequence[str], plugin: KanbanPlugin) -> KanbanPlugin:
    """Return a board's settings: its properties come first, then its footer, then the plugin's."""
    properties = read_properties(lines, (*_SETTINGS, _LINKS_DAYS))
    stated: dict[str, object] = {key: values[0] for key, values in properties.items()}
    if _LINKS_DAYS in stated:
        stated[_LINKS_DAYS] = stated[_LINKS_DAYS] == "true"
    return read_kanban_plugin(stated, read_kanban_plugin(_read_footer(lines), plugin))


def read_lanes(lines: Sequence[str], headings: Sequence[Heading]) -> list[Lane]:
    """Return a board's lanes, each of which is a heading of any level. Other notes have none."""
    if not headings or not is_board(lines):
        return []
    ends = [*(heading.line for heading in headings[1:]), _footer_line(lines)]
    lanes = []
    for heading, end in zip(headings, ends, strict=True):
        own = range(heading.line + 1, end)
        lanes.append(Lane(_kind_of(heading, own, lines, is_last=heading == headings[-1]), own))
    return lanes


def kind_of_lane(lanes: Sequence[Lane], line: int) -> LaneKind:
    """Tell in what kind of lane a line stands."""
    return next((lane.kind for lane in lanes if line in lane.lines), "open")


def _kind_of(heading: Heading, own: range, lines: Sequence[str], *, is_last: bool) -> LaneKind:
    above = _first_text(lines, range(heading.line - 1, front_matter_length(lines), -1))
    # The plugin writes `***` nowhere but above the archive, whose name it translates.
    is_named = fold(heading.text) == "archive"
    if (above == "***" and is_last) or (is_named and _RULE.fullmatch(above)):
        return "archive"
    return "complete" if fold(_first_text(lines, own).strip("*_")) in _COMPLETE else "open"


def _first_text(lines: Sequence[str], numbers: range) -> str:
    return next(filter(None, (lines[number - 1].strip() for number in numbers)), "")


def _footer_line(lines: Sequence[str]) -> int:
    numbers = range(len(lines), 0, -1)
    return next((n for n in numbers if lines[n - 1].strip() == _FOOTER), len(lines) + 1)


def _read_footer(lines: Sequence[str]) -> Any:
    below = lines[_footer_line(lines) :]
    text = "\n".join(line for line in below if not line.lstrip().startswith(("```", "%%")))
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
