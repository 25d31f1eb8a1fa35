"""What some systems can do with files, and Python does not offer on all of them."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

_FROM_WORKING_FOLDER = -100  # AT_FDCWD
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, and RENAME_SWAP on macOS


def exchange(first: Path, second: Path) -> bool:
    """Give two files each other's name in one step. Tell whether that could be done."""
    if sys.platform == "win32":
        return False
    import ctypes

    system = ctypes.CDLL(None)
    one, other = os.fsencode(first), os.fsencode(second)
    if hasattr(system, "renameat2"):
        here = _FROM_WORKING_FOLDER
        return bool(system.renameat2(here, one, here, other, _EXCHANGE) == 0)
    if hasattr(system, "renamex_np"):
        return bool(system.renamex_np(one, other, _EXCHANGE) == 0)
    return False


def is_open_for_writing(path: Path) -> bool | None:
    """Tell whether some program could still write to a file. Only Linux knows: `None` elsewhere."""
    if sys.platform != "linux":
        return None
    import fcntl
    import signal

    try:
        with path.open("rb") as file:
            # A writer that came during the lease would send SIGIO, which ends a process.
            fcntl.fcntl(file, fcntl.F_SETSIG, signal.SIGURG)
            # The lease is refused while there is a writer, and ends when the file is closed.
            fcntl.fcntl(file, fcntl.F_SETLEASE, fcntl.F_RDLCK)
    except OSError as error:
        return True if error.errno == errno.EAGAIN else None
    return False


def copy_extended_attributes(source: Path, copy: Path) -> None:
    """Copy such things as Finder's tags and access lists, where the disk has them."""
    if sys.platform == "darwin":
        import xattr as system
    elif sys.platform == "linux":
        system = os
    else:
        return
    with suppress(OSError):
        for name in system.listxattr(source):
            # Some are the system's own, and only it may set them.
            with suppress(OSError):
                system.setxattr(copy, name, system.getxattr(source, name))
