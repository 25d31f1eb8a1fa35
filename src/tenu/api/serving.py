"""The server, with its household."""

import socket
from collections.abc import Mapping
from typing import Any

from tenu import __version__
from tenu.api.app import create_app
from tenu.api.users import Household
from tenu.core.errors import FAILURES
from tenu.core.listening import Listener


class Server(Listener):
    def __init__(self, flags: Mapping[str, object], host: str, port: int, **security: Any) -> None:
        self._household = Household(flags)
        try:
            super().__init__(create_app(self._household, [host]), host, port, **security)
        except FAILURES as error:
            # A server that starts at login has no terminal to say this to.
            self._household.log.failure("starting", error)
            raise

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        self._household.log.note(f"server started, version {__version__}")
        self._household.start()
        super().run()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """The watchers stop first, which ends the streams of events that would hold it open."""
        self._household.stop()
        await super().shutdown(sockets)
        self._household.log.note("server stopped")
