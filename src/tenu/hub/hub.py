"""One hub: its database, its skills and its limits."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from pathlib import Path

import sqlalchemy as sa
from platformdirs import user_data_path

from tenu.core.clock import make_clock
from tenu.core.errors import Invalid
from tenu.core.settings import Settings
from tenu.hub import tables
from tenu.hub.skills import Recipe, read_skills


@dataclass(frozen=True)
class Hub:
    settings: Settings

    @property
    def on_postgres(self) -> bool:
        """Tell whether the database is PostgreSQL, and not SQLite."""
        return (self.settings.hub_database or "").startswith(("postgresql://", "postgres://"))

    def url_of(self, file: str) -> str:
        """Return the URL of a database. On SQLite, the hub and DBOS each have their own `file`."""
        given = self.settings.hub_database
        if given and self.on_postgres:
            return "postgresql://" + given.partition("://")[2]
        if given and "://" in given:
            raise Invalid("hub.bad_database")
        folder = Path(given).expanduser().resolve() if given else user_data_path("tenu") / "hub"
        folder.mkdir(0o700, parents=True, exist_ok=True)
        return f"sqlite:///{folder / file}.sqlite3"

    @cached_property
    def engine(self) -> sa.Engine:
        """Return the hub's database, whose tables are created on first use."""
        return tables.connect(self.url_of("hub"))

    @cached_property
    def skills(self) -> dict[str, Recipe]:
        """Return the shipped skills and the administrator's own, by name."""
        return read_skills(self.settings.hub_skills)

    def stamp(self, later: timedelta = timedelta()) -> str:
        """Return the timestamp of now, or of so much later."""
        return make_clock(self.settings).stamp(later)
