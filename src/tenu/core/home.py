"""The home: the folder, outside a vault, that holds its databases and backups."""

import os
import sys
import time
import zlib
from pathlib import Path

from tenu.core.errors import Invalid
from tenu.core.files import write_durably
from tenu.core.renaming import rename

CONFIG = "config.toml"
STATE = "state.sqlite3"
SUSPECT = "state.suspect"
"""While this file exists, the whole state is checked each time that it is opened."""
CONSENTS = "consents.jsonl"
PRIVATE_LIST = "private.md"
SYNC_KEY = "sync.key"
_OWNER = "vault.txt"


def user_config() -> Path:
    """Return the path of the user's own `config.toml`."""
    return _user_folder("config", ".config") / CONFIG


def find_home(vault: Path, chosen: Path | None) -> Path:
    """Give the vault's home, which may not exist yet.

    A home that the person chose follows its vault when that moves. While its vault is still
    there, another vault gets a home inside it, so that two never share receipts.
    """
    if chosen and ((owner := owner_of(chosen)) in (None, vault) or _is_gone(owner)):
        return chosen
    return _homes(chosen) / f"{vault.name[:40]}-{zlib.crc32(os.fsencode(vault)):08x}"


def open_home(home: Path, vault: Path) -> None:
    """Create a vault's home if need be, and record which vault it belongs to."""
    if owner_of(home) == vault:
        return
    if home.is_relative_to(vault) and not any(
        part.startswith(".") for part in home.relative_to(vault).parts
    ):
        raise Invalid("home.inside_vault", home=home)
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    home.chmod(0o700)
    write_durably(home / _OWNER, os.fsencode(vault))


def owner_of(home: Path) -> Path | None:
    """Return the vault that a home belongs to, if it records one."""
    marker = home / _OWNER
    return Path(os.fsdecode(marker.read_bytes())) if marker.is_file() else None


def find_orphans(chosen: Path | None) -> list[Path]:
    """List the homes whose vault is missing: it may only have moved."""
    homes = sorted(marker.parent for marker in _homes(chosen).glob(f"*/{_OWNER}"))
    return [home for home in homes if _is_gone(owner_of(home))]


def adopt_home(orphan: Path, home: Path, vault: Path) -> Path | None:
    """Make an orphan the vault's home, and give the place where a former one was set aside."""
    aside = None
    if home.exists():
        aside = home.with_name(f"{home.name}.replaced-{time.time_ns()}")
        rename(home, aside)
        (aside / _OWNER).unlink(missing_ok=True)
    rename(orphan, home)
    open_home(home, vault)
    return aside


def _homes(chosen: Path | None) -> Path:
    return (chosen or _user_folder("data", ".local/share")) / "vaults"


def _user_folder(kind: str, usual: str) -> Path:
    """Return Tenu's folder for this user. Linux's rule is short, and platformdirs loads slowly."""
    base = os.environ.get(f"XDG_{kind.upper()}_HOME") or Path(os.environ.get("HOME", ""), usual)
    if sys.platform == "linux" and Path(base).is_absolute():
        return Path(base, "tenu")
    from platformdirs import PlatformDirs

    return Path(getattr(PlatformDirs("tenu", appauthor=False), f"user_{kind}_dir"))


def _is_gone(vault: Path | None) -> bool:
    return vault is not None and not vault.is_dir()
