"""What the first run shows before it asks anything."""

from dataclasses import dataclass

from tenu.door.catalogue import query
from tenu.setup.plugins import FoundPlugin, list_plugins
from tenu.workspace import Workspace


@dataclass(frozen=True)
class FirstRun:
    notes: int
    tasks: int
    plugins: list[FoundPlugin]


@query("first_run", "GET /first-run")
def describe_vault(ws: Workspace) -> FirstRun:
    """Count what the vault holds, and say what was taken from each of its plugins."""
    notes, tasks = ws.index.count()
    return FirstRun(notes, tasks, list_plugins(ws))
