"""Who may use the server. It is all kept in the state of the owner, the person who runs it.

Only digests of tokens and codes are stored, and none of it goes through receipts: a revoked device
must not come back by an undo.
"""

import secrets
import sqlite3
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from tenu.core.errors import Invalid, NotFound, TenuError
from tenu.core.files import digest
from tenu.core.home import find_home
from tenu.core.text import one_line
from tenu.workspace import Workspace

OWNER = "owner"
CODE_SECONDS = 600


@dataclass(frozen=True)
class Device:
    id: str
    user: str
    name: str
    created_at: datetime
    current: bool = False
    """It is the device that asks."""


def add_user(owner: Workspace, name: str, vault: Path) -> str:
    """Add a user with their own vault, which may overlap no other. Return their first token."""
    users = list_users(owner.state)
    if not name.replace("-", "").isalnum():
        raise Invalid("server.unfit_name", name=name)
    if name in (OWNER, *(user["name"] for user in users)):
        raise TenuError("projects.exists", name=name)
    if not vault.is_dir():
        raise TenuError("vault.missing", root=vault)
    for other in (owner.vault.root, owner.home, *(Path(user["vault"]) for user in users)):
        if vault.is_relative_to(other) or other.is_relative_to(vault):
            raise Invalid("server.vaults_overlap", vault=vault, other=other)
    # Where their own `tenu --vault …` would look, so that both see one history.
    home = find_home(vault, None if owner.home == find_home(owner.vault.root, None) else owner.home)
    owner.state.execute("INSERT INTO users VALUES (?, ?, ?)", (name, str(vault), str(home)))
    return add_device(owner.state, name, "token")


def list_users(db: sqlite3.Connection) -> list[dict[str, str]]:
    """List the name, vault and home of each user other than the owner."""
    return [dict(row) for row in db.execute("SELECT * FROM users ORDER BY name")]


def remove_user(db: sqlite3.Connection, name: str) -> None:
    """Sign a person's devices out, and record that the name has been used."""
    require_user(db, name if name != OWNER else "")
    db.execute("REPLACE INTO former_users SELECT name, home FROM users WHERE name = ?", (name,))
    for table, column in (
        ("devices", "user"),
        ("codes", "user"),
        ("feeds", "user"),
        ("users", "name"),
    ):
        db.execute(f"DELETE FROM {table} WHERE {column} = ?", (name,))


def is_name_reused(db: sqlite3.Connection, name: str) -> bool:
    """Tell whether a user's name was once that of someone with another home."""
    sql = """SELECT 1 FROM former_users JOIN users USING (name)
        WHERE name = ? AND former_users.home != users.home"""
    return db.execute(sql, (name,)).fetchone() is not None


def add_device(db: sqlite3.Connection, user: str, name: str) -> str:
    """Sign a new device in for a user, and return its token."""
    require_user(db, user)
    token, now = secrets.token_urlsafe(32), datetime.now(UTC).isoformat(timespec="seconds")
    row = (secrets.token_hex(4), user, one_line(name)[:120], now, digest(token.encode()))
    db.execute("INSERT INTO devices VALUES (?, ?, ?, ?, ?)", row)
    return token


def list_devices(db: sqlite3.Connection, user: str | None = None) -> list[Device]:
    """List the devices of one user, or of all."""
    sql = "SELECT * FROM devices WHERE user = coalesce(?, user) ORDER BY rowid"
    return [_read_device(row) for row in db.execute(sql, (user,))]


def revoke_device(db: sqlite3.Connection, id: str, user: str | None = None) -> None:
    """Sign a device out. With `user`, it must be one of theirs."""
    sql = "DELETE FROM devices WHERE id = ? AND user = coalesce(?, user)"
    if not db.execute(sql, (id, user)).rowcount:
        raise NotFound("server.unknown_device", id=id)


def revoke_token(db: sqlite3.Connection, token: str) -> None:
    """Sign out the device that holds a token, if one does."""
    db.execute("DELETE FROM devices WHERE token = ?", (digest(token.encode()),))


def find_device(db: sqlite3.Connection, token: str) -> Device | None:
    """Give the device that holds a token."""
    sql = "SELECT * FROM devices WHERE token = ?"
    row = db.execute(sql, (digest(token.encode()),)).fetchone()
    return _read_device(row) if row else None


def make_code(db: sqlite3.Connection, user: str) -> str:
    """Return a code for a sign-in link. It works once, within ten minutes."""
    require_user(db, user)
    code = secrets.token_urlsafe(18)
    db.execute("DELETE FROM codes WHERE expires < ?", (time.time(),))
    expires = time.time() + CODE_SECONDS
    db.execute("INSERT INTO codes VALUES (?, ?, ?)", (digest(code.encode()), user, expires))
    return code


def trade_code(db: sqlite3.Connection, code: str, device: str) -> str | None:
    """Spend a sign-in code for a new device's token. Return `None` if it is spent or expired."""
    sql = "DELETE FROM codes WHERE code = ? AND expires >= ? RETURNING user"
    spent = db.execute(sql, (digest(code.encode()), time.time())).fetchall()
    return add_device(db, spent[0]["user"], device) if spent else None


def _read_device(row: sqlite3.Row) -> Device:
    return Device(row["id"], row["user"], row["name"], datetime.fromisoformat(row["created_at"]))


def require_user(db: sqlite3.Connection, name: str) -> None:
    """Refuse a name that is no user's."""
    if name != OWNER and not db.execute("SELECT 1 FROM users WHERE name = ?", (name,)).fetchone():
        raise NotFound("server.unknown_user", name=name or OWNER)
