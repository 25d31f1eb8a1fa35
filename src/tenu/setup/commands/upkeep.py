"""`tenu doctor`, `tenu check`, `tenu reindex` and `tenu adopt`."""

from functools import partial
from pathlib import Path

import click

from tenu.core.errors import NotFound
from tenu.core.home import adopt_home, find_orphans, owner_of, user_config
from tenu.core.settings import load_settings
from tenu.core.text import one_line, printable
from tenu.documents.commands import complete_documents
from tenu.documents.library import list_current, list_problems
from tenu.door.running import carry_on, start_run
from tenu.kit.problems import gather_problems
from tenu.kit.session import Command, Session
from tenu.setup.queries.workspace import check_index
from tenu.workspace import vault_and_home


@click.command(cls=Command)
@click.pass_obj
def doctor(session: Session) -> None:
    """Say what is reachable, what is missing, and what mends it."""
    from tenu.setup.queries.doctor import examine

    checks, lines = examine(session.ws), []
    for check in checks:
        mark = click.style("✓", fg="green") if check.ok else click.style("!", fg="yellow")
        if check.is_notice:
            mark = click.style("i", fg="blue")
        lines.append(f"{mark} {one_line(check.message)}")
        if check.fix:
            lines.append(f"    {click.style(check.fix, bold=True)}")
    session.show(checks, lambda: lines)


@click.command(cls=Command)
@click.pass_obj
def check(session: Session) -> None:
    """List the notes, fields, profile lines and documents that cannot be read."""
    complete_documents(session)
    found = [
        {key: problem.values.get(key) for key in ("path", "line")}
        | {"code": problem.key, "message": problem.text(session.lang)}
        for problem in [*gather_problems(session.ws), *list_problems(session.ws)]
    ]
    lines = [printable(str(problem["message"])) for problem in found]
    session.show(found, lambda: lines or [session.say("cli.no_problems")])


@click.command(cls=Command)
@click.option("--emptied", is_flag=True, help="The vault holds no file, and that is meant.")
@click.pass_obj
def reindex(session: Session, emptied: bool) -> None:
    """Read every note again and the documents that changed, and make missing vectors."""
    from tenu.documents.upkeep import forget_stopped
    from tenu.search.commands import complete_search

    ws, index = session.unread_workspace, session.unread_workspace.index
    track = partial(session.track, fewest=1)
    run = start_run(ws, "reindex", ["vault"])
    carry_on(ws, run, lambda _: index.rebuild(track, emptied=emptied))
    forget_stopped(ws)
    complete_documents(session)
    complete_search(session)
    health = check_index(ws)
    counts = {"notes": health.notes, "tasks": health.tasks}
    lines = [session.say("cli.indexed", **counts)]
    if documents := list_current(ws):
        counts["documents"] = sum(document.problem is None for document in documents)
        lines.append(session.say("documents.indexed", n=counts["documents"]))
    session.show(counts, lambda: lines)
    session.warn_of_problems(list_problems(ws))


@click.command(cls=Command)
@click.argument("former", metavar="FORMER_VAULT", type=click.Path(path_type=Path))
@click.pass_obj
def adopt(session: Session, former: Path) -> None:
    """Take over the history of a vault that has moved here."""
    vault, home = vault_and_home(session.settings)
    orphans = find_orphans(load_settings(session.flags, user_config()).home)
    orphan = {owner_of(each): each for each in orphans}.get(former.expanduser().resolve())
    if not orphan:
        raise NotFound("home.no_orphan", former=former)
    aside = adopt_home(orphan, home, vault)
    lines = [session.say("home.adopted", former=former, vault=vault)]
    if aside:
        lines.append(session.say("home.set_aside", path=aside))
    session.show({"home": home, "set_aside": aside}, lambda: lines)
