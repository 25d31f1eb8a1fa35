"""Let an agent carry out everyday requests with the MCP tools alone, and judge the result.

`prepare` makes a vault for each request and prints the requests. The agent reads `tools`, and works
through `call`. `score` then approves every card, as the person would.
"""

import argparse
import asyncio
import json
import os
import random
import shutil
from collections import defaultdict
from itertools import zip_longest
from pathlib import Path

from harness import environment, print_rows
from message_labels import judge_changes
from message_state import ZONE, compare, read_state
from messages import DATA, NOTES_SAVED, NOW, Case, open_world, read_cases

from tenu.core.errors import TenuError
from tenu.door.cards import list_cards
from tenu.door.queue import decide
from tenu.mcp.server import SETS, Server
from tenu.workspace import Workspace, resolve_settings

REQUESTS = 40
PERSONS_SETS = [name for name in SETS if name != "backlog"]


def choose_cases(number: int) -> list[Case]:
    """Return the requests of one round, from each kind and language in turn. No two rounds meet."""
    by_kind = defaultdict(list)
    for case in read_cases("build"):
        if len(case["say"]) == 1 and case.get("expect"):
            by_kind[case["kind"], case["lang"]].append(case)
    for cases in by_kind.values():
        random.Random(0).shuffle(cases)
    mixed = [case for turn in zip_longest(*by_kind.values()) for case in turn if case]
    return mixed[(number - 1) * REQUESTS : number * REQUESTS]


def enter(folder: Path, case: Case) -> None:
    """Make this process work on a request's own vault."""
    settings = {"TENU_LANG": case["lang"], "TENU_TZ": ZONE.key, "TENU_NOW": NOW}
    os.environ.update(environment(folder / case["id"] / "vault") | settings)


def prepare(folder: Path, number: int) -> None:
    cases = choose_cases(number)
    for case in cases:
        vault = shutil.copytree(DATA / case["lang"], folder / case["id"] / "vault")
        for path in vault.rglob("*"):
            os.utime(path, (NOTES_SAVED, NOTES_SAVED))
        print(case["id"], case["say"][0])
    (folder / "cases.json").write_text(json.dumps({case["id"]: case for case in cases}))


def print_tools() -> None:
    for tool in asyncio.run(Server({}, PERSONS_SETS).list_tools()):
        print(f"{tool.name}: {tool.description}\n    {json.dumps(tool.input_schema)}")


def call(folder: Path, calls: list[list]) -> None:
    """Each call is a request's id, a tool's name, and its arguments."""
    cases, server = json.loads((folder / "cases.json").read_text()), Server({}, PERSONS_SETS)
    for id, name, arguments in calls:
        enter(folder, cases[id])
        result = asyncio.run(server.call_tool(name, arguments))
        said = f"{id} {name} {'ERROR' if result.is_error else 'ok'}: {result.content[0].text}"
        print(said)
        with (folder / "calls.log").open("a", encoding="utf-8") as log:
            print(json.dumps(arguments, ensure_ascii=False), said[:400], file=log)


def score(folder: Path) -> None:
    cases, right = json.loads((folder / "cases.json").read_text()), 0
    for case in cases.values():
        with open_world(case["lang"]) as ws:
            before = read_state(ws)
        enter(folder, case)
        with Workspace(resolve_settings({})) as ws:
            ws.index.refresh()
            for card in list_cards(ws):
                try:
                    decide(ws, card.id, approve=True)
                except TenuError as error:
                    print(case["id"], "refused:", error)
            verdict = judge_changes(case, before, compare(before, read_state(ws)))
        right += not (verdict.missing or verdict.wrong)
        if verdict.missing or verdict.wrong:
            print(
                case["id"], case["say"][0], "\n  lacks", verdict.missing, "\n  wrong", verdict.wrong
            )
    print_rows([("Requests that end in the right state", f"{right} of {len(cases)}", "≥ 36")])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the vaults are kept between commands")
    parser.add_argument("command", choices=["prepare", "tools", "call", "score"])
    parser.add_argument("value", nargs="?", help="a round's number, or a JSON list of calls")
    given = parser.parse_args()
    if given.command == "prepare":
        prepare(given.folder.resolve(), int(given.value or 1))
    elif given.command == "tools":
        print_tools()
    elif given.command == "call":
        call(given.folder.resolve(), json.loads(given.value))
    else:
        score(given.folder.resolve())
