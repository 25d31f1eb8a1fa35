"""Recall of Tenu's own search on LoCoMo and PIAF. TEST_OLLAMA_URL adds all-MiniLM-L6-v2."""

import json
import os
import re
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from harness import Row, main

from tenu.core.settings import Settings
from tenu.search.queries import search
from tenu.search.upkeep import make_vectors, read_changes
from tenu.workspace import Workspace

Place = tuple[str, int]
Case = tuple[dict[str, list[str]], list[tuple[str, set[Place]]]]
"""The paragraphs of each note of a vault, and questions with the places of their answers."""


def read_locomo(data: Path) -> Iterator[Case]:
    for sample in json.loads((data / "retrieval/locomo.json").read_text("utf-8")):
        notes, places = {}, {}
        for name, turns in sample["conversation"].items():
            if re.fullmatch(r"session_\d+", name):
                notes[f"{name}.md"] = [f"{turn['speaker']}: {turn['text']}" for turn in turns]
                places |= {turn["dia_id"]: (f"{name}.md", n) for n, turn in enumerate(turns)}
        questions = [
            (qa["question"], {places[id] for id in qa["evidence"] if id in places})
            for qa in sample["qa"]
            if int(qa["category"]) <= 4
        ]
        yield notes, [each for each in questions if each[1]]


def read_piaf(data: Path, *, titled: bool) -> Iterator[Case]:
    """A note is named for its article, or only numbered."""
    articles = json.loads((data / "retrieval/piaf.json").read_text("utf-8"))["data"]
    notes, questions = {}, []
    for number, article in enumerate(articles):
        path = f"{number}/{article['title'].replace('/', ' ') if titled else number}.md"
        notes[path] = [each["context"] for each in article["paragraphs"]]
        for n, paragraph in enumerate(article["paragraphs"]):
            questions += [(qa["question"], {(path, n)}) for qa in paragraph["qas"]]
    yield notes, questions


def recall(cases: Iterator[Case], first: int, url: str | None) -> float:
    shares = []
    for notes, questions in cases:
        with tempfile.TemporaryDirectory() as folder:
            (vault := Path(folder, "vault").resolve()).mkdir()
            for path, paragraphs in notes.items():
                (vault / path).parent.mkdir(exist_ok=True)
                text = "\n\n".join(" ".join(each.split()) for each in paragraphs)
                (vault / path).write_text(text, "utf-8")
            settings = Settings(vault, Path(folder, "home"), llm_url=url, embed_model="small-embed")
            with Workspace(settings) as ws:
                read_changes(ws)
                list(make_vectors(ws))
                for question, places in questions:
                    hits, notices = search(ws, question, first)
                    assert not (url and notices), notices
                    found = {(hit.path, hit.line // 2) for hit in hits}
                    shares.append(len(places & found) / len(places))
    return 100 * statistics.mean(shares)


def measure(data: Path) -> list[Row]:
    words = recall(read_locomo(data), 10, None)
    rows = [("LoCoMo recall@10, by words", f"{words:.1f}", "73")]
    for titled, how in ((True, "named for their articles"), (False, "only numbered")):
        found = recall(read_piaf(data, titled=titled), 5, None)
        rows.append((f"PIAF recall@5, by words, with notes {how}", f"{found:.1f}", "90"))
    if url := os.environ.get("TEST_OLLAMA_URL"):
        both = recall(read_locomo(data), 10, url)
        rows.append(("LoCoMo, with all-MiniLM-L6-v2", f"{both:.1f} ({both - words:+.1f})", "+3"))
    return rows


if __name__ == "__main__":
    main(__doc__, measure)
