"""Run every benchmark, each in a process of its own, and print the tables of the docs."""

import argparse
import subprocess
import sys
from pathlib import Path

BENCHMARKS = {
    **dict.fromkeys(("speed", "server", "web", "backlog", "search", "missions"), ()),
    "month": (),
    "growth": (),
    "documents": (),
    "mailbox": (),
    "caldav_sync": (),
    "mail_reading": ("data",),
    **dict.fromkeys(("fortnight", "estimates", "odds"), ("data",)),
    "optimum": (),
    "speech": ("kokoro",),
    "intents": ("data",),
    "messages": (),
    "conflicts": (),
    **dict.fromkeys(("honesty", "first_run", "questions"), ()),
    **dict.fromkeys(("obsidian", "dates", "calendars", "retrieval"), ("data",)),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="the folder of public data")
    parser.add_argument("kokoro", help="the folder of the speech model")
    given, failed = vars(parser.parse_args()), False
    for name, needs in BENCHMARKS.items():
        print(f"\n## {name}.py\n", flush=True)
        script = Path(__file__).with_name(f"{name}.py")
        failed |= bool(subprocess.call([sys.executable, script, *map(given.get, needs)]))
    sys.exit(failed)
