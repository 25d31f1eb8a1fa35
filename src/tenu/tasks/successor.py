"""Write the task that follows a repeating one."""

from datetime import date

from tenu.core.clock import YEARS
from tenu.index.fields import read_facts
from tenu.tasks.rewrite import Pen
from tenu.when.repeat.finding import carry_repeat, read_repeat

_MOVING_DATES = ("due", "scheduled", "start")
_NOT_INHERITED = ("completion", "cancelled", "anchor", "id", "dependson", "block", "left")


def write_successor(pen: Pen, done_on: date) -> str | None:
    """Give the next task's line, or `None` if this one does not repeat, or repeats no more."""
    facts, _ = read_facts(pen.line, pen.conventions.day_first)
    if not (rule := facts.get("repeat") and read_repeat(facts["repeat"])):
        return None
    dates = {key: facts[key] for key in _MOVING_DATES if key in facts}
    reference = next(iter(dates.values()), done_on)
    origin = done_on if rule.when_done else reference
    if not (following := rule.after(origin)):
        return None
    if pen.line.field("anchor") and dates.get("scheduled", reference) > reference:
        # It was postponed past its deadline, which says nothing of the next one.
        del dates["scheduled"]
        pen = pen.day("scheduled", None)
    for key, day in dates.items():
        moved = following + (day - reference)
        if moved.year not in YEARS:
            return None  # It could not be read back.
        pen = pen.day(key, moved)
    for key in _NOT_INHERITED:
        pen = pen.put(key, None)
    if pen.line.field("created"):
        pen = pen.day("created", done_on)
    return pen.put("every", carry_repeat(facts["repeat"], origin)).mark(" ").text
