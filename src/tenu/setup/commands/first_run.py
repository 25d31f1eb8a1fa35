"""`tenu setup`: from a folder of notes to a first week."""

from collections.abc import Callable

import click

from tenu.core.errors import TenuError
from tenu.core.packages import load_function
from tenu.core.text import printable
from tenu.door.submitting import submit
from tenu.kit.session import Command, Session
from tenu.profile.actions import SetRoutine
from tenu.setup.actions import FinishFirstRun
from tenu.setup.plugins import list_plugins
from tenu.setup.queries.workspace import describe_week
from tenu.sources import commands as sources
from tenu.sources.queries import list_sources
from tenu.tasks.commands import overdue_pass
from tenu.tasks.overdue import list_long_overdue

STEPS = 5


@click.command(cls=Command)
@click.pass_context
def setup(ctx: click.Context) -> None:
    """Go through the first run: sources, what is long overdue, hours, a calendar, the plan."""
    session: Session = ctx.obj
    if not session.interactive:
        raise TenuError("setup.needs_a_terminal")
    session.is_setting_up = True
    for plugin in list_plugins(session.ws):
        click.echo(
            printable(f"{plugin.name}: {' · '.join(plugin.taken)}" if plugin.taken else plugin.name)
        )
    click.echo(session.say("setup.promise"))
    steps = {"sources": _sources, "overdue": _overdue, "hours": _hours, "calendar": _calendar}
    for number, (name, step) in enumerate(steps.items(), 1):
        _announce(session, number, name)
        step(session)
    submit(session.ws, FinishFirstRun())
    _announce(session, STEPS, "plan")
    ctx.invoke(load_function("plan.commands.week:week"))
    click.echo()
    ctx.invoke(load_function("plan.commands.day:plan"))
    click.echo(f"\n{session.say('setup.next')}")


def _announce(session: Session, number: int, name: str) -> None:
    click.secho(f"\n{number}/{STEPS}  {session.say(f'setup.step_{name}')}", bold=True)


def _sources(session: Session) -> None:
    if found := list_sources(session.ws):
        sources.go_through(session, found)
    else:
        click.echo(session.say("sources.none"))


def _overdue(session: Session) -> None:
    if list_long_overdue(session.ws):
        overdue_pass.go_through(session)
    else:
        click.echo(session.say("overdue.none"))


def _hours(session: Session) -> None:
    days = describe_week(session.ws).days
    names = session.say("dates.short_weekdays").split()
    for name, day in zip(names, days, strict=True):
        hours = " ".join(day.hours)
        click.secho(
            session.say("setup.day", day=name, hours=hours or "-", minutes=day.capacity_min),
            dim=True,
        )
    _ask_for(session, "setup.ask_hours", lambda text: SetRoutine(hours=text))
    _ask_for(session, "setup.ask_capacity", lambda text: SetRoutine(capacity=text))


def _calendar(session: Session) -> None:
    from tenu.calendar.actions.subscribing import Subscribe

    _ask_for(session, "setup.ask_calendar", lambda text: Subscribe(text.strip("'\"")))


def _ask_for(session: Session, question: str, make_action: Callable[[str], object]) -> None:
    """Ask until an answer is taken. Enter alone skips the question."""
    while text := click.prompt(session.say(question), default="", show_default=False).strip():
        try:
            session.act(make_action(text))
        except TenuError as error:
            session.warn(error.message, color="red")
        else:
            return
