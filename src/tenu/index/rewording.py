"""Tell which task of a note another has become, when an edit of its line gave it a new id."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple


class TaskClues(NamedTuple):
    """As much of a task as serves to know it again."""

    id: str
    line: int
    title: str


def record_former(db: sqlite3.Connection, path: str, now: Sequence[TaskClues]) -> None:
    """Keep the ids that a note's new reading no longer has, each with the one that it became."""
    rows = db.execute("SELECT id, line, title, text FROM tasks WHERE path = ?", (path,)).fetchall()
    if not rows and now:
        undecided = "SELECT id, line, title, text FROM former_tasks WHERE path = ? AND became = ''"
        rows = db.execute(undecided, (path,)).fetchall()
    if not rows:
        return
    became = _pair_changed([TaskClues(*row[:3]) for row in rows], now)
    surviving = {task.id for task in now}
    # An editor may have emptied the note only to write it anew, so the next reading decides.
    unpaired = None if now else ""
    db.execute("DELETE FROM former_tasks WHERE path = ? AND became = ''", (path,))
    db.executemany(
        "REPLACE INTO former_tasks VALUES (?, ?, ?, ?, ?, ?)",
        [
            (id, path, line, text, title, became.get(id, unpaired))
            for id, line, title, text in rows
            if id not in surviving
        ],
    )


def _pair_changed(before: Sequence[TaskClues], after: Sequence[TaskClues]) -> dict[str, str]:
    """Return the new id of each task whose line seems to have been edited, by its former id.

    Only an id that has gone is paired, and only with one that is new, so a deleted task is never
    taken for its neighbour. A pair whose titles differ is a guess, for the person to confirm.
    """
    kept = {task.id for task in before} & {task.id for task in after}
    gone = [task for task in before if task.id not in kept]
    new = [task for task in after if task.id not in kept]
    clues: list[Callable[[TaskClues], Hashable]] = [
        lambda task: task.title,
        lambda task: (task.title, task.line),
        lambda task: task.line,
        lambda task: "the only one left",
    ]
    pairs: dict[str, str] = {}
    for clue in clues:
        found = _pair_by(clue, gone, new)
        taken = set(found.values())
        gone = [task for task in gone if task.id not in found]
        new = [task for task in new if task.id not in taken]
        pairs |= found
    return pairs


def _pair_by(
    clue: Callable[[TaskClues], Hashable], gone: Sequence[TaskClues], new: Sequence[TaskClues]
) -> dict[str, str]:
    """Pair the tasks that are alone, on each side, in having their value of the clue."""
    groups: defaultdict[Hashable, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for side, tasks in enumerate((gone, new)):
        for task in tasks:
            groups[clue(task)][side].append(task.id)
    return {old[0]: now[0] for old, now in groups.values() if len(old) == len(now) == 1}
