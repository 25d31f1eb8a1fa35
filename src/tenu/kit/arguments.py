"""Read the dates, lengths and ids that people type as arguments."""

import re
from collections.abc import Callable
from datetime import date, time, timedelta
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tenu.core.errors import Invalid
from tenu.core.messages import MESSAGES
from tenu.core.text import fold
from tenu.index.task import SHORTEST_PREFIX
from tenu.when.clock_times import read_time
from tenu.when.lengths import read_length
from tenu.workspace import Workspace

Ids = tuple[str, ...]

if TYPE_CHECKING:
    from tenu.when.dates.finding import When

_WEEKDAYS = " ".join(MESSAGES["dates.long_weekdays"]).lower().split()


def _remember_day(ctx: click.Context, option: click.Parameter, value: str | None) -> None:
    ctx.obj.day = value or ctx.obj.day


# Kept in the session, so that it may stand before a subcommand or after it.
date_option = click.option(
    "--date", metavar="DATE", expose_value=False, callback=_remember_day, help="By default today."
)


def read_day(ws: Workspace, text: str | None) -> date:
    """Read a typed day. No text means today."""
    return ws.clock.today() if text is None else read_day_and_time(ws, text).date


def read_day_and_time(ws: Workspace, text: str) -> "When":
    """Read a typed day, with its time if it has one."""
    from tenu.kit.phrases import read_when

    return read_when(text, ws.clock.wall(), ws.conventions)


def read_past_day(ws: Workspace, text: str | None) -> date:
    """Read a typed day for a command that looks back: "monday" is the last Monday."""
    day = read_day(ws, text)
    ahead = (day - ws.clock.today()).days
    return day - timedelta(7) if 0 < ahead <= 7 and fold(text or "") in _WEEKDAYS else day


def read_days(ws: Workspace, text: str) -> tuple[date, date]:
    """Give the first day of a day, a week or a month, and the day after its last."""
    from tenu.when.spans import read_span

    if span := read_span(text, ws.clock.today()):
        return span
    day = read_day(ws, text)
    return day, day + timedelta(1)


def read_minutes(text: str, most: int | None = None) -> int:
    """Read a typed length, such as `1h30`, of at most `most` minutes."""
    minutes = 0 if text == "0" else read_length(text)
    if minutes is None or (most and minutes > most):
        raise Invalid("tasks.not_a_length", text=text)
    return minutes


def read_clock(text: str) -> time:
    """Read a typed time of day."""
    if (at := read_time(text.strip())) is None:
        raise Invalid("tasks.not_a_due_time", text=text)
    return at


def is_id(ws: Workspace, word: str) -> bool:
    """Tell whether a typed word names a task, and is not part of a phrase."""
    # Only the start of an id that mixes letters and digits: "2026" or "demain" may begin one too.
    if re.fullmatch(r"(?i:t-.+|.+\.md:\d+|(?=.*\d)(?=.*[a-z])[a-z0-9]{8})", word):
        return True
    exact = word.isalpha() or word.isdigit()
    pattern = word.lower() + ("" if exact or len(word) < SHORTEST_PREFIX else "*")
    known = "SELECT id FROM tasks UNION ALL SELECT id FROM former_tasks"
    return word.isalnum() and bool(
        ws.index.rows(f"SELECT 1 FROM ({known}) WHERE id GLOB ?", [pattern])
    )


def listening_options(port: int) -> Callable[[Any], Any]:
    """Return a decorator that gives a command the options of a server."""
    file = click.Path(exists=True, dir_okay=False, path_type=Path)
    options = (
        click.option("--port", type=click.IntRange(0, 65535), default=port, show_default=True),
        click.option("--host", default="127.0.0.1", show_default=True),
        click.option("--cert", type=file, help="A certificate, to serve HTTPS."),
        click.option("--key", type=file, help="Its private key."),
        click.option("--behind-proxy", is_flag=True, help="A proxy in front of Tenu serves HTTPS."),
    )
    return lambda command: reduce(lambda so_far, add: add(so_far), reversed(options), command)


def split_ids(ws: Workspace, words: Ids) -> tuple[Ids, str]:
    """Take the first word for an id, then those that can only be ids, and the rest for a phrase."""
    count = 1
    while count < len(words) and is_id(ws, words[count]):
        count += 1
    return words[:count], " ".join(words[count:])
