"""Whether anything is running that could deliver a reminder. This goes by the real clock."""

import os
import time
from pathlib import Path

_NAME = "heartbeat"


def beat(home: Path, seconds: float) -> None:
    """Record that reminders will be delivered for so many seconds more.

    The file's time is the moment until which the caller vouches for itself.
    """
    path, until = home / _NAME, time.time() + seconds
    path.touch()
    os.utime(path, (until, until))


def is_beating(home: Path) -> bool:
    """Tell whether some process has undertaken to deliver reminders now."""
    path = home / _NAME
    return path.exists() and path.stat().st_mtime > time.time()
