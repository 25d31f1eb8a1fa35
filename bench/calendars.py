"""Compare Tenu's agenda with the expected occurrences, and time a plan with the largest export."""

import json
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from harness import TENU, Row, environment, main, ratio, run_once, side_by_side, tenu
from vaults import make_vault


def measure(data: Path) -> list[Row]:
    files = sorted((data / "calendars").resolve().rglob("*.ics"))
    with tempfile.TemporaryDirectory() as folder:
        wrong = [file.name for file in files if not agrees(file, Path(folder, file.stem))]
        right = ", ".join([f"{len(files) - len(wrong)} of {len(files)}", *wrong])
        largest = max(files, key=lambda file: file.read_bytes().count(b"BEGIN:VEVENT"))
        return [("Calendar files read as expected", right, "all"), *cost(largest, Path(folder))]


def agrees(file: Path, vault: Path) -> bool:
    vault.mkdir()
    tenu(vault, "calendar", "add", str(file))
    if not (reference := file.with_suffix(".expected.json")).exists():
        # The Exchange file that the libraries refuse is known to occur 14 times in July 2015.
        return len(tenu(vault, "agenda", "--from", "2015-07-01", "--to", "2015-08-01")) == 14
    expected = json.loads(reference.read_bytes())
    window, zone = expected["window"], ZoneInfo(expected["window"]["tz"])

    def instant(text: str) -> str:
        moment = datetime.fromisoformat(text)
        placed = moment if moment.tzinfo else moment.replace(tzinfo=zone)
        return placed.astimezone(UTC).isoformat() if "T" in text else text

    def facts(event: dict, title: str) -> tuple:
        words = " ".join((event[title] or "").split())
        return instant(event["start"]), instant(event["end"]), words, event["all_day"]

    span = ("--from", window["start"], "--to", window["end"], "--tz", window["tz"])
    found = [facts(event, "title") for event in tenu(vault, "agenda", *span)]
    wanted = [
        facts(event, "summary") for event in expected["occurrences"] if not event["cancelled"]
    ]
    return sorted(found) == sorted(wanted)


def cost(file: Path, scratch: Path) -> list[Row]:
    """Time a day that has events, in a small vault, where they weigh most, and a large one."""
    day = json.loads(file.with_suffix(".expected.json").read_bytes())["window"]["start"]
    rows = []
    for notes in (10, 1_000):
        trials = {}
        for name in ("with", "without"):
            make_vault(vault := scratch / f"{name}-{notes}", notes)
            env = environment(vault) | {"TENU_NOW": f"{day}T08:00"}
            if name == "with":
                run_once([TENU, "calendar", "add", str(file)], env)
            run_once([TENU, "plan"], env)
            trials[name] = lambda env=env: run_once([TENU, "plan"], env)[0]
        what = f"Warm `tenu plan` with the largest export, against none, {notes:,} notes"
        rows.append((what, ratio(*side_by_side(trials, 21).values()), "1.2×"))
    return rows


if __name__ == "__main__":
    main(__doc__, measure)
