"""Make a seeded vault of any size, and the same tasks for Taskwarrior."""

import json
import os
import random
import subprocess
import uuid
from datetime import date, timedelta
from pathlib import Path

TODAY = date(2026, 10, 9)
VERBS = ("Call", "Write", "Review", "Relire", "Préparer", "Send", "Vérifier", "Order", "Plan")
PROSE = """
budget quote client draft invoice réunion dossier supplier roadmap contract garden été meeting
notes chapter figures planning atelier travel insurance the a of for with and
"""
WORDS = PROSE.split()


def make_vault(vault: Path, notes: int, dated: float = 0.5) -> None:
    """Each note has ten tasks and ten paragraphs. A tenth of the tasks are done."""
    rng = random.Random(0)
    for number in range(notes):
        folder = f"Projects/P{number % 20}" if number % 10 == 0 else f"Notes/{number % 30}"
        parts = [f"# Note {number}"]
        for _ in range(10):
            parts += [" ".join(rng.choices(WORDS, k=45)).capitalize() + ".", _task_line(rng, dated)]
        path = vault / folder / f"Note {number}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n\n".join(parts) + "\n", "utf-8")
        os.utime(path, (1.79e9, 1.79e9))


def _task_line(rng: random.Random, dated: float) -> str:
    line = f"- [{'x' if rng.random() < 0.1 else ' '}] {make_title(rng)}"
    if rng.random() < 0.4:
        line += f" [est:: {rng.choice([15, 30, 45, 90])}m]"
    if rng.random() < 0.2:
        line += f" {rng.choice('⏫🔼🔽')}"
    return line + (f" 📅 {due}" if (due := _due(rng, dated)) else "")


def make_title(rng: random.Random) -> str:
    return " ".join([rng.choice(VERBS), *rng.choices(WORDS, k=4)])


def _due(rng: random.Random, dated: float = 0.5) -> date | None:
    return TODAY + timedelta(rng.randint(-10, 120)) if rng.random() < dated else None


def make_taskwarrior(folder: Path, count: int, dependent: float) -> dict[str, str]:
    """Give the environment in which `task` sees these tasks."""
    rng = random.Random(0)
    ids = [str(uuid.UUID(int=rng.getrandbits(128), version=4)) for _ in range(count)]
    tasks = []
    for number, id in enumerate(ids):
        task = {"uuid": id, "description": make_title(rng), "status": "pending"}
        task |= {"due": f"{due:%Y%m%d}T120000Z"} if (due := _due(rng)) else {}
        if number and rng.random() < dependent:
            task["depends"] = ids[rng.randrange(number)]
        tasks.append(task)
    folder.mkdir()
    (folder / "rc").write_text(f"data.location={folder}\nconfirmation=off\nnews.version=9\n")
    env = {**os.environ, "TASKRC": str(folder / "rc")}
    text = json.dumps(tasks).encode()
    subprocess.run(["task", "import", "-"], input=text, env=env, capture_output=True, check=True)
    return env
