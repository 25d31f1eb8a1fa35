"""The log in the home, from which a failure that nobody saw can be found later.

A line gives the time, the place and the error's code. It never gives an error's message or values,
which may quote a note, an address or a token.
"""

import errno
import logging
import sqlite3
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import NamedTuple

from tenu.core.clock import Clock
from tenu.core.errors import FAILURES, TenuError
from tenu.core.files import locked_if_free
from tenu.core.saying import Message

LOG = "server.log"
MOST_BYTES = 250_000
OLDER_FILES = 2
REPEAT_AFTER = timedelta(minutes=5)
"""A loop that fails every few seconds must not push all else out of the log."""
LOCK_SECONDS = 2
MOST_FRAMES = 4

_PACKAGE = Path(__file__).parent.parent
_last_written: dict[tuple[Path, str], datetime] = {}


class Log(NamedTuple):
    """The log of one home. A `place` is a name from the code, and never a person's words."""

    home: Path
    clock: Clock

    def note(self, event: str) -> None:
        """Record something that went well, such as the server's start."""
        self._write(f"INFO {event}")

    def failure(self, place: str, cause: Exception | Message) -> None:
        """Record a failure, unless the same one was recorded a moment ago."""
        line, now = f"ERROR {place}: {_describe(cause)}", self.clock.now()
        last = _last_written.get((self.home, line))
        if last is None or abs(now - last) >= REPEAT_AFTER:
            _last_written[self.home, line] = now
            self._write(line)

    @contextmanager
    def catching(self, place: str) -> Iterator[None]:
        """Record any failure of the block and go on, for work that nobody is waiting for."""
        try:
            yield
        except Exception as error:  # noqa: BLE001
            self.failure(place, error)

    def _write(self, line: str) -> None:
        record = logging.makeLogRecord({"msg": f"{self.clock.now().isoformat()} {line}"})
        if not self.home.is_dir():
            return
        # The file is opened for each line, since a `tenu tick` may have rotated it. A full disk
        # loses the line, and stops nothing else.
        with suppress(OSError), locked_if_free(self.home / "log.lock", LOCK_SECONDS):
            file = RotatingFileHandler(self.home / LOG, "a", MOST_BYTES, OLDER_FILES, "utf-8")
            with closing(file):
                file.emit(record)


def _describe(cause: Exception | Message) -> str:
    if isinstance(cause, Message):
        return " ".join(dict.fromkeys(_list_codes(cause)))
    if isinstance(cause, TenuError):
        return _describe(cause.message)
    if isinstance(cause, ExceptionGroup):
        return _describe(cause.exceptions[0])
    words = [type(cause).__name__]
    if isinstance(cause, OSError) and cause.errno:
        words.append(errno.errorcode.get(cause.errno, str(cause.errno)))
    if isinstance(cause, sqlite3.Error) and hasattr(cause, "sqlite_errorname"):
        words.append(cause.sqlite_errorname)
    if not isinstance(cause, FAILURES):
        words += _list_frames(cause)[-MOST_FRAMES:]
    return " ".join(words)


def _list_codes(message: Message) -> Iterator[str]:
    """Give its key, those of the messages within it, and any HTTP status."""
    if message.key != "log.sentences":
        yield message.key
    for name, value in message.values.items():
        if name == "status" and isinstance(value, int):
            yield str(value)
        for part in value if isinstance(value, list | tuple) else [value]:
            if isinstance(part, Message):
                yield from _list_codes(part)


def _list_frames(error: Exception) -> list[str]:
    """Name the lines of Tenu's own source that led to a fault."""
    return [
        f"{path.relative_to(_PACKAGE).as_posix()}:{frame.lineno}"
        for frame in traceback.extract_tb(error.__traceback__)
        if (path := Path(frame.filename)).is_relative_to(_PACKAGE)
    ]
