"""The server, with its users."""

import socket
from collections.abc import Mapping
from typing import Any

from tenu import __version__
from tenu.api.app import create_app
from tenu.api.users import Users
from tenu.core.errors import FAILURES
from tenu.core.listening import Listener


class Server(Listener):
    def __init__(self, flags: Mapping[str, object], host: str, port: int, **security: Any) -> None:
        self._users = Users(flags)
        try:
            super().__init__(create_app(self._users, [host]), host, port, **security)
        except FAILURES as error:
            # A server that starts at login has no terminal to say this to.
            self._users.log.failure("starting", error)
            raise

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        self._users.log.note(f"server started, version {__version__}")
        self._users.start()
        super().run()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """The watchers stop first, which ends the streams of events that would hold it open."""
        self._users.stop()
        await super().shutdown(sockets)
        self._users.log.note("server stopped")
