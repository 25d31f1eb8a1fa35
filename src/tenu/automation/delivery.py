"""Deliver each reminder and notice once on each channel."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from tenu.core.database import transaction
from tenu.core.errors import TenuError, describe_failure
from tenu.outside import notifications
from tenu.views.notices import Notice, list_notices
from tenu.views.plans import tasks_by_id
from tenu.workspace import Workspace

MOST_AT_ONCE = 10
OnButton = Callable[[str, str], object]
"""It is given `done` or `snooze`, and the task's id."""


def post_notice(ws: Workspace, id: str, title: str, body: str, link: str) -> None:
    row = (id, ws.clock.stamp(), title, body, link)
    ws.state.execute("INSERT OR IGNORE INTO notices VALUES (?, ?, ?, ?, ?)", row)


def claim(ws: Workspace, channel: str) -> list[Notice]:
    """Mark them as delivered first, so that of two tabs or two processes only one gets each."""
    if not next(list_notices(ws, channel), None):
        return []
    with transaction(ws.state):
        notices = list(islice(list_notices(ws, channel), MOST_AT_ONCE))
        ws.state.executemany(
            "INSERT INTO deliveries VALUES (?1, ?2, ?3, 1, NULL)"
            " ON CONFLICT DO UPDATE SET at = ?3, attempts = attempts + 1, error = NULL",
            [(notice.key, channel, ws.clock.stamp()) for notice in notices],
        )
    return notices


def list_channels(ws: Workspace) -> list[str]:
    """The app is not among them: it claims its own."""
    desktop = ws.settings.desktop and notifications.has_desktop()
    return ["desktop"] * desktop + ["ntfy"] * bool(ws.settings.ntfy_url)


def deliver(ws: Workspace, on_button: OnButton | None = None) -> list[Notice]:
    """With `on_button`, the caller stays to hear of a desktop notification's buttons."""
    sent = []
    for channel in list_channels(ws):
        for notice in claim(ws, channel):
            try:
                if channel == "ntfy":
                    _to_ntfy(ws, notice)
                else:
                    _to_desktop(ws, notice, on_button)
                sent.append(notice)
            except (TenuError, OSError) as error:
                sql = "UPDATE deliveries SET error = ? WHERE key = ? AND channel = ?"
                ws.state.execute(sql, (describe_failure(error).text(ws.lang), notice.key, channel))
    return sent


def _to_desktop(ws: Workspace, notice: Notice, on_button: OnButton | None) -> None:
    if on_button and (id := notice.task_id):
        buttons = {"done": ws.say("schedule.complete"), "snooze": ws.say("schedule.snooze")}
        notifications.show(notice.title, notice.body, buttons, lambda name: on_button(name, id))
    else:
        notifications.show(notice.title, notice.body)


def _to_ntfy(ws: Workspace, notice: Notice) -> None:
    """It is another machine, so it gets no words that could be private."""
    settings, id = ws.settings, notice.task_id
    if settings.private and not id:
        notice = replace(notice, body="")
    elif id and not tasks_by_id(ws.shared, ws.clock.today(), [id]):
        notice = replace(notice, title=ws.say("plan.private"))
    link = settings.server_url and settings.server_url + notice.link
    button = f"{ws.say('schedule.complete')} / {ws.say('schedule.snooze')}" if id else None
    notifications.publish(
        settings.ntfy_url or "", settings.ntfy_token, notice.title, notice.body, link, button
    )
