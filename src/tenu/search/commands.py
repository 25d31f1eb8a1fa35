"""`tenu search`."""

import textwrap
from collections.abc import Iterator

import click

from tenu.core.errors import TenuError
from tenu.core.saying import Message
from tenu.core.text import one_line
from tenu.documents.commands import warn_of_unread
from tenu.documents.places import show_place
from tenu.kit.session import Command, Session
from tenu.search import queries as searching
from tenu.search.scoring import Hit
from tenu.search.upkeep import check_search, make_some_vectors, make_vectors, read_changes


@click.command(cls=Command, context_settings={"ignore_unknown_options": True})
@click.argument("query", nargs=-1, required=True)
@click.option("--limit", type=click.IntRange(1, 100), default=10, show_default=True)
@click.pass_obj
def search(session: Session, query: tuple[str, ...], limit: int) -> None:
    """Find the passages that answer a question."""
    read_changes(session.ws, progress=session.track)
    make_some_vectors(session.ws)
    hits, notices = searching.search(session.ws, " ".join(query), limit)
    lines = [line for hit in hits for line in _describe(session, hit)]
    session.show(hits, lambda: lines or [session.say("search.nothing")])
    for notice in notices:
        session.warn(notice)
    warn_of_unread(session)


def complete_search(session: Session) -> None:
    """Bring the search index wholly up to date, showing progress."""
    from rich.console import Console
    from rich.progress import Progress

    read_changes(session.ws, progress=session.track)
    total, console = check_search(session.ws).vectors_to_make, Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task(session.say("search.embedding"), total=total)
        try:
            for made in make_vectors(session.ws):
                progress.advance(bar, made)
        except TenuError as error:
            session.warn(Message("search.no_vectors", cause=error.message))


def _describe(session: Session, hit: Hit) -> Iterator[str]:
    place = click.style(show_place(session.ws.vault.root, hit.path, hit.line), fg="cyan")
    yield f"{place}  {click.style(one_line(hit.heading), dim=True)}".rstrip()
    yield from textwrap.wrap(hit.excerpt, 96, initial_indent="  ", subsequent_indent="  ")
