"""`tenu why` and `tenu week`."""

from collections.abc import Iterator

import click

from tenu.core.saying import format_day, format_duration
from tenu.core.text import printable
from tenu.kit.arguments import date_option, read_day
from tenu.kit.session import Command, Session
from tenu.plan.days import catch_up
from tenu.plan.queries.week import DayLoad, Week, look_ahead
from tenu.plan.queries.why import Explanation, describe_explanation, explain_task

MOST_LINES = 10
BAR_MINUTES = 20


@click.command(cls=Command)
@click.argument("id")
@date_option
@click.pass_obj
def why(session: Session, id: str) -> None:
    """Say why a task is in the plan, or why it is not."""
    explanation = explain_task(session.ws, id, read_day(session.ws, session.day))
    session.show(explanation, lambda: _describe_why(session, explanation))


@click.command(cls=Command)
@click.option("--all", "everything", is_flag=True, help="List each day's tasks, and every risk.")
@click.pass_obj
def week(session: Session, everything: bool) -> None:
    """Show the load of the next 14 days, and deadlines at risk."""
    catch_up(session.ws, session.ws.clock.today(), session.warn)
    ahead = look_ahead(session.ws)
    session.show(ahead, lambda: _describe_week(session, ahead, everything))


def _describe_why(session: Session, explanation: Explanation) -> Iterator[str]:
    title = click.style(printable(explanation.title), bold=True)
    yield f"{title}  {click.style(printable(explanation.source), dim=True)}"
    yield from (printable(said.text(session.lang)) for said in describe_explanation(explanation))


def _describe_week(session: Session, ahead: Week, everything: bool) -> Iterator[str]:
    for day in ahead.days:
        figures = session.say("review.day_load", load=day.load_min, room=day.room_min)
        figures += f"  {session.say('review.off')}" if day.off else ""
        yield f"{format_day(day.date, session.lang):15} {_draw_load(day)} {figures}"
        for task in day.tasks if everything else ():
            id, length = click.style(task.task_id, fg="cyan"), format_duration(task.minutes)
            yield f"{'':16}{id} {printable(task.title)} ({length})"
    yield ""
    if not ahead.risks:
        yield session.say("review.no_risk")
        return
    yield click.style(session.say("review.risks", n=len(ahead.risks)), fg="red", bold=True)
    for risk in ahead.risks[: None if everything else MOST_LINES]:
        yield f"  {click.style(risk.task_id, fg='cyan')} {session.say('review.risk', **vars(risk))}"
    if not everything and (more := len(ahead.risks[MOST_LINES:])):
        yield f"  {session.say('review.more', n=more, command='tenu week --all')}"


def _draw_load(day: DayLoad) -> str:
    room, load = (min(-(-minutes // BAR_MINUTES), 30) for minutes in (day.room_min, day.load_min))
    bar = click.style("█" * min(load, room), fg="green")
    bar += click.style("▒" * (load - room), fg="red")
    return bar + "░" * (room - load) + " " * (30 - max(load, room))
