"""Choose what may fill spare time, and keep old lists and other people's actions out of it."""

from collections import defaultdict
from datetime import date

from tenu.core.text import fold
from tenu.index.sources import find_source, source_key
from tenu.index.tables import name_key
from tenu.index.task import PRIORITY_RANK, RECENT_DAYS, Task
from tenu.plan.eligibility import TaskGroups
from tenu.plan.situation import Situation, Unloaded

MOST_SUGGESTIONS = 5
MOST_FROM_ONE_NOTE = 2
SOURCES = ("hint", "listed", "leftover", "next_action", "described", "chosen")
"""In the order in which they are offered."""


def find_suggestions(
    situation: Situation, day: date, available: list[Task], planned: list[Task], out: TaskGroups
) -> dict[str, list[Task]]:
    """Give candidates by source, the best source first. The other available tasks go to `out`.

    `loading.py` has the same rules in SQL, for the tasks that it only counts.
    """
    sources: defaultdict[str, list[Task]] = defaultdict(list)
    next_actions = _next_actions(situation, available, planned)
    for task in available:
        if task.due:  # It is too far off for the week plan.
            source = "for_its_day" if task.repeat or task.due_time else "described"
        elif not _is_a_real_task(task, situation):
            source = "undated"
        elif task.hint == day:
            source = "hint"
        elif task.place == "todo" or (task.place == "weekly" and _is_this_week(task, day)):
            source = "listed"
        elif task.place in ("daily", "meeting"):
            source = "leftover"
        elif task.id in next_actions:
            source = "next_action"
        elif task.start or task.goal or (task.project and _is_described(task)):
            source = "described"
        elif _is_chosen(task, situation):
            source = "chosen"
        else:
            source = "not_next" if task.project else "undated"
        sources[source].append(task)
    for code in sources.keys() - SOURCES:
        out.held[code] += sources[code]
    out.counted["undated"] += situation.unloaded.get("undated", Unloaded()).size
    sources["leftover"] = _once(sources["leftover"], situation, day, planned, out)
    return {source: sources[source] for source in SOURCES}


def _is_a_real_task(task: Task, situation: Situation) -> bool:
    """In an ordinary note, an undated box is more often an exercise or a thing to pack."""
    is_tied = task.start or task.project or task.goal
    return bool(is_tied) or task.place not in ("note", "checklist") or _is_chosen(task, situation)


def _is_chosen(task: Task, situation: Situation) -> bool:
    """A packing list stays one in a folder of tasks, unless it was chosen by that name."""
    source = find_source(situation.sources, task.path)
    if source is None or situation.sources[source] != "tasks":
        return False
    return (
        task.place != "checklist" or source == source_key(task.path) or _is_named_as_a_list(source)
    )


def _is_named_as_a_list(source: str) -> bool:
    from tenu.index.places import CHECKLIST  # Most plans read no note, and need no parser.

    return bool(CHECKLIST.search(source.replace("_", " ")))


def _is_described(task: Task) -> bool:
    return bool(task.estimate_min) or PRIORITY_RANK[task.priority] < PRIORITY_RANK[None]


def _is_this_week(task: Task, day: date) -> bool:
    return task.note_date is not None and 0 <= (day - task.note_date).days < RECENT_DAYS


def _next_actions(situation: Situation, available: list[Task], planned: list[Task]) -> set[str]:
    """Give the first task of each project that has none planned in the day."""
    first: dict[str, tuple[bool, str, int, str]] = {}
    for task in available:
        if task.project:
            key = name_key(task.project)
            project = situation.projects.get(key)
            place = (not project or task.path != project.path, task.path, task.line, task.id)
            first[key] = min(place, first.get(key, place))
    busy = {name_key(task.project) for task in planned if task.project}
    return {place[-1] for key, place in first.items() if key not in busy}


def _once(
    leftovers: list[Task], situation: Situation, day: date, planned: list[Task], out: TaskGroups
) -> list[Task]:
    """People copy a leftover from day to day. Only its last copy counts, and for one offer."""
    if not leftovers:
        return []
    last_copy: dict[str, tuple[date, bool, str]] = {}
    offered_ids = {id for id, first in situation.offered.items() if first < day}
    offered = set()
    for task in (*situation.tasks, *situation.closed_lately):
        if task.place in ("daily", "meeting") and not task.dormant:
            title = fold(task.title)
            copy = (task.note_date or task.since, task.status != "open", task.id)
            last_copy[title] = max(copy, last_copy.get(title, copy))
            if task.id in offered_ids:
                offered.add(title)
    claimed = {fold(task.title) for task in planned}
    fresh = []
    for task in leftovers:
        title = fold(task.title)
        if title in claimed or (title in last_copy and last_copy[title][2] != task.id):
            out.held["duplicate"].append(task)
        elif title in offered or task.id in offered_ids:
            out.held["offered_before"].append(task)
        else:
            fresh.append(task)
    return fresh
