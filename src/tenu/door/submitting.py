"""Carry an action out, and give its receipt."""

import sqlite3
import time

from tenu.core.errors import FAILURES, StateDamaged
from tenu.core.files import digest
from tenu.core.packages import listeners
from tenu.core.plain import to_plain
from tenu.core.saying import followed_by
from tenu.door.catalogue import ACTIONS
from tenu.door.editors import MergeLateSave, wait_for_editors, watch_for_overwrites
from tenu.door.journal import Attempt, begin, finish, recover
from tenu.door.outgoing import add_outgoing, require_yes
from tenu.door.receipts import Receipt, first_task_id, read_receipt
from tenu.door.stores import can_apply
from tenu.vault import settling
from tenu.vault.displaced import Record
from tenu.vault.draft import Draft
from tenu.vault.folder import NoteMoving
from tenu.workspace import Workspace

MOST_ATTEMPTS = 8


def submit(ws: Workspace, action: object, origin: str = "person") -> Receipt:
    """Carry an action out. While the state is damaged, only a capture is."""
    try:
        return _submit(ws, action, origin)
    except sqlite3.DatabaseError as error:
        if not ws.falls_back_after(error):
            raise
    return _submit(ws, action, origin)


def _submit(ws: Workspace, action: object, origin: str) -> Receipt:
    is_heard = not ACTIONS[type(action)].routine
    for listener in listeners("change coming") if is_heard else ():
        listener(ws.whole)
    # Tried before taking the lock, which an action that changes nothing never needs.
    attempt = rehearse(ws, action)
    if not attempt.changes_something:
        return _unlogged(ws, attempt, origin)
    with ws.lock():
        if ws.state_is_damaged:
            ws.check_state()  # Another Tenu may have captured, or repaired it, in the meantime.
        recover(ws.whole)
        if ws.state_is_damaged and not attempt.declared.despite_damage:
            raise StateDamaged
        receipt = _persist(ws, attempt, origin)
        if receipt.id:
            ws.issued.append(receipt.id)
        merge_late_saves(ws.whole)
    for listener in listeners("change made") if is_heard else ():
        listener(ws.whole, receipt)
    return receipt


def merge_late_saves(ws: Workspace) -> None:
    """Bring into the notes what editors saved while Tenu was replacing them."""
    displaced = ws.vault.displaced
    if ws.state_is_damaged:
        return
    if not any(displaced.read_late_save(r) or displaced.is_spent(r) for r in displaced.records()):
        return
    with ws.lock():
        # A merge is an edit too, so it may have late saves of its own.
        for _ in range(MOST_ATTEMPTS):
            merged = [_merge(ws, record, saved) for record, saved in displaced.late_saves()]
            if not any(merged):
                break
        for record in filter(displaced.is_spent, displaced.records()):
            displaced.let_go(record)


def rehearse(ws: Workspace, action: object, draft: Draft | None = None) -> Attempt:
    """Work out all that an action would do, and do none of it."""
    declared, draft = ACTIONS[type(action)], draft or Draft(ws.whole.vault)
    outcome = declared.handler(action, ws.for_changes, draft)
    outcome, mailing = add_outgoing(ws.for_changes, outcome, draft)
    return Attempt(declared, action, outcome, draft.edits, draft.rewrites(), mailing)


def _merge(ws: Workspace, record: Record, saved: bytes) -> bool:
    """A save that cannot be merged stays kept. It is tried again, and `tenu check` names it."""
    displaced = ws.vault.displaced
    if settling.seconds_since_change(displaced.file_of(record)) < settling.QUIET:
        time.sleep(settling.QUIET)
        if displaced.read_late_save(record) != saved:
            return True  # It is still being written.
    try:
        _persist(ws, rehearse(ws, MergeLateSave(record.id, digest(saved))), "person")
        displaced.mark_merged(record, saved)
    except FAILURES:
        return False
    return True


def _persist(ws: Workspace, attempt: Attempt, origin: str) -> Receipt:
    """Work the action out again each time that what it read has changed."""
    for attempts_left in reversed(range(MOST_ATTEMPTS)):
        if not attempt.changes_something:
            break
        wait_for_editors(ws.whole, attempt.rewrites)
        try:
            if not attempts_left or _is_current(ws.whole, attempt):
                return _carry_out(ws.whole, attempt, origin)
        except NoteMoving:
            if not attempts_left:
                raise
        ws.index.refresh([rewrite.path for rewrite in attempt.rewrites])
        attempt = rehearse(ws, attempt.action)
    return _unlogged(ws, attempt, origin)


def _is_current(ws: Workspace, attempt: Attempt) -> bool:
    return all(ws.vault.read_bytes(note.path) == note.before for note in attempt.rewrites) and all(
        can_apply(ws, row) for row in attempt.outcome.rows
    )


def _carry_out(ws: Workspace, attempt: Attempt, origin: str) -> Receipt:
    require_yes(ws, attempt, origin)
    number = begin(ws, _with_remarks(attempt), origin)
    try:
        ws.vault.write(attempt.rewrites)
    except BaseException:
        recover(ws)
        raise
    finish(ws, number)
    watch_for_overwrites(ws, attempt.rewrites)
    if attempt.rewrites:
        ws.index.refresh([rewrite.path for rewrite in attempt.rewrites])
    if attempt.outcome.then:
        attempt.outcome.then(ws)
    return read_receipt(ws, str(number))


def _with_remarks(attempt: Attempt) -> Attempt:
    """A remark that cannot be worked out must not cost the change."""
    outcome = attempt.outcome
    try:
        remarks = outcome.remarks() if outcome.remarks else ()
    except FAILURES:
        return attempt
    if not remarks:
        return attempt
    summary = followed_by(outcome.summary, remarks)
    return attempt._replace(outcome=outcome._replace(summary=summary))


def _unlogged(ws: Workspace, attempt: Attempt, origin: str) -> Receipt:
    summary, details = attempt.outcome.summary.text(ws.lang), to_plain(attempt.outcome.details)
    about = (attempt.declared.name, summary, ws.clock.now(), origin)
    return Receipt(None, *about, changed=False, task_id=first_task_id(details), details=details)
