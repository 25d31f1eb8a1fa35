"""Measure how searching, deciding, exporting and the first change of a day grow with history."""

import random
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from datetime import datetime, timedelta
from itertools import count
from pathlib import Path

from backlog_growth import measure_refusals, measure_search
from harness import NOW, TENU, Row, environment, main, ratio, run_once, side_by_side, tenu
from vaults import WORDS, make_title

TASKS = ("I need to review the TOPIC.", "I need to send the TOPIC by next Friday.")
MIXED = (
    *TASKS,
    "Marc will check the TOPIC.",
    "Remind me to print the TOPIC tomorrow at 9am.",
    "Meeting about the TOPIC on 12 November at 3pm.",
    "Remember that the TOPIC is in the attic.",
    "Idea: a shorter TOPIC.",
)


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        young, old = Path(folder, "young"), Path(folder, "old")
        make_history(young, 1_000)
        make_history(old, 100_000)
        return [
            *measure_search(),
            *deciding(Path(folder, "tasks"), TASKS, "tasks", ("approve", "reject")),
            *deciding(Path(folder, "mixed"), MIXED, "tasks, events, facts and notes", ("approve",)),
            *first_add(old),
            *archiving(young, old),
            *measure_refusals(),
        ]


def home_of(vault: Path) -> Path:
    return Path(environment(vault)["TENU_HOME"])


def make_cards(vault: Path, wordings: Sequence[str], cards: int) -> None:
    """Repeat the cards of a real triage with other words, and keep the home to start again from."""
    vault.mkdir(parents=True)
    (vault / "Welcome.md").write_text("# Welcome\n")
    for wording in wordings:
        tenu(vault, "capture", wording)
    tenu(vault, "triage")
    rng = random.Random(0)
    with closing(sqlite3.connect(home_of(vault) / "state.sqlite3")) as db, db:
        real = db.execute("SELECT * FROM cards").fetchall()
        db.execute("DELETE FROM cards")
        for number in range(cards):
            topic = f"{' '.join(rng.choices(WORDS, k=3))} {number}"
            _, *columns = real[number % len(real)]
            row = [f"c{number:08x}"]
            row += [v.replace("TOPIC", topic) if isinstance(v, str) else v for v in columns]
            db.execute(f"INSERT INTO cards VALUES ({', '.join('?' * len(row))})", row)
    shutil.copytree(home_of(vault), f"{vault}-saved")


def deciding(folder: Path, wordings: Sequence[str], kinds: str, verbs: Sequence[str]) -> list[Row]:
    few, many = folder / "few", folder / "many"
    make_cards(few, wordings, 100)
    make_cards(many, wordings, 1_000)

    def decide(verb: str, vault: Path) -> float:
        for made in filter(Path.is_dir, vault.iterdir()):
            shutil.rmtree(made)
        shutil.rmtree(home_of(vault))
        shutil.copytree(f"{vault}-saved", home_of(vault))
        return run_once([TENU, verb, "--run", "run1"], environment(vault))[0]

    rows = []
    for verb in verbs:
        trials = {str(vault): lambda a=verb, b=vault: decide(a, b) for vault in (many, few)}
        times = side_by_side(trials, 3).values()
        rows.append((f"`{verb} --run`, 1,000 cards against 100: {kinds}", ratio(*times), "12×"))
        if verb == "approve":
            size = sum(file.stat().st_size for file in home_of(many).rglob("*.bak"))
            rows.append(("The backups of notes that the 1,000 leave", f"{size / 1e6:.2f} MB", ""))
    return rows


def make_history(vault: Path, receipts: int) -> None:
    """Repeat the receipts of a few real changes, at fifty a day up to yesterday."""
    vault.mkdir()
    rng = random.Random(0)
    for _ in range(2):
        added = tenu(vault, "add", make_title(rng))
        tenu(vault, "done", added["task_id"])
    with closing(sqlite3.connect(home_of(vault) / "state.sqlite3")) as db, db:
        real = db.execute("SELECT * FROM receipts").fetchall()
        first = datetime.fromisoformat(NOW) - timedelta(receipts / 50 + 1)
        db.execute("DELETE FROM receipts")
        for number in range(1, receipts + 1):
            _, finished, _, *rest = real[number % len(real)]
            at = f"{first + timedelta(number / 50):%Y-%m-%dT%H:%M:%S}+00:00"
            row = (number, finished, at, *rest)
            db.execute(f"INSERT INTO receipts VALUES ({', '.join('?' * len(row))})", row)


def first_add(vault: Path) -> list[Row]:
    """The later `add` is timed once the copy is there, so that the copying does not slow it."""
    home, days = home_of(vault), count(1)
    env, command = environment(vault), [TENU, "add", "Call the bank"]
    waits = []

    def first() -> float:
        now = datetime.fromisoformat(NOW) + timedelta(next(days))
        env["TENU_NOW"] = now.isoformat()
        seconds, ended = run_once(command, env)[0], time.perf_counter()
        while not (home / f"copies/state-{now.date()}.sqlite3").exists():
            if time.perf_counter() - ended > 60:
                raise SystemExit("the day's copy was not made")
            time.sleep(0.02)
        waits.append(time.perf_counter() - ended)
        return seconds

    times = side_by_side({"first": first, "later": lambda: run_once(command, env)[0]}, 7)
    size = (home / "state.sqlite3").stat().st_size / 1e6
    what = f"The day's first `add` against a later one, 100,000 receipts ({size:.0f} MB)"
    return [
        (what, ratio(*times.values()), "2×"),
        ("From its end to the day's copy, slowest of 7", f"{max(waits):.1f} s", ""),
    ]


def archiving(young: Path, old: Path) -> list[Row]:
    rows = []
    for verb, takes_file in (("export", False), ("backup", True), ("restore", True)):
        peaks = []
        for vault in (old, young):
            file = [f"{vault}.zip"] if takes_file else []
            peaks.append(run_once([TENU, verb, *file], environment(vault))[1])
        figure = f"{peaks[0] / peaks[1]:.2f}× ({peaks[0]:.0f} MB against {peaks[1]:.0f})"
        rows.append((f"Peak memory of `{verb}`, 100,000 receipts against 1,000", figure, "flat"))
    return rows


if __name__ == "__main__":
    main(__doc__, measure)
