"""`tenu service install`: keep `tenu serve` running, under systemd or launchd."""

import os
import plistlib
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from tenu.core.errors import TenuError
from tenu.core.files import write_durably
from tenu.kit.session import Group, Session
from tenu.workspace import vault_and_home

LABEL = "org.tenu.serve"


@click.group(cls=Group)
def service() -> None:
    """Run the server at each login."""


@service.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8377, show_default=True)
@click.pass_obj
def install(session: Session, port: int) -> None:
    """Write a systemd user unit or a launchd agent, and say how to start it."""
    vault, home = vault_and_home(session.settings)
    flags = ["--no-link", f"--port={port}", f"--vault={vault}", f"--home={home}"]
    command = [sys.executable, "-m", "tenu", "serve", *flags]
    if sys.platform == "darwin":
        path, data = Path.home() / f"Library/LaunchAgents/{LABEL}.plist", write_agent(command)
        start = f"launchctl bootstrap gui/{os.getuid()} {shlex.quote(str(path))}"
    elif sys.platform == "linux":
        config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
        path, data = config / "systemd/user/tenu.service", write_unit(command)
        start = "systemctl --user daemon-reload && systemctl --user enable --now tenu"
    else:
        raise TenuError("schedule.no_service")
    write_durably(path, data)
    session.show(
        {"path": path, "start": start},
        lambda: [session.say("schedule.service_written", path=path), f"  {start}"],
    )


def write_agent(command: Sequence[str]) -> bytes:
    """Return the launchd agent that runs a command at login."""
    agent = {"Label": LABEL, "ProgramArguments": [*command], "RunAtLoad": True}
    return plistlib.dumps(agent | {"KeepAlive": {"SuccessfulExit": False}, "ThrottleInterval": 30})


def write_unit(command: Sequence[str]) -> bytes:
    """Return the systemd user unit that runs a command at login.

    systemd reads specifiers, variables and C escapes, even within quotes.
    """
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "%": "%%", "$": "$$"})
    line = " ".join(f'"{word.translate(escapes)}"' for word in command)
    return (
        f"[Unit]\nDescription=Tenu\n\n[Service]\nExecStart={line}\nRestart=on-failure\nRestartSec=30\n\n"
        "[Install]\nWantedBy=default.target\n"
    ).encode()
