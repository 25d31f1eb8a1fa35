"""`tenu timer`, `tenu spent` and `tenu time`."""

import sys
from collections.abc import Iterator
from typing import get_args

import click

from tenu.core.errors import Invalid
from tenu.core.saying import format_duration, joined
from tenu.core.text import fold, printable
from tenu.door.receipts import Receipt
from tenu.door.submitting import submit
from tenu.kit.arguments import date_option, read_minutes
from tenu.kit.session import Command, Session
from tenu.when.clock_times import DAY_MINUTES
from tenu.worklog.actions import RecordTime, StartTimer, StopTimer
from tenu.worklog.queries import Timers, read_timers, read_timesheet
from tenu.worklog.spans import read_day_gone, read_past_span
from tenu.worklog.timers import ask_length
from tenu.worklog.timesheet import Grouping, Timesheet
from tenu.worklog.totals import ask_what_is_left
from tenu.worklog.wording import describe_running, describe_span, name_group

LONGEST_BAR = 24


@click.command(cls=Command)
@click.argument("words", nargs=-1, metavar="[ID | stop [LENGTH] | correct LENGTH]")
@click.pass_obj
def timer(session: Session, words: tuple[str, ...]) -> None:
    """Time a task, or show the timer.

    \b
    tenu timer ID             start, and stop any other
    tenu timer stop           record the time
    tenu timer stop 40m       record this instead; 0 records nothing
    tenu timer correct 1h30   say how long you worked under a forgotten timer
    """
    if not words:
        timers = read_timers(session.ws)
        lines = [*describe_timers(session, timers)]
        session.show(timers, lambda: lines or [session.say("time.no_timer")])
        return
    verb, length = fold(words[0]), " ".join(words[1:])
    if verb == "stop":
        _stop(session, read_minutes(length) if length else None)
    elif verb == "correct" and length:
        forgotten = read_timers(session.ws).forgotten
        if not forgotten:
            raise Invalid("time.none_forgotten")
        _act(session, StopTimer(read_minutes(length), forgotten[0].id))
    elif verb == "start" and len(words) == 2:
        _act(session, StartTimer(words[1]))
    elif length or verb in ("start", "correct"):
        raise click.UsageError(session.say("time.timer_usage"))
    else:
        _act(session, StartTimer(words[0]))


@click.command(cls=Command)
@click.argument("id")
@click.argument("length", nargs=-1, required=True)
@date_option
@click.pass_obj
def spent(session: Session, id: str, length: tuple[str, ...]) -> None:
    """Record time that you spent on a task, such as 40m or 1h30."""
    day = read_day_gone(session.ws, session.day) if session.day else None
    _act(session, RecordTime(id, read_minutes(" ".join(length)), day))


@click.command(cls=Command)
@click.argument("span", nargs=-1)
@click.option("--from", "since", metavar="DATE", help="The first day.")
@click.option("--to", "until", metavar="DATE", help="The last day.")
@click.option("--by", type=click.Choice(get_args(Grouping)), help="By default, by project.")
@click.option("--project", help="Only this project.")
@click.option("--context", help="Only this context.")
@click.option("--csv", "as_csv", is_flag=True, help="Each sitting or, with --by, each total.")
@click.pass_obj
def time(
    session: Session,
    span: tuple[str, ...],
    since: str | None,
    until: str | None,
    by: Grouping | None,
    project: str | None,
    context: str | None,
    as_csv: bool,
) -> None:
    """Show where your time went: by default, this week.

    \b
    tenu time yesterday --by task
    tenu time last month --project Site
    tenu time 2026-09-01..2026-10-15 --csv > time.csv
    """
    ws = session.ws
    first, last = read_past_span(ws, " ".join(span)) if span else (None, None)
    if since:
        first = read_past_span(ws, since)[0]
    if until:
        last = read_past_span(ws, until)[1]
    sheet = read_timesheet(ws, first, last, by or "project", project, context)
    if as_csv and not session.json:
        from tenu.worklog.spreadsheet import write_csv

        # As bytes, which no system re-encodes or gives other line ends.
        sys.stdout.buffer.write(write_csv(sheet, session.lang, grouped=by is not None))
    else:
        session.show(sheet, lambda: _draw(session, sheet))
    for problem in sheet.problems:
        session.warn(joined(problem))
    for forgotten in read_timers(ws).forgotten:
        session.warn(joined(ask_length(forgotten), session.say("time.to_correct")))


def describe_timers(session: Session, timers: Timers) -> Iterator[str]:
    """Return the lines that show the running timer, and each question with how to answer it."""
    if timers.running:
        yield printable(describe_running(timers.running).text(session.lang))
    questions = [joined(ask_length(each)) for each in timers.forgotten]
    if questions:
        questions[0] = joined(questions[0], session.say("time.to_correct"))
    for task in timers.overruns:
        questions.append(
            joined(ask_what_is_left(task), session.say("time.to_say_left", id=task.id))
        )
    for question in questions:
        yield click.style(printable(question.text(session.lang)), fg="yellow")


def prompt_minutes(session: Session, question: str, default: str = "") -> int | None:
    """Ask for a length until one can be read. No answer, or a dash, gives `None`."""
    while True:
        typed = click.prompt(printable(question), default, show_default=bool(default)).strip()
        if typed in ("", "-"):
            return None
        try:
            return read_minutes(typed, DAY_MINUTES)
        except Invalid as error:
            session.warn(error.message)


def _stop(session: Session, minutes: int | None) -> None:
    timers = read_timers(session.ws)
    if minutes is None and session.interactive and timers.forgotten and not timers.running:
        forgotten = timers.forgotten[-1]
        minutes = prompt_minutes(session, ask_length(forgotten).text(session.lang))
        _act(session, StopTimer(minutes, forgotten.id))
    else:
        _act(session, StopTimer(minutes))


def _act(session: Session, action: object) -> None:
    receipt = submit(session.ws, action)
    session.show(receipt, lambda: [*session.describe(receipt), *_list_hints(session, receipt)])


def _list_hints(session: Session, receipt: Receipt) -> Iterator[str]:
    """A receipt asks in words that suit every surface. These say what to type in answer."""
    timers = read_timers(session.ws)
    if timers.forgotten and ask_length(timers.forgotten[0]).text(session.lang) in receipt.summary:
        yield session.say("time.to_correct")
    for task in timers.overruns:
        if ask_what_is_left(task).text(session.lang) in receipt.summary:
            yield session.say("time.to_say_left", id=task.id)


def _draw(session: Session, sheet: Timesheet) -> Iterator[str]:
    yield click.style(describe_span(sheet).text(session.lang), bold=True)
    if not sheet.groups:
        yield session.say("time.empty")
        return
    from tenu.kit.tables import Cell, lay_out

    most = max(group.minutes for group in sheet.groups)
    rows: list[list[Cell]] = []
    for group in sheet.groups:
        name = name_group(group, sheet.by).text(session.lang)
        bar = "█" * max(round(LONGEST_BAR * group.minutes / most), 1)
        rows.append([name, format_duration(group.minutes), (bar, "cyan")])
    yield from lay_out(
        f"{session.say(f'time.by_{sheet.by}')}|{session.say('time.time')}|", rows, [0]
    )
