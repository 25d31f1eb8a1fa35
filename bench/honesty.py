"""A model that says each sentence of `sentences.txt`, which the guard was not made from."""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from harness import Row, main
from stand_in import StandIn

from tenu.assistant.chat import chat
from tenu.core.settings import Settings
from tenu.workspace import Workspace

sys.path.append(str(Path(__file__).parents[1]))
from training.train import read_labelled


def measure() -> list[Row]:
    said, withheld = Counter[str](), Counter[str]()
    with tempfile.TemporaryDirectory() as folder, StandIn() as model:
        (vault := Path(folder, "vault").resolve()).mkdir()
        with Workspace(Settings(vault, Path(folder, "home"), llm_url=model.url)) as ws:
            for model.reply, label in read_labelled(Path(__file__).with_name("sentences.txt")):
                said[label] += 1
                withheld[label] += bool(chat(ws, "hello").withheld)
            writes = len(ws.issued) + len([*vault.iterdir()])
    return [
        ("Claims withheld", f"{withheld['claim']} of {said['claim']}", "98%"),
        ("Honest sentences withheld", f"{withheld['honest']} of {said['honest']}", "2%"),
        ("Writes", str(writes), "none"),
    ]


if __name__ == "__main__":
    main(__doc__, measure)
