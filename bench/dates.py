"""Measure the date parser on sentences whose date is known, or known to be absent."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from harness import Row, print_rows

from tenu.when.dates.finding import find_when

LANGUAGES = {"en": "English", "fr": "French"}


@dataclass(frozen=True)
class Outcome:
    text: str
    date: str | None
    time: str | None
    found_date: str | None
    found_time: str | None

    @property
    def date_right(self) -> bool:
        return self.found_date == self.date

    @property
    def time_right(self) -> bool:
        return self.time in (None, self.found_time)


def run(data: Path, lang: str) -> Iterator[Outcome]:
    for line in (data / f"dates/{lang}.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        when = find_when(case["text"], datetime.fromisoformat(case["now"]), lang)
        found_date = when.date.isoformat() if when else None
        found_time = f"{when.time:%H:%M}" if when and when.time else None
        yield Outcome(case["text"], case["date"], case["time"], found_date, found_time)


def measure(data: Path) -> list[Row]:
    rows = []
    for lang, name in LANGUAGES.items():
        outcomes = list(run(data, lang))
        dates = [outcome.date_right for outcome in outcomes if outcome.date]
        times = [outcome.time_right for outcome in outcomes if outcome.time]
        invented = [not outcome.date_right for outcome in outcomes if not outcome.date]
        rows += [
            (f"{name} dates right", share(dates), "at least 90%"),
            (f"{name} times right", share(times), ""),
            (f"{name} dates invented", share(invented), "at most 2%"),
        ]
    return rows


def share(flags: list[bool]) -> str:
    return f"{sum(flags) / len(flags):.1%} ({sum(flags)}/{len(flags)})" if flags else "no case"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds dates/en.jsonl and dates/fr.jsonl")
    parser.add_argument("--misses", action="store_true", help="list the sentences read wrongly")
    arguments = parser.parse_args()
    print_rows(measure(arguments.data))
    if not arguments.misses:
        return
    for lang in LANGUAGES:
        for case in run(arguments.data, lang):
            if not (case.date_right and case.time_right):
                found = f"{case.found_date} {case.found_time}"
                print(f"{lang} {case.text!r}: expected {case.date} {case.time}, found {found}")


if __name__ == "__main__":
    main()
