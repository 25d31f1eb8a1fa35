"""`tenu fit`."""

import click

from tenu.core.text import printable
from tenu.kit.session import Command, Session
from tenu.plan.days import catch_up
from tenu.plan.queries.fit import check_fit


@click.command(cls=Command)
@click.argument("text", nargs=-1, required=True)
@click.pass_obj
def fit(session: Session, text: tuple[str, ...]) -> None:
    """Ask whether a task would fit, and what would slip. Nothing changes.

    \b
    tenu fit 'Client audit by Friday for 10h'
    tenu fit 'Refonte du site pendant 30h'
    """
    catch_up(session.ws, session.ws.clock.today(), session.warn)
    answer = check_fit(session.ws, " ".join(text))
    session.show(answer, lambda: [printable(answer.text)])
