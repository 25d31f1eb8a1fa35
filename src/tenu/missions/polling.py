"""Poll the hub for missions that have ended, and for turns to sync."""

from tenu.core.errors import TenuError
from tenu.core.log import Log
from tenu.core.saying import Message
from tenu.workspace import Workspace


def poll_hub(ws: Workspace) -> list[Message]:
    """Collect missions and sync conversations once, and return what went wrong.

    With no hub, it does not even load the client.
    """
    if not (ws.settings.hub_url or ws.state.execute("SELECT 1 FROM missions").fetchone()):
        return []
    from tenu.missions.collecting import collect
    from tenu.missions.syncing import is_on, sync

    problems = collect(ws)
    try:
        if is_on(ws):
            sync(ws)
    except TenuError as error:
        problems.append(error.message)
    for problem in problems:
        Log(ws.home, ws.clock).failure("hub", problem)
    return list({problem.key: problem for problem in problems}.values())
