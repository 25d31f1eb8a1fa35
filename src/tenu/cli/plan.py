"""`tenu plan` and `tenu why`."""

from collections.abc import Iterator
from datetime import date

import click

from tenu.actions.door import submit
from tenu.actions.plans import ProposePlan
from tenu.cli.arguments import read_day, read_minutes
from tenu.cli.session import Command, Session
from tenu.cli.timeline import draw_plan
from tenu.core.errors import NotFound, TenuError
from tenu.core.messages import Message
from tenu.core.text import printable
from tenu.planning.plan import Plan
from tenu.planning.planner import plan_day
from tenu.planning.stored import read_stored
from tenu.views.plan_note import plan_path
from tenu.views.situation import Explanation, explain_task, gather_situation
from tenu.when.timed import DAY

date_option = click.option("--date", "day", metavar="DATE", help="Another day than today.")


@click.command(cls=Command)
@date_option
@click.option("--capacity", metavar="LENGTH", help="The day's capacity, such as 4h.")
@click.option("--all", "name_all", is_flag=True, help="Name every task that is left out.")
@click.pass_obj
def plan(session: Session, day: str | None, capacity: str | None, name_all: bool) -> None:
    """Plan the day in time blocks, and write its note."""
    minutes = None if capacity is None else read_minutes(capacity, DAY)
    made = bring_up_plan(session, read_day(session.ws, day), minutes)
    if name_all and made.date >= session.ws.clock.today():
        made = plan_day(gather_situation(session.ws, made.date, minutes), lambda id: True)
    session.show(made, lambda: draw_plan(made, session.lang, name_all=name_all))
    session.warn_of_problems()


@click.command(cls=Command)
@click.argument("id")
@date_option
@click.pass_obj
def why(session: Session, id: str, day: str | None) -> None:
    """Say why a task is in the plan, or why it is not."""
    explanation = explain_task(session.ws, id, read_day(session.ws, day))
    session.show(explanation, lambda: _describe(session, explanation))


def bring_up_plan(session: Session, day: date, capacity: int | None) -> Plan:
    """A day that is over keeps the plan it had."""
    ws = session.ws
    if day >= ws.clock.today():
        path = plan_path(ws, day)
        try:
            receipt = submit(ws, ProposePlan(day, capacity))
        except (OSError, TenuError) as error:
            receipt = submit(ws, ProposePlan(day, capacity, note=False))
            cause = error.strerror if isinstance(error, OSError) else error.message
            session.warn(Message("plan.note_not_written", path=path, cause=cause))
        for text in receipt.details["kept"]:
            session.warn(Message("plan.line_kept", path=path, text=text))
    if not (stored := read_stored(ws.state, day)):
        raise NotFound("plan.past", day=day)
    return stored.plan


def _describe(session: Session, explanation: Explanation) -> Iterator[str]:
    title = click.style(printable(explanation.title), bold=True)
    yield f"{title}  {click.style(printable(explanation.source), dim=True)}"
    times = [f"{block.start:%H:%M}-{block.end:%H:%M}" for block in explanation.blocks]
    key = "plan.why_in" if explanation.planned else "plan.why_out"
    yield session.say(key, day=explanation.date, times=times, reason=explanation.reason)
    if deferral := explanation.deferral:
        key = "plan.why_deferred_late" if deferral.misses_deadline else "plan.why_deferred"
        yield session.say(key, day=deferral.to)
