"""`tenu tasks`."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Any

import click

from tenu.core.saying import format_day, format_duration
from tenu.index.task import CLOSED, Task
from tenu.kit.session import Command, Session
from tenu.tasks.finding import TaskFilter, count_tasks, list_tasks
from tenu.tasks.series import current_day
from tenu.tasks.wording import describe_progress, describe_window

SHOWN_TO_PEOPLE = 50


@click.command(cls=Command)
@click.argument("words", nargs=-1)
@click.option("--today", is_flag=True, help="Due today, scheduled by today, or in progress.")
@click.option("--due", is_flag=True, help="Due today.")
@click.option("--overdue", is_flag=True, help="Past their due date.")
@click.option("--upcoming", is_flag=True, help="Due or scheduled in the next 14 days.")
@click.option("--project", help="Of this project.")
@click.option("--context", help="With this context.")
@click.option("--tag", help="With this tag, or one nested under it.")
@click.option("--waiting", is_flag=True, help="Waiting on someone.")
@click.option("--someday", is_flag=True, help="Put off to some day.")
@click.option("--dormant", is_flag=True, help="Undated, in old daily and meeting notes.")
@click.option("--all", is_flag=True, help="Closed and dormant ones too.")
@click.option("--limit", type=click.IntRange(1, 10**9), help="At most this many.")
@click.pass_obj
def tasks(session: Session, /, words: tuple[str, ...], limit: int | None, **options: Any) -> None:
    """List tasks, the most pressing first.

    WORDS must all be in the title.
    """
    when: Any = tuple(name for name in ("today", "due", "overdue", "upcoming") if options.pop(name))
    wanted, ws = TaskFilter(when=when, words=" ".join(words), **options), session.ws
    limit = limit or (-1 if session.json or wanted.all else SHOWN_TO_PEOPLE)
    found = list_tasks(ws.index, ws.clock.today(), wanted, limit, ignored=ws.profile().ignored)
    session.show(found, lambda: _describe(session, wanted, found))
    session.warn_of_problems()


def _describe(session: Session, wanted: TaskFilter, found: list[Task]) -> Iterator[str]:
    from tenu.kit.tables import lay_out

    index, today = session.ws.index, session.ws.clock.today()
    if found:
        rows = (_row(session, task, today) for task in found)
        yield from lay_out(session.say("cli.task_heads"), rows, wrapped=(2, 4, 5))
    else:
        yield session.say("cli.no_tasks")
    total = count_tasks(index, today, wanted, ignored=session.ws.profile().ignored)
    if total > len(found):
        yield session.say("cli.some_of", shown=len(found), total=total)
    hides_dormant = not (wanted.all or wanted.dormant or wanted.words or wanted.waiting)
    if hides_dormant and (dormant := count_tasks(index, today, replace(wanted, dormant=True))):
        yield click.style(session.say("cli.dormant_hidden", n=dormant), dim=True)


def _caught_up(task: Task, today: date) -> Task:
    """Return a habit that was missed as standing on the day of its open occurrence."""
    day = current_day(task, today) if task.habit else None
    if day is None or (task.due and task.scheduled):
        return task
    return replace(task, due=day) if task.due else replace(task, scheduled=day)


def _row(session: Session, task: Task, today: date) -> list[str | tuple[str, str]]:
    closed = task.status in CLOSED
    task = task if closed else _caught_up(task, today)
    late = task.due is not None and task.due < today and not (closed or task.habit or task.someday)
    due = format_day(task.due, session.lang) if task.due else ""
    due += f" {task.due.year}" if task.due and task.due.year != today.year else ""
    starts_on_due = bool(task.due and not task.scheduled)
    due += f" {task.due_time:%H:%M}" if task.due_time and starts_on_due else ""
    due += f" {session.say('tasks.has_end_by', value=task.end_by)}" if task.end_by else ""
    starts_at = None if starts_on_due else task.due_time
    details = (
        task.priority and session.say(f"reasons.priority_{task.priority}"),
        task.estimate_min and format_duration(task.estimate_min),
        task.spent_min and session.say("tasks.has_spent_min", value=task.spent_min),
        task.scheduled and session.say("tasks.has_scheduled", value=task.scheduled),
        starts_at and session.say("tasks.has_due_time", value=starts_at),
        task.window and describe_window(task.window).text(session.lang),
        task.context and f"@{task.context}",
        task.waiting and session.say("tasks.has_waiting", value=task.waiting),
        task.owed_to and session.say("tasks.has_owed_to", value=task.owed_to),
        task.repeat,
        task.progress and describe_progress(task.progress).text(session.lang),
        task.someday and session.say("reasons.count_someday"),
        task.hint and session.say("reasons.hint", day=task.hint),
    )
    return [
        (task.id, "cyan"),
        f"[{task.mark}]",
        (task.title, "dim" if closed else ""),
        (due.strip(), "red" if late else ""),
        (", ".join(str(detail) for detail in details if detail), "dim"),
        (task.project or task.path[:-3], "dim"),
    ]
