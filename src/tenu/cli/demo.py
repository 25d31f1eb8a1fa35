"""`tenu demo`: a sample vault, dated from today, and its plan."""

import re
import shlex
import tempfile
from datetime import date, timedelta
from importlib.resources import files
from pathlib import Path

import click

from tenu.actions.days import bring_up_day
from tenu.cli.session import Command, Session
from tenu.cli.timeline import draw_plan
from tenu.core.clock import make_clock
from tenu.core.home import user_config
from tenu.core.messages import Lang, Message
from tenu.core.settings import Settings, load_settings
from tenu.views.plans import current_plan

LAST_USEFUL_HOUR = 15


@click.command(cls=Command)
@click.pass_obj
def demo(session: Session) -> None:
    """Make a sample vault in a temporary folder, and plan its day."""
    own = load_settings(session.flags, user_config())
    folder = Path(tempfile.mkdtemp(prefix="tenu-demo-")).resolve()
    vault, home = folder / "vault", folder / "home"
    now = make_clock(own).wall()
    write_sample(vault, now.date(), own.lang)

    # Late in the day there would be little left to plan.
    morning = now.replace(hour=8, minute=30, second=0) if now.hour >= LAST_USEFUL_HOUR else None
    session.settings = Settings(vault, home, own.lang, own.tz, morning or own.now)
    bring_up_day(session.ws, now.date(), session.warn)
    plan = current_plan(session.ws, now.date())
    session.show(plan, lambda: draw_plan(plan, session.lang) if plan else ())
    click.echo(err=True)
    if morning:
        session.warn(Message("cli.demo_morning", at=morning), color="reset")
    flags = shlex.join(["--vault", str(vault), "--home", str(home)])
    session.warn(Message("cli.demo_next", flags=flags), color="reset")


def write_sample(vault: Path, today: date, lang: Lang) -> None:
    """The sample is one text: `=== path` starts a note, and `{+2}` is the day after tomorrow."""
    sample = files("tenu.cli").joinpath(f"sample_{lang}.txt").read_text("utf-8")
    dated = re.sub(r"\{([-+]\d+)\}", lambda days: str(today + timedelta(int(days[1]))), sample)
    for note in dated.split("=== ")[1:]:
        path, _, text = note.partition("\n")
        (vault / path).parent.mkdir(parents=True, exist_ok=True)
        (vault / path).write_text(text.rstrip() + "\n", "utf-8")
