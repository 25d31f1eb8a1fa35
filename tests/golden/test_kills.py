"""The CLI, the API and MCP add tasks beside an editor and a sync tool, and are killed at random."""

import json
import random
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from subprocess import PIPE

import httpx

ROUNDS = 3
CONFLICT = "99_Assistant/Tasks.sync-conflict-20261009-080000-PHONE.md"
OWN = "# Tasks\n\nMy own words, with an é.\n"


def by_cli(tenu, titles, doom):
    for title in titles:
        with tenu.spawn("add", title, "--json") as process:
            if title.endswith("x0"):
                assert process.wait() == 0
            else:
                doom(process)
            if process.wait():
                return
        yield title


def by_api(tenu, titles, doom):
    with tenu.spawn("serve", "--port", "0", "--json") as process, suppress(httpx.TransportError):
        url, headers = json.loads(process.stdout.readline())["url"], {"Authorization": "Bearer own"}
        with httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=60) as api:
            for title in titles:
                response = api.post("/api/tasks", json={"text": title})
                doom(process)
                assert response.is_success
                yield title


def by_mcp(tenu, titles, doom):
    def call(method, **params):
        print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}), file=ask)
        ask.flush()
        return process.stdout.readline()

    with suppress(BrokenPipeError), tenu.spawn("mcp", stdin=PIPE) as process:
        ask, client = process.stdin, {"name": "test", "version": "1"}
        call("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
        for title in titles:
            answer = call("tools/call", name="inbox_add", arguments={"text": title})
            doom(process)
            if not answer:
                return
            assert not json.loads(answer)["result"].get("isError"), answer
            yield title


def test_no_acknowledged_change_is_lost_and_no_note_is_damaged(tenu, notes):
    tenu.set(token="own")
    notes["99_Assistant/Tasks.md"], stopped = OWN, threading.Event()
    tenu("add", "first")

    def load(surface):
        chance, acknowledged = random.Random(surface.__name__), []
        for round in range(ROUNDS):
            doomed = set()

            def doom(process, doomed=doomed):
                if process not in doomed:
                    doomed.add(process)
                    threading.Timer(chance.uniform(0.1, 0.8), process.kill).start()

            titles = (f"{surface.__name__[3:]}{round}x{n}" for n in count())
            acknowledged += surface(tenu, titles, doom)
        return acknowledged

    def edit():
        saves = 0
        while not stopped.wait(0.05):
            notes["Draft.md"] = f"- [ ] draft{(saves := saves + 1)}\n"
        return saves

    def sync():
        """It renames whole files into place, touches those it has sent, and leaves a conflict."""
        pulls, own = 0, notes.root / "99_Assistant/Tasks.md"
        while not stopped.wait(0.05):
            notes[".syncthing.Phone.md.tmp"] = f"- [ ] pull{(pulls := pulls + 1)}\n"
            (notes.root / ".syncthing.Phone.md.tmp").replace(notes.root / "Phone.md")
            notes[CONFLICT] = own.read_bytes()
            own.touch()
        return pulls

    with ThreadPoolExecutor(5) as pool:
        editor, syncer = pool.submit(edit), pool.submit(sync)
        try:
            cli, api, mcp = pool.map(load, (by_cli, by_api, by_mcp))
        finally:
            stopped.set()

    assert min(map(len, (cli, api, mcp))) >= ROUNDS
    titles = [task["title"] for task in tenu("tasks")]
    assert {*cli, *api, f"draft{editor.result()}", f"pull{syncer.result()}"} <= {*titles}
    assert {*mcp} <= {item["text"] for item in tenu("inbox")}
    receipts = [
        row for row in tenu("export")["state"]["tables"]["receipts"] if row["action"] == "task.add"
    ]
    assert len({*titles}) == len(titles) == len(receipts) + 2
    assert re.fullmatch(rf"{OWN}\n?(- \[ \] \w+\n)+", notes["99_Assistant/Tasks.md"])
    assert [problem["path"] for problem in tenu("check")] == [CONFLICT]


def test_a_clock_that_jumps_keeps_receipts_in_order(tenu):
    for now, title in (("2036-01-01", "ahead"), ("1999-01-01", "behind"), ("2026-10-09", "right")):
        tenu.set(now=f"{now}T08:00")
        tenu("add", title), tenu("tick"), tenu("plan")
    for left in (["ahead", "behind"], ["ahead"]):
        tenu("undo")
        assert sorted(task["title"] for task in tenu("tasks")) == left
