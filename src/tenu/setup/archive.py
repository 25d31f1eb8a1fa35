"""Back up and restore what is not in the vault. A backup is a ZIP file."""

import os
import shutil
import sqlite3
import tempfile
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tenu.backlog import schema as backlog_schema
from tenu.backlog.folder import DATABASE
from tenu.core.database import check_whole, connect, discard, is_damage, schema_version
from tenu.core.errors import Conflict, Invalid, TenuError
from tenu.core.files import publish, stage, write_durably
from tenu.core.home import CONFIG, CONSENTS, PRIVATE_LIST, STATE, SYNC_KEY
from tenu.core.migrations import MIGRATIONS

BACKLOG = DATABASE
_FILES = (CONFIG, CONSENTS, SYNC_KEY, PRIVATE_LIST)
_LATEST = {STATE: len(MIGRATIONS), BACKLOG: len(backlog_schema.MIGRATIONS)}


def write_backup(target: Path, home: Path, backlog: Path) -> bool:
    """Write a backup of the home and the backlog. Return whether it holds both.

    A damaged backlog is left out, and does not keep the rest from being saved.
    """
    if target.exists():
        raise Conflict("home.backup_exists", path=target)
    staged = stage(target, b"")
    try:
        staged.chmod(0o600)
        with (
            zipfile.ZipFile(staged, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
            tempfile.TemporaryDirectory(dir=home) as scratch,
        ):
            whole = not (backlog / BACKLOG).is_file() or _is_sound(backlog / BACKLOG)
            databases = [home / STATE, backlog / BACKLOG] if whole else [home / STATE]
            for path in filter(Path.is_file, databases):
                copied = Path(scratch, path.name)
                with closing(connect(path)) as db, closing(connect(copied)) as copy:
                    db.backup(copy)
                archive.write(copied, path.name)
            for path in _list_files(home):
                archive.write(path, path.relative_to(home))
        with staged.open("r+b") as file:
            os.fsync(file.fileno())
        publish(staged, target)
    finally:
        staged.unlink(missing_ok=True)
    return whole


@contextmanager
def open_backup(source: Path, home: Path) -> Iterator[Path]:
    """Unpack a backup into a temporary folder, and give that once its files have been checked."""
    with tempfile.TemporaryDirectory(dir=home) as scratch:
        try:
            with zipfile.ZipFile(source) as archive:
                archive.getinfo(STATE)
                archive.extractall(scratch)
            for path in filter(Path.is_file, (Path(scratch, name) for name in _LATEST)):
                with closing(connect(path)) as db:
                    if schema_version(db) > _LATEST[path.name]:
                        raise TenuError("home.state_too_new", path=source)
                    check_whole(db)
        except (zipfile.BadZipFile, zlib.error, KeyError, sqlite3.DatabaseError) as error:
            raise Invalid("home.not_a_backup", path=source) from error
        yield Path(scratch)


def make_aside(home: Path) -> Path:
    """Make a folder to keep what is about to be replaced."""
    aside = home / f"replaced-{time.time_ns()}"
    aside.mkdir()
    return aside


def restore_files(backup: Path, home: Path, aside: Path) -> None:
    """Bring back the settings and keys, and the former versions of notes that are missing."""
    for name in _FILES:
        if (home / name).exists():
            shutil.copy2(home / name, aside)
    for path in _list_files(backup):
        target, data = home / path.relative_to(backup), path.read_bytes()
        # Of these two, a restore takes no line away.
        if path.name in (CONSENTS, PRIVATE_LIST) and target.exists():
            lines = data.splitlines(keepends=True) + target.read_bytes().splitlines(keepends=True)
            write_durably(target, b"".join(dict.fromkeys(lines)))
        elif path.name in _FILES or not target.exists():
            write_durably(target, data)


def restore_backlog(backup: Path, folder: Path, aside: Path) -> None:
    """Replace the backlog in `folder` with that of an unpacked backup."""
    with closing(connect(backup / BACKLOG)) as saved:
        replace_database(saved, folder / BACKLOG, aside)


def replace_database(source: sqlite3.Connection, target: Path, aside: Path) -> None:
    """Overwrite a database with `source`, keeping its former files in `aside`.

    It goes through SQLite, so that a process which has the file open follows.
    """
    target.parent.mkdir(parents=True, exist_ok=True)
    for path in target.parent.glob(f"{target.name}*"):
        shutil.copy2(path, aside)
    try:
        with closing(connect(target)) as db:
            source.backup(db)
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        discard(target)
        with closing(connect(target)) as db:
            source.backup(db)


def _is_sound(path: Path) -> bool:
    try:
        with closing(connect(path)) as db:
            check_whole(db)
            return bool(schema_version(db))
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return False
        raise


def _list_files(folder: Path) -> list[Path]:
    paths = [*(folder / name for name in _FILES), *sorted((folder / "backups").rglob("*"))]
    return [*filter(Path.is_file, paths)]
