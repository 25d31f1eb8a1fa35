"""This machine, and the others that run Tenu on the same vault."""

import os
import platform
from contextlib import suppress
from dataclasses import replace

from tenu.core.files import digest
from tenu.machines.machine import (
    GONE_AFTER,
    SEEN_EVERY,
    SILENT_AFTER,
    Machine,
    age,
    find_leader,
    read_machine,
)
from tenu.workspace import Workspace

OWN_RECORD = "machine.txt"


def machines_folder(ws: Workspace) -> str:
    """Return the folder of the vault that holds a note for each machine."""
    return f"{ws.settings.folder}/Machines"


def stored_machine(ws: Workspace) -> Machine | None:
    """Return this machine's record as it was last saved, if ever."""
    file = ws.home / OWN_RECORD
    return read_machine(file.read_text("utf-8")) if file.exists() else None


def this_machine(ws: Workspace, jobs_set_up_at: str | None = None) -> Machine:
    """Return this machine's record as it should now read.

    Only a caller that runs jobs gives `jobs_set_up_at`.
    """
    now, stamp, stored = ws.clock.now(), ws.clock.stamp(), stored_machine(ws)
    machine = Machine(
        id=stored.id if stored else os.urandom(4).hex(),
        name=platform.node() or "?",
        since=stamp,
        seen=stamp,
        ran_jobs=stored.ran_jobs if stored else "",
        set_up_at=stored.set_up_at if stored else "",
        topic=digest(ws.settings.ntfy_url.encode())[:4] if ws.settings.ntfy_url else "",
    )
    if stored and abs(age(stored.seen, now)) < SILENT_AFTER:
        machine = replace(machine, since=stored.since)
    if stored and abs(age(stored.seen, now)) < SEEN_EVERY:
        machine = replace(machine, seen=stored.seen)
    if jobs_set_up_at is None:
        return machine
    return replace(machine, ran_jobs=machine.seen, set_up_at=jobs_set_up_at)


def other_machines(ws: Workspace) -> list[Machine]:
    """Return the latest record of each other machine, unless it has long been gone."""
    own, found = stored_machine(ws), dict[str, Machine]()
    for file in (ws.vault.root / machines_folder(ws)).glob("*.md"):
        with suppress(OSError, UnicodeDecodeError):
            machine = read_machine(file.read_text("utf-8-sig"))
            if machine and machine.seen >= found.get(machine.id, machine).seen:
                found[machine.id] = machine
    others = (machine for machine in found.values() if not own or machine.id != own.id)
    return [machine for machine in others if age(machine.seen, ws.clock.now()) < GONE_AFTER]


def who_runs_shared_jobs(ws: Workspace) -> str | None:
    """Return the name of the other machine that runs shared jobs, or None if they run here."""
    # Here a machine counts as seen only when it ran jobs.
    others = [replace(each, seen=each.ran_jobs) for each in other_machines(ws) if each.ran_jobs]
    if not others:
        return None
    own = this_machine(ws)
    leader = find_leader(own, others, ws.clock.now())
    return None if leader == own else (leader or others[0]).name
