"""Keep, date again, put in someday or drop long-overdue tasks, in one pass."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from tenu.core.clock import YEARS
from tenu.core.errors import Conflict, Invalid
from tenu.core.saying import Message, joined
from tenu.door.catalogue import Outcome, Route, handles
from tenu.index.task import CLOSED, Task
from tenu.tasks.actions.status import mark_cancelled
from tenu.tasks.finding import find_task
from tenu.tasks.overdue import is_long_overdue, list_long_overdue
from tenu.tasks.overdue_card import ACTION, rows_after_pass
from tenu.tasks.targets import (
    MOST_TITLES_SAID,
    Changed,
    Target,
    change_tasks,
    list_remarks,
    name_day,
    name_tasks,
    read_tasks,
)
from tenu.vault.draft import Draft
from tenu.workspace import Workspace

Choice = Literal["keep", "someday", "drop"] | date
"""A date is the task's new deadline."""


@dataclass(frozen=True)
class SettleOverdue:
    """A task with no choice stays as it is."""

    keep: tuple[str, ...] = ()
    redate: dict[str, date] | None = None
    """A new deadline for each of these ids."""
    someday: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    rest: Choice | None = None
    """For every long-overdue task that is not named."""
    ids: tuple[str, ...] | None = None
    """The tasks of the card that holds this action. `rest` then reaches only those."""

    @classmethod
    def from_choices(cls, choices: Mapping[str, Choice]) -> "SettleOverdue":
        """Return the action that makes these choices, given by the id of their task."""
        keep, someday, drop = (
            tuple(id for id, choice in choices.items() if choice == word)
            for word in ("keep", "someday", "drop")
        )
        redate = {id: choice for id, choice in choices.items() if isinstance(choice, date)}
        return cls(keep, redate, someday, drop)

    def list_choices(self) -> list[tuple[str, Choice]]:
        """Return each id that is named, with its choice."""
        choices: list[tuple[str, Choice]] = [*(self.redate or {}).items()]
        choices += [(id, "keep") for id in self.keep]
        choices += [(id, "someday") for id in self.someday]
        choices += [(id, "drop") for id in self.drop]
        return choices


@handles(SettleOverdue, ACTION, "change", http=[Route("POST /tasks/overdue", {"ids": None})])
def settle_overdue(action: SettleOverdue, ws: Workspace, draft: Draft) -> Outcome:
    """Keep, date again, put in someday or drop long-overdue tasks.

    A task that has changed since it was listed is left as it is, and the receipt says so.
    """
    listed = list_long_overdue(ws)
    tasks, choices, skipped = _find_named(ws, action)
    if action.rest:
        # A task that was reworded has a new id. It may be the one that had another choice.
        reworded = _ids_since(ws, [name for name, _ in action.list_choices()])
        shown = set(action.ids) if action.ids is not None else {task.id for task in listed}
        reached = shown - reworded - choices.keys()
        others = [task for task in listed if task.id in reached]
        tasks += others
        choices |= {task.id: action.rest for task in others}
    for choice in (action.rest, *choices.values()):
        require_ahead(choice, ws.clock.today())

    ready, changed = _check_in_notes(ws, draft, tasks)
    skipped += changed
    if not ready:
        if skipped:
            raise Conflict("overdue.all_changed", causes=skipped[:MOST_TITLES_SAID])
        return Outcome(Message("overdue.nothing_chosen"), {"tasks": [], "skipped": 0})

    changes = change_tasks(ws, draft, ready, lambda target: _apply(ws, target, choices))
    said = [*_word_changes(ws, changes, choices), *list_remarks(changes)]
    if skipped:
        said.append(Message("overdue.skipped", n=len(skipped), causes=skipped[:MOST_TITLES_SAID]))
    left = [task for task in listed if task.source not in ready]
    # Approving a card closes it. A pass made apart from the card has to bring it up to date.
    rows = rows_after_pass(ws, left) if action.ids is None else []
    details = {"tasks": [change.after for change in changes], "skipped": len(skipped)}
    return Outcome(joined(*said), details, rows)


def require_ahead(choice: Choice | None, today: date) -> None:
    """Refuse a new deadline that is already past, or that a note could not hold."""
    if not isinstance(choice, date):
        return
    if choice.year not in YEARS:
        raise Invalid("tasks.not_a_date", text=str(choice))
    if choice < today:
        raise Invalid("overdue.past_date", day=choice)


def _find_named(
    ws: Workspace, action: SettleOverdue
) -> tuple[list[Task], dict[str, Choice], list[Message]]:
    """Return the tasks that are named, their choices by id, and what became of the others."""
    choices: dict[str, Choice] = {}
    tasks, skipped = [], []
    for name, choice in action.list_choices():
        try:
            task = find_task(ws.index, ws.vault, ws.clock.today(), name)
        except Conflict as conflict:
            skipped.append(conflict.message)
            continue
        if choices.setdefault(task.id, choice) != choice:
            raise Invalid("overdue.two_choices", title=task.title)
        tasks.append(task)
    return tasks, choices, skipped


def _ids_since(ws: Workspace, names: Iterable[str]) -> set[str]:
    """Return the ids that the lines of these tasks seem to have had since they were edited."""
    ids: set[str] = set()
    wanted = [name.strip().lower() for name in names]
    sql = "SELECT became FROM former_tasks WHERE id BETWEEN :id AND :id || '~' AND became != ''"
    while wanted:
        later = {id for (id,) in ws.index.rows(sql, {"id": wanted.pop()})} - ids
        ids |= later
        wanted += later
    return ids


def _check_in_notes(
    ws: Workspace, draft: Draft, tasks: Sequence[Task]
) -> tuple[list[str], list[Message]]:
    """Return the places of the tasks that their notes still show as long overdue.

    Also say which are not. A place names one line, where a copied id would name two.
    """
    today = ws.clock.today()
    still_overdue = set()
    for path in {task.path for task in tasks}:
        note = draft.note(path)
        for task in read_tasks(ws, note) if note else ():
            if task.status not in CLOSED and not task.someday and is_long_overdue(task, today):
                still_overdue.add((path, task.id))
    ready = [task.source for task in tasks if (task.path, task.id) in still_overdue]
    changed = [task for task in tasks if (task.path, task.id) not in still_overdue]
    return ready, [Message("overdue.no_longer", title=task.title) for task in changed]


def _apply(ws: Workspace, target: Target, choices: Mapping[str, Choice]) -> int:
    task, pen = target.task, target.pen
    choice = choices[task.id]
    if isinstance(choice, date):
        # A day on which it was to be done, over a month ago, would still pull it into each plan.
        return target.write(pen.day("due", choice).day("scheduled", None))
    if choice == "drop":
        return mark_cancelled(ws, target)
    if choice == "someday":
        return target.write(pen.someday(someday=True))
    if task.repeat:
        pen = pen.anchor(task.id)  # It tells the next occurrence not to inherit this delay.
    return target.write(pen.day("scheduled", ws.clock.today()))


def _word_changes(
    ws: Workspace, changes: Sequence[Changed], choices: Mapping[str, Choice]
) -> list[Message]:
    groups: dict[str, list[Task]] = {"keep": [], "redate": [], "someday": [], "drop": []}
    for change in changes:
        choice = choices[change.before.id]
        groups["redate" if isinstance(choice, date) else choice].append(change.after)
    said = []
    for word, tasks in groups.items():
        titles = name_tasks(tasks)
        if word == "redate":
            for n, task in enumerate(tasks[:MOST_TITLES_SAID]):
                day = task.due and name_day(task.due, ws)
                titles[n] = Message("overdue.due_on", title=titles[n], day=day)
        if tasks:
            said.append(Message(f"overdue.did_{word}", titles=titles))
    series = [task for task in groups["drop"] if task.repeat]
    if series:
        said.append(Message("tasks.series_ended", titles=name_tasks(series)))
    return said
