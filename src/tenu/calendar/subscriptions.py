"""Calendars that Tenu reads and never writes: a file, or an address of which it keeps a copy."""

import os
import sqlite3
import zlib
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from tenu.core.errors import TenuError, TooLarge
from tenu.core.files import write_durably
from tenu.core.saying import Message
from tenu.workspace import Workspace

COPIES = "calendars"
"""The folder of the home that holds downloaded calendars and cached occurrences."""
MAX_CALENDAR_BYTES = 20_000_000
FRESH_FOR = timedelta(minutes=15)


class Subscription(NamedTuple):
    name: str
    location: str
    public_only: bool = False
    """It was added over HTTP, so it may never lead to this machine or its network."""

    @property
    def is_remote(self) -> bool:
        """Tell whether the location is a web address, and not a file."""
        return self.location.lower().startswith(("http://", "https://"))


def list_subscriptions(db: sqlite3.Connection) -> list[Subscription]:
    """Return the subscriptions, sorted by name."""
    return [Subscription(*row) for row in db.execute("SELECT * FROM calendars ORDER BY id")]


def read_file(path: Path) -> bytes:
    """Return the bytes of a calendar's file. Refuse one that is missing or too large."""
    try:
        if not path.is_file():
            raise TenuError("calendar.no_file", path=str(path))
        if path.stat().st_size > MAX_CALENDAR_BYTES:
            raise TooLarge("calendar.too_large", source=str(path))
        return path.read_bytes()
    except OSError as error:
        raise TenuError("vault.unreadable", path=str(path)) from error


def read_subscription(
    ws: Workspace, subscription: Subscription, *, fetch: bool | None = None
) -> tuple[bytes, list[Message]]:
    """Return a calendar's bytes, with a warning if they are an old copy.

    By default an address is tried when the last try is old; `fetch` says always, or never.
    """
    if not subscription.is_remote:
        return read_file(Path(subscription.location)), []
    address, now = subscription.location.encode(), ws.clock.now()
    copy = ws.home / COPIES / f"{zlib.crc32(address):08x}{zlib.adler32(address):08x}.ics"
    failure = copy.with_suffix(".failed")
    tried = [now.timestamp() - path.stat().st_mtime for path in (copy, failure) if path.exists()]
    if fetch or (fetch is None and not any(abs(age) < FRESH_FOR.total_seconds() for age in tried)):
        try:
            _keep(copy, _download(subscription), now)
            failure.unlink(missing_ok=True)
        except TenuError:
            if not copy.exists():
                raise
            _keep(failure, b"", now)
    if not copy.exists():
        raise TenuError("calendar.never_fetched", source=subscription.name)
    if not failure.exists():
        return copy.read_bytes(), []
    fetched = datetime.fromtimestamp(copy.stat().st_mtime, now.tzinfo)
    age = max(int(now.timestamp() - fetched.timestamp()) // 60, 0)
    stale = Message("calendar.stale", source=subscription.name, minutes=age, day=fetched.date())
    return copy.read_bytes(), [stale]


def _download(subscription: Subscription) -> bytes:
    from tenu.core.http import download

    data = download(subscription.location, MAX_CALENDAR_BYTES, public_only=subscription.public_only)
    # A hotel's sign-in page, or half of a file, must not replace the last good copy.
    if b"END:VCALENDAR" not in data[-4096:].upper():
        raise TenuError("calendar.not_ics", source=subscription.name)
    return data


def _keep(path: Path, data: bytes, now: datetime) -> None:
    write_durably(path, data)
    os.utime(path, (now.timestamp(), now.timestamp()))
