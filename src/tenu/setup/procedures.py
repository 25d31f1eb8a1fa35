"""Change the language, and read every note again."""

from collections.abc import Callable

from tenu.door.catalogue import procedure
from tenu.door.receipts import Receipt
from tenu.door.running import carry_on, start_run
from tenu.door.runs import Run
from tenu.door.submitting import submit
from tenu.kit.calling import Host
from tenu.setup.actions import SetLanguage
from tenu.workspace import Workspace


@procedure("settings.language", "PUT /settings/lang")
def choose_language(ws: Workspace, host: Host, action: SetLanguage) -> Receipt:
    """Choose the language that Tenu speaks in this workspace."""
    host.require_settable("lang")
    return submit(ws, action)


@procedure("reindex", "POST /reindex")
def reindex(ws: Workspace) -> Run:
    """Read every note again."""
    return carry_on(ws, start_run(ws, "reindex", ["vault"]))


def give_step(ws: Workspace, run: Run) -> Callable[[str], object] | None:
    """Return what does the one step of a run, if it is a reindexing."""
    return (lambda _: ws.index.rebuild()) if run.kind == "reindex" else None
