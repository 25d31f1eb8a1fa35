"""Which reminders are due, and what the person has done about each.

A task's id changes with any edit of its line. So each reminder that rings is recorded, and its
record, with its snooze, is matched to the line as that now reads.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date, time, timedelta
from difflib import SequenceMatcher
from itertools import takewhile

from tenu.core.rows import Row
from tenu.index.tables import OPEN, RINGS
from tenu.index.task import CLOSED, RECENT_DAYS, REMINDER_TIME, Task
from tenu.reminders.held import Held, find_held
from tenu.reminders.holds import Hold
from tenu.tasks.finding import select_tasks
from tenu.when.occurrences import list_days, stamp_at
from tenu.workspace import Workspace

ALIKE = 0.6
"""How much of a title is left, at least, when it was only reworded."""


@dataclass(frozen=True)
class Rung:
    """A row of the table `rung`: a reminder as it read when last seen to be due."""

    id: str
    """The first id that its task had. Its snooze goes by this."""
    task_id: str
    path: str
    title: str
    due: str
    dismissed: str | None = None
    """The stamp at which the person last closed it."""

    def to_row(self) -> Row:
        """Return the record as it is stored."""
        return asdict(self)


@dataclass(frozen=True)
class DueReminder:
    """An open reminder whose time has come."""

    task: Task
    record: Rung
    """What should now be stored of it."""
    snoozed_until: str | None

    @property
    def rings_at(self) -> str:
        """The stamp of its time, or of the end of its snooze."""
        return max(self.record.due, self.snoozed_until or "")

    def is_ringing(self, now: str) -> bool:
        """Tell whether it waits for the person: it is neither snoozed nor closed."""
        return (self.record.dismissed or "") < self.rings_at <= now


def list_reminders(ws: Workspace) -> list[Task]:
    """Give the open reminders, the earliest first."""
    order = "ORDER BY coalesce(scheduled, due), due_time"
    return select_tasks(ws.index, ws.clock.today(), f"{RINGS} AND {OPEN} {order}")


def ringing_rule(task: Task) -> tuple[date | None, time, str | None]:
    """Return the first day on which a reminder rings, its time, and its repeat rule."""
    first = task.scheduled or task.due
    if task.rings_at:
        # The rule gives the task's own days, and says nothing of an alarm set for another.
        rule = task.repeat if task.rings_at.date() == first else None
        return task.rings_at.date(), task.rings_at.time(), rule
    return first, task.due_time or task.end_by or REMINDER_TIME, task.repeat


def last_due(ws: Workspace, task: Task) -> str | None:
    """Return when a reminder last fell due. One that repeats does so even if not ticked."""
    first, at, rule = ringing_rule(task)
    today = ws.clock.today()
    if first is None:
        return None
    days = [first, *takewhile(lambda day: day <= today, list_days(first, rule))]
    stamps = (stamp_at(day, at, ws.clock.zone) for day in days[-2:])
    return max((stamp for stamp in stamps if stamp <= ws.clock.stamp()), default=None)


def settle_ring(ws: Workspace, task: Task, hold: Hold, due: str) -> str | None:
    """Return when a reminder that was paused rings for one of its times, if it does."""
    _, _, rule = ringing_rule(task)
    if not rule and due < hold.since:
        return due  # It rang before the pause, and is not told a second time.
    return hold.settle(due, ws.clock.zone, repeats=bool(rule))


def list_due_reminders(ws: Workspace) -> list[DueReminder]:
    """Give each open reminder whose time has come, even if snoozed or closed, unless paused."""
    if not (reminders := list_reminders(ws)):
        return []
    records = {row["task_id"]: Rung(*row) for row in ws.state.execute("SELECT * FROM rung")}
    snoozes = dict(ws.state.execute("SELECT id, until FROM snoozes").fetchall())
    dues = {task.id: _due_of(ws, task, records.get(task.id)) for task in reminders}
    for id, held in find_held(ws, reminders).items():
        dues[id] = _due_after_pause(ws, held, dues[id])
    fresh = [
        Rung(task.id, task.id, task.path, task.title, due)
        for task in reminders
        if (due := dues[task.id])
    ]
    unrecorded = [seen for seen in fresh if seen.task_id not in records]
    finished, edited = _sort_out_records(ws, records) if unrecorded else ([], [])
    followed = _follow_edits(edited, unrecorded)

    tasks, found = {task.id: task for task in reminders}, []
    for seen in fresh:
        task = tasks[seen.task_id]
        former = records.get(task.id) or followed.get(task.id)
        if former is None and task.repeat and any(_is_same(done, seen) for done in finished):
            # Ticking a repeating reminder that is days behind leaves a successor that is due too.
            continue
        if former is None:
            found.append(DueReminder(task, seen, snoozes.get(task.id)))
        elif seen.due > former.due:
            # It has fallen due anew, which no earlier snooze or closing holds back.
            found.append(DueReminder(task, replace(seen, id=former.id), None))
        else:
            record = replace(seen, id=former.id, dismissed=former.dismissed)
            found.append(DueReminder(task, record, snoozes.get(former.id)))
    return found


def _due_of(ws: Workspace, task: Task, record: Rung | None) -> str | None:
    # One that took its date from today's daily note has none after midnight.
    if record and task.place == "daily" and not (task.scheduled or task.due or task.rings_at):
        return record.due
    due = last_due(ws, task)
    # A vault may come with years of a plugin's reminders, which must not all ring at once.
    if task.rings_at and not record and (due or "") < ws.clock.stamp(-timedelta(RECENT_DAYS)):
        return None
    return due


def _due_after_pause(ws: Workspace, held: Held, due: str | None) -> str | None:
    if due is None or held.hold.is_on(ws):
        return None
    settled = settle_ring(ws, held.task, held.hold, due)
    return settled if settled and settled <= ws.clock.stamp() else None


def _sort_out_records(ws: Workspace, records: Mapping[str, Rung]) -> tuple[list[Rung], list[Rung]]:
    """Give the records whose task is finished, then those whose line was edited or deleted."""
    statuses = dict(ws.index.rows(f"SELECT id, status FROM tasks WHERE {RINGS}"))
    finished = [record for id, record in records.items() if statuses.get(id) in CLOSED]
    return finished, [record for id, record in records.items() if id not in statuses]


def _follow_edits(edited: Sequence[Rung], unrecorded: Sequence[Rung]) -> dict[str, Rung]:
    """Give the record that each task had before it was edited. The closest titles pair first."""
    pairs = [(old, new) for old in edited for new in unrecorded if _may_have_become(old, new)]
    pairs.sort(key=lambda pair: (_similarity(*pair), pair[0].due), reverse=True)
    followed: dict[str, Rung] = {}
    for old, new in pairs:
        if new.task_id not in followed and old not in followed.values():
            followed[new.task_id] = old
    return followed


def _may_have_become(old: Rung, new: Rung) -> bool:
    """Of its note, its title and its time, an edit changed at most one."""
    kept = [old.path == new.path, old.title == new.title, old.due == new.due]
    if new.due > old.due or kept.count(True) < 2:
        return False
    # To take another reminder for one that was closed would silence it, so this asks for more.
    return not old.dismissed or (old.due == new.due and _similarity(old, new) >= ALIKE)


def _similarity(old: Rung, new: Rung) -> float:
    return SequenceMatcher(None, old.title, new.title).ratio()


def _is_same(one: Rung, other: Rung) -> bool:
    return (one.path, one.title, one.due) == (other.path, other.title, other.due)
