"""The tasks of the long-overdue card."""

from tenu.door.catalogue import query
from tenu.index.task import Task
from tenu.tasks.overdue import list_long_overdue
from tenu.workspace import Workspace


@query("tasks.overdue", "GET /tasks/overdue")
def long_overdue_tasks(ws: Workspace) -> list[Task]:
    """List all the tasks that are over 30 days overdue and call for a decision, oldest first."""
    return list_long_overdue(ws)
