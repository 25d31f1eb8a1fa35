import socket

import pytest

from tenu.core.http import is_loopback


@pytest.fixture(autouse=True)
def nothing_leaves(monkeypatch):
    """No scenario may look a name up, or connect, beyond loopback."""
    outside = []

    def watch(owner, name, host_of):
        real = getattr(owner, name)

        def watched(*given, **named):
            if (host := host_of(*given)) and not is_loopback(host):
                outside.append(host)
                raise OSError("beyond loopback")
            return real(*given, **named)

        monkeypatch.setattr(owner, name, watched)

    watch(socket, "getaddrinfo", lambda host, *_: host)
    for name in ("connect", "connect_ex", "sendto"):
        watch(socket.socket, name, lambda *given: isinstance(given[-1], tuple) and given[-1][0])
    yield
    assert outside == []
