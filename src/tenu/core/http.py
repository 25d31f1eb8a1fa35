"""Fetch from an address that the person gave, within limits of time and size."""

import socket
import time
from functools import cache
from ipaddress import IPv6Address, ip_address
from typing import Any
from urllib.parse import urlsplit

import httpx

from tenu.core.errors import Invalid, TenuError, TooLarge

SILENCE_SECONDS = 10
TOTAL_SECONDS = 30


def download(
    url: str, most_bytes: int, *, public_only: bool = False, redirects: bool = True
) -> bytes:
    """Return the bytes at an address, within the limits of time and size.

    Errors name the host alone: the rest of a calendar's address is a secret.
    """
    host = host_of(url)
    deadline, data = time.monotonic() + TOTAL_SECONDS, bytearray()

    transport = _PublicTransport() if public_only else None
    try:
        with (
            httpx.Client(
                timeout=SILENCE_SECONDS,
                follow_redirects=redirects,
                trust_env=not is_loopback(host),
                transport=transport,
            ) as web,
            web.stream("GET", url) as response,
        ):
            if not response.is_success:
                raise TenuError("web.refused", host=host, status=response.status_code)
            for chunk in response.iter_bytes():
                data += chunk
                if len(data) > most_bytes:
                    raise TooLarge("web.too_large", host=host, megabytes=most_bytes // 10**6)
                if time.monotonic() > deadline:
                    raise TenuError("web.too_slow", host=host)
    except httpx.TimeoutException as error:
        raise TenuError("web.too_slow", host=host) from error
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise TenuError("web.unreachable", host=host) from error
    return bytes(data)


def call(method: str, url: str, **content: Any) -> httpx.Response:
    """Give the answer of a server of the person's own, if it is a success."""
    host = host_of(url)
    try:
        response = client_for(host).request(method, url, **content)
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise TenuError("web.unreachable", host=host) from error
    if not response.is_success:
        raise TenuError("web.refused", host=host, status=response.status_code)
    return response


def client_for(host: str) -> httpx.Client:
    """Return the HTTP client to use for a host.

    It is kept, as making one takes longer than a local request. It follows no redirect.
    """
    # A proxy named in the environment is for other machines.
    return _client(trust_env=not is_loopback(host))


@cache
def _client(*, trust_env: bool) -> httpx.Client:
    return httpx.Client(trust_env=trust_env)


def is_loopback(host: str) -> bool:
    """Tell whether a host is this machine."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def host_of(url: str) -> str:
    """Return the host of an address, or refuse an address that has none."""
    try:
        host = urlsplit(url).hostname
    except ValueError:
        host = None
    if not host:
        raise Invalid("web.not_an_address", url=url)
    return host


def is_public(address: str) -> bool:
    """Tell whether an IP address is on the open internet."""
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        ip = ip.ipv4_mapped or ip.sixtofour or ip
    return ip.is_global and not (ip.is_multicast or ip.is_reserved)


class _PublicTransport(httpx.HTTPTransport):
    """It sees every redirect, and connects to the very address that it checked."""

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        host = request.url.raw_host.decode()
        try:
            found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
        except OSError as error:
            raise TenuError("web.unreachable", host=host) from error
        addresses = [str(address[0]) for *_, address in found]
        if not all(map(is_public, addresses)):
            raise Invalid("web.not_public", host=host)
        url, extensions = request.url.copy_with(host=addresses[0]), request.extensions
        pinned = httpx.Request("GET", url, headers=request.headers)
        pinned.extensions = {**extensions, "sni_hostname": host}
        return super().handle_request(pinned)
