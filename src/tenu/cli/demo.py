"""`tenu demo`: the app, on a sample vault that is dated from today."""

import json
import re
import shlex
import tempfile
import threading
from datetime import date, timedelta
from importlib.resources import files
from pathlib import Path

import click

from tenu.agents.queries import backlog_of
from tenu.backlog.commands import apply_command
from tenu.cli.server import sign_in_link
from tenu.core.clock import make_clock
from tenu.core.config import write_setting
from tenu.core.home import CONFIG, user_config
from tenu.core.saying import Lang, Message
from tenu.core.settings import Settings, load_settings
from tenu.door.submitting import submit
from tenu.inbox.actions.captures import Capture
from tenu.inbox.procedures import triage_inbox
from tenu.kit.session import Command, Session
from tenu.plan.commands.timeline import draw_plan
from tenu.plan.days import bring_up_day
from tenu.plan.queries.day import current_plan
from tenu.workspace import Workspace

LAST_USEFUL_HOUR = 15


@click.command(cls=Command)
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, a free one.")
@click.option("--no-serve", is_flag=True, help="Only print the plan, as --json does.")
@click.pass_obj
def demo(session: Session, port: int, no_serve: bool) -> None:
    """Open the app on a sample vault, made in a temporary folder."""
    own = load_settings(session.flags, user_config())
    folder = Path(tempfile.mkdtemp(prefix="tenu-demo-")).resolve()
    vault, home = folder / "vault", folder / "home"
    clock = make_clock(own)
    now = clock.wall()
    captures = write_sample(vault, now.date(), own.lang)

    # Late in the day there would be little left to plan.
    morning = now.replace(hour=8, minute=30, second=0) if now.hour >= LAST_USEFUL_HOUR else None
    backlog = home / "backlog"
    session.settings = Settings(vault, home, own.lang, own.tz, morning or own.now, backlog=backlog)
    bring_up_day(session.ws, now.date(), session.warn)
    _fill_inbox(session.ws, captures)
    _fill_backlog(session.ws)
    write_setting(home / CONFIG, "lang", own.lang)
    write_setting(home / CONFIG, "backlog", str(backlog))
    plan = current_plan(session.ws, now.date())
    session.show(plan, lambda: draw_plan(plan, session.lang) if plan else ())
    click.echo(err=True)
    if morning:
        session.warn(Message("cli.demo_morning", at=morning), color="reset")
    flags = shlex.join(["--vault", str(vault), "--home", str(home)])
    session.warn(Message("cli.demo_next", flags=flags), color="reset")
    if not (no_serve or session.json):
        _serve(session, port, vault=vault, home=home, tz=clock.zone.key, now=morning or own.now)


def write_sample(vault: Path, today: date, lang: Lang) -> list[str]:
    """Write the sample vault, and return its captures.

    The sample is one text: `=== path` starts a note, and `{+2}` is the day after tomorrow.

    The lines before the first note are captures, which this gives back.
    """
    sample = files("tenu.cli").joinpath(f"sample_{lang}.txt").read_text("utf-8")
    dated = re.sub(
        r"\{([-+]\d+):?(.*?)\}", lambda day: format(today + timedelta(int(day[1])), day[2]), sample
    )
    captures, *notes = dated.split("=== ")
    for note in notes:
        path, _, text = note.partition("\n")
        (vault / path).parent.mkdir(parents=True, exist_ok=True)
        (vault / path).write_text(text.rstrip() + "\n", "utf-8")
    return captures.strip().splitlines()


def _fill_inbox(ws: Workspace, captures: list[str]) -> None:
    """The first is triaged, so that there are cards to decide."""
    items = [submit(ws, Capture(text)).details["item"] for text in captures]
    triage_inbox(ws, items[:1])


def _fill_backlog(ws: Workspace) -> None:
    sample = json.loads(files("tenu.cli").joinpath("sample_backlog.json").read_text("utf-8"))
    with backlog_of(ws, writing=True) as backlog:
        backlog.session = "agent"
        apply_command(backlog, "batch", {"tasks": sample[ws.lang]})


def _serve(session: Session, port: int, **flags: object) -> None:
    from tenu.api.serving import Server

    server = Server({k: str(value) for k, value in flags.items() if value}, "127.0.0.1", port)
    link = sign_in_link(session, server.url)
    click.echo(session.say("server.serving", link=link))
    session.close()
    if session.interactive:
        # Some launchers return only once the browser has closed.
        threading.Thread(target=click.launch, args=(link,), daemon=True).start()
    server.run()
