"""Fetch from an address that the person gave, within limits of time and size."""

import time
from urllib.parse import urlsplit

import httpx

from tenu.core.errors import Invalid, TenuError, TooLarge

SILENCE_SECONDS = 10
TOTAL_SECONDS = 30


def download(url: str, most_bytes: int) -> bytes:
    """Errors name the host alone: the rest of a calendar's address is a secret."""
    host = host_of(url)
    deadline, data = time.monotonic() + TOTAL_SECONDS, bytearray()
    # A proxy named in the environment is for other machines.
    local = host in ("localhost", "::1") or host.startswith("127.")
    try:
        with (
            httpx.Client(
                timeout=SILENCE_SECONDS, follow_redirects=True, trust_env=not local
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


def host_of(url: str) -> str:
    try:
        host = urlsplit(url).hostname
    except ValueError:
        host = None
    if not host:
        raise Invalid("web.not_an_address", url=url)
    return host
