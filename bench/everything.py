"""Run every benchmark, and print its table. DATA is the public data, and KOKORO the model."""

import argparse
import inspect
from importlib import import_module
from pathlib import Path

from harness import print_rows

BENCHMARKS = (
    *("speed", "server", "web", "backlog", "search", "missions", "speech"),
    *("obsidian", "dates", "calendars", "retrieval", "intents", "honesty"),
)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("kokoro", type=Path)
    given = vars(parser.parse_args())
    for name in BENCHMARKS:
        measure = import_module(name).measure
        print(f"\n## {name}.py\n", flush=True)
        print_rows(measure(*(given[each] for each in inspect.signature(measure).parameters)))
