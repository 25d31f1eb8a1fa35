"""The hub's tables, in SQLite or PostgreSQL. Readable text is in `texts`, and nowhere else."""

from typing import Any

import sqlalchemy as sa

from tenu.core.errors import TenuError

VERSION = 1
_schema = sa.MetaData()


def _table(name: str, *more: Any, keys: str, texts: str = "", numbers: str = "") -> sa.Table:
    return sa.Table(
        f"hub_{name}",
        _schema,
        *(sa.Column(each, sa.Text, primary_key=True) for each in keys.split()),
        *(sa.Column(each, sa.Text) for each in texts.split()),
        *(sa.Column(each, sa.BigInteger, nullable=False, default=0) for each in numbers.split()),
        *more,
    )


versions = _table("versions", keys="version")
users = _table("users", keys="name", texts="token", numbers="sequence")
members = _table("members", keys="team user")
grants = _table("grants", keys="team skill")
missions = _table(
    "missions",
    sa.Index("hub_missions_by_user", "user", "number"),
    sa.Index("hub_missions_by_status", "status"),
    sa.Index("hub_missions_by_end", "completed_at"),
    keys="id",
    texts=(
        "user skill_name mode status error_code created_at updated_at started_at completed_at"
        " plaintext_dropped_at"
    ),
    numbers="number step_count tokens_spent tokens_abandoned",
)
texts = _table("texts", keys="mission name", texts="json")
events = _table("events", keys="mission id", texts="kind created_at", numbers="number")
request_keys = _table("request_keys", keys="user key", texts="mission created_at")
"""With no mission, the key was asked about before it was used, and can no longer be."""
workers = _table("workers", keys="id", numbers="beats")
sealed = _table(
    "sealed",
    sa.Index("hub_sealed_in_order", "user", "number"),
    keys="user id",
    texts="conversation data",
    numbers="erases number",
)


def connect(url: str) -> sa.Engine:
    """Open the database and create its tables. Refuse one that a newer Tenu made.

    An error of the database's never shows a statement's values.
    """
    address = sa.make_url(url)
    if address.get_backend_name() == "sqlite":
        lock = "BEGIN IMMEDIATE"
        engine = sa.create_engine(address, hide_parameters=True, connect_args={"timeout": 60})
        # With the default journal, which goes at each commit, no file keeps what was deleted.
        sa.event.listen(engine, "connect", lambda db, _: db.execute("PRAGMA secure_delete = ON"))
    else:
        lock = "SELECT pg_advisory_xact_lock(8378)"
        address = address.set(drivername="postgresql+psycopg")
        engine = sa.create_engine(address, hide_parameters=True, pool_pre_ping=True)
    with engine.begin() as db:
        db.execute(sa.text(lock))
        _schema.create_all(db)
        if (found := db.scalar(sa.select(versions.c.version))) is None:
            db.execute(versions.insert().values(version=str(VERSION)))
        elif int(found) > VERSION:
            raise TenuError("home.state_too_new", path=address)
    return engine
