"""Count the missions that 1, 2 and 4 workers finish in a second, on PostgreSQL."""

import tempfile
import time
from pathlib import Path

from harness import Row, main
from hubs import Hubs, order, run_postgres
from stand_in import StandIn

MODEL_SECONDS = 2
MISSIONS = 96


def measure() -> list[Row]:
    rates = {workers: measure_rate(workers) for workers in (1, 2, 4)}
    return [
        (
            f"Missions a second, workers: {workers}",
            f"{rate:.2f}, {rate / rates[1]:.2f}×",
            "3.4×" if workers == 4 else "",
        )
        for workers, rate in rates.items()
    ]


def measure_rate(workers: int) -> float:
    """From the first mission sent to the last one finished."""
    with (
        tempfile.TemporaryDirectory() as folder,
        run_postgres() as database,
        StandIn() as model,
        Hubs(Path(folder, "hub")) as hubs,
    ):
        model.delay = MODEL_SECONDS
        hubs.settings |= {"hub_database": database, "llm_url": model.url, "hub_most_running": 200}
        hubs.serve("--no-worker")
        client = hubs.client(hubs.admit("bench"))
        for _ in range(workers):
            hubs.start("worker")
        started = time.perf_counter()
        for number in range(MISSIONS):
            client.post("/assignments", json=order(f"Mission {number}")).raise_for_status()
        while any(
            row["status"] != "Completed" for row in client.get("/assignments?limit=200").json()
        ):
            time.sleep(0.25)
        return MISSIONS / (time.perf_counter() - started)


if __name__ == "__main__":
    main(__doc__, measure)
