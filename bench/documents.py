"""Index 200 documents and then 2,000, and files that are built to be slow or to swell."""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import docx
import pypdfium2
from document_files import pdf, slow_pdf, swelling_pdf, word
from harness import TENU, Row, environment, main, ratio, run_once, side_by_side, tenu
from server import running

SIZES = (200, 2_000)
PAGES = 5
WORDS = (Path(__file__).with_name("sentences.txt").read_text("utf-8")).split()
# `wait4` would give only the larger of the two processes. The fork starts the count afresh, as on
# Linux a program's peak includes that of the one that started it.
REINDEX = """
import os
if os.fork():
    raise SystemExit(os.waitstatus_to_exitcode(os.wait()[1]))
from resource import RUSAGE_CHILDREN, RUSAGE_SELF, getrusage
from tenu.cli.main import run
assert run(["reindex", "--json"]) == 0
both = getrusage(RUSAGE_SELF), getrusage(RUSAGE_CHILDREN)
print(sum(each.ru_utime + each.ru_stime for each in both), *(each.ru_maxrss for each in both))
"""


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    own_megabytes: float
    reader_megabytes: float

    def memory(self) -> str:
        return f"{self.own_megabytes:.0f} MB, and {self.reader_megabytes:.0f} MB for the reader"


def write_documents(vault: Path, count: int) -> None:
    """Of each ten, six are PDF, three are Word and one is text. A page has 400 words."""
    chance = random.Random(count)
    words = [each for each in WORDS if each.isascii() and each.isalpha()]

    def paragraph() -> str:
        return " ".join(chance.choices(words, k=50)).capitalize() + "."

    for number in range(count):
        pages = ["\n".join(paragraph() for _ in range(8)) for _ in range(PAGES)]
        file = vault / f"Folder {number // 50}" / f"Document {number}"
        file.parent.mkdir(parents=True, exist_ok=True)
        if number % 10 < 6:
            file.with_suffix(".pdf").write_bytes(pdf(*pages))
        elif number % 10 < 9:
            file.with_suffix(".docx").write_bytes(word(*pages))
        else:
            file.with_suffix(".txt").write_text("\f".join(pages))


def extract_plainly(vault: Path) -> float:
    """Give the processor time of the two libraries alone, which keep nothing."""
    started = time.process_time()
    for file in vault.rglob("*.pdf"):
        with pypdfium2.PdfDocument(file) as document:
            [page.get_textpage().get_text_bounded() for page in document]
    for file in vault.rglob("*.docx"):
        [paragraph.text for paragraph in docx.Document(str(file)).paragraphs]
    return time.process_time() - started


def reindex(vault: Path) -> Cost:
    started = time.perf_counter()
    command = [sys.executable, "-c", REINDEX]
    done = subprocess.run(command, env=environment(vault), capture_output=True, check=True)
    unit = 2**20 if sys.platform == "darwin" else 2**10
    busy, own, reader = map(float, done.stdout.splitlines()[-1].split())
    return Cost(time.perf_counter() - started, busy, own / unit, reader / unit)


def time_of(vault: Path, *arguments: str) -> float:
    return run_once([TENU, *arguments], environment(vault))[0]


def measure_size(vault: Path, empty: Path, count: int) -> list[Row]:
    write_documents(vault, count)
    plain, first, again = extract_plainly(vault), reindex(vault), reindex(vault)
    assert tenu(vault, "check") == []
    trials = {
        "with": lambda: time_of(vault, "tasks"),
        "without": lambda: time_of(empty, "tasks"),
        "search": lambda: time_of(vault, "search", "call", "the", "bank"),
    }
    times = side_by_side(trials, 7)
    stored = sum(file.stat().st_size for file in Path(f"{vault}-home").glob("*.sqlite3"))
    return [
        (
            f"`tenu reindex` of {count:,}, against the parsers alone",
            ratio(first.processor_seconds, plain),
            "",
        ),
        ("By the clock", f"{first.seconds:.0f} s", ""),
        ("Its peak memory", first.memory(), ""),
        (
            "The same again, against the first time",
            ratio(again.processor_seconds, first.processor_seconds),
            "",
        ),
        ("`tenu tasks`, against an empty vault", ratio(times["with"], times["without"]), ""),
        ("`tenu search`, against `tenu tasks`", ratio(times["search"], times["with"]), ""),
        ("The home's databases", f"{stored / 10**6:.0f} MB", ""),
    ]


def measure_hostile(vault: Path, what: str, data: bytes) -> Row:
    write_documents(vault, 10)
    (vault / "hostile.pdf").write_bytes(data)
    cost = reindex(vault)
    (problem,) = tenu(vault, "check")
    found = {hit["path"] for hit in tenu(vault, "search", "document", "--limit", "100")}
    assert found - {"hostile.pdf"}
    said = f"`{problem['code']}` after {cost.seconds:.0f} s; {cost.memory()}"
    return (f"`tenu reindex` of ten, and {what} ({len(data) / 1000:.0f} kB)", said, "")


def measure_server(vault: Path, what: str, documents: Path) -> Row:
    """Add tasks for ten seconds before a folder comes, and for ten while it is being read."""
    vault.mkdir()
    with running(environment(vault)) as (api, _):

        def add_tasks() -> float:
            times, deadline = [], time.monotonic() + 10
            while time.monotonic() < deadline:
                started = time.perf_counter()
                receipt = api.post("/api/tasks", json={"text": "Buy bread"}).raise_for_status()
                times.append(time.perf_counter() - started)
                api.post("/api/undo", json={"receipt": receipt.json()["id"]})
            return sorted(times)[len(times) // 2]

        idle = add_tasks()
        documents.rename(vault / "Documents")
        busy = add_tasks()
    return (f"Adding a task while the server reads {what}", ratio(busy, idle), "")


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        root, rows = Path(folder), []
        (root / "empty").mkdir()
        for count in SIZES:
            rows += measure_size(root / str(count), root / "empty", count)
        return [
            *rows,
            measure_hostile(root / "slow", "a PDF built to be slow", slow_pdf()),
            measure_hostile(root / "swelling", "one built to swell", swelling_pdf()),
            measure_server(root / "served-slow", "the slow one", root / "slow"),
            measure_server(root / "served-many", f"{SIZES[-1]:,}", root / str(SIZES[-1])),
        ]


if __name__ == "__main__":
    main(__doc__, measure)
