"""Store the facts of a week that is over, so that no later edit changes them.

Its action is declared here because queries submit it, and `actions/` imports those.
"""

import json
from dataclasses import dataclass
from datetime import date, timedelta

from tenu.core.plain import to_json
from tenu.core.rows import RowChange, read_row
from tenu.core.saying import Message, tell_nobody
from tenu.door.catalogue import Outcome, handles
from tenu.door.submitting import submit
from tenu.plan.days import follow_note
from tenu.plan.stored import days_left_open
from tenu.review.facts import Facts
from tenu.review.gathering import gather_facts
from tenu.review.promises.judging import update_records
from tenu.review.promises.watching import sparing_the_command
from tenu.review.redaction import keep_public
from tenu.vault.draft import Draft
from tenu.when.steps import monday_of
from tenu.workspace import Workspace

WEEK = timedelta(7)
MOST_FROZEN_AT_ONCE = 4
"""After a longer absence, the other weeks are frozen when they are first read."""


@dataclass(frozen=True)
class FreezeWeek:
    date: date


@handles(FreezeWeek, "review.freeze", "add", routine=True)
def freeze_week(action: FreezeWeek, ws: Workspace, draft: Draft) -> Outcome:
    """Store the facts of a date's week, if it is over and they are not stored yet."""
    monday = monday_of(action.date)
    return Outcome(Message("review.frozen", day=monday), rows=rows_to_freeze(ws, monday))


def rows_to_freeze(ws: Workspace, monday: date) -> list[RowChange]:
    """Return the change that stores a week twice: whole, and as agents may see it."""
    stored = read_row(ws.state, "reviews", str(monday))
    if not _is_over(ws, monday) or (stored and stored["facts"]):
        return []
    row = {
        "id": str(monday),
        "facts": to_json(gather_facts(ws, "week", monday)),
        "shared_facts": to_json(gather_facts(ws.shared, "week", monday)) if ws.privacy else None,
        "private_names": to_json(ws.privacy.names),
    }
    return [RowChange("reviews", str(monday), stored, row)]


def freeze_weeks_since(ws: Workspace, monday: date) -> None:
    """Freeze the last week in which Tenu was used, and those that have ended since."""
    for number in range(MOST_FROZEN_AT_ONCE):
        settle_week(ws, monday + number * WEEK)


def settle_week(ws: Workspace, monday: date) -> None:
    """Bring the records up to date before a week is read, and freeze it if it is over."""
    whole = ws.whole
    if whole.state_is_damaged:
        return
    with sparing_the_command():
        update_records(whole)
        if not _is_over(ws, monday) or _is_frozen(whole, monday):
            return
        # A block that was ticked in its plan's note was done in time.
        for day in days_left_open(whole.state, monday + WEEK):
            if day >= monday:
                follow_note(whole, day, tell_nobody, only_own=True)
        submit(whole, FreezeWeek(monday), "scheduler")


def read_frozen(ws: Workspace, monday: date) -> Facts | None:
    """Return the stored facts of a week that is over, as this workspace may see them."""
    row = read_row(ws.whole.state, "reviews", str(monday))
    if not (_is_over(ws, monday) and row and row["facts"]):
        return None
    from pydantic import TypeAdapter  # Freezing needs none of it.

    load = TypeAdapter(Facts).validate_json
    if not ws.is_shared:
        return load(row["facts"])
    facts = load(row["shared_facts"] or row["facts"])
    return keep_public(ws, ws.whole, facts, json.loads(row["private_names"]))


def _is_over(ws: Workspace, monday: date) -> bool:
    return monday + WEEK <= ws.clock.today()


def _is_frozen(ws: Workspace, monday: date) -> bool:
    sql = "SELECT 1 FROM reviews WHERE id = ? AND facts NOT NULL"
    return bool(ws.state.execute(sql, (str(monday),)).fetchone())
