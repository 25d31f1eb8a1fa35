"""Where the rows of an action are kept: the state database, `config.toml`, or the vault's files."""

from tenu.core.home import CONFIG
from tenu.core.rows import Row, RowChange, read_row, write_row
from tenu.core.settings import read_config
from tenu.door.kept_files import FILES_TABLE, read_file_row, store_file_row
from tenu.workspace import Workspace

SETTINGS_TABLE = "config"
"""A setting stands as a row, `{"value": …}`, so that it has a receipt and an undo like the rest."""


def current_row(ws: Workspace, table: str, id: str) -> Row | None:
    """Return a row as it is now stored, or `None` if there is none."""
    if table == FILES_TABLE:
        return read_file_row(ws, id)
    if table != SETTINGS_TABLE:
        return read_row(ws.state, table, id)
    stored = read_config(ws.home / CONFIG)
    return {"value": stored[id]} if id in stored else None


def can_apply(ws: Workspace, change: RowChange) -> bool:
    """Tell whether the row is still as the change found it."""
    row = current_row(ws, change.table, change.id)
    if change.partial and row and change.old:
        return change.old.items() <= row.items()
    return row == change.old


def change_row(ws: Workspace, table: str, id: str, new: Row | None) -> RowChange:
    """Return the change that would make a row `new`, from what it now is."""
    return RowChange(table, id, current_row(ws, table, id), new)


def change_setting(ws: Workspace, name: str, value: object) -> RowChange:
    """Return the change that would give a setting this value."""
    return change_row(ws, SETTINGS_TABLE, name, {"value": value})


def store_row(ws: Workspace, change: RowChange) -> None:
    """Make a change to a row, in the state, in `config.toml` or among the vault's files."""
    if change.table == FILES_TABLE:
        store_file_row(ws, change)
        return
    if change.table != SETTINGS_TABLE:
        write_row(ws.state, change)
        return
    from tenu.core.config import write_setting

    write_setting(ws.home / CONFIG, change.id, change.new and change.new["value"])
