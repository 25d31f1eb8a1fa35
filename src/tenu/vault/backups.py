"""Keep a note's bytes from before each edit."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from tenu.core.files import write_durably

ALWAYS_KEPT = 5
_NAME = "%Y-%m-%dT%H%M%S.%fZ.bak"


class Backups(NamedTuple):
    """A folder for each note, at the note's own path, with a file for each former version."""

    folder: Path
    days: int

    def keep(self, path: str, data: bytes) -> None:
        """Store a version of a note, and delete its expired ones."""
        write_durably(self.folder / path / datetime.now(UTC).strftime(_NAME), data)
        self._prune(self.folder / path)

    def prune(self) -> None:
        """Delete the expired versions of every note, also of those that are no longer edited."""
        for versions in {version.parent for version in self.folder.rglob("*.bak")}:
            self._prune(versions)

    def _prune(self, versions: Path) -> None:
        oldest = (datetime.now(UTC) - timedelta(days=self.days)).strftime(_NAME)
        for version in sorted(versions.glob("*.bak"))[:-ALWAYS_KEPT]:
            if version.name < oldest:
                version.unlink(missing_ok=True)
