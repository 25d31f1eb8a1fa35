"""Deliver each reminder and notice once on each channel, and record what became of it."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from itertools import islice

from tenu.core.database import transaction
from tenu.core.errors import TenuError, describe_failure
from tenu.core.log import Log
from tenu.core.packages import listeners
from tenu.core.rows import RowChange, read_row, write_row
from tenu.machines.actions import announce_machine
from tenu.reminders import desktop, held, ntfy
from tenu.reminders.due import DueReminder, list_due_reminders, list_reminders
from tenu.reminders.one_sender import Senders
from tenu.reminders.queries import (
    UNDER_WAY,
    Notice,
    list_notices,
    list_pending,
    notice_of,
    without_private_words,
)
from tenu.workspace import Workspace

MOST_AT_ONCE = 10
OnButton = Callable[[str, Notice], object]
"""It is given a reminder's `done` or `snooze`, or a nudge's answer, and the notice."""


def post_notice(ws: Workspace, id: str, title: str, body: str, link: str) -> None:
    """Have something told on every channel. A second notice with the same id is dropped."""
    row = (id, ws.clock.stamp(), title, body, link)
    sql = "INSERT OR IGNORE INTO notices (id, at, title, body, link) VALUES (?, ?, ?, ?, ?)"
    ws.state.execute(sql, row)


def record_rung(ws: Workspace) -> None:
    """Record how each due reminder now reads, by which it is known again after an edit."""
    for record_own in listeners("notices shown"):
        record_own(ws)
    follow_pauses(ws)
    if not _list_unrecorded(ws):
        return
    with transaction(ws.state):
        for reminder in _list_unrecorded(ws):
            _store(ws, reminder)


def follow_pauses(ws: Workspace) -> None:
    """Record how each paused reminder now reads, so that its pause outlasts the next edit too."""
    if not _list_outdated_pauses(ws):
        return
    with transaction(ws.state):
        for each in _list_outdated_pauses(ws):
            write_row(ws.state, RowChange(held.TABLE, each.id, None, each.to_row()))


def dismiss(ws: Workspace, key: str, task_id: str | None = None) -> None:
    """Close a notice on every device. `task_id` tells apart two reminders that read the same."""
    with transaction(ws.state):
        ws.state.execute("UPDATE notices SET dismissed = TRUE WHERE id = ?", (key,))
        for close_own in listeners("notice closed"):
            close_own(ws, key)
        same = [each for each in list_due_reminders(ws) if notice_of(ws, each).key == key]
        named = [each for each in same if each.task.id == task_id]
        for reminder in (named or same)[:1]:
            closed = replace(reminder.record, dismissed=ws.clock.stamp())
            _store(ws, replace(reminder, record=closed))


def claim(
    ws: Workspace, channel: str, *, error: str | None = None, only: Collection[str] | None = None
) -> list[Notice]:
    """Take the notices that a channel has not had, so that of two processes one gets each."""
    if not next(list_notices(ws, channel), None):
        return []
    with transaction(ws.state):
        wanted = (each for each in list_notices(ws, channel) if only is None or each.key in only)
        notices = list(islice(wanted, MOST_AT_ONCE))
        ws.state.executemany(
            "INSERT INTO deliveries VALUES (?1, ?2, ?3, 1, ?4)"
            " ON CONFLICT DO UPDATE SET at = ?3, attempts = attempts + 1, error = ?4",
            [(notice.key, channel, ws.clock.stamp(), error) for notice in notices],
        )
    return notices


def list_channels(ws: Workspace) -> list[str]:
    """Return the channels on which this machine sends notifications.

    The app is not among them: it shows all that is pending.
    """
    is_on = {
        "desktop": ws.settings.desktop and desktop.has_desktop(),
        "ntfy": ws.settings.ntfy_url,
    }
    return [channel for channel in is_on if is_on[channel]]


def deliver(ws: Workspace, on_button: OnButton | None = None) -> list[Notice]:
    """Send what is pending on each channel, and return what was sent.

    With `on_button`, the caller stays to hear of a desktop notification's buttons.
    """
    record_rung(ws)
    channels, sent = list_channels(ws), []
    if "desktop" in channels:
        desktop.withdraw(str(ws.home), {notice.key for notice in list_pending(ws)})
        sent += _send(ws, "desktop", lambda notice: _to_desktop(ws, notice, on_button))
    if "ntfy" in channels:
        announce_machine(ws)
        senders = Senders(ws)
        verdicts = {notice.key: senders.judge(notice) for notice in list_notices(ws, "ntfy")}
        claim(ws, "ntfy", only=[key for key, verdict in verdicts.items() if verdict == "sent"])
        own = [key for key, verdict in verdicts.items() if verdict == "send"]
        sent += _send(ws, "ntfy", lambda notice: _to_ntfy(ws, notice, senders), own)
    return sent


def send_trial(ws: Workspace) -> dict[str, str | None]:
    """Send a notification on each channel that is turned on. Return why each failed, if it did."""
    notice = Notice("trial", "Tenu", ws.say("schedule.trial"), "/")
    senders: dict[str, Callable[[], None]] = {}
    if ws.settings.desktop:
        senders["desktop"] = partial(desktop.show, notice.title, notice.body)
    if ws.settings.ntfy_url:
        senders["ntfy"] = partial(_to_ntfy, ws, notice, Senders(ws))
    failures: dict[str, str | None] = dict.fromkeys(senders)
    for channel, send in senders.items():
        try:
            send()
        except (TenuError, OSError) as error:
            failures[channel] = describe_failure(error).text(ws.lang)
    return failures


def _send(
    ws: Workspace, channel: str, send: Callable[[Notice], None], only: Collection[str] | None = None
) -> list[Notice]:
    sent = []
    for notice in claim(ws, channel, error=UNDER_WAY, only=only):
        cause = None
        try:
            send(without_private_words(ws, notice))
            sent.append(notice)
        except (TenuError, OSError) as error:
            Log(ws.home, ws.clock).failure(f"delivery {channel}", error)
            cause = describe_failure(error).text(ws.lang)
        sql = "UPDATE deliveries SET error = ? WHERE key = ? AND channel = ?"
        ws.state.execute(sql, (cause, notice.key, channel))
    return sent


def _list_unrecorded(ws: Workspace) -> list[DueReminder]:
    return [
        reminder
        for reminder in list_due_reminders(ws)
        if read_row(ws.state, "rung", reminder.record.id) != reminder.record.to_row()
    ]


def _list_outdated_pauses(ws: Workspace) -> list[held.Held]:
    if not ws.state.execute(f"SELECT 1 FROM {held.TABLE}").fetchall():
        return []
    found = held.find_held(ws, list_reminders(ws)).values()
    return [each for each in found if read_row(ws.state, held.TABLE, each.id) != each.to_row()]


def _store(ws: Workspace, reminder: DueReminder) -> None:
    record = reminder.record
    write_row(ws.state, RowChange("rung", record.id, None, record.to_row()))
    if reminder.snoozed_until is None:
        ws.state.execute("DELETE FROM snoozes WHERE id = ?", (record.id,))


def _label_buttons(ws: Workspace, notice: Notice) -> dict[str, str]:
    if notice.task_id:
        return {"done": ws.say("schedule.complete"), "snooze": ws.say("schedule.snooze")}
    return {button.answer: button.label for button in notice.buttons}


def _to_desktop(ws: Workspace, notice: Notice, on_button: OnButton | None) -> None:
    buttons = {}
    if on_button and desktop.HEARS_BUTTONS:
        labels = _label_buttons(ws, notice)
        buttons = {label: partial(on_button, name, notice) for name, label in labels.items()}
    desktop.show(notice.title, notice.body, buttons, desktop.Handle(str(ws.home), notice.key))


def _to_ntfy(ws: Workspace, notice: Notice, senders: Senders) -> None:
    """A button that acted from ntfy would have to carry a token, so one opens them in the app."""
    url, token, server = ws.settings.ntfy_url or "", ws.settings.ntfy_token, ws.settings.server_url
    link, tags = server and server + notice.link, senders.tags_for(notice)
    button = " / ".join(_label_buttons(ws, notice).values()) or None
    ntfy.publish(url, token, notice.title, notice.body, link, button, tags)
