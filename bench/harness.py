"""Run commands, time them side by side, and print the figures."""

import argparse
import inspect
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

Row = tuple[str, str, str]
"""What was measured, the figure, and its target."""

TENU = str(Path(sys.executable).with_name("tenu"))
FLOOR = [sys.executable, "-c", "import sqlite3, argparse, json"]
NOW = "2026-10-09T08:00"


def environment(vault: Path) -> dict[str, str]:
    """Leave out the person's own settings, and let Python keep its bytecode, as when installed."""
    own = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("TENU_") and name != "PYTHONDONTWRITEBYTECODE"
    }
    return own | {
        "XDG_CONFIG_HOME": f"{vault}-config",
        "TENU_VAULT": str(vault),
        "TENU_HOME": f"{vault}-home",
        "TENU_TZ": "America/Toronto",
        "TENU_LANG": "en",
        "TENU_AUTOMATIC": "false",
        "TENU_DESKTOP": "false",
        "TENU_NOW": NOW,
    }


def tenu(vault: Path, *arguments: str) -> Any:
    command = [TENU, *arguments, "--json"]
    done = subprocess.run(command, env=environment(vault), capture_output=True, check=True)
    return json.loads(done.stdout)


def run_once(command: Sequence[str], env: Mapping[str, str]) -> tuple[float, float]:
    """Give the seconds that a process took, and its peak memory in MB."""
    started = time.perf_counter()
    with subprocess.Popen(
        command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as p:
        _, status, usage = os.wait4(p.pid, 0)
    if status:
        raise SystemExit(f"failed: {command}")
    return time.perf_counter() - started, usage.ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )


def side_by_side(trials: Mapping[str, Callable[[], float]], rounds: int) -> dict[str, float]:
    """Take turns, so that a busy moment falls on all alike, and give each trial's median."""
    times = [{name: trial() for name, trial in trials.items()} for _ in range(rounds)]
    return {name: statistics.median(turn[name] for turn in times) for name in trials}


def ratio(seconds: float, base: float) -> str:
    return f"{seconds / base:.2f}× ({seconds * 1000:,.0f} ms against {base * 1000:,.0f})"


def print_rows(rows: Sequence[Row]) -> None:
    for row in [("What", "Measured", "Target"), ("---",) * 3, *rows]:
        print(f"| {' | '.join(row)} |")


def main(description: str | None, measure: Callable[..., list[Row]]) -> None:
    parser = argparse.ArgumentParser(description=description)
    for name in inspect.signature(measure).parameters:
        parser.add_argument(name, type=Path)
    print_rows(measure(**vars(parser.parse_args())))
