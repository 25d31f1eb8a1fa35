"""What Tenu could not read, so that nothing is passed over in silence."""

from tenu.core.saying import Message
from tenu.index.database import Index
from tenu.vault.excluded_files import compile_filter
from tenu.vault.private import covers_path
from tenu.vault.scan import list_documents
from tenu.workspace import Workspace


def gather_problems(ws: Workspace, limit: int = -1) -> list[Message]:
    """Return what could not be read in saves, the profile, the settings and the notes."""
    settings = [
        Message("vault.obsidian_unreadable", path=path)
        for path in ws.conventions.obsidian.unreadable
    ]
    settings += [
        Message("vault.filter_unreadable", entry=entry)
        for entry in ws.conventions.obsidian.excluded_files
        if compile_filter(entry) is None and ws.may_quote(entry)
    ]
    settings += [
        Message("vault.nothing_private", name=name)
        for name in ws.settings.private
        if not ws.whole.index.rows("SELECT 1 FROM private WHERE name = ? LIMIT 1", (name,))
        and not _covers_a_document(ws, name)
    ]
    return [
        *list_unmerged_saves(ws),
        *ws.profile().problems,
        *settings,
        *list_problems(ws.index, limit),
    ]


def list_unmerged_saves(ws: Workspace) -> list[Message]:
    """Name what editors saved at the same moment as Tenu, and is in no note."""
    displaced = ws.vault.displaced
    return [
        Message("vault.late_save", path=record.path, file=displaced.file_of(record))
        for record, _ in displaced.late_saves()
    ]


def list_problems(index: Index, limit: int = -1) -> list[Message]:
    """Give what could not be read: whole notes first, then fields."""
    sql = "SELECT * FROM problems ORDER BY line IS NOT NULL, path, line LIMIT ?"
    return [
        Message(key, path=path, line=line, value=value)
        for path, line, key, value in index.rows(sql, (limit,))
    ]


def _covers_a_document(ws: Workspace, name: str) -> bool:
    paths = list_documents(ws.vault.root, ws.conventions.is_excluded)
    return any(covers_path([name], path) for path in paths)
