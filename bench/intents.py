"""Routing of MASSIVE's requests with no model, and a routed command against its REST call."""

import json
import shutil
import tempfile
import time
from collections import Counter
from pathlib import Path

from harness import NOW, Row, main, ratio, side_by_side
from server import serving

from tenu.assistant.chat import chat
from tenu.cli.demo import write_sample
from tenu.workspace import Workspace, resolve_settings

KINDS = {
    **dict.fromkeys(("calendar_set", "lists_createoradd", "alarm_set"), "add"),
    **{f"{domain}_query": "list" for domain in ("calendar", "lists", "alarm")},
    **{f"{domain}_remove": "change" for domain in ("calendar", "lists", "alarm")},
}


def route_all(cases: Path, lang: str) -> list[Row]:
    """Each request starts a conversation, in the demo's vault."""
    counts = Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        flags = {"vault": f"{folder}/vault", "home": f"{folder}/home", "now": NOW, "lang": lang}
        for case in map(json.loads, cases.read_text("utf-8").splitlines()):
            settings = resolve_settings(flags | {"llm_url": "off", "private": " "})
            if not Path(flags["vault"]).exists():
                write_sample(Path(flags["vault"]), settings.now.date(), lang)
            with Workspace(settings) as ws:
                ws.index.refresh()
                reply = chat(ws, case["text"])
            wanted, kind = KINDS.get(case["intent"], ""), reply.route.partition(".")[2]
            group = "requests" if wanted else "rest"
            counts[group] += 1
            counts[f"{group} right"] += kind == wanted
            counts[f"{group} wrote"] += bool(reply.receipts)
            if reply.receipts:
                shutil.rmtree(flags["vault"])

    def share(name: str) -> str:
        whole = counts[name.split()[0]]
        return f"{100 * counts[name] / whole:.1f}% ({counts[name]}/{whole})"

    return [
        (f"Requests that reach the right kind of route, {lang}", share("requests right"), "80%"),
        (f"The rest that reach none, {lang}", share("rest right"), "97%"),
        (f"The rest that cause a write, {lang}", share("rest wrote"), "0.5%"),
    ]


def time_command() -> Row:
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder, "vault"), 1_000) as api:

        def post(path: str, **body: str) -> float:
            started = time.perf_counter()
            assert "Added" in api.post(path, json=body).text
            return time.perf_counter() - started

        trials = {
            "chat": lambda: post("/api/chat", message="add a task to order ink tomorrow"),
            "rest": lambda: post("/api/tasks", text="order ink tomorrow"),
        }
        return (
            "Adding a task by chat, against REST",
            ratio(*side_by_side(trials, 41).values()),
            "2×",
        )


def measure(data: Path) -> list[Row]:
    routed = (route_all(data / f"intents/{lang}.jsonl", lang) for lang in ("en", "fr"))
    return [*(row for rows in routed for row in rows), time_command()]


if __name__ == "__main__":
    main(__doc__, measure)
