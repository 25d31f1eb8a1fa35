"""Go through the long-overdue tasks at a terminal, with one key for each."""

import time
from collections.abc import Collection, Sequence
from datetime import date

import click

from tenu.core.errors import TenuError
from tenu.core.plain import to_plain
from tenu.core.text import printable
from tenu.door.queue import decide
from tenu.index.task import Task
from tenu.kit.arguments import read_day
from tenu.kit.keys import read_key
from tenu.kit.session import Session
from tenu.tasks.actions.overdue import Choice, SettleOverdue, require_ahead
from tenu.tasks.overdue import list_long_overdue
from tenu.tasks.targets import name_day

_CHOICES = ("keep", "redate", "someday", "drop")
_MOVES = ("next", "back", "rest", "quit")
"""With the choices, in the order of the message `overdue.keys`."""


def go_through(session: Session, card_id: str | None = None) -> None:
    """Ask about each task, then make all the choices as one change.

    Nothing is written before the end, so an interruption changes nothing.
    """
    ws, started = session.ws, time.monotonic()
    tasks = list_long_overdue(ws)
    choices = _ask_about_each(session, tasks)
    ws.index.refresh()
    action = SettleOverdue.from_choices(choices)
    if card_id is None or len(choices) < len(tasks):
        session.act(action)  # The card stays for the tasks that were passed over.
        return
    corrections = {name: value for name, value in to_plain(action).items() if value}
    seconds = time.monotonic() - started
    receipt = decide(ws, card_id, approve=True, corrections=corrections, seconds=seconds)
    session.show(receipt, lambda: session.describe(receipt))


def describe_facts(session: Session, task: Task) -> str:
    """Return, dimmed, what helps to decide on a task: its deadline, its rule and its place."""
    due = _name_choice(session, task.due) if task.due else None
    facts = filter(None, (due, task.repeat, task.source))
    return click.style(printable(" · ".join(facts)), dim=True)


def _ask_about_each(session: Session, tasks: Sequence[Task]) -> dict[str, Choice]:
    choices: dict[str, Choice] = {}
    position = 0
    if tasks:
        click.echo(session.say("overdue.ask"))
    while position < len(tasks):
        task = tasks[position]
        place = f"[{position + 1}/{len(tasks)}]"
        click.echo(f"{place} {printable(task.title)}  {describe_facts(session, task)}")
        answer = _read_key(session, (*_CHOICES, *_MOVES))
        if answer == "quit":
            break
        if answer == "back":
            position = max(position - 1, 0)
            continue
        concerned = tasks[position : position + 1]
        if answer == "rest":
            concerned = tasks[position:]
            click.echo(session.say("overdue.ask_rest", n=len(concerned)))
            answer = _read_key(session, (*_CHOICES, "back"))
        if answer == "next":
            choices.pop(task.id, None)
            position += 1
            continue
        choice = _complete_choice(session, answer)
        if choice:
            choices |= {each.id: choice for each in concerned}
            position += len(concerned)
            click.secho(f"  → {_name_choice(session, choice)}", fg="green")
    return choices


def _read_key(session: Session, allowed: Collection[str]) -> str:
    return read_key(session, "overdue.keys", (*_CHOICES, *_MOVES), allowed)


def _complete_choice(session: Session, answer: str) -> Choice | None:
    """Return `None` if the person goes back, or gives no date."""
    match answer:
        case "keep" | "someday" | "drop":
            return answer
        case "redate":
            return _ask_date(session)
    return None


def _ask_date(session: Session) -> date | None:
    while True:
        text = click.prompt(session.say("overdue.ask_date"), "", show_default=False).strip()
        if not text:
            return None
        try:
            day = read_day(session.ws, text)
            require_ahead(day, session.ws.clock.today())
        except TenuError as error:
            session.warn(error.message, "red")
        else:
            return day


def _name_choice(session: Session, choice: Choice) -> str:
    if isinstance(choice, date):
        return session.say("tasks.has_due", value=name_day(choice, session.ws))
    return session.say(f"overdue.choice_{choice}")
