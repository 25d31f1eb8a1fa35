"""Ask what to do with a phrase that could not be read whole."""

import shlex
from collections.abc import Sequence

import click

from tenu.core.saying import Message
from tenu.core.text import printable
from tenu.kit.session import Session
from tenu.tasks.actions.writing import AddTask, describe_task
from tenu.tasks.doubts import Doubt, UnclearPhrase
from tenu.tasks.phrase import NewTask, study_phrase


def clarify(session: Session, text: str, keep: Sequence[str]) -> AddTask:
    """Ask until the phrase is clear. With nobody to ask, refuse it, and name the flags to use."""
    ws = session.ws
    while True:
        reading = study_phrase(text, ws.clock.wall(), ws.conventions, keep=keep)
        doubt = reading.doubt
        if doubt is None:
            return AddTask(**vars(reading.task))
        if not session.interactive:
            remedy = Message("tasks.keep_by_flag", words=shlex.quote(doubt.words))
            raise UnclearPhrase(doubt, remedy)
        kept = study_phrase(text, ws.clock.wall(), ws.conventions, keep=[*keep, doubt.words])
        offers = [reading.task] if doubt.may_be_meant else []
        offers += [] if kept.doubt else [kept.task]
        offers = list(dict.fromkeys([*offers, NewTask(reading.text)]))
        answer = _ask(session, doubt, offers, may_keep=kept.doubt is not None)
        if isinstance(answer, NewTask):
            return AddTask(**vars(answer))
        if answer == "keep":
            keep = [*keep, doubt.words]
        else:
            text = click.prompt(session.say("tasks.ask_phrase"))


def _ask(session: Session, doubt: Doubt, offers: list[NewTask], *, may_keep: bool) -> NewTask | str:
    """Return the task that was chosen, or else "keep" or "retype"."""
    choices: dict[NewTask | str, Message] = {"retype": Message("tasks.choice_retype")}
    if may_keep:
        choices["keep"] = Message("tasks.choice_keep", words=doubt.words)
    for task in offers:
        what = describe_task(task, session.ws)
        key = "tasks.choice_add_with" if what else "tasks.choice_add"
        choices[task] = Message(key, title=task.title, what=what)
    choices["cancel"] = Message("tasks.choice_cancel")
    session.warn(doubt.cause)
    for number, choice in enumerate(choices.values(), start=1):
        click.echo(printable(f"  {number}. {choice.text(session.lang)}"))
    numbers = click.IntRange(1, len(choices))
    chosen: int = click.prompt(session.say("tasks.choose_reading"), 1, type=numbers)
    answer = list(choices)[chosen - 1]
    if answer == "cancel":
        raise click.Abort
    return answer
