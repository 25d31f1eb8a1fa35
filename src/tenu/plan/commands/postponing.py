"""`tenu postpone`."""

import click

from tenu.core.text import fold
from tenu.kit.arguments import Ids, read_day_and_time, split_ids
from tenu.kit.session import Command, Session
from tenu.plan.actions.postponing import PostponeTasks
from tenu.tasks.actions.setting_aside import ShelveTasks


@click.command(cls=Command)
@click.argument("words", nargs=-1, required=True, metavar="IDS... WHEN")
@click.option("--deadline", is_flag=True, help="Move the due date too.")
@click.pass_obj
def postpone(session: Session, words: Ids, deadline: bool) -> None:
    """Schedule tasks for another day.

    WHEN is a phrase such as "friday", "dans 3 jours", "2026-10-12" or "someday".
    """
    ids, phrase = split_ids(session.ws, words)
    if not phrase:
        raise click.UsageError(session.say("cli.when_missing"))
    if fold(phrase) in ("someday", "some day", "un jour"):
        session.act(ShelveTasks(ids))
    else:
        when = read_day_and_time(session.ws, phrase)
        session.act(PostponeTasks(ids, when.date, when.time, deadline, when.part))
