"""Many real processes at once, and one that is killed."""

import json
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO

from tenu.backlog.cli import run

WORKERS, ROUNDS = 16, 20


def _hold(barrier):
    global _barrier
    _barrier = barrier


def _run_with_the_others(words):
    _barrier.wait(120)
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        return run([*words, "--json"]), json.loads(out.getvalue()), err.getvalue()


def test_sixteen_processes_lose_nothing(bl):
    context = multiprocessing.get_context("fork")
    with ProcessPoolExecutor(WORKERS, context, _hold, [context.Barrier(WORKERS)]) as pool:

        def at_once(*words):
            calls = [[w.format(n) for w in (*words, "--session=s{}")] for n in range(WORKERS)]
            results = list(pool.map(_run_with_the_others, calls))
            assert not any("locked" in err or "board" in err for _, _, err in results)
            return results

        for turn in range(ROUNDS):
            ids = [task["id"] for _, task, _ in at_once("add", f"--title=Job {turn} of s{{}}")]
            assert len(set(ids)) == WORKERS

            at_once("update", ids[0], "--log=line {}")
            assert sorted(bl.log(ids[0])[1:]) == sorted(f"line {n}" for n in range(WORKERS))

            claims = at_once("claim", ids[0])
            (winner,) = [task["claimed_by"] for code, task, _ in claims if code == 0]
            assert all(f"held by {winner}," in err for code, _, err in claims if code)

        assert len({task["id"] for _, task, _ in at_once("next")}) == WORKERS
    assert f"{WORKERS * ROUNDS} of {WORKERS * ROUNDS}" in (bl.folder / "BOARD.md").read_text()


def test_a_killed_writer_blocks_nobody_and_leaves_no_half_batch(bl, tmp_path):
    bl.add("Before")
    database = bl.folder / "backlog.sqlite3"
    size = database.stat().st_size
    tasks = [{"title": f"Job {n}", "source": "x" * 1000} for n in range(30_000)]
    (file := tmp_path / "batch.json").write_text(json.dumps(tasks))
    with bl.spawn("batch", "--session", "a", file) as writer:
        # Once the file grows, part of the batch is on the disk.
        while database.stat().st_size == size and writer.poll() is None:
            time.sleep(0.001)
        writer.kill()
    assert writer.returncode == -9
    assert bl.titles() == ["Before"]
    assert bl.add("After") == "T-0002"
