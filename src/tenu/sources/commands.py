"""`tenu sources`."""

from collections.abc import Iterator, Sequence
from typing import get_args

import click

from tenu.core.text import printable
from tenu.index.sources import Role
from tenu.kit.keys import read_key
from tenu.kit.session import Command, Session
from tenu.sources.actions import ChooseSources
from tenu.sources.queries import TaskSource, list_sources

Paths = tuple[str, ...]
_ANSWERS = (*get_args(Role), "rest", "next", "back", "quit")
"""In the order of the message `sources.keys`."""


@click.command(cls=Command)
@click.option("--tasks", multiple=True, metavar="PATH", help="Its undated boxes get spare time.")
@click.option(
    "--checklist", multiple=True, metavar="PATH", help="Only its dated boxes are planned."
)
@click.option("--archive", multiple=True, metavar="PATH", help="Nothing in it is planned.")
@click.option("--clear", multiple=True, metavar="PATH", help="Take a choice back.")
@click.option("--confirm", is_flag=True, help="Take Tenu's guess for all that have no choice.")
@click.option("--list", "only_list", is_flag=True, help="Do not walk through them.")
@click.pass_obj
def sources(
    session: Session,
    tasks: Paths,
    checklist: Paths,
    archive: Paths,
    clear: Paths,
    confirm: bool,
    only_list: bool,
) -> None:
    """Show where checkboxes come from, and say which are real tasks."""
    found = list_sources(session.ws)
    choices: dict[str, Role | None] = {s.path: s.guess for s in found if confirm and not s.choice}
    for paths, role in zip(
        (tasks, checklist, archive, clear), (*get_args(Role), None), strict=True
    ):
        choices |= dict.fromkeys(paths, role)
    if choices:
        session.act(ChooseSources(choices))
    elif found and session.interactive and not (only_list or confirm):
        go_through(session, found)
    else:
        session.show(found, lambda: _describe_all(session, found))


def go_through(session: Session, found: Sequence[TaskSource]) -> None:
    """Ask about each source with one key, then store all the choices as one change."""
    choices: dict[str, Role | None] = {}
    click.echo(f"{session.say('sources.explained')}\n{session.say('sources.ask')}")
    position = 0
    while position < len(found):
        source = found[position]
        click.echo("\n".join(_describe(session, source, f"[{position + 1}/{len(found)}] ")))
        answer = read_key(session, "sources.keys", _ANSWERS, on_enter="same")
        if answer == "quit":
            break
        if answer == "back":
            position = max(position - 1, 0)
            continue
        if answer == "rest":
            choices |= {each.path: each.choice or each.guess for each in found[position:]}
            break
        choices.pop(source.path, None)
        roles: dict[str, Role] = {role: role for role in get_args(Role)}
        if role := (roles | {"same": source.choice or source.guess}).get(answer):
            choices[source.path] = role
            click.secho(f"  → {session.say(f'sources.role_{role}')}", fg="green")
        position += 1
    if choices:
        session.act(ChooseSources(choices))


def _describe_all(session: Session, found: Sequence[TaskSource]) -> Iterator[str]:
    for source in found:
        yield from _describe(session, source)
    yield session.say("sources.how_to_choose" if found else "sources.none")


def _describe(session: Session, source: TaskSource, place: str = "") -> Iterator[str]:
    role = session.say(f"sources.role_{source.choice or source.guess}")
    standing = role if source.choice else session.say("sources.guessed", role=role, why=source.why)
    name = click.style(printable(source.path), bold=True)
    yield f"{place}{name}  {click.style(standing, fg='cyan')}"
    facts = {name: getattr(source, name) for name in ("count", "notes", "dated", "latest")}
    yield click.style(f"  {session.say('sources.facts', **facts)}", dim=True)
    yield click.style(printable(f"  {' · '.join(source.examples)}"), dim=True)
