"""`tenu overdue`."""

from collections.abc import Iterator, Sequence
from datetime import date

import click

from tenu.core.errors import Invalid
from tenu.core.text import fold, printable
from tenu.index.task import Task
from tenu.kit.arguments import Ids, read_day
from tenu.kit.session import Command, Session
from tenu.tasks.actions.overdue import Choice, SettleOverdue
from tenu.tasks.commands.overdue_pass import describe_facts, go_through
from tenu.tasks.overdue import list_long_overdue

_WORDS: dict[str, Choice] = {
    "keep": "keep",
    "garder": "keep",
    "someday": "someday",
    "un jour": "someday",
    "un-jour": "someday",
    "drop": "drop",
    "abandonner": "drop",
}


@click.command(cls=Command)
@click.option("--keep", multiple=True, metavar="ID", help="Keep it, and schedule it for today.")
@click.option("--redate", multiple=True, metavar="ID=DATE", help="Give it a new deadline.")
@click.option("--someday", multiple=True, metavar="ID", help="Put it off to some day.")
@click.option("--drop", multiple=True, metavar="ID", help="Cancel it. Its line stays.")
@click.option("--rest", metavar="CHOICE", help="For all the others: keep, someday, drop or a date.")
@click.option("--list", "only_list", is_flag=True, help="Do not walk through them.")
@click.pass_obj
def overdue(
    session: Session,
    keep: Ids,
    redate: Ids,
    someday: Ids,
    drop: Ids,
    rest: str | None,
    only_list: bool,
) -> None:
    """Decide on the tasks that are over 30 days overdue, in one pass."""
    if keep or redate or someday or drop or rest is not None:
        if only_list:
            raise click.UsageError(session.say("overdue.list_or_choose"))
        days = dict(_read_new_date(session, text) for text in redate)
        for_rest = None if rest is None else _read_choice(session, rest)
        session.act(SettleOverdue(keep, days, someday, drop, for_rest))
        return
    tasks = list_long_overdue(session.ws)
    if tasks and session.interactive and not only_list:
        go_through(session)
    else:
        session.show(tasks, lambda: _describe(session, tasks))


def _read_new_date(session: Session, text: str) -> tuple[str, date]:
    id, _, day = text.rpartition("=")
    if not (id and day):
        raise click.UsageError(session.say("overdue.id_and_date", text=text))
    return id, read_day(session.ws, day)


def _read_choice(session: Session, text: str) -> Choice:
    try:
        return _WORDS.get(fold(text)) or read_day(session.ws, text)
    except Invalid as error:
        raise Invalid("overdue.not_a_choice", text=text) from error


def _describe(session: Session, tasks: Sequence[Task]) -> Iterator[str]:
    for task in tasks:
        id = click.style(task.id, fg="cyan")
        yield f"{id}  {printable(task.title)}  {describe_facts(session, task)}"
    yield session.say("overdue.how_to_choose" if tasks else "overdue.none")
