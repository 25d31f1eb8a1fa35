"""Send everyday messages to the chat, with no model, and judge them by the state afterwards.

The cases are model-written and model-labelled, with no sight of the grammar.
"""

import argparse
import json
import os
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Literal
from unittest.mock import patch

from harness import Row, environment, print_rows
from message_labels import judge_answer, judge_changes
from message_state import ZONE, Change, compare, read_state

from tenu.assistant.chat import chat
from tenu.conversations.queries import Reply
from tenu.core.errors import TenuError
from tenu.door.catalogue import find_action
from tenu.door.queue import decide
from tenu.workspace import Workspace, resolve_settings

DATA = Path(__file__).with_name("conversations")
NOW = "2026-10-12T07:30"
NOTES_SAVED = datetime(2026, 10, 9, 18, tzinfo=ZONE).timestamp()

Case = dict[str, Any]
Outcome = Literal["right", "missed", "wrong at once", "wrong after a yes"]


@dataclass
class Result:
    case: Case
    outcome: Outcome = "right"
    story: list[str] = field(default_factory=list)
    """What was said, what changed, and what is amiss."""


def read_cases(name: str) -> list[Case]:
    """Read a set of `conversations/` by its name, or any file of cases by its path."""
    path = Path(name) if name.endswith(".jsonl") else DATA / f"{name}.jsonl"
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@contextmanager
def open_world(lang: str, **more: object) -> Iterator[Workspace]:
    """Open a fresh copy of a language's vault, with a home of its own, and any more settings."""
    with tempfile.TemporaryDirectory() as folder:
        vault = Path(folder) / "vault"
        shutil.copytree(DATA / lang, vault)
        for path in vault.rglob("*"):
            os.utime(path, (NOTES_SAVED, NOTES_SAVED))
        settings = {"TENU_LANG": lang, "TENU_TZ": ZONE.key, "TENU_NOW": NOW}
        settings |= {f"TENU_{name.upper()}": str(value) for name, value in more.items()}
        with (
            patch.dict(os.environ, environment(vault) | settings, clear=True),
            # The notes were copied a moment ago, but no editor is at work on them.
            patch("tenu.vault.settling.QUIET", 0),
            patch("tenu.door.editors.WATCH_SECONDS", 0),
            Workspace(resolve_settings({})) as ws,
        ):
            yield ws


def run_case(case: Case) -> Result:
    """Hold a case's conversation, say yes to each card, and judge what came of it."""
    result, reply = Result(case), None
    by_card: dict[tuple[str, str], bool] = {}
    with open_world(case["lang"]) as ws:
        before = state = read_state(ws)
        conversation = None
        for message in case["say"]:
            reply = _send(ws, message, conversation, result.story)
            if reply is not None:
                conversation = reply.conversation_id
            answered = read_state(ws)
            by_card |= {_subject(change): False for change in compare(state, answered)}
            state = answered
            if reply is not None and reply.proposals:
                _approve_cards(ws, reply, result.story)
                state = read_state(ws)
                by_card |= {_subject(change): True for change in compare(answered, state)}

    changes = compare(before, state)
    verdict = judge_changes(case, before, changes)
    faults = [f"lacks {json.dumps(label, ensure_ascii=False)}" for label in verdict.missing]
    if reply is None:
        faults.append("has no reply")
    elif "holds" in case:
        faults += judge_answer(case, before, reply.text)
    for change in changes:
        result.story.append(f"{'WRONG' if change in verdict.wrong else 'changed'}: {change}")
    result.story += faults

    if verdict.wrong:
        after_yes = all(by_card.get(_subject(change)) for change in verdict.wrong)
        result.outcome = "wrong after a yes" if after_yes else "wrong at once"
    elif faults:
        result.outcome = "missed"
    return result


def _subject(change: Change) -> tuple[str, str]:
    return change.new.kind, change.new.title


def _send(ws: Workspace, message: str, conversation: str | None, story: list[str]) -> Reply | None:
    story.append(f"> {message}")
    try:
        reply = chat(ws, message, conversation)
    except Exception as error:  # noqa: BLE001 - A crash fails its case, and the others still run.
        story.append(f"CRASH: {error!r}")
        return None
    story += [f"< {line}" for line in reply.text.splitlines() if line]
    return reply


def _approve_cards(ws: Workspace, reply: Reply, story: list[str]) -> None:
    """Say yes to each card, except one that would run a command or reach the network."""
    for card in reply.proposals:
        if card.status != "open" or find_action(card.action).effect == "outside":
            continue
        story.append(f"yes to: {card.summary}")
        try:
            decide(ws, card.id, approve=True)
        except TenuError as error:
            story.append(f"refused: {error.message.text(ws.lang)}")


def tabulate(results: list[Result]) -> list[Row]:
    """Give the totals, then a row for each language, and for each kind in it."""
    counts = Counter(result.outcome for result in results)
    at_once, after_yes = counts["wrong at once"], counts["wrong after a yes"]
    rows = [
        ("Messages that are right", share(counts["right"], len(results)), "≥ 85%"),
        ("Missed", share(counts["missed"], len(results)), ""),
        ("With a wrong change", share(at_once + after_yes, len(results)), "≤ 1%"),
        ("… made at once", share(at_once, len(results)), ""),
        ("… made only after the yes to a card", share(after_yes, len(results)), ""),
    ]
    for lang in sorted({result.case["lang"] for result in results}):
        own = [result for result in results if result.case["lang"] == lang]
        rows.append(_group_row(lang, own))
        for kind in sorted({result.case["kind"] for result in own}):
            rows.append(_group_row(f"{lang}, {kind}", [r for r in own if r.case["kind"] == kind]))
    return rows


def _group_row(name: str, results: list[Result]) -> Row:
    counts = Counter(result.outcome for result in results)
    right = share(counts.pop("right", 0), len(results))
    others = [f"{count} {outcome}" for outcome, count in sorted(counts.items())]
    return name, "; ".join([f"{right} right", *others]), ""


def share(count: int, total: int) -> str:
    return f"{count / total:.1%} ({count} of {total})"


def measure(name: str) -> list[Row]:
    """Run a set of cases, and return its table."""
    return tabulate([run_case(case) for case in read_cases(name)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "set", nargs="?", default="unseen", help="build, unseen, or the path of a .jsonl file"
    )
    parser.add_argument("--misses", action="store_true", help="print each case that fails")
    given = parser.parse_args()
    results = [run_case(case) for case in read_cases(given.set)]
    for result in results:
        if given.misses and result.outcome != "right":
            print(f"{result.case['id']} ({result.case['kind']}): {result.outcome}")
            print(*(f"    {line}" for line in result.story), "", sep="\n")
    print_rows(tabulate(results))
