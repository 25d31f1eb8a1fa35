"""Listen on an address, and refuse to leave this machine unencrypted."""

import socket
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import uvicorn

from tenu.api.app import create_app
from tenu.api.household import Household
from tenu.core.errors import Invalid
from tenu.core.http import is_loopback


class Server(uvicorn.Server):
    def __init__(
        self,
        flags: Mapping[str, object],
        host: str,
        port: int,
        *,
        cert: Path | None = None,
        key: Path | None = None,
        behind_proxy: bool = False,
    ) -> None:
        if not (is_loopback(host) or cert or behind_proxy):
            raise Invalid("server.unencrypted", host=host)
        self._household = Household(flags)
        config = uvicorn.Config(
            create_app(self._household, [host]),
            ssl_certfile=cert,
            ssl_keyfile=key,
            proxy_headers=behind_proxy,
            # A line of the access log would hold a sign-in code, or the words of a search.
            access_log=False,
            log_level="warning",
            ws="none",
            timeout_graceful_shutdown=5,
        )
        config.load()
        super().__init__(config)
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self._socket = socket.create_server((host, port), family=family)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        name = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        self.url = f"{'https' if cert else 'http'}://{name}:{self._socket.getsockname()[1]}"

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        self._household.start()
        # uvicorn raises the interrupt again once it has shut down.
        with self._socket, suppress(KeyboardInterrupt):
            super().run([self._socket])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """The watchers stop first, which ends the streams of events that would hold it open."""
        self._household.stop()
        await super().shutdown(sockets)
