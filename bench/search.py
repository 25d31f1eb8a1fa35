"""Search at 10,000 notes, against a bare FTS5 query and a bare numpy top 10."""

import random
import re
import sqlite3
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from subprocess import DEVNULL

import numpy as np
from harness import TENU, Row, environment, main, ratio, run_once, side_by_side, tenu
from server import running
from stand_in import StandIn
from vaults import make_vault

NOTES = 10_000
DIMENSIONS = 768
QUERIES = ("insurance", "budget réunion", "what did the supplier say about the garden contract")


def timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def compare(vault: Path, env: dict[str, str]) -> list[Row]:
    own = sqlite3.connect(f"{vault}-home/search.sqlite3")
    bare = sqlite3.connect(vault.with_name("bare"))
    bare.execute("CREATE VIRTUAL TABLE words USING fts5(text, tokenize = porter)")
    with bare:
        bare.executemany("INSERT INTO words VALUES (?)", own.execute("SELECT text FROM passages"))
    (count,) = own.execute("SELECT count(*) FROM passages").fetchone()
    matrix = np.random.default_rng(0).random((count, DIMENSIONS), np.float32)

    def plainly(query: str) -> None:
        sql = "SELECT rowid FROM words WHERE words MATCH ? ORDER BY rank LIMIT 10"
        bare.execute(sql, (" OR ".join(query.split()),)).fetchall()
        np.argpartition(matrix @ matrix[0], -10)[-10:]

    rows = []
    with running(env) as (api, pid):
        for query in QUERIES:

            def ask(query: str = query) -> None:
                assert "X-Notice" not in api.get("/api/search", params={"q": query}).headers

            trials = {"own": lambda: timed(ask), "bare": lambda q=query: timed(lambda: plainly(q))}
            rows.append((f"“{query}”, over HTTP", ratio(*side_by_side(trials, 15).values()), "2×"))
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    said = f"The server's peak memory, with {count:,} passages of {DIMENSIONS} dimensions"
    return [*rows, (said, f"{int(peak[1]) // 1024} MB", "600 MB")]


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder, StandIn() as model:
        make_vault(vault := Path(folder, "vault"), NOTES)
        tenu(vault, "plan")
        env, rng = environment(vault), random.Random(0)

        def add() -> float:
            return run_once([TENU, "add", f"Task {rng.random()}"], env)[0]

        alone = side_by_side({"add": add}, 5)["add"]
        with subprocess.Popen(
            [TENU, "search", "a"], env=env, stdout=DEVNULL, stderr=DEVNULL
        ) as building:
            started, beside = time.perf_counter(), side_by_side({"add": add}, 5)["add"]
            assert building.poll() is None
        built = time.perf_counter() - started
        model.dimensions, env["TENU_LLM_URL"] = DIMENSIONS, model.url
        subprocess.run([TENU, "reindex"], env=env, check=True, capture_output=True)
        return [
            (f"`tenu add` while words are indexed ({built:.0f} s)", ratio(beside, alone), ""),
            *compare(vault, env),
        ]


if __name__ == "__main__":
    main(__doc__, measure)
