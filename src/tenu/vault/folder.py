"""Read notes from a vault's folder, and replace them without ever losing someone's edit."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tenu.core.errors import Conflict, Invalid, TenuError, TooLarge
from tenu.core.files import STAGED, stage
from tenu.vault.backups import Backups
from tenu.vault.displaced import Displaced
from tenu.vault.note import Note

MAX_NOTE_BYTES = 10_000_000


class NoteMoving(Conflict):
    """Another program wrote a note after Tenu read it. Reading again may be enough."""

    def __init__(self, path: str) -> None:
        super().__init__("vault.keeps_changing", path=path)


class Rewrite(NamedTuple):
    """`None` stands for a note that does not exist."""

    path: str
    before: bytes | None
    after: bytes | None


class Vault(NamedTuple):
    root: Path
    backups: Backups
    displaced: Displaced

    def has(self, path: str) -> bool:
        """Tell whether there is a file at this path."""
        return (self.root / path).exists()

    def read_bytes(self, path: str) -> bytes | None:
        """Return a note's bytes, or None if it does not exist. Refuse one that is too large."""
        try:
            with (self.root / path).open("rb") as file:
                if os.fstat(file.fileno()).st_size > MAX_NOTE_BYTES:
                    raise TooLarge("vault.too_large", path=path)
                return file.read()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def read(self, path: str) -> Note | None:
        """Return a note, or None if it does not exist. Refuse one that is not UTF-8."""
        data = self.read_bytes(path)
        try:
            return None if data is None else Note.decode(path, data)
        except UnicodeDecodeError as error:
            raise TenuError("vault.not_utf8", path=path) from error

    def locate(self, path: str) -> Path:
        """Return the real file behind a path, which must be inside the vault."""
        if not self.root.is_dir():
            raise TenuError("vault.missing", root=self.root)
        target = None if "\0" in path else Path(os.path.realpath(self.root / path))
        if not (target and target.is_relative_to(self.root)):
            raise Invalid("vault.outside", path=path)
        return target

    def write(self, rewrites: Sequence[Rewrite]) -> None:
        """Replace notes, all prepared before any is touched. The caller holds the lock."""
        targets = {rewrite.path: self._writable(rewrite) for rewrite in rewrites}
        staged: dict[str, Path] = {}
        try:
            for rewrite in rewrites:
                if rewrite.before is not None:
                    self.backups.keep(rewrite.path, rewrite.before)
                if rewrite.after is not None:
                    staged[rewrite.path] = stage(targets[rewrite.path], rewrite.after)
            # Editors ignore the lock, so look once more at the last moment.
            for rewrite in rewrites:
                if self.read_bytes(rewrite.path) != rewrite.before:
                    raise NoteMoving(rewrite.path)
            for rewrite in rewrites:
                target = targets[rewrite.path]
                publish(self.displaced, rewrite, staged.pop(rewrite.path, None), target)
        finally:
            for leftover in staged.values():
                leftover.unlink(missing_ok=True)

    def sweep(self, path: str) -> None:
        """Remove what a killed process was about to put in a note's place."""
        kept = {record.beside for record in self.displaced.records()}
        for leftover in self.locate(path).parent.glob(STAGED.format("*")):
            if str(leftover) not in kept:
                leftover.unlink(missing_ok=True)

    def _writable(self, rewrite: Rewrite) -> Path:
        target = self.locate(rewrite.path)
        if len(rewrite.after or b"") > MAX_NOTE_BYTES:
            raise TooLarge("vault.would_be_too_large", path=rewrite.path)
        # A rename would go through a read-only file, whose owner meant it to stay as it is.
        if target.exists() and not os.access(target, os.W_OK):
            raise TenuError("vault.read_only", path=rewrite.path)
        return target


def publish(displaced: Displaced, rewrite: Rewrite, staged: Path | None, target: Path) -> None:
    """Put the staged file in the note's place or, if there is none, remove the note."""
    if staged:
        displaced.put_in_place(rewrite.path, rewrite.before, staged, target)
    else:
        displaced.take_away(rewrite.path, rewrite.before, target)
