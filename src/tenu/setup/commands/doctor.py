"""`tenu doctor`."""

import click

from tenu.core.text import one_line
from tenu.kit.session import Command, Session


@click.command(cls=Command)
@click.pass_obj
def doctor(session: Session) -> None:
    """Say what is reachable, what is missing, and what mends it."""
    from tenu.setup.queries.doctor import examine

    checks, lines = examine(session.ws), []
    for check in checks:
        mark = click.style("✓", fg="green") if check.ok else click.style("!", fg="yellow")
        lines.append(f"{mark} {one_line(check.message)}")
        lines += [f"    {click.style(check.fix, bold=True)}"] if check.fix else []
    session.show(checks, lambda: lines)
