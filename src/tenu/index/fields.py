"""Turn the fields of a task line into the values of a task."""

import re
from typing import Any

from tenu.core.text import fold
from tenu.index.line import TaskLine
from tenu.index.values import NO_PRIORITY, read_energy, read_moment, read_priority
from tenu.vault.escape import link_target, unescape
from tenu.when.clock_times import read_time, read_times, to_time
from tenu.when.lengths import read_length
from tenu.when.quotas import parse_quota
from tenu.when.repeat.finding import read_repeat
from tenu.when.windows import read_window

TIMED_MINUTES = 30
_DAYS = {
    "due": "due",
    "scheduled": "scheduled",
    "start": "start",
    "created": "since",
    "completion": "closed_on",
    "cancelled": "closed_on",
    "since": "waiting_since",
}
_NAMES = {"ctx": "context", "waiting": "waiting", "project": "project", "goal": "goal"}


def read_facts(line: TaskLine, day_first: bool) -> tuple[dict[str, Any], list[str]]:
    """Give values by the names that `Task` has for them, and the fields that cannot be read."""
    facts: dict[str, Any] = {}
    unreadable = []
    for field in line.fields:
        if not field.value:
            continue  # a template's blank
        found = _read_field(field.key, field.value, day_first)
        # A field that contradicts an earlier one is reported too: either could be meant.
        if found is None or any(facts.get(name, value) != value for name, value in found.items()):
            unreadable.append(line.text[field.start : field.end])
        else:
            facts |= found
    # Each date may have a time. The task's own is that of the day on which it is planned.
    stated = [facts.pop(name) for name in ("time", "scheduled_at", "due_at") if name in facts]
    if stated:
        facts["due_time"] = stated[0]
    if "repeat" in facts:
        rule = read_repeat(facts["repeat"])  # A routine has a quota, and no rule.
        facts["habit"] = rule is None or rule.is_habit(has_deadline="due" in facts)
    if facts.get("waiting") and "since" in facts:
        facts.setdefault("waiting_since", facts["since"])
    if (lead := line.field("time")) and (times := read_times(lead.value)):
        if times.end and times.end > times.start:
            facts["estimate_min"] = times.end - times.start
        elif not lead.label:
            facts.setdefault("estimate_min", TIMED_MINUTES)
    return facts, unreadable


def _read_field(key: str, value: str, day_first: bool) -> dict[str, Any] | None:
    if key in _DAYS:
        if not (moment := read_moment(value, day_first)):
            return None
        timed = moment[1] is not None and key in ("due", "scheduled")
        return {_DAYS[key]: moment[0]} | ({f"{key}_at": moment[1]} if timed else {})
    if key in _NAMES:
        return {_NAMES[key]: link_target(unescape(value)).lstrip("@") or None}
    match key:
        case "pri":
            return {} if fold(value) in NO_PRIORITY else _if_read("priority", read_priority(value))
        case "est":
            return _if_read("estimate_min", read_length(value))
        case "left":
            return _if_read("left_min", read_length(value))
        case "spent":
            minutes = read_length(value)
            return {} if minutes == 0 else _if_read("spent_min", minutes)
        case "energy":
            return _if_read("energy", read_energy(value))
        case "every":
            return _if_read("repeat", (parse_quota(value) or read_repeat(value)) and value)
        case "by":
            # People also write who something is by, which is no fault.
            return _if_read("end_by", read_time(value)) if value[0].isdigit() else {}
        case "window":
            return _if_read("window", read_window(value))
        case "time":
            times = read_times(value)
            return {"time": to_time(times.start)} if times else None
        case "id":
            return {"ref": value}
        case "dependson":
            return {"depends_on": tuple(re.findall(r"[^\s,]+", value))}
    return {}


def _if_read(name: str, value: object) -> dict[str, Any] | None:
    return {name: value} if value else None
