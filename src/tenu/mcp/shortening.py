"""Keep a result small, as a client puts all of it in its model's context.

A list or a text that is too long is cut. Each cut is named by a *part*, such as `deadlines[12:]`
or `days[0].blocks[5:]`, which the same tool takes to give what follows.
"""

import re
from typing import Any, NamedTuple

from tenu.core.errors import Invalid
from tenu.core.plain import to_json

MOST_CHARACTERS = 15_000
_ROOM_FOR_CUTS = 1_000
_SHORTEST_TEXT = 100
_NEWEST_LAST = "log"
"""The end of this list matters most, so its start is what goes."""
_WEIGHTS = {"plan": 4, "days": 4, "blocks": 8}
"""What is planned gets more room than what was left out, or done before."""
_PART = re.compile(r"(?P<path>\w+(?:\.\w+|\[\d{1,9}\])*)(?:\[(?P<start>\d{1,9}):\])?", re.ASCII)


class Cut(NamedTuple):
    """A list, in items, or a text, in characters, of which only some is shown."""

    path: str
    shown: int
    total: int
    next: int

    def describe(self) -> dict[str, object]:
        """Return the cut as the agent is told of it."""
        return {"part": f"{self.path}[{self.next}:]", "shown": self.shown, "total": self.total}


def shorten(result: dict[str, Any]) -> tuple[dict[str, Any], list[Cut]]:
    """Return a result that leaves room to name its cuts, and those cuts."""
    if len(to_json(result)) <= MOST_CHARACTERS:
        return result, []
    return _shorten(_without_nulls(result), "", 0)


def take_part(result: dict[str, Any], part: str) -> tuple[dict[str, Any], list[Cut]]:
    """Return one part of a result, shortened in its turn."""
    match = _PART.fullmatch(part)
    if not match:
        raise Invalid("mcp.unknown_part", part=part)
    start = int(match["start"] or 0)
    value: Any = _without_nulls(result)
    try:
        for step in re.findall(r"\w+", match["path"]):
            value = value[int(step)] if isinstance(value, list) else value[step]
    except (LookupError, TypeError, ValueError) as error:
        raise Invalid("mcp.unknown_part", part=part) from error
    shown, cuts = _shorten(value, match["path"], start)
    return {"part": part, "value": shown}, cuts


def _shorten(value: Any, path: str, start: int) -> tuple[Any, list[Cut]]:
    room = MOST_CHARACTERS - _ROOM_FOR_CUTS
    while True:
        cuts: list[Cut] = []
        shown = _fit(value, room, path, cuts, start)
        size = len(to_json([shown, [cut.describe() for cut in cuts]]))
        if size <= MOST_CHARACTERS - _ROOM_FOR_CUTS // 2 or room < _ROOM_FOR_CUTS:
            return shown, cuts
        room -= _ROOM_FOR_CUTS


def _fit(value: Any, room: int, path: str, cuts: list[Cut], start: int = 0) -> Any:
    """Return what fits of a value in so many characters, and add to `cuts` what does not."""
    if isinstance(value, str):
        return _fit_text(value, room, path, cuts, start)
    if isinstance(value, list):
        return _fit_list(value, room, path, cuts, start)
    if isinstance(value, dict) and _size(value) > room:
        return _fit_fields(value, room, path, cuts)
    return value


def _fit_fields(fields: dict[str, Any], room: int, path: str, cuts: list[Cut]) -> dict[str, Any]:
    """The small fields stay whole, and the large ones share what they leave."""
    room -= _size(dict.fromkeys(fields, 0))
    fitted: dict[str, Any] = {}
    weights = {name: _WEIGHTS.get(name, 1) for name in fields}
    weight_left = sum(weights.values())
    for name in sorted(fields, key=lambda name: _size(fields[name]) / weights[name]):
        share = room * weights[name] // weight_left
        weight_left -= weights[name]
        own_path = f"{path}.{name}" if path else name
        if name == _NEWEST_LAST and isinstance(fields[name], list):
            fitted[name] = _fit_end(fields[name], share, own_path, cuts)
        else:
            fitted[name] = _fit(fields[name], share, own_path, cuts)
        room -= _size(fitted[name])
    return {name: fitted[name] for name in fields}


def _fit_list(items: list[Any], room: int, path: str, cuts: list[Cut], start: int) -> list[Any]:
    shown: list[Any] = []
    left = room
    for index in range(start, len(items)):
        item = items[index]
        own_cuts: list[Cut] = []
        # An item that could never be whole takes only half, so that others are seen too.
        if _size(item) > room:
            item = _fit(item, room // 2, f"{path}[{index}]", own_cuts)
        left -= _size(item)
        if left < 0:
            cuts.append(Cut(path, len(shown), len(items), index))
            break
        shown.append(item)
        cuts += own_cuts
    return shown


def _fit_end(items: list[Any], room: int, path: str, cuts: list[Cut]) -> list[Any]:
    shown: list[Any] = []
    for item in reversed(items):
        room -= _size(item)
        if room < 0:
            cuts.append(Cut(path, len(shown), len(items), 0))
            break
        shown.append(item)
    return shown[::-1]


def _fit_text(text: str, room: int, path: str, cuts: list[Cut], start: int) -> str:
    shown = text[start : start + max(room, _SHORTEST_TEXT)]
    # Quotes and line breaks take more room in JSON.
    while _size(shown) > room and len(shown) > _SHORTEST_TEXT:
        shown = shown[: len(shown) * 9 // 10]
    if start + len(shown) < len(text):
        cuts.append(Cut(path, len(shown), len(text), start + len(shown)))
    return shown


def _without_nulls(value: Any, in_list: bool = False) -> Any:
    """Null fields are half of a long list, and tell a model nothing."""
    if isinstance(value, list):
        return [_without_nulls(item, in_list=True) for item in value]
    if not isinstance(value, dict):
        return value
    kept = {name: each for name, each in value.items() if each is not None or not in_list}
    return {name: _without_nulls(each, in_list) for name, each in kept.items()}


def _size(value: object) -> int:
    """Count a value's characters, with the comma and the space that follow it."""
    return len(to_json(value)) + 2
