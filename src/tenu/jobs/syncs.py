"""The syncs of mail and calendar accounts, which run by themselves as jobs do."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from tenu.workspace import Workspace

SyncKind = Literal["mail", "caldav"]


@dataclass(frozen=True)
class AccountSync:
    id: str
    """Its account's."""
    kind: SyncKind
    summary: str
    synced_at: datetime | None
    problem: str | None


def list_account_syncs(ws: Workspace) -> list[AccountSync]:
    """List each account, with how often it syncs and how the last sync went."""
    from tenu.dav import syncing as dav_syncing
    from tenu.dav.queries import list_calendar_accounts
    from tenu.mail import syncing as mail_syncing
    from tenu.mail.queries import list_mail_accounts

    found = []
    for mail in list_mail_accounts(ws):
        summary = _describe(ws, "mail", mail.user, mail_syncing.EVERY)
        found.append(AccountSync(mail.id, "mail", summary, mail.synced_at, mail.problem))
    for account in list_calendar_accounts(ws):
        summary = _describe(ws, "caldav", account.user, dav_syncing.EVERY)
        last = max((each.synced_at for each in account.calendars if each.synced_at), default=None)
        found.append(AccountSync(account.id, "caldav", summary, last, account.problem))
    return found


def _describe(ws: Workspace, kind: SyncKind, user: str, every: timedelta) -> str:
    return ws.say(f"schedule.sync_{kind}", user=user, n=every // timedelta(minutes=1))
