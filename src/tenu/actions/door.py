"""Carry an action out, and give its receipt."""

from contextlib import suppress

from tenu.actions.journal import Attempt, begin, finish, recover
from tenu.actions.kinds import KINDS
from tenu.actions.stores import current_row
from tenu.core.plain import to_plain
from tenu.vault.draft import Draft
from tenu.vault.folder import NoteMoving
from tenu.views.receipts import Receipt, first_task_id, read_receipt
from tenu.workspace import Workspace

MOST_ATTEMPTS = 8


def submit(ws: Workspace, action: object, origin: str = "person") -> Receipt:
    # Tried before taking the lock, which an action that changes nothing never needs.
    attempt = rehearse(ws, action)
    if not attempt.changes_something:
        return _unlogged(ws, attempt, origin)
    with ws.lock():
        recover(ws)
        for _ in range(MOST_ATTEMPTS):
            with suppress(NoteMoving):
                if _is_current(ws, attempt):
                    return _carry_out(ws, attempt, origin)
            ws.index.refresh([rewrite.path for rewrite in attempt.rewrites])
            attempt = rehearse(ws, action)
            if not attempt.changes_something:
                return _unlogged(ws, attempt, origin)
        return _carry_out(ws, attempt, origin)


def rehearse(ws: Workspace, action: object) -> Attempt:
    """Work out all that an action would do, and do none of it."""
    kind, draft = KINDS[type(action)], Draft(ws.vault)
    outcome = kind.handler(action, ws, draft)
    return Attempt(kind, action, outcome, draft.edits, draft.rewrites())


def _is_current(ws: Workspace, attempt: Attempt) -> bool:
    return all(ws.vault.read_bytes(note.path) == note.before for note in attempt.rewrites) and all(
        current_row(ws, row.table, row.id) == row.old for row in attempt.outcome.rows
    )


def _carry_out(ws: Workspace, attempt: Attempt, origin: str) -> Receipt:
    number = begin(ws, attempt, origin)
    try:
        ws.vault.write(attempt.rewrites)
    except BaseException:
        recover(ws)
        raise
    finish(ws, number)
    ws.issued.append(f"r{number}")
    if attempt.rewrites:
        ws.index.refresh([rewrite.path for rewrite in attempt.rewrites])
    return read_receipt(ws, str(number))


def _unlogged(ws: Workspace, attempt: Attempt, origin: str) -> Receipt:
    summary, details = attempt.outcome.summary.text(ws.lang), to_plain(attempt.outcome.details)
    about = (attempt.kind.name, summary, ws.clock.now(), origin)
    return Receipt(None, *about, changed=False, task_id=first_task_id(details), details=details)
