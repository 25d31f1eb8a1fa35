"""How `bl` grows with its backlog, and how it refuses what is too large."""

import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import FLOOR, Row, environment, ratio, run_once, side_by_side
from vaults import make_title

BL = str(Path(sys.executable).with_name("bl"))
MEMORY_CAP_MB = 200


def make_logged_backlog(folder: Path, tickets: int) -> dict[str, str]:
    """Give the environment in which `bl` sees these tickets, half of them claimed."""
    rng, env = random.Random(0), environment(folder) | {"BACKLOG_DIR": str(folder)}
    tasks = [
        {"title": make_title(rng), "source": make_title(rng), "status": status}
        for status in ["ready", "in_progress"] * (tickets // 2)
    ]
    command = [BL, "batch", "--session=first", "-"]
    given = json.dumps(tasks).encode()
    subprocess.run(command, input=given, env=env, capture_output=True, check=True)
    return env


def measure_search() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        small = make_logged_backlog(Path(folder, "small"), 1_000)
        large = make_logged_backlog(Path(folder, "large"), 10_000)
        command = [BL, "search", "budget"]
        trials = {
            "small": lambda: run_once(command, small)[0],
            "large": lambda: run_once(command, large)[0],
        }
        times = side_by_side(trials, 7)
    growth = ratio(times["large"], times["small"])
    return [("`bl search`, from 1,000 to 10,000 tickets", growth, "12×")]


def time_refusal(words: list[str], env: dict[str, str]) -> float:
    """Give the seconds that `bl` took to refuse, in one short line, under the memory cap."""

    def cap_memory() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP_MB * 2**20,) * 2)

    started = time.perf_counter()
    done = subprocess.run([BL, *words], env=env, capture_output=True, preexec_fn=cap_memory)
    if done.returncode != 1 or not done.stderr.startswith(b"bl: ") or len(done.stderr) > 300:
        raise SystemExit(f"not a clear refusal: {done.stderr[:2000]!r}")
    return time.perf_counter() - started


def measure_refusals() -> list[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        env = make_logged_backlog(folder / "bl", 10)
        large, digits = folder / "large.json", folder / "digits.json"
        entry = '{"title": "A small job"},'
        large.write_text(f"[{entry * (50 * 10**6 // len(entry))}{entry[:-1]}]")
        digits.write_text(f'[{{"title": "A", "eta": {"9" * 5000}}}]')
        batch = ["batch", "--session=first"]
        trials = {
            "floor": lambda: run_once(FLOOR, env)[0],
            f"a 50 MB `bl batch` under a cap of {MEMORY_CAP_MB} MB": lambda: time_refusal(
                [*batch, str(large)], env
            ),
            "an `eta` of 5,000 digits": lambda: time_refusal([*batch, str(digits)], env),
        }
        times = side_by_side(trials, 7)
    floor = times.pop("floor")
    return [
        (f"Refusing {name}, against Python's start", ratio(seconds, floor), "a clear refusal")
        for name, seconds in times.items()
    ]
