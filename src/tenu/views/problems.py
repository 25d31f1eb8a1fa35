"""What Tenu could not read, so that nothing is passed over in silence."""

from tenu.core.messages import Message
from tenu.tasks.queries import list_problems
from tenu.workspace import Workspace


def gather_problems(ws: Workspace, limit: int = -1) -> list[Message]:
    settings = [
        Message("vault.obsidian_unreadable", path=path)
        for path in ws.conventions.obsidian.unreadable
    ]
    return [*ws.profile().problems, *settings, *list_problems(ws.index, limit)]
