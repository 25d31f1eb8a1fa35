"""Play five weeks of a freelancer with the installed command, and count what they cost."""

import asyncio
import os
import statistics
import subprocess
import tempfile
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import Any

from caldav_servers import run_radicale
from dovecot import run_dovecot
from harness import TENU, Row, environment, main
from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client
from month_life import Person, live

LANGUAGES = {"en": "English", "fr": "French"}


def play(lang: str, vault: Path) -> Person:
    with run_radicale() as radicale, run_dovecot() as dovecot, dovecot.new_account() as mailbox:
        calendars = radicale.new_account()
        settings = environment(vault) | {
            "TENU_LANG": lang,
            "TENU_AUTOMATIC": "true",
            "TENU_FIRST_RUN": "false",
            "TENU_CALDAV_PASSWORD": calendars.password,
            "TENU_IMAP_PASSWORD": mailbox.password,
            "SSL_CERT_FILE": os.fspath(dovecot.certificate),
            "PYTHON_KEYRING_BACKEND": "keyring.backends.null.Keyring",
        }

        def at(now: datetime) -> dict[str, str]:
            return settings | {"TENU_NOW": now.isoformat(), "TENU_TZ": str(now.tzinfo)}

        def run(now: datetime, arguments: list[str]) -> tuple[int, str, str]:
            done = subprocess.run([TENU, *arguments], env=at(now), capture_output=True, text=True)
            return done.returncode, done.stdout, done.stderr

        def call_tool(now: datetime, name: str, arguments: dict[str, Any]) -> None:
            asyncio.run(ask_as_an_agent(at(now), name, arguments))

        alex = Person(run, call_tool, vault, calendars, mailbox, lang)
        live(alex)
    return alex


async def ask_as_an_agent(env: dict[str, str], name: str, arguments: dict[str, Any]) -> None:
    server = StdioServerParameters(command=TENU, args=["mcp"], env=env)
    async with stdio_client(server) as streams, ClientSession(*streams) as session:
        await session.initialize()
        result = await session.call_tool(name, arguments)
    if result.is_error:
        raise SystemExit(f"the agent was refused: {result.content}")


def describe(language: str, alex: Person) -> list[Row]:
    kept = sum(promise.is_kept for promise in alex.promises.values())
    missed = ", ".join(name for name, promise in alex.promises.items() if not promise.is_kept)
    daily = [count.total() for count in alex.decisions.values()]
    kinds = sum(alex.decisions.values(), Counter[str]())
    return [
        (f"Deadlines kept, {language}", f"{kept} of {len(alex.promises)}. Missed: {missed}", ""),
        (f"Decisions on each day, {language}", " ".join(map(str, daily)), ""),
        (
            f"In all, {language}",
            f"{sum(daily)} in {len(daily)} days, median {statistics.median(daily):g}: "
            + ", ".join(f"{kind} {count}" for kind, count in kinds.most_common()),
            "",
        ),
    ]


def measure() -> list[Row]:
    rows = []
    for lang, language in LANGUAGES.items():
        with tempfile.TemporaryDirectory() as folder:
            vault = Path(folder, "vault")
            vault.mkdir()
            rows += describe(language, play(lang, vault))
    return rows


if __name__ == "__main__":
    main(__doc__, measure)
