"""Whether anything is running that could deliver a reminder. This goes by the real clock."""

import os
import time
from pathlib import Path

_NAME = "heartbeat"


def beat(home: Path, seconds: float) -> None:
    """The file's time is the moment until which the caller vouches for itself."""
    (path := home / _NAME).touch()
    os.utime(path, (until := time.time() + seconds, until))


def is_beating(home: Path) -> bool:
    return (path := home / _NAME).exists() and path.stat().st_mtime > time.time()
