"""Time a cold index and a warm plan against their floors, and Taskwarrior if it is installed."""

import shutil
import sys
import tempfile
from pathlib import Path

from harness import FLOOR, TENU, Row, environment, main, ratio, run_once, side_by_side
from vaults import make_taskwarrior, make_vault

BARE_PARSE = """
import pathlib, sys
from markdown_it import MarkdownIt
blocks = MarkdownIt("commonmark").disable("inline")
for path in pathlib.Path(sys.argv[1]).rglob("*.md"):
    blocks.parse(path.read_text("utf-8"))
"""
RUN = "from tenu.cli.main import main; main()"
ADD = ["add", "Audit by next Friday for 2h"]
NO_WARNING = "from tenu.core.packages import LISTENERS; LISTENERS['task added'] = ()\n"
NO_ODDS = """
from tenu.plan.odds.simulating import Simulation
Simulation.run = lambda *_: {}
Simulation.odds_of = lambda *_: 1.0
"""


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small"), Path(folder, "large")
        usual = Path(folder, "usual")
        make_vault(usual, 1_000, dated=0.056)  # Of the 9,000 open tasks, about 500.
        return [
            *cold_index(small, 1_000),
            *cold_index(large, 10_000),
            *warm_plan(usual, small),
            *cost_of_odds(usual),
        ]


def cold_index(vault: Path, notes: int) -> list[Row]:
    """A first plan builds the index of tasks. `tenu reindex` builds that of search as well."""
    make_vault(vault, notes)
    env, peaks = environment(vault), []

    def from_nothing(command: str) -> float:
        shutil.rmtree(env["TENU_HOME"], ignore_errors=True)
        seconds, megabytes = run_once([TENU, command], env)
        peaks.append(megabytes)
        return seconds

    trials = {
        "parse": lambda: run_once([sys.executable, "-c", BARE_PARSE, str(vault)], env)[0],
        "tasks": lambda: from_nothing("plan"),
        "both": lambda: from_nothing("reindex"),
    }
    parse, tasks, both = side_by_side(trials, 3).values()
    return [
        (f"Cold index of {notes:,} notes, against a block parse", ratio(tasks, parse), "2.5×"),
        ("`tenu reindex`, which also indexes them for search", ratio(both, parse), ""),
        ("The peak memory of either", f"{max(peaks):.0f} MB", "300 MB"),
    ]


def warm_plan(vault: Path, crowded: Path) -> list[Row]:
    env, note = environment(vault), next(vault.rglob("Note 1.md"))
    run_once([TENU, "plan"], env)

    def plan_after_edit() -> float:
        with note.open("a") as file:
            file.write("- [ ] One more 📅 2026-10-09\n")
        return run_once([TENU, "plan"], env)[0]

    trials = {
        "floor": lambda: run_once(FLOOR, env)[0],
        "Warm `tenu plan`, 10,000 tasks, 500 dated": lambda: run_once([TENU, "plan"], env)[0],
        "The same after an edit, so that a note is read and the plan written": plan_after_edit,
        "`tenu plan` with 4,500 dated": lambda: run_once([TENU, "plan"], environment(crowded))[0],
    }
    for share, label in ((0, "independent"), (0.2, "a fifth dependent")) * bool(
        shutil.which("task")
    ):
        own = make_taskwarrior(vault.with_name(f"task{share}"), 10_000, share)
        ready = ["task", "ready", "limit:20"]
        trials[f"Taskwarrior `task ready`, {label}"] = lambda e=own, c=ready: run_once(c, e)[0]
    times = side_by_side(trials, 15)
    floor = times.pop("floor")
    return [
        (f"{name}, against the floor", ratio(seconds, floor), "8×" if name[:4] == "Warm" else "")
        for name, seconds in times.items()
    ]


def cost_of_odds(vault: Path) -> list[Row]:
    """Time two commands against themselves with that work taken out."""
    env = environment(vault)
    rows = []
    for name, arguments, removal in (
        ("`tenu week`, 500 dated, against the same with no odds", ["week"], NO_ODDS),
        ("`tenu add` of a deadline, against the same with no warning", ADD, NO_WARNING),
    ):
        commands = {
            setup: [sys.executable, "-c", setup + RUN, *arguments] for setup in ("", removal)
        }
        trials = {key: lambda c=command: run_once(c, env)[0] for key, command in commands.items()}
        rows.append((name, ratio(*side_by_side(trials, 15).values()), "2×"))
    return rows


if __name__ == "__main__":
    main(__doc__, measure)
