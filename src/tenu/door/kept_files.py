"""A file that is no note, such as a PDF, as a row: `{"digest": …}` under its path in the vault.

So adding one has a receipt and an undo like any other change. The journal holds no bytes: they
wait in the home until the file is put in the vault, and go back there if that is undone.
"""

from pathlib import Path

from tenu.core.errors import Conflict
from tenu.core.files import digest, publish, stage, sync_folder, write_durably
from tenu.core.rows import Row, RowChange
from tenu.workspace import Workspace

FILES_TABLE = "vault_files"
HELD = "held"


def hold(ws: Workspace, data: bytes) -> str:
    """Keep some bytes in the home, and return the digest by which an action names them."""
    name = digest(data)
    write_durably(held_file(ws, name), data)
    return name


def held_file(ws: Workspace, name: str) -> Path:
    """Return where the bytes of a digest wait."""
    return ws.home / HELD / Path(name).name


def read_file_row(ws: Workspace, path: str) -> Row | None:
    """Return the row of what is at a path of the vault, or `None` if nothing is."""
    target = ws.vault.locate(path)
    if not target.exists():
        return None
    return {"digest": digest(target.read_bytes()) if target.is_file() else None}


def store_file_row(ws: Workspace, change: RowChange) -> None:
    """Put a file in the vault, never in another's place, or take one out of it."""
    target = ws.vault.locate(change.id)
    if change.new is None:
        hold(ws, target.read_bytes())
        target.unlink()
        sync_folder(target.parent)
        return
    held = held_file(ws, change.new["digest"])
    staged = stage(target, held.read_bytes())
    try:
        # This claims the name, and fails if it is taken. Not every disk has hard links.
        target.touch(exist_ok=False)
        publish(staged, target)
    except FileExistsError as error:
        raise Conflict("vault.keeps_changing", path=change.id) from error
    finally:
        staged.unlink(missing_ok=True)
    held.unlink()
