"""Keep the file that an edit displaces: an editor that has it open may still write to it.

What such an editor writes is a *late save*. It is in no note until it is merged.
"""

import json
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import NamedTuple

from tenu.core.errors import Conflict
from tenu.core.file_system import exchange, is_open_for_writing
from tenu.core.files import digest, name_beside, sync_folder, write_durably
from tenu.core.renaming import rename

KEPT_SECONDS = 24 * 3600
"""For so long, where the system cannot tell whether some program has the file open."""


@dataclass(frozen=True)
class Record:
    """What is known of one displaced file. It is written before the file is displaced."""

    id: str
    path: str
    target: str
    """The note's own file, which a link may lead to."""
    beside: str
    """Where the file is at first, and stays if the home is on another disk."""
    base: str
    """The text that a late save is taken to have started from."""
    known: list[str]
    """The digests of contents that hold nothing new."""
    since: float


class Displaced(NamedTuple):
    folder: Path

    def put_in_place(self, path: str, before: bytes | None, staged: Path, target: Path) -> None:
        """Make `staged` the note, and keep whatever file had that name at this very instant."""
        record = self._begin(path, before, target, staged, [digest(staged.read_bytes())])
        if before is None and _link(staged, target):
            staged.unlink()
        elif not exchange(staged, target):
            # A second name keeps the file too, though not one that is renamed in just after.
            record = replace(record, beside=str(name_beside(target)))
            self._store(record)
            _link(target, Path(record.beside))
            self._replace_kept(record, before, staged)
        sync_folder(target.parent)
        self._bring_home(record)

    def take_away(self, path: str, before: bytes | None, target: Path) -> None:
        """Remove a note, and keep its file."""
        aside = name_beside(target)
        record = self._begin(path, before, target, aside, [])
        rename(target, aside)
        sync_folder(target.parent)
        self._bring_home(record)

    def keep_overwritten(self, path: str, before: bytes | None, after: bytes, target: Path) -> None:
        """Keep an edit of Tenu's as a late save: an editor may have saved over it unawares."""
        file = self.folder / f"{os.urandom(8).hex()}.overwritten"
        write_durably(file, after)
        self._begin(path, before, target, file, [])

    def records(self) -> list[Record]:
        """Return the record of each displaced file, oldest first."""
        found = []
        for file in self.folder.glob("*.json"):
            with suppress(FileNotFoundError):  # Another Tenu has just let it go.
                found.append(Record(**json.loads(file.read_bytes())))
        return sorted(found, key=lambda record: record.since)

    def file_of(self, record: Record) -> Path:
        """Return where a displaced file now is: in the home, or still beside its note."""
        in_home = self._in_home(record)
        return in_home if in_home.exists() else Path(record.beside)

    def read_late_save(self, record: Record) -> bytes | None:
        """Return what was written to the file since it was displaced, if that is anything new."""
        file = self.file_of(record)
        with suppress(FileNotFoundError):
            if file.samefile(record.target):
                return None  # The edit failed half way, and this is still the note.
        try:
            saved = file.read_bytes()
        except FileNotFoundError:
            return None
        # An editor empties a file and then fills it, so the start of the old text says nothing.
        if record.base.encode().startswith(saved) or digest(saved) in record.known:
            return None
        return saved

    def late_saves(self) -> Iterator[tuple[Record, bytes]]:
        """Yield each record whose file holds a late save, with the bytes saved."""
        for record in self.records():
            if saved := self.read_late_save(record):
                yield record, saved

    def mark_merged(self, record: Record, saved: bytes) -> None:
        """Record that a late save is now in its note.

        The editor may save again, and will then have started from this save.
        """
        base = record.base if is_much_shorter(len(saved), len(record.base)) else saved.decode()
        self._store(replace(record, base=base, known=[digest(saved)]))

    def is_spent(self, record: Record) -> bool:
        """Tell that the file holds nothing new, and that no editor is likely to write to it."""
        file = self.file_of(record)
        is_old = time.time() - record.since > KEPT_SECONDS
        # In this order: a writer that is gone can no longer add to what is then read.
        is_free = is_old or not file.exists() or is_open_for_writing(file) is False
        return is_free and self.read_late_save(record) is None

    def let_go(self, record: Record) -> None:
        """Delete a displaced file and its record."""
        for file in (self._in_home(record), Path(record.beside), self._record_file(record)):
            file.unlink(missing_ok=True)

    def _begin(
        self, path: str, before: bytes | None, target: Path, beside: Path, known: list[str]
    ) -> Record:
        base = (before or b"").decode()
        id = os.urandom(8).hex()
        record = Record(id, path, str(target), str(beside), base, known, time.time())
        self._store(record)
        return record

    def _replace_kept(self, record: Record, before: bytes | None, staged: Path) -> None:
        """Replace a note that has been given its second name."""
        target = Path(record.target)

        def require_unchanged() -> None:
            # The program that held the note may have been saving it, perhaps as a new file.
            with suppress(FileNotFoundError, PermissionError):
                if target.read_bytes() != before:
                    raise Conflict("vault.being_saved", path=record.path)

        try:
            rename(staged, target, before_retry=require_unchanged)
        except Conflict:
            # Nothing was displaced, so what is saved from now on is no late save.
            with suppress(OSError):
                self.let_go(record)
            raise

    def _store(self, record: Record) -> None:
        write_durably(self._record_file(record), json.dumps(asdict(record)).encode())

    def _bring_home(self, record: Record) -> None:
        """Take the file out of the sight of sync tools. A copy would not get the late save."""
        with suppress(OSError):
            Path(record.beside).rename(self._in_home(record))

    def _in_home(self, record: Record) -> Path:
        return self.folder / f"{record.id}.kept"

    def _record_file(self, record: Record) -> Path:
        return self.folder / f"{record.id}.json"


def is_much_shorter(size: int, former_size: int) -> bool:
    """Tell whether a note has shrunk as it does in the middle of a save."""
    return size * 2 < former_size


def _link(file: Path, name: Path) -> bool:
    """Give a file a second name. It fails if the name is taken, and on disks such as FAT."""
    try:
        os.link(file, name)
    except OSError:
        return False
    return True
