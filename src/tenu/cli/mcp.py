"""`tenu mcp`."""

import click

from tenu.kit.session import Command, Session


@click.command(cls=Command)
@click.option(
    "--tools",
    multiple=True,
    metavar="SETS",
    help="Of backlog, tasks, plans, calendar, people, notes, inbox and memory, with commas."
    " By default, all.",
)
@click.pass_obj
def mcp(session: Session, tools: tuple[str, ...]) -> None:
    """Serve tools to an AI agent, over standard input and output."""
    from tenu.mcp.server import SETS, Server

    Server(session.flags, ",".join(tools).replace(",", " ").split() or SETS).run()
