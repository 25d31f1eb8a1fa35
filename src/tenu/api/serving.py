"""The server: the API and the web app behind the guard, with a watcher for each user."""

import socket
from collections.abc import Mapping
from typing import Any

from tenu import __version__
from tenu.api.app import create_api
from tenu.api.errors import handle_errors
from tenu.api.guard import Guard
from tenu.api.pages import create_pages
from tenu.api.users import Users
from tenu.core.errors import FAILURES
from tenu.core.listening import Listener


class Server(Listener):
    def __init__(self, flags: Mapping[str, object], host: str, port: int, **security: Any) -> None:
        self._users = Users(flags)
        try:
            api = create_api()
            api.state.users = self._users
            handle_errors(api, self._users)
            guarded = Guard(api, create_pages(), self._users, [host])
            super().__init__(guarded, host, port, **security)
        except FAILURES as error:
            # A server that starts at login has no terminal to say this to.
            self._users.log.failure("starting", error)
            raise

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        """Start the users' watchers, and serve until told to stop."""
        self._users.log.note(f"server started, version {__version__}")
        self._users.start()
        super().run()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Stop the watchers first, which ends the streams of events that would hold it open."""
        self._users.stop()
        await super().shutdown(sockets)
        self._users.log.note("server stopped")
