"""`tenu why`, `tenu week`, `tenu off` and `tenu review`."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Literal

import click

from tenu.actions.days import catch_up
from tenu.actions.door import submit
from tenu.actions.profile import ClearDaysOff, SetDaysOff
from tenu.actions.reviews import WriteWeekReview
from tenu.cli.arguments import date_option, read_day, read_days, read_past_day
from tenu.cli.session import Command, Session
from tenu.core.messages import Message, format_day, format_duration
from tenu.core.text import printable
from tenu.views.review import Review, review_period
from tenu.views.review_words import FIGURES, title_review, word_review
from tenu.views.week import DayLoad, Week, look_ahead
from tenu.views.why import Explanation, explain_task, word_explanation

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


@click.command(cls=Command)
@click.argument("first", required=False, metavar="[FROM]")
@click.argument("last", required=False, metavar="[TO]")
@click.option("--clear", is_flag=True, help="Remove the days off that include FROM.")
@click.pass_obj
def off(session: Session, first: str | None, last: str | None, clear: bool) -> None:
    """Set days with no capacity, both ends included.

    With no argument, list them.
    """
    ws = session.ws
    if first is None:
        spans = [{"first": first, "last": last} for first, last in ws.profile().days_off]
        lines = [session.say("plan.days_off", **span) for span in spans]
        session.show(spans, lambda: lines or [session.say("plan.no_days_off")])
    elif clear:
        session.act(ClearDaysOff(read_day(ws, first)))
    else:
        after = read_days(ws, last or first)[1]
        session.act(SetDaysOff(read_days(ws, first)[0], after - timedelta(1)))


@click.command(cls=Command)
@click.argument("period", type=click.Choice(["day", "week"]), default="day")
@click.option("--open", "figure", type=click.Choice(FIGURES), help="List all behind one figure.")
@date_option
@click.pass_obj
def review(session: Session, period: Literal["day", "week"], figure: str | None) -> None:
    """Review a day or a week. The week's review is also a note."""
    ws, day = session.ws, read_past_day(session.ws, session.day)
    catch_up(ws, ws.clock.today(), session.warn)
    facts = review_period(ws, period, day)
    written = submit(ws, WriteWeekReview(day)) if period == "week" else None
    session.show(facts, lambda: _describe_review(session, facts, figure))
    if written:
        session.warn(Message("review.written", path=written.details["path"]), "reset")


def _describe_why(session: Session, explanation: Explanation) -> Iterator[str]:
    title = click.style(printable(explanation.title), bold=True)
    yield f"{title}  {click.style(printable(explanation.source), dim=True)}"
    yield from (printable(said.text(session.lang)) for said in word_explanation(explanation))


def _describe_week(session: Session, ahead: Week, everything: bool) -> Iterator[str]:
    for day in ahead.days:
        figures = session.say("review.day_load", load=day.load_min, room=day.room_min)
        figures += f"  {session.say('review.off')}" * day.off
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


def _describe_review(session: Session, facts: Review, opened: str | None) -> Iterator[str]:
    yield click.style(title_review(facts, session.lang), bold=True)
    for figure, (heading, lines) in zip(FIGURES, word_review(facts, session.lang), strict=True):
        if opened in (None, figure):
            yield "\n" + click.style(heading, bold=True)
            yield from (f"  {printable(line)}" for line in lines[: None if opened else MOST_LINES])
            if not opened and (more := len(lines[MOST_LINES:])):
                yield f"  {session.say('review.more', n=more, command=f'--open {figure}')}"
