"""Write a file so that a crash leaves the old bytes or the new ones, and lock across processes."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tenu.core.errors import TenuError
from tenu.core.file_system import copy_extended_attributes
from tenu.core.renaming import rename

# The dot hides it from Obsidian and from the index. It leaves out the target's name, which
# may already be as long as the file system allows.
STAGED = ".tenu-{}.tmp"
LOCK_WAIT_SECONDS = 120


def digest(data: bytes) -> str:
    """Return a hash of some bytes, in hexadecimal."""
    # Imported late: it loads OpenSSL, and most commands have nothing to digest.
    import hashlib

    return hashlib.blake2s(data).hexdigest()


def name_beside(target: Path) -> Path:
    """Give a free and hidden name in the same folder."""
    return target.with_name(STAGED.format(os.urandom(8).hex()))


def stage(target: Path, data: bytes) -> Path:
    """Put the bytes on disk beside their target, with its mode, owner and extended attributes."""
    target.parent.mkdir(parents=True, exist_ok=True)
    staged = name_beside(target)
    try:
        with staged.open("xb") as file:
            _copy_access(target, staged)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except BaseException as error:
        staged.unlink(missing_ok=True)
        if isinstance(error, OSError):
            error.filename = str(target)  # It named the temporary file, or none.
        raise
    return staged


def publish(staged: Path, target: Path) -> None:
    """Give a staged file its target's name, in one step that outlasts a crash."""
    rename(staged, target)
    sync_folder(target.parent)


def write_durably(target: Path, data: bytes) -> None:
    """Replace a file, so that a crash leaves either its old bytes or the new ones."""
    staged = stage(target, data)
    try:
        publish(staged, target)
    finally:
        staged.unlink(missing_ok=True)


def sync_folder(folder: Path) -> None:
    """Make a rename last. Windows cannot open a folder, and some network disks cannot sync one."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold a lock that the system releases if the process dies. A thread may take it again."""
    from filelock import FileLock, Timeout

    lock = FileLock(path, is_singleton=True)
    try:
        lock.acquire(timeout=LOCK_WAIT_SECONDS, poll_interval=0.01)
    except Timeout as error:
        raise TenuError("home.busy", path=path) from error
    try:
        yield
    finally:
        lock.release()


@contextmanager
def locked_if_free(path: Path, patience: float) -> Iterator[bool]:
    """Hold a lock if it comes within `patience` seconds, and tell whether it did."""
    from filelock import FileLock, Timeout

    try:
        held = FileLock(path).acquire(-1 if patience == float("inf") else patience)
    except Timeout:
        yield False
    else:
        with held:
            yield True


def _copy_access(source: Path, copy: Path) -> None:
    try:
        status = source.stat()
    except FileNotFoundError:
        return
    copy_extended_attributes(source, copy)
    # FAT and many network disks have no modes, and only root may give a file away.
    with suppress(OSError):
        copy.chmod(stat.S_IMODE(status.st_mode))
        if hasattr(os, "chown"):
            os.chown(copy, status.st_uid, status.st_gid)
