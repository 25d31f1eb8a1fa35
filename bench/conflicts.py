"""Which new facts are offered as replacements, on model-labelled pairs in English and French."""

from pathlib import Path

from harness import Row, main

from tenu.memory.conflicts import find_conflict
from tenu.memory.facts import Fact, fact_id

PAIRS = Path(__file__).with_name("facts")
LABELS = {"replaces": "Replacements that are offered", "both": "Compatible facts that are kept"}


def is_offered(old: str, new: str) -> bool:
    known = Fact(fact_id(old), old, "knowledge", "Knowledge", 1, 1, None, None)
    return find_conflict(new, [known]) is not None


def measure() -> list[Row]:
    rows = []
    for name in ("build", "unseen"):
        lines = (PAIRS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
        pairs = [line.split(" | ") for line in lines if not line.startswith("#")]
        for label, title in LABELS.items():
            offered = [is_offered(old, new) for own, old, new in pairs if own == label]
            right = offered.count(label == "replaces")
            rows.append((f"{title}, {name}", f"{right} of {len(offered)}", ""))
    return rows


if __name__ == "__main__":
    main(__doc__, measure)
