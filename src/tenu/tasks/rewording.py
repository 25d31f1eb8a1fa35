"""Tell which task of a note another has become, when an edit of its line gave it a new id."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple


class Known(NamedTuple):
    """As much of a task as serves to know it again."""

    id: str
    line: int
    title: str


def pair_changed(before: Sequence[Known], after: Sequence[Known]) -> dict[str, str]:
    """Return the new id of each task whose line seems to have been edited, by its former id.

    Only an id that has gone is paired, and only with one that is new, so a deleted task is never
    taken for its neighbour. A pair whose titles differ is a guess, for the person to confirm.
    """
    kept = {task.id for task in before} & {task.id for task in after}
    gone = [task for task in before if task.id not in kept]
    new = [task for task in after if task.id not in kept]
    clues: list[Callable[[Known], Hashable]] = [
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
    clue: Callable[[Known], Hashable], gone: Sequence[Known], new: Sequence[Known]
) -> dict[str, str]:
    """Pair the tasks that are alone, on each side, in having their value of the clue."""
    groups: defaultdict[Hashable, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
    for side, tasks in enumerate((gone, new)):
        for task in tasks:
            groups[clue(task)][side].append(task.id)
    return {old[0]: now[0] for old, now in groups.values() if len(old) == len(now) == 1}
