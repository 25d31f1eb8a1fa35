"""Tell the other machines that share the vault that this one runs, in a note of its own."""

from contextlib import suppress
from dataclasses import dataclass

from tenu.core.errors import TenuError
from tenu.core.files import write_durably
from tenu.core.saying import Message
from tenu.door.catalogue import Outcome, handles
from tenu.door.submitting import submit
from tenu.machines.machine import write_machine
from tenu.machines.queries import OWN_RECORD, machines_folder, stored_machine, this_machine
from tenu.notes.generated import write_generated
from tenu.vault.draft import Draft
from tenu.vault.escape import escape
from tenu.workspace import Workspace


@dataclass(frozen=True)
class WriteMachineNote:
    pass


@handles(WriteMachineNote, "machine.note", "add", routine=True)
def write_machine_note(action: WriteMachineNote, ws: Workspace, draft: Draft) -> Outcome:
    """Write this machine's record to its note in the vault.

    Only this machine writes it, so it is never in conflict.
    """
    machine = this_machine(ws)
    lines = [f"> {ws.say('schedule.machine_notice')}", "", write_machine(machine)]
    path = f"{machines_folder(ws)}/{machine.id}.md"
    row = write_generated(ws, draft, path, escape(machine.name), lines, ())[1]
    return Outcome(Message("schedule.machine_noted", path=path), rows=[row])


def announce_machine(ws: Workspace, jobs_set_up_at: str | None = None) -> None:
    """Save this machine's record, in the home and in the vault, if it has changed.

    It writes a few times a day, however often it is called.
    """
    if this_machine(ws, jobs_set_up_at) == stored_machine(ws):
        return
    with ws.lock():
        machine = this_machine(ws, jobs_set_up_at)
        write_durably(ws.home / OWN_RECORD, write_machine(machine).encode())
        with suppress(TenuError, OSError):  # Jobs and reminders go on in a read-only vault.
            submit(ws, WriteMachineNote(), "scheduler")
