"""`tenu search` and `tenu doctor`."""

import textwrap
from collections.abc import Iterator

import click

from tenu.cli.session import Command, Session
from tenu.core.errors import TenuError
from tenu.core.messages import Message
from tenu.core.text import one_line
from tenu.search.query import Hit
from tenu.views import search as searching


@click.command(cls=Command, context_settings={"ignore_unknown_options": True})
@click.argument("query", nargs=-1, required=True)
@click.option("--limit", type=click.IntRange(1, 100), default=10, show_default=True)
@click.pass_obj
def search(session: Session, query: tuple[str, ...], limit: int) -> None:
    """Find the passages that answer a question."""
    searching.read_changes(session.ws, progress=session.track)
    searching.make_some_vectors(session.ws)
    hits, notices = searching.search(session.ws, " ".join(query), limit)
    lines = [line for hit in hits for line in _describe(hit)]
    session.show(hits, lambda: lines or [session.say("search.nothing")])
    for notice in notices:
        session.warn(notice)


@click.command(cls=Command)
@click.pass_obj
def doctor(session: Session) -> None:
    """Say what is reachable, what is missing, and what mends it."""
    from tenu.views.doctor import examine

    checks, lines = examine(session.ws), []
    for check in checks:
        mark = click.style("✓", fg="green") if check.ok else click.style("!", fg="yellow")
        lines.append(f"{mark} {one_line(check.message)}")
        lines += [f"    {click.style(check.fix, bold=True)}"] if check.fix else []
    session.show(checks, lambda: lines)


def complete_search(session: Session) -> None:
    """Bring the search index wholly up to date, showing progress."""
    from rich.console import Console
    from rich.progress import Progress

    searching.read_changes(session.ws, progress=session.track)
    total, console = searching.check_search(session.ws).vectors_to_make, Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task(session.say("search.embedding"), total=total)
        try:
            for made in searching.make_vectors(session.ws):
                progress.advance(bar, made)
        except TenuError as error:
            session.warn(Message("search.no_vectors", cause=error.message))


def _describe(hit: Hit) -> Iterator[str]:
    place = click.style(one_line(f"{hit.path}:{hit.line}"), fg="cyan")
    yield f"{place}  {click.style(one_line(hit.heading), dim=True)}".rstrip()
    yield from textwrap.wrap(hit.excerpt, 96, initial_indent="  ", subsequent_indent="  ")
