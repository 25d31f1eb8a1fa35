"""Time Today after an edit at two sizes, and how soon the server follows the vault."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

import httpx
from harness import TENU, Row, environment, main, ratio, side_by_side, tenu
from vaults import make_vault

from tenu.cli.demo import write_sample

EDITS = 40
IDLE_SECONDS = 120
CHANGED_AT_ONCE = 2_000


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small"), Path(folder, "large")
        with serving(small, 1_000) as few, serving(large, 10_000) as many:
            turns = [(edit(few, small, n), edit(many, large, n)) for n in range(EDITS)]
            todays = [[turn[size][0] for turn in turns] for size in (1, 0)]
            shown = [turn[1][1] for turn in turns]
            checks = side_by_side({"many": lambda: check(many), "few": lambda: check(few)}, 5)
            picked, seconds = change_many(many, large)
    return [
        *measure_idle(),
        (
            "`/api/today` after an edit, 100,000 tasks against 10,000",
            ratio(*map(statistics.median, todays)),
            "3×",
        ),
        (
            "Its 95th percentile at 100,000 tasks",
            f"{percentile(todays[0]) * 1000:.0f} ms",
            "300 ms",
        ),
        ("The check of the plan that follows it, at those sizes", ratio(*checks.values()), ""),
        (f"From an edit to the API, slowest of {EDITS}", f"{max(shown) * 1000:.0f} ms", "500 ms"),
        (
            "Files changed at once and picked up",
            f"{picked:,} of {CHANGED_AT_ONCE:,}, in {seconds:.1f} s",
            "all",
        ),
    ]


def measure_idle() -> list[Row]:
    """On the demo's vault and the real clock, once the morning's jobs have run."""
    with tempfile.TemporaryDirectory() as folder:
        write_sample(vault := Path(folder, "vault"), date.today(), "en")
        env = environment(vault) | {"TENU_AUTOMATIC": "true", "TENU_NOW": ""}
        with running(env) as (_, pid):
            stat, spent = Path(f"/proc/{pid}/stat"), []
            for seconds in (10, IDLE_SECONDS):
                time.sleep(seconds)
                spent.append(sum(map(int, stat.read_text().rpartition(")")[2].split()[11:13])))
            pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    share = (spent[1] - spent[0]) / os.sysconf("SC_CLK_TCK") / IDLE_SECONDS
    megabytes = pages * os.sysconf("SC_PAGE_SIZE") / 2**20
    return [("An idle server", f"{share:.2%} of a core, {megabytes:.0f} MB", "1%, 150 MB")]


@contextmanager
def serving(vault: Path, notes: int) -> Iterator[httpx.Client]:
    make_vault(vault, notes)
    tenu(vault, "plan")
    tenu(vault, "search", "a")  # Else the server would be indexing words as it is timed.
    with running(environment(vault)) as (api, _):
        yield api


@contextmanager
def running(env: dict[str, str]) -> Iterator[tuple[httpx.Client, int]]:
    """Give a client of the server, and its process's id."""
    command, env = [TENU, "serve", "--port", "0", "--json"], env | {"TENU_TOKEN": "t"}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as process:
        try:
            url, headers = (
                json.loads(process.stdout.readline())["url"],
                {"Authorization": "Bearer t"},
            )
            with httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=120) as api:
                api.get("/api/today").raise_for_status()
                yield api, process.pid
        finally:
            process.terminate()


def edit(api: httpx.Client, vault: Path, number: int) -> tuple[float, float]:
    """Give how long the first Today after an edit took, and how soon the edit showed."""
    before = count_due(api)
    with (vault / "Notes/1/Note 1.md").open("a") as note:
        note.write(f"- [ ] Edit {number} 📅 2026-10-09\n")
    edited = time.perf_counter()
    # Another route is asked until the edit shows, so that the Today that is timed is the first.
    wait_until(lambda: count_due(api) > before)
    shown = time.perf_counter()
    if api.get("/api/today").json()["due"]["count"] != before + 1:
        raise SystemExit("Today lacks the edit")
    return time.perf_counter() - shown, shown - edited


def check(api: httpx.Client) -> float:
    """Give how long Today takes with its repair and its risks, which need a new week plan."""
    started = time.perf_counter()
    api.get("/api/today?check=true").raise_for_status()
    return time.perf_counter() - started


def change_many(api: httpx.Client, vault: Path) -> tuple[int, float]:
    before, started = count_due(api), time.perf_counter()
    for path in sorted(vault.glob("Notes/*/*.md"))[:CHANGED_AT_ONCE]:
        with path.open("a") as note:
            note.write("- [ ] At once 📅 2026-10-09\n")
    wait_until(lambda: count_due(api) >= before + CHANGED_AT_ONCE)
    return count_due(api) - before, time.perf_counter() - started


def count_due(api: httpx.Client) -> int:
    return int(api.get("/api/tasks?due=true&limit=1").headers["X-Total-Count"])


def wait_until(check: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 45
    while not check() and time.monotonic() < deadline:
        time.sleep(0.02)


def percentile(seconds: list[float]) -> float:
    return statistics.quantiles(seconds, n=20)[-1]


if __name__ == "__main__":
    main(__doc__, measure)
