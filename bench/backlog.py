"""`bl` with 10,000 open tasks, beside Taskwarrior if it is installed."""

import itertools
import json
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import FLOOR, Row, environment, main, ratio, run_once, side_by_side
from tokenizers import Tokenizer
from vaults import make_taskwarrior, make_title

from tenu.mcp.backlog import TOOLS

BL = str(Path(sys.executable).with_name("bl"))
TASKS = 10_000


def make_backlog(folder: Path, dependent: float) -> dict[str, str]:
    """Give the environment in which `bl` sees these tasks."""
    rng, env = random.Random(0), environment(folder) | {"BACKLOG_DIR": str(folder)}
    tasks = [{"title": make_title(rng), "area": f"Area {n % 6}"} for n in range(TASKS)]
    for number, task in enumerate(tasks):
        if number and rng.random() < dependent:
            task["depends_on"] = [rng.randrange(number) + 1]
    for words in (["init"], ["batch", "--session=first", "-"]):
        given = json.dumps(tasks).encode()
        subprocess.run([BL, *words], input=given, env=env, capture_output=True, check=True)
    return env


def compare(folder: Path, dependent: float, called: str) -> list[Row]:
    env, rng, ids = make_backlog(folder / "bl", dependent), random.Random(1), itertools.count(1)

    def bl(*words: str) -> float:
        return run_once([BL, *words, "--session=first"], env)[0]

    trials = {
        "floor": lambda: run_once(FLOOR, env)[0],
        "`bl add`": lambda: bl("add", "--title", make_title(rng)),
        "`bl update`": lambda: bl("update", str(next(ids)), "--log", "A line"),
        "`bl open`": lambda: bl("open"),
    }
    if shutil.which("task"):
        theirs = make_taskwarrior(folder / "task", TASKS, dependent)
        trials["Taskwarrior's `add`"] = lambda: run_once(["task", "add", "A task"], theirs)[0]
    times = side_by_side(trials, 31)
    floor = times.pop("floor")
    return [
        (f"{name}, {called}", ratio(time, floor), "2.5×" * name.startswith("`bl"))
        for name, time in times.items()
    ]


def measure() -> list[Row]:
    rows = []
    for dependent, called in ((0, "independent tasks"), (0.2, "a fifth dependent")):
        with tempfile.TemporaryDirectory() as folder:
            rows += compare(Path(folder), dependent, called)
    tools = [tool.define().model_dump(by_alias=True, exclude_none=True) for tool in TOOLS]
    text = json.dumps(tools, separators=(",", ":"))
    tokens = len(Tokenizer.from_pretrained("openai-community/gpt2").compile().encode(text))
    return [*rows, ("Definitions of the backlog tools, in GPT-2 tokens", f"{tokens:,}", "2,500")]


if __name__ == "__main__":
    main(__doc__, measure)
