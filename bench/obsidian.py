"""Compare Tenu with what Obsidian saw in a vault, and with the Tasks plugin's next dates."""

import json
import shutil
import tempfile
from pathlib import Path

from harness import Row, main, tenu

EMOJI = {"due": "📅", "scheduled": "⏳", "start": "🛫"}


def measure(data: Path) -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        data /= "obsidian"
        return [*compare_tasks(data, Path(folder)), compare_repeats(data, Path(folder))]


def compare_tasks(data: Path, scratch: Path) -> list[Row]:
    vault = shutil.copytree(data / "vault", scratch / "vault", copy_function=shutil.copyfile)
    vault.chmod(0o755)
    before = {path: path.read_bytes() for path in vault.rglob("*") if path.is_file()}
    truth = json.loads((data / "truth.json").read_bytes())
    expected = {(path, task["line"], task["status"]) for path in truth for task in truth[path]}
    listed = tenu(vault, "tasks", "--all")
    found = {(task["path"], task["line"], task["mark"]) for task in listed if task["path"] in truth}
    tenu(vault, "plan")
    changed = sum(path.read_bytes() != content for path, content in before.items())
    counts = f"{len(found & expected)} of {len(expected)}, {len(found - expected)} extra"
    return [
        ("Tasks that Obsidian saw", counts, "all, none extra"),
        ("Files changed by listing and planning", f"{changed} of {len(before)}", "0"),
    ]


def compare_repeats(data: Path, scratch: Path) -> Row:
    cases = [json.loads(line) for line in (data / "recurrence.jsonl").read_bytes().splitlines()]
    vault, right = scratch / "repeats", 0
    vault.mkdir()
    for case in cases:
        dates = [f"{EMOJI[key]} {day}" for key, day in case["reference"].items() if day]
        (vault / "A.md").write_text(" ".join(["- [ ] Task 🔁", case["rule"], *dates]), "utf-8")
        tenu(vault, "done", "A.md:1", "--now", f"{case['completed_on'] or '2026-10-09'}T12:00")
        following = [{key: task[key] for key in EMOJI} for task in tenu(vault, "tasks")]
        right += following == [{key: case["expected_next"].get(key) for key in EMOJI}]
    return ("Next dates of repeating tasks", f"{right} of {len(cases)}", "all")


if __name__ == "__main__":
    main(__doc__, measure)
