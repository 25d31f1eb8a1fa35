"""Take days off. It is here because the week is planned again, and the receipt tells the cost."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from tenu.core.saying import Message, joined
from tenu.door.catalogue import AGENTS, Outcome, handles
from tenu.plan.adopting import adopt_days
from tenu.plan.day_states import repair_request, request_as_it_stands
from tenu.plan.gathering import gather_situation
from tenu.plan.note_lines import describe_risks
from tenu.plan.risks import list_risks
from tenu.plan.scheduler.scheduling import Schedule, make_schedule
from tenu.plan.situation import LONGEST_HORIZON_DAYS
from tenu.plan.stored import days_with_something, read_agreed
from tenu.profile.actions import add_days_off
from tenu.vault.draft import Draft
from tenu.workspace import Workspace

MOST_MEETINGS_SAID = 3


@dataclass(frozen=True)
class SetDaysOff:
    first: date
    last: date


@handles(SetDaysOff, "profile.days_off", "add", callers=AGENTS)
def set_days_off(action: SetDaysOff, ws: Workspace, draft: Draft) -> Outcome:
    """Add a span of days off to the profile, empty their plans, and name the deadlines lost."""
    add_days_off(ws, draft, action.first, action.last)
    today = ws.clock.today()
    last = min(action.last, today + timedelta(LONGEST_HORIZON_DAYS - 1))
    requests = {}
    for day in days_with_something(ws.state, max(action.first, today), last + timedelta(1)):
        agreed = read_agreed(ws.state, day)
        if not (agreed and agreed.plan.status == "closed"):
            request = repair_request(agreed) if agreed else request_as_it_stands(ws, day)
            terms = request.terms._replace(capacity=None, pinned={}, included=())
            requests[day] = request._replace(terms=terms)

    before = make_schedule(gather_situation(ws, today))
    days_off = [*before.situation.days_off, (action.first, action.last)]
    after = make_schedule(gather_situation(ws, today, requests, days_off=days_off))
    was = {(risk.task_id, risk.due): risk.minutes for risk in list_risks(before)}
    lost = [r for r in list_risks(after) if r.minutes > was.get((r.task_id, r.due), 0)]

    key = "plan.day_off" if action.first == action.last else "plan.days_off"
    emptied = (table for table in before.days if action.first <= table.date <= action.last)
    said = [Message(key, first=action.first, last=action.last)]
    if lost:
        said += describe_risks(lost)
    elif any(table.sittings or table.state.given for table in emptied):
        said.append(Message("plan.off_costs_nothing"))
    said += _name_meetings(ws, before, action)
    rows, _ = adopt_days(ws, after, requests)
    return Outcome(joined(*said), {"risks": lost, "plans": [*requests]}, rows)


def _name_meetings(ws: Workspace, schedule: Schedule, action: SetDaysOff) -> list[Message]:
    """A day off cancels no event, and someone who is ill must still tell those who expect them."""
    days = (table for table in schedule.days if action.first <= table.date <= action.last)
    events = [
        Message("plan.event_at", title=event.title, day=event.start.date(), at=event.start)
        for table in days
        for event, _ in table.events
        if isinstance(event.start, datetime) and event.start > ws.clock.now()
    ]
    names = events[:MOST_MEETINGS_SAID]
    if more := len(events) - len(names):
        names.append(Message("tasks.and_more", n=more))
    return [Message("plan.off_keeps_events", events=names)] if names else []
