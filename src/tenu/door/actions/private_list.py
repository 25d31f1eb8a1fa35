"""Store the list of private names with the vault, and change it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from tenu.core.files import write_durably
from tenu.core.home import CONFIG, PRIVATE_LIST, user_config
from tenu.core.saying import Message
from tenu.core.settings import read_config, read_setting
from tenu.door.catalogue import Outcome, handles
from tenu.vault import private_list
from tenu.vault.draft import Draft
from tenu.vault.managed import BEGIN, END, find_managed
from tenu.vault.private_list import HIDDEN_COPY, Entries
from tenu.workspace import Workspace


@dataclass(frozen=True)
class WritePrivateList:
    """Bring the vault's copies up to date with the home's."""


@handles(WritePrivateList, "private.write", "add", routine=True)
def write_private_list(action: WritePrivateList, ws: Workspace, draft: Draft) -> Outcome:
    """Write the merged list of private names in its note, and in its hidden copy."""
    lines = private_list.write_entries(read_list(ws))
    path = ws.own_path("notes.private_file")
    note = draft.open(
        path, [f"# {ws.say('notes.private_title')}", "", ws.say("notes.private_help")]
    )
    for number in reversed(range(1, len(note.lines) + 1)):
        if number not in (find_managed(note.lines) or ()) and private_list.parse_entries(
            [note.lines[number - 1]]
        ):
            draft.replace(path, number, 1, [])  # It was typed outside the list, and now joins it.
    if (managed := find_managed(draft.existing(path).lines)) is None:
        draft.append(path, ["", BEGIN, *lines, END])
    else:
        draft.replace(path, managed.start, len(managed), lines)
    hidden = draft.open(HIDDEN_COPY, lines)
    draft.replace(HIDDEN_COPY, 1, len(hidden.lines), lines)
    return Outcome(Message("settings.private_written", path=path))


def read_list(ws: Workspace) -> Entries:
    """Return the private list, merged from every copy of it."""
    copies = private_list.find_copies(ws.vault.root, ws.settings.folder)
    return private_list.read_entries([*copies, ws.home / PRIVATE_LIST])[0]


def keep_in_home(ws: Workspace) -> Entries:
    """Merge every copy into the home's, with the names that a `config.toml` still gives."""
    in_home = names_in_config(ws.home / CONFIG)
    entries = private_list.with_names(read_list(ws), in_home + names_in_config(user_config()))
    _store(ws, entries)
    if in_home:
        from tenu.core.config import write_setting

        write_setting(ws.home / CONFIG, "private", None)
    return entries


def set_names(ws: Workspace, names: Sequence[str]) -> None:
    """Make these the private names. The caller holds the lock, and writes the vault's copies."""
    _store(ws, private_list.with_only(keep_in_home(ws), names))


def is_stored(ws: Workspace) -> bool:
    """Tell whether each copy holds the whole list, as it does unless something has just changed."""
    entries = read_list(ws)
    if not entries and not ws.settings.private:
        return True
    given = names_in_config(user_config())
    if names_in_config(ws.home / CONFIG) or private_list.with_names(entries, given) != entries:
        return False
    in_vault = (ws.own_path("notes.private_file"), HIDDEN_COPY)
    files = [ws.home / PRIVATE_LIST, *(ws.vault.root / path for path in in_vault)]
    return all(private_list.read_entries([file])[0] == entries for file in files)


def names_in_config(path: Path) -> tuple[str, ...]:
    """Return the private names that a `config.toml` gives."""
    stored = {name.lower(): value for name, value in read_config(path).items()}
    return cast(tuple[str, ...], read_setting("private", stored.get("private", []), path))


def _store(ws: Workspace, entries: Entries) -> None:
    if entries:
        text = "".join(f"{line}\n" for line in private_list.write_entries(entries))
        write_durably(ws.home / PRIVATE_LIST, text.encode())
