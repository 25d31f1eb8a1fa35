"""How often the answer to a question about an untidy vault is in the first three results.

The folder has, for each vault, `NAME/` and `NAME.questions.jsonl`. Each line of that file gives a
`question`, the `path` of the note that answers it, and a short exact string of the `answer`.
"""

import argparse
import json
import shutil
import statistics
import tempfile
import unicodedata
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from harness import Row, print_rows

from tenu.core.settings import Settings
from tenu.search.queries import search
from tenu.workspace import Workspace

FIRST = 3
SUFFIX = ".questions.jsonl"
NOW = datetime.fromisoformat("2026-10-12T07:30")
ZONE = ZoneInfo("Europe/Paris")


class Result(NamedTuple):
    question: str
    rank: int | None
    """Of the first hit that holds the answer, from 1."""
    lengths: list[int]
    """Of the hits' texts: longer ones would hold more answers."""


def ask(vault: Path, questions: Path) -> Iterator[Result]:
    """Put each question to a copy of the vault, with no model."""
    lines = questions.read_text("utf-8-sig").split("\n")
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(vault, Path(folder, "vault"))
        settings = Settings(copy.resolve(), Path(folder, "home"), tz=ZONE, now=NOW)
        with Workspace(settings) as ws:
            for case in map(json.loads, filter(str.strip, lines)):
                hits = search(ws, case["question"], FIRST).hits
                ranks = (
                    rank
                    for rank, hit in enumerate(hits, 1)
                    if composed(hit.path) == composed(case["path"])
                    and composed(case["answer"]) in composed(hit.text)
                )
                yield Result(case["question"], next(ranks, None), [len(hit.text) for hit in hits])


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def share(results: list[Result], first: int) -> str:
    right = sum(result.rank is not None and result.rank <= first for result in results)
    return f"{right} of {len(results)} ({100 * right / len(results):.0f}%)"


def measure(folder: Path, *, show_misses: bool = False) -> list[Row]:
    rows, results = [], []
    for questions in sorted(folder.glob(f"*{SUFFIX}")):
        name = questions.name.removesuffix(SUFFIX)
        own = [*ask(folder / name, questions)]
        rows.append((f"In the first three results: {name}", share(own, FIRST), ""))
        results += own
    if not results:
        raise SystemExit(f"no question in {folder}/*{SUFFIX}")
    length = statistics.mean([length for result in results for length in result.lengths] or [0])
    rows += [
        ("In the first three results: all", share(results, FIRST), "80%"),
        ("In the first result", share(results, 1), ""),
        ("Mean length of a result", f"{length:.0f} characters", ""),
    ]
    missed = [result.question for result in results if show_misses and not result.rank]
    return rows + [(question, "missed", "") for question in missed]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", default=Path(__file__).with_name("untidy"))
    parser.add_argument("--show-misses", action="store_true")
    print_rows(measure(**vars(parser.parse_args())))
