"""Judge changes and answers by a case's label. `conversations/README.md` describes the labels."""

import re
from dataclasses import dataclass
from typing import Any

from message_state import TODAY, Change, Item
from message_words import fold, holds_words, is_clean, states_fact

Label = dict[str, Any]
"""One expected change: what it is about, and the values that it gives."""

MOST_TITLES = 18
"""An answer that names more tasks and events than this is a dump of everything."""

_QUOTE = re.compile(r"^\[\d+\] [“«]|\[\w+:: ", re.MULTILINE)
"""A numbered passage of a search, or a raw field of a task's line."""
_SUBJECTS = ("task", "event", "new")
_COVERS = {"day": {"day", "due", "scheduled"}, "part": {"window", "time"}}
_PARTS = {"morning": "06:00..11:59", "afternoon": "12:00..17:59", "evening": "17:00..23:00"}
_WORDS = ("location", "attendees", "waiting", "project")


@dataclass(frozen=True)
class Verdict:
    wrong: list[Change]
    """What changed and should not have, or not so."""
    missing: list[Label]
    """What did not change, or only in part."""


def judge_changes(case: dict[str, Any], before: list[Item], changes: list[Change]) -> Verdict:
    """Judge by the reading of the message that the changes come closest to."""
    readings = case.get("any_of", [case.get("expect", [])])
    verdicts = [_judge_reading(labels, before, changes, case["lang"]) for labels in readings]
    best = min(verdicts, key=lambda verdict: (len(verdict.wrong), len(verdict.missing)))
    # What the first turn asked for is no wrong change, even if its correction was then missed.
    wrong = _judge_reading(case.get("at_first", []), before, best.wrong, case["lang"]).wrong
    if wrong != best.wrong:
        return Verdict(wrong, best.missing or case["at_first"])
    return best


def judge_answer(case: dict[str, Any], before: list[Item], reply: str) -> list[str]:
    """Return what is amiss in the reply to a question."""
    faults = [f"lacks {fact}" for fact in case["holds"] if not states_fact(reply, fact)]
    faults += [f"states {fact}" for fact in case.get("not", []) if states_fact(reply, fact)]
    if _QUOTE.search(reply):
        faults.append("quotes the notes")
    named = {item.title for item in before if item.title and fold(item.title) in fold(reply)}
    if len(named) > MOST_TITLES:
        faults.append(f"names {len(named)} tasks and events")
    return faults


def find_subjects(label: Label, before: list[Item]) -> list[Item]:
    """Return the task, the event or the occurrences that a label names. Raise if it names none."""
    if "task" in label:
        tasks = [item for item in before if item.kind in ("task", "reminder")]
        found = [task for task in tasks if holds_words(task.title, label["task"])]
        is_sound = len(found) == 1
    else:
        events = [item for item in before if item.kind == "event"]
        name = label["event"]
        found = [event for event in events if name in (event.place, _series_name(event))]
        is_sound = bool(found)
    if not is_sound:
        raise ValueError(f"{label} names {len(found)} items")
    return found


def _series_name(event: Item) -> str:
    return event.place.partition("@")[0] + "@*"


def _judge_reading(
    labels: list[Label], before: list[Item], changes: list[Change], lang: str
) -> Verdict:
    unexplained, missing = list(changes), []
    for label in labels:
        subjects = [None] if "new" in label else find_subjects(label, before)
        is_complete = True
        for subject in subjects:
            unmet = {
                position: _unmet_values(label, change, lang)
                for position, change in enumerate(unexplained)
                if change.old == subject
            }
            fitting = [position for position, names in unmet.items() if names is not None]
            if fitting:
                best = min(fitting, key=lambda position: len(unmet[position]))
                del unexplained[best]
                is_complete &= not unmet[best]
            elif not _may_stay(label, subject, lang):
                is_complete = False
        if not is_complete:
            missing.append(label)
    return Verdict(unexplained, missing)


def _may_stay(label: Label, subject: Item | None, lang: str) -> bool:
    """Tell whether an item is already as wanted, or is a past occurrence of a changed series."""
    if subject is None:
        return False
    if "@" in subject.place and subject.values["day"] < f"{TODAY:%m-%d}":
        return True
    return _unmet_values(label, Change(subject, subject), lang) == []


def _unmet_values(label: Label, change: Change, lang: str) -> list[str] | None:
    """Name the wanted values that a change leaves unset, or return `None` if one is wrong."""
    wanted = {name: value for name, value in label.items() if name not in _SUBJECTS}
    free = set()
    if change.old is None:
        if change.new.kind not in _choices(label["new"]):
            return None
        wanted = _usual_values(change.new, wanted) | wanted
        free = {"location", "attendees"}
    elif change.new.values.get("status") in ("done", "cancelled"):
        free = {"left", "waiting"}

    unmet = [name for name, value in wanted.items() if not _is_met(name, value, change, lang)]
    for name in wanted.keys() - unmet:
        free |= _COVERS.get(name, {name})
    if change.fields - free:
        return None
    # An event on the right day at the wrong time is in the wrong place, not half moved.
    if change.new.kind == "event" and {"day", "time"} & change.fields:
        return None if {"day", "time"} & set(unmet) else unmet
    return unmet


def _usual_values(new: Item, wanted: Label) -> Label:
    """Return what a new item may have without the message saying so."""
    if new.kind == "event":
        return {"status": "open", "minutes": "15..180" if new.values["time"] else 24 * 60}
    if new.kind == "reminder" and "part" not in wanted:
        return {"status": "open", "time": [None, "09:00"]}
    if new.kind in ("task", "reminder"):
        return {"status": "open"}
    return {}


def _is_met(name: str, wanted: Any, change: Change, lang: str) -> bool:
    values = change.new.values
    if name == "title":
        return _is_title_met(wanted, change, lang)
    if name == "day" and "due" in values:
        day = values["scheduled"] or values["due"]
        moved = change.fields & {"due", "scheduled"}
        return _matches(day, wanted) and all(values[each] in (day, None) for each in moved)
    if name == "part":
        return values.get("window") == wanted or _matches(values["time"], _PARTS[wanted])
    if name in _WORDS:
        text = values.get(name)
        return any(holds_words(text, each) if each else not text for each in _choices(wanted))
    return _matches(values.get(name), wanted)


def _is_title_met(wanted: str, change: Change, lang: str) -> bool:
    """Who and where may be in a new event's title, or in their own fields."""
    new = change.new
    if new.kind == "log":
        return holds_words(new.title, wanted)
    texts = [new.title]
    if change.old is None:
        texts += filter(None, [new.values.get("location"), new.values.get("attendees")])
    is_whole = holds_words(" ".join(texts), wanted)
    return is_whole and all(is_clean(text, wanted, lang) for text in texts)


def _matches(value: Any, wanted: Any) -> bool:
    """`wanted` is a value, a range `low..high`, or a list of those."""
    for choice in _choices(wanted):
        if value is not None and ".." in str(choice):
            low, high = map(type(value), choice.split(".."))
            if low <= value <= high:
                return True
        elif value == choice:
            return True
    return False


def _choices(wanted: Any) -> list[Any]:
    return wanted if isinstance(wanted, list) else [wanted]
