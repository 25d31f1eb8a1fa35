"""`tenu today`."""

from collections.abc import Iterator

import click

from tenu.core.text import printable
from tenu.kit.session import Command, Session
from tenu.plan.commands.timeline import draw_plan
from tenu.plan.days import bring_up_day
from tenu.today.queries import Today, gather_today


@click.command(cls=Command)
@click.pass_obj
def today(session: Session) -> None:
    """Show the plan, what is due, and what waits for you."""
    if (whole := gather_today(session.ws)).wants_a_plan:
        bring_up_day(session.ws, whole.date, session.warn)
        whole = gather_today(session.ws)
    session.show(whole, lambda: _describe(session, whole))


def _describe(session: Session, whole: Today) -> Iterator[str]:
    if whole.plan:
        yield from draw_plan(whole.plan, session.lang, brief=True)
    elif "plan" not in whole.errors:
        yield session.say("today.no_plan")
    if whole.priorities:
        yield "\n" + click.style(session.say("today.priorities"), bold=True)
        yield from (
            f"  {click.style(t.id, fg='cyan')} {printable(t.title)}" for t in whole.priorities
        )
    yield ""
    if whole.due and whole.overdue:
        yield session.say("today.due", due=whole.due.count, overdue=whole.overdue.count)
    if whole.decisions:
        yield session.say("today.decisions", n=whole.decisions)
    if whole.inbox and whole.inbox.oldest:
        yield session.say(
            "today.inbox", n=whole.inbox.count, day=whole.inbox.oldest.captured_at.date()
        )
    if whole.agents and whole.agents.count:
        yield session.say("backlog.questions", n=whole.agents.count)
        for each in whole.agents.first[:5]:
            yield "  " + session.say("backlog.question", **vars(each)).rstrip(": ")
    for plan in whole.step_plans or ():
        yield session.say("today.step_plan", title=plan.title)
    if whole.activity:
        yield "\n" + click.style(session.say("today.activity"), bold=True)
        yield from (f"  {each.at:%H:%M} {printable(each.summary)}" for each in whole.activity[:5])
    yield from (click.style(printable(alert.message), fg="yellow") for alert in whole.alerts or ())
    yield from (click.style(printable(f"{n}: {why}"), fg="red") for n, why in whole.errors.items())
