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
        now = datetime.now(UTC)
        versions = self.folder / path
        write_durably(versions / now.strftime(_NAME), data)
        oldest = (now - timedelta(days=self.days)).strftime(_NAME)
        for version in sorted(versions.glob("*.bak"))[:-ALWAYS_KEPT]:
            if version.name < oldest:
                version.unlink()
