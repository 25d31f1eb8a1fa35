"""Replay `estimates/sip.csv` person by person, and judge each task's safe time by what it took.

Each forecast is made from that person's earlier tasks alone.
"""

import csv
from collections import defaultdict
from datetime import date
from pathlib import Path

from harness import Row, main

from tenu.index.task import Task
from tenu.tasks.durations.history import MOST_REMEMBERED
from tenu.tasks.durations.learning import Durations, Finished

LEVEL = 0.8


def pinball(forecast: int, actual: float, estimate: int) -> float:
    """Return the loss of a forecast of the 80th percentile, as a share of the estimate."""
    error = (actual - forecast) / estimate
    return max(LEVEL * error, (LEVEL - 1) * error)


def replay(rows: list[dict[str, str]], factor: float) -> list[Row]:
    pasts: defaultdict[str, list[Finished]] = defaultdict(list)
    enough, loss, bare_loss = 0, 0.0, 0.0
    for number, row in enumerate(rows):
        estimate, actual = int(row["estimate_min"]), round(int(row["actual_min"]) * factor)
        task = Task("", "", 0, f"Task {number}", date.min, None, None, estimate, row["project"])
        past = pasts[row["person"]]
        safe = Durations(past[:MOST_REMEMBERED]).forecast(task).safe_min
        enough += actual <= safe
        loss += pinball(safe, actual, estimate)
        bare_loss += pinball(estimate, actual, estimate)
        past.insert(0, Finished(task.title, task.project, estimate, max(actual, 1)))
    name, count = f"actual times × {factor}", len(rows)
    return [
        (f"`safe_min` is enough, {name}", f"{enough / count:.1%} of {count:,}", "75% to 87%"),
        (
            f"Its pinball loss, {name}",
            f"{loss / count:.3f}",
            f"below the bare estimate's {bare_loss / count:.3f}",
        ),
    ]


def measure(data: Path) -> list[Row]:
    with (data / "estimates" / "sip.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    return [*replay(rows, 1), *replay(rows, 1.6)]


if __name__ == "__main__":
    main(__doc__, measure)
