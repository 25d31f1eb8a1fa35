"""Carry out many actions with one write of each note. Each keeps its own receipt and undo.

Writing a note, backing it up and indexing it take longer as it grows. Done for each of a thousand
additions, they would take a time that grows with the square of their number.
"""

from collections.abc import Sequence
from contextlib import suppress

from tenu.core.database import transaction
from tenu.core.errors import FAILURES
from tenu.core.packages import listeners
from tenu.core.rows import read_row
from tenu.core.text import fold
from tenu.door.editors import wait_for_editors, watch_for_overwrites
from tenu.door.journal import Attempt, begin, finish, recover
from tenu.door.receipts import Receipt, read_receipt
from tenu.door.submitting import merge_late_saves, rehearse
from tenu.vault.draft import Draft
from tenu.vault.folder import Rewrite
from tenu.vault.note import Note
from tenu.workspace import Workspace

LARGEST_GROUP = 250
"""Other processes wait for the lock for as long as one group takes."""


class _Group:
    """Actions that were worked out in turn, each on the notes as the one before left them."""

    def __init__(self, ws: Workspace) -> None:
        self._ws = ws
        self._notes: dict[str, Note | None] = {}
        self._rows: set[tuple[str, str]] = set()
        self._path_of_file: dict[str, str] = {}
        self.attempts: dict[int, Attempt] = {}
        """By the action's position among all those that were asked for."""
        self.rewrites: dict[str, Rewrite] = {}
        """Each note, from before the first action to after the last."""

    def offer(self, position: int, action: object) -> None:
        """Take an action in, unless it can only be carried out alone."""
        draft = Draft(self._ws.vault, unwritten=self._notes)
        attempt = rehearse(self._ws, action, draft)
        rows = {(row.table, row.id) for row in attempt.outcome.rows}
        has_more_steps = attempt.mailing or attempt.outcome.then
        if has_more_steps or rows & self._rows or not attempt.changes_something:
            return
        if any(self._is_second_name(rewrite.path) for rewrite in attempt.rewrites):
            return
        self._rows |= rows
        for rewrite in attempt.rewrites:
            first = self.rewrites.get(rewrite.path, rewrite)
            self.rewrites[rewrite.path] = rewrite._replace(before=first.before)
            self._notes[rewrite.path] = draft.note(rewrite.path)
        self.attempts[position] = attempt

    def as_journalled(self, attempt: Attempt) -> Attempt:
        """After a crash, a note is as it was before the whole group, or after the whole group."""
        return attempt._replace(rewrites=[self.rewrites[each.path] for each in attempt.rewrites])

    def _is_second_name(self, path: str) -> bool:
        """Two paths may be one file: through a link, or on a disk that ignores case."""
        file = fold(str(self._ws.vault.locate(path)))
        return self._path_of_file.setdefault(file, path) != path


def submit_together(ws: Workspace, actions: Sequence[object]) -> list[Receipt | None]:
    """Carry out, for the person, actions that do not read what one another leave in the index.

    Return the receipt of each, or `None` if nothing was done of it. Such a one is to be submitted
    alone, which also tells why if it fails.
    """
    receipts: list[Receipt | None] = []
    for start in range(0, len(actions), LARGEST_GROUP):
        group = actions[start : start + LARGEST_GROUP]
        issued = _submit_group(ws.whole, group)
        receipts += map(issued.get, range(len(group)))
    return receipts


def _submit_group(ws: Workspace, actions: Sequence[object]) -> dict[int, Receipt]:
    numbers: dict[int, int] = {}
    # Whatever fails here fails again for the actions that it concerns, and for no other.
    with suppress(*FAILURES):
        for listener in listeners("change coming"):
            listener(ws)
        with ws.lock():
            recover(ws)
            if ws.state_is_damaged:
                return {}
            group = _work_out(ws, actions)
            numbers = _begin_all(ws, group)
            _write(ws, group, numbers)
            merge_late_saves(ws)
    with suppress(*FAILURES):
        recover(ws)
    # A write that failed between two notes has carried out the actions of the first.
    receipts = {
        position: read_receipt(ws, str(number))
        for position, number in numbers.items()
        if _is_finished(ws, number)
    }
    ws.issued += [receipt.id for receipt in receipts.values() if receipt.id]
    _announce(ws, [*receipts.values()])
    return receipts


def _work_out(ws: Workspace, actions: Sequence[object]) -> _Group:
    group = _Group(ws)
    for position, action in enumerate(actions):
        with suppress(*FAILURES):
            group.offer(position, action)
    wait_for_editors(ws, [*group.rewrites.values()])
    return group


def _begin_all(ws: Workspace, group: _Group) -> dict[int, int]:
    with transaction(ws.state):
        return {
            position: begin(ws, group.as_journalled(attempt), "person")
            for position, attempt in group.attempts.items()
        }


def _write(ws: Workspace, group: _Group, numbers: dict[int, int]) -> None:
    rewrites = [*group.rewrites.values()]
    try:
        ws.vault.write(rewrites)
    except BaseException:
        recover(ws)
        ws.index.refresh([*group.rewrites])
        raise
    # An editor's save is looked for now, as the receipts take a while.
    watch_for_overwrites(ws, rewrites)
    for number in numbers.values():
        finish(ws, number)
    ws.index.refresh([*group.rewrites])


def _is_finished(ws: Workspace, number: int) -> bool:
    entry = read_row(ws.state, "receipts", str(number))
    return bool(entry and entry["finished"])


def _announce(ws: Workspace, receipts: Sequence[Receipt]) -> None:
    """Listeners read the notes as they now stand, so they hear once of each kind of change."""
    kinds = {(each.action, each.details.get("approved")): each for each in receipts}
    for receipt in kinds.values():
        for listener in listeners("change made"):
            listener(ws, receipt)
