"""Work of several steps, stored as it goes, so that it can be cancelled and resumed."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress

from tenu.core.errors import FAILURES, Conflict, TenuError, describe_failure
from tenu.core.files import locked
from tenu.core.packages import listeners
from tenu.door.runs import Run, RunKind, find_run
from tenu.workspace import Workspace


def start_run(ws: Workspace, kind: RunKind, steps: Sequence[str], origin: str = "person") -> str:
    """Store a new run, and return its id.

    Each step is named by its subject: an inbox item, a day, the vault.
    """
    added = ws.state.execute(
        "INSERT INTO runs (kind, origin, status, started_at, steps) VALUES (?, ?, 'running', ?, ?)",
        (kind, origin, ws.clock.stamp(), json.dumps(steps)),
    )
    return f"run{added.lastrowid}"


def carry_on(ws: Workspace, id: str, do: Callable[[str], object] | None = None) -> Run:
    """Do the steps that remain. Each may be done twice without harm, as after a crash.

    Runs take turns, so one that is `running` when the lock is had was interrupted.
    """
    with locked(ws.home / "runs.lock"):
        run = find_run(ws, id)
        if run.status not in ("running", "failed"):
            return run
        _update(ws, id, "status = 'running', error = NULL")
        step_with = do or _step_for(ws, run)
        try:
            for step in (step for step in run.steps if not step.done):
                if not _update(ws, id, "status = 'running'"):
                    break
                step_with(step.subject)
                _update(ws, id, "steps_done = steps_done + 1")
        except FAILURES as error:
            _update(ws, id, "status = 'failed', error = ?", describe_failure(error).text(ws.lang))
            with suppress(*FAILURES):
                _announce_end(ws, run)
            raise
        _announce_end(ws, run)
        if not _update(ws, id, "status = 'done'"):
            _withdraw_cards(ws, id)
    return find_run(ws, id)


def resume_interrupted(ws: Workspace) -> None:
    """Finish the runs that a crash or a stop cut short."""
    running = ws.state.execute("SELECT number FROM runs WHERE status = 'running'").fetchall()
    for (number,) in running:
        # A failure is on the run, and so in Today.
        with suppress(TenuError, OSError):
            carry_on(ws, f"run{number}")


def record_run(ws: Workspace, kind: RunKind, subject: str, origin: str) -> None:
    """Store a run after the fact, for one atomic step that mostly finds nothing to do."""
    _update(ws, start_run(ws, kind, [subject], origin), "status = 'done', steps_done = 1")


def cancel_run(ws: Workspace, id: str) -> Run:
    """Stop a run, and withdraw its cards that wait, so that their captures return to the inbox."""
    run = find_run(ws, id)
    if run.status in ("done", "expired"):
        raise Conflict("runs.over", id=run.id)
    _update(ws, run.id, "status = 'cancelled'")
    _withdraw_cards(ws, run.id)
    return find_run(ws, run.id)


def _announce_end(ws: Workspace, run: Run) -> None:
    for listener in listeners("run ended"):
        listener(ws, run)


def _withdraw_cards(ws: Workspace, id: str) -> None:
    with ws.lock():
        sql = "UPDATE cards SET expires_at = min(expires_at, ?) WHERE run = ? AND status = 'open'"
        ws.state.execute(sql, (ws.clock.stamp(), id))


def _update(ws: Workspace, id: str, changes: str, *values: object) -> bool:
    """Tell whether the run is still on: nothing changes one that was cancelled."""
    sql = f"UPDATE runs SET {changes} WHERE number = ? AND status != 'cancelled'"
    return bool(ws.state.execute(sql, (*values, id.removeprefix("run"))).rowcount)


def _step_for(ws: Workspace, run: Run) -> Callable[[str], object]:
    """Return the function that does one step, from the feature whose run it is."""
    given = (listener(ws, run) for listener in listeners("run begun"))
    return next(filter(None, given), lambda _: None)
