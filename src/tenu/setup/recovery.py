"""Repair the state, or bring a backup back. Neither changes a note."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from tenu.core.copies import copying, daily_copy, list_logs, write_copy
from tenu.core.database import connect
from tenu.core.errors import TenuError
from tenu.core.home import STATE
from tenu.core.rebuilding import rebuild_state
from tenu.core.renaming import rename
from tenu.core.restoring import combine
from tenu.core.state import migrate
from tenu.core.text import fold
from tenu.door.actions.private_list import keep_in_home
from tenu.door.cards import Card, list_cards
from tenu.door.catalogue import action_named
from tenu.door.payloads import load_action
from tenu.door.submitting import rehearse
from tenu.setup import archive
from tenu.vault.folder import Rewrite
from tenu.workspace import Workspace


class Restored(NamedTuple):
    aside: Path
    """The folder that keeps what was replaced."""
    withdrawn: int
    """How many cards were withdrawn, as they may already have been approved."""


def repair_state(ws: Workspace) -> Path | None:
    """Rebuild a damaged state. Return the folder that keeps its file, or `None` if it was sound."""
    with ws.lock():
        if not ws.check_state():
            return None
        aside = archive.make_aside(ws.home)
        with closing(rebuild_state(ws.home)) as rebuilt:
            _replace_state(ws, rebuilt, aside)
    return aside


def restore_home(ws: Workspace, backup: Path) -> Restored:
    """Bring back the state and files of an unpacked backup. The caller holds the lock."""
    ws.check_state()
    aside = archive.make_aside(ws.home)
    # The unpacked file is Tenu's own, and is worked on where it is: it may not fit in memory.
    with closing(connect(backup / STATE)) as saved:
        saved.row_factory = sqlite3.Row
        migrate(saved)
        history_is_known = combine(saved, ws.state)
        _replace_state(ws, saved, aside)
    keep_in_home(ws)  # The settings that go may name private parts.
    archive.restore_files(backup, ws.home, aside)
    return Restored(aside, 0 if history_is_known else _withdraw_doubtful_cards(ws))


def _replace_state(ws: Workspace, state: sqlite3.Connection, aside: Path) -> None:
    """Make this the state, and the copy from which it would be rebuilt."""
    ws.close_state()
    # A copy that was under way would be of the former state, and pass for the latest.
    with copying(ws.home):
        archive.replace_database(state, ws.home / STATE, aside)
        with closing(connect(ws.home / STATE)) as db:
            db.execute("PRAGMA journal_mode = WAL")
        write_copy(state, daily_copy(ws.home, ws.clock.today()))
    for log in list_logs(ws.home):
        rename(log, aside / log.name)


def _withdraw_doubtful_cards(ws: Workspace) -> int:
    """A card that waited when the backup was made may have been approved since."""
    ws.index.refresh()
    doubtful = [card for card in list_cards(ws) if _may_have_acted(ws, card)]
    for card in doubtful:
        sql = "UPDATE cards SET expires_at = ?, error = ? WHERE id = ?"
        ws.state.execute(sql, (ws.clock.stamp(), ws.say("home.card_may_be_done"), card.id))
    return len(doubtful)


def _may_have_acted(ws: Workspace, card: Card) -> bool:
    try:
        kind = action_named(card.action, 1)
        if kind.effect == "outside":
            return True  # It left no trace to look for.
        action = load_action(kind.shape, card.payload)
        rewrites = rehearse(ws, action).rewrites
    except TenuError:
        return False  # Approving it would be refused in the same way.
    held = [member for _, member in kind.members(action)] if kind.members else [action]
    return any(_already_holds(ws, rewrite, vars(each)) for rewrite in rewrites for each in held)


def _already_holds(ws: Workspace, rewrite: Rewrite, payload: dict[str, Any]) -> bool:
    """Tell whether the words that a card would add are where it would put them."""
    words = fold(payload.get("title") or payload.get("text") or "")
    if rewrite.before is None:  # A second note of that name would be given a number.
        note = ws.vault.locate(rewrite.path)
        first_name = re.sub(r" \d+$", "", note.stem)
        return note.with_stem(first_name).exists()
    before, after = (fold((data or b"").decode()) for data in (rewrite.before, rewrite.after))
    return bool(words) and 0 < before.count(words) < after.count(words)
