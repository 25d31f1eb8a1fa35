"""The commands that change tasks."""

from collections.abc import Callable
from typing import Any

import click

from tenu.core.errors import Invalid
from tenu.core.text import fold
from tenu.index.values import read_energy, read_priority
from tenu.kit.arguments import Ids, read_clock, read_day, read_day_and_time, read_minutes, split_ids
from tenu.kit.session import Command, Session
from tenu.tasks.actions.setting_aside import ShelveTasks, WaitTasks
from tenu.tasks.actions.status import (
    BlockTasks,
    CancelTasks,
    CompleteTasks,
    ReopenTasks,
    StartTasks,
)
from tenu.tasks.actions.writing import EditTasks
from tenu.tasks.date_roles import find_dates, settle_timing
from tenu.workspace import Workspace

_ids = click.argument("ids", nargs=-1, required=True)
_NOTHING = ("", "none", "aucun", "aucune")


@click.command(cls=Command)
@_ids
@click.pass_obj
def done(session: Session, ids: Ids) -> None:
    """Complete tasks."""
    session.act(CompleteTasks(ids))


@click.command(cls=Command)
@_ids
@click.pass_obj
def start(session: Session, ids: Ids) -> None:
    """Mark tasks as in progress."""
    session.act(StartTasks(ids))


@click.command(cls=Command)
@_ids
@click.option("--once", is_flag=True, help="Skip this occurrence, and keep the series.")
@click.pass_obj
def cancel(session: Session, ids: Ids, once: bool) -> None:
    """Cancel tasks. Their lines stay.

    A task that repeats ends, unless --once is given.
    """
    session.act(CancelTasks(ids, once))


@click.command(cls=Command)
@_ids
@click.pass_obj
def reopen(session: Session, ids: Ids) -> None:
    """Reopen closed or blocked tasks."""
    session.act(ReopenTasks(ids))


@click.command(cls=Command)
@click.argument("words", nargs=-1, required=True, metavar="IDS... [REASON]")
@click.pass_obj
def block(session: Session, words: Ids) -> None:
    """Mark tasks as blocked, and say why."""
    session.act(BlockTasks(*split_ids(session.ws, words)))


@click.command(cls=Command)
@click.argument("words", nargs=-1, required=True, metavar="IDS... WHO")
@click.option("--clear", is_flag=True, help="End the wait.")
@click.pass_obj
def wait(session: Session, words: Ids, clear: bool) -> None:
    """Mark tasks as waiting on someone."""
    ids, who = (words, None) if clear else split_ids(session.ws, words)
    if not (clear or who):
        raise click.UsageError(session.say("cli.who_missing"))
    session.act(WaitTasks(ids, who))


@click.command(cls=Command)
@_ids
@click.option("--clear", is_flag=True, help="Bring them back.")
@click.pass_obj
def someday(session: Session, ids: Ids, clear: bool) -> None:
    """Keep tasks, but out of every plan."""
    session.act(ShelveTasks(ids, not clear))


@click.command(cls=Command)
@_ids
@click.option("--title")
@click.option("--due", help="The deadline: a date, with a time if the task is fixed there.")
@click.option("--by", "end_by", metavar="TIME", help="The time to end by, on the due date.")
@click.option("--time", "due_time", metavar="TIME", help="The time to start.")
@click.option("--window", help="morning, afternoon, evening or 14:00-16:00.")
@click.option("--scheduled", metavar="DATE", help="The day to do it, with a time or a window.")
@click.option("--start", metavar="DATE", help="Not before this day.")
@click.option("--estimate", "--est", "estimate_min", metavar="LENGTH")
@click.option("--left", "left_min", metavar="LENGTH", help="What remains of the estimate.")
@click.option("--priority", help="highest, high, medium, low or lowest.")
@click.option("--context")
@click.option("--energy", help="high or low.")
@click.option("--project")
@click.option("--goal")
@click.option("--for", "owed_to", metavar="NAME", help="Whom it was promised to.")
@click.option("--repeat", metavar="RULE", help='Such as "every week" or "3 times a week".')
@click.pass_obj
def edit(session: Session, /, ids: Ids, title: str | None, **options: str | None) -> None:
    """Change the title or the fields of tasks.

    The value "none" removes a field.
    """
    ws = session.ws
    readers: dict[str, Callable[[str], object]] = {
        **dict.fromkeys(("due", "scheduled", "start"), lambda text: read_day(ws, text)),
        **dict.fromkeys(("estimate_min", "left_min"), read_minutes),
        **dict.fromkeys(("due_time", "end_by"), read_clock),
        "priority": read_priority,
        "energy": read_energy,
    }
    given = {name: text for name, text in options.items() if text is not None}
    clear: Any = tuple(name for name, text in given.items() if fold(text) in _NOTHING)
    values: dict[str, Any] = {n: readers.get(n, str)(t) for n, t in given.items() if n not in clear}
    for name, value in values.items():
        if value is None:
            raise Invalid(f"tasks.not_a_{name}", text=given[name])
    for name in ("due", "scheduled"):
        if name in values:
            implied = _read_time_of_day(ws, name, given[name])
            values |= {key: value for key, value in implied.items() if value and key not in given}
    session.act(EditTasks(ids, title, clear=clear, **values))


def _read_time_of_day(ws: Workspace, name: str, text: str) -> dict[str, object]:
    """Return what a typed date says besides its day, as in "tomorrow morning"."""
    dates = find_dates(text, ws.clock.wall(), ws.conventions)
    timing = settle_timing(dates, ws.clock.today())
    if timing.window or (timing.end_by and name == "due"):
        return {"window": timing.window, "end_by": timing.end_by}
    return {"due_time": read_day_and_time(ws, text).time}
