"""`tenu document`, and what other commands do about documents."""

from functools import partial
from pathlib import PurePosixPath

import click

from tenu.core.errors import Invalid, NotFound, TenuError
from tenu.core.saying import Message
from tenu.core.text import fold, printable_lines
from tenu.documents.library import count_unread, list_on_disk
from tenu.documents.places import show_place
from tenu.kit.session import Command, Session
from tenu.workspace import Workspace

MOST_NAMED = 5


@click.command(cls=Command)
@click.argument("name")
@click.option("--page", type=click.IntRange(1), default=1, show_default=True)
@click.option("--open", "opens", is_flag=True, help="Open the file in its usual program too.")
@click.pass_obj
def document(session: Session, name: str, page: int, opens: bool) -> None:
    """Show a page of a PDF, Word or text file, given its path or its name."""
    from tenu.documents.queries import read_page
    from tenu.documents.upkeep import read_one

    ws = session.unread_workspace
    path = _find_by_name(ws, name)
    read_one(ws, path)
    found = read_page(ws, path, page)
    place = click.style(show_place(ws.vault.root, path, found.page), fg="cyan")
    text = printable_lines(found.problem or found.text)
    session.show(found, lambda: [f"{place} / {found.pages}", text])
    if opens and click.launch(str(ws.vault.root / path)) != 0:
        raise TenuError("documents.not_opened", file=ws.vault.root / path)


def complete_documents(session: Session) -> None:
    """Read the documents that changed, showing progress. A failure stops nothing else."""
    from tenu.documents.upkeep import read_documents

    try:
        read_documents(session.ws, partial(session.track, fewest=1, key="documents.reading"))
    except TenuError as error:
        session.warn(error.message)


def warn_of_unread(session: Session) -> None:
    """Say if some documents are left out of a search, as nothing has read them yet."""
    if unread := count_unread(session.ws):
        session.warn(Message("documents.unread", n=unread))


def _find_by_name(ws: Workspace, name: str) -> str:
    paths = sorted(list_on_disk(ws))
    if name in paths:
        return name

    def is_named(path: str) -> bool:
        spellings = (path, str(PurePosixPath(path).with_suffix("")))
        return any(f"/{fold(each)}".endswith(f"/{fold(name)}") for each in spellings)

    named = [*filter(is_named, paths)]
    if not named:
        raise NotFound("documents.unknown", path=name)
    if len(named) > 1:
        raise Invalid("documents.several", name=name, paths=named[:MOST_NAMED])
    return named[0]
