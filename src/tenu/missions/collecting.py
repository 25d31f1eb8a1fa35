"""Bring finished missions home. A crash between any two steps leaves the next pass the rest."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from tenu.conversations.store import StoredTurn, add_turn, start_conversation, title_of
from tenu.core.database import transaction
from tenu.core.errors import TenuError
from tenu.core.files import locked_if_free
from tenu.core.saying import Message, joined
from tenu.door.queue import propose
from tenu.missions.actions import SeeMission
from tenu.missions.client import ASSIGNMENTS, Client
from tenu.missions.journal import LOCK, Created, Entry, list_entries, update_entry
from tenu.reminders.delivery import post_notice
from tenu.wire.missions import FINISHED, UNFINISHED, Row
from tenu.workspace import Workspace

GIVE_UP_AFTER = timedelta(7)
ENTRIES_KEPT = timedelta(30)
CARD_LASTS = timedelta(3650)
CLOCKS_DIFFER_BY = timedelta(minutes=10)
_OPEN = "state IN ('sending', 'pending', 'written')"


def collect(ws: Workspace) -> list[Message]:
    """Store the answer of each mission that has ended, and return what went wrong.

    With nothing pending, it asks nothing of the hub.
    """
    if not (entries := list_entries(ws)):
        return []
    old = ws.clock.stamp(-ENTRIES_KEPT)
    if entries[-1].started_at < old:
        ws.state.execute(f"DELETE FROM missions WHERE NOT {_OPEN} AND started_at < ?", (old,))
    problems = []
    with locked_if_free(ws.home / LOCK, 0) as had:
        for entry in list_entries(ws, _OPEN) if had else ():
            try:
                _follow(ws, entry)
            except TenuError as error:
                problems.append(error.message)
                if entry.started_at < ws.clock.stamp(-GIVE_UP_AFTER):
                    _give_up(ws, entry)
    return problems


def _follow(ws: Workspace, entry: Entry) -> None:
    hub = Client(ws.settings)
    if hub.url != entry.hub:
        raise TenuError("missions.other_hub", url=entry.hub)
    if entry.state == "sending":
        if not (remote := _find_sent(ws, hub, entry)):
            update_entry(ws, entry.id, state="not_sent", cause=ws.say("missions.never_arrived"))
            return
        update_entry(ws, entry.id, state="pending", remote=remote)
        entry = replace(entry, state="pending", remote=remote)
    if entry.state == "pending":
        row = hub.read(Row, hub.call("GET", f"{ASSIGNMENTS}/{entry.remote}"))
        update_entry(ws, entry.id, status=row.status, steps=row.step_count)
        if row.status in UNFINISHED:
            return
        if row.status not in FINISHED:
            raise TenuError("missions.odd_status", status=row.status[:40])
        if row.status == "Completed" and row.artifact_text is None:
            update_entry(ws, entry.id, cause=ws.say("missions.too_late"))
        _write(ws, entry, _tell(row), "written")
    _notify(ws, entry)
    response = hub.call("POST", f"{ASSIGNMENTS}/{entry.remote}/collect")
    if response.status_code not in (200, 204, 404):
        raise TenuError("web.refused", host=hub.host, status=response.status_code)
    update_entry(ws, entry.id, state="collected")


def _find_sent(ws: Workspace, hub: Client, entry: Entry) -> str | None:
    """The consent is spent, so nothing is sent again: the hub is only asked about the key."""
    if hub.policy():
        response = hub.call("POST", ASSIGNMENTS, {}, **{"Idempotency-Key": entry.id})
        return None if response.status_code == 400 else str(hub.read(Created, response).id)
    # Another server knows no keys. A row that may be this one may also be another device's.
    known = {each.remote for each in list_entries(ws)}
    since = ws.clock.read(entry.started_at) - CLOCKS_DIFFER_BY
    for row in (row for row in hub.list_rows() if str(row.id) not in known):
        if row.skill_name == entry.skill and ws.clock.place(row.created_at) >= since:
            raise TenuError("missions.cannot_tell")
    return None


def _tell(row: Row) -> Message:
    if row.status == "Cancelled":
        return Message("missions.was_cancelled", n=row.step_count)
    if row.status == "Failed":
        cause = row.error_message or row.error_code or "?"
        return Message("missions.has_failed", n=row.step_count, cause=cause)
    return Message("missions.too_late") if row.artifact_text is None else joined(row.artifact_text)


def _write(ws: Workspace, entry: Entry, said: Message, state: str) -> None:
    text = said.text(ws.lang).encode(errors="replace").decode()
    with transaction(ws.state):
        start_conversation(ws.state, ws.clock, entry.conversation, entry.request)
        add = partial(add_turn, ws.state, ws.clock, entry.conversation)
        add(StoredTurn("user", entry.request, {}), searchable=False)
        add(StoredTurn("assistant", text, {"from": "hub"}), searchable=True)
        update_entry(ws, entry.id, state=state)


def _notify(ws: Workspace, entry: Entry) -> None:
    """Both have the entry's id, so each is made once."""
    id, title = f"m{entry.id[:8]}", title_of(entry.request)
    # It is read again, since `entry` is from before the hub's last answer.
    (ended,) = (each for each in list_entries(ws) if each.id == entry.id)
    outcome = _announce(ended)
    propose(
        ws,
        SeeMission(entry.conversation),
        "scheduler",
        id=id,
        expires_at=ws.clock.stamp(CARD_LASTS),
        type="mission",
        summary=ws.say("missions.card", outcome=outcome, title=title),
        conversation=entry.conversation,
    )
    post_notice(ws, id, outcome.text(ws.lang), title, f"/chat/{entry.conversation}")


def _announce(entry: Entry) -> Message:
    if entry.state == "given_up":
        return Message("missions.ended_given_up")
    if entry.status == "Failed":
        return Message("missions.ended_failed")
    if entry.status == "Cancelled":
        return Message("missions.ended_cancelled")
    return Message("missions.ended_unanswered" if entry.cause else "missions.ended")


def _give_up(ws: Workspace, entry: Entry) -> None:
    if entry.id in (each.id for each in list_entries(ws, "state = 'written'")):
        update_entry(ws, entry.id, state="collected")
    else:
        _write(ws, entry, Message("missions.gave_up"), "given_up")
    _notify(ws, entry)
