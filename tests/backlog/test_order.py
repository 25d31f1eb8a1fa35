"""The owner's order, the work that comes after it, and the board that shows both."""

import json
import threading

import httpx
import pytest

from tenu.backlog.serving import BoardServer

A, B = ("--session", "a"), ("--session", "b")


@pytest.fixture
def ordered(bl):
    bl.add("Old P0", "--priority", "P0")
    bl.add("Old P3", "--priority", "P3")
    bl("order", 1, 2, *A)


@pytest.mark.usefixtures("ordered")
def test_new_urgent_work_passes_the_less_urgent_work_that_was_ordered(bl):
    for priority in ("P2", "P1", "P0"):
        bl.add(f"New {priority}", "--priority", priority)
    expected = ["Old P0", "New P0", "New P1", "Old P3", "New P2"]
    assert bl.titles() == expected
    bl("order", 1)
    assert [bl("next", *B)["title"] for _ in expected] == expected


@pytest.mark.usefixtures("ordered")
def test_a_task_moves_with_its_priority_until_the_owner_orders_it(bl):
    id = bl.add("Site is down")
    for priority, place in (("P0", 1), ("P2", 2), ("P1", 1)):
        bl("update", id, *A, "--priority", priority)
        assert bl.titles().index("Site is down") == place
    bl("order", 2)
    assert bl.titles() == ["Old P3", "Old P0", "Site is down"]


def test_urgent_work_that_is_reopened_or_split_does_not_wait_either(bl, tmp_path):
    bl("done", bl.add("Site is down", "--priority", "P0"), *A)
    bl("order", bl.add("Old P3", "--priority", "P3"))
    bl("update", 1, *A, "--status", "ready")
    tasks = [{"title": "Mail is down", "priority": "P0", "children": [{"title": "Restart it"}]}]
    (file := tmp_path / "batch.json").write_text(json.dumps(tasks))
    bl("batch", *A, file)
    assert [bl("next", *B)["title"] for _ in range(3)] == ["Site is down", "Restart it", "Old P3"]


def test_claiming_a_child_starts_its_parents_and_holds_none(bl):
    parent = bl.add("Parent", "--parent", bl.add("Top"))
    children = [bl.add(title, "--parent", parent) for title in ("One", "Two")]
    bl("claim", children[0], *A)
    above = [bl("show", id) for id in (1, parent)]
    assert [(task["status"], task["claimed_by"]) for task in above] == [("in_progress", None)] * 2
    assert bl("next", *B)["id"] == children[1]
    bl("done", children[0], *A)
    assert f"{parent} has no open sub-task left" in bl.run("done", children[1], *B).out
    assert bl("next", *A)["id"] == parent


def test_the_text_board_is_the_whole_board(bl):
    bl("session", "--id", "b", "--label", "The shop", "--surface", "phone")
    bl.add("Pay", "--parent", bl.add("Release", "--eta", "2h"), "--eta", "45m")
    bl("claim", 2, *B)
    bl("update", 2, *B, "--status", "waiting_user", "--next", "Which <b>card</b>?")
    bl("schedule", bl.add("Renew"), *A, "--in", "3d", "--reason", "Not before Monday")
    assert {*(bl.folder / "BOARD.md").read_text().splitlines()} >= {
        "- T-0001 Release (P2, ETA 2h, due 2026-10-09T14:00:00Z, from a)",
        "- T-0002 Pay (P2, ETA 45m, paused, under T-0001, from a, held by b)",
        r"  - Question: Which \<b\>card\</b\>?",
        "- T-0003 Renew (P2, ETA 30m, back at 2026-10-12T12:00:00Z, in Inbox, from a)",
        "  - Why later: Not before Monday",
        "- b: The shop, phone, last seen 2026-10-09T12:00:00Z",
    }


@pytest.mark.usefixtures("ordered")
def test_the_served_board_saves_an_order_only_for_whoever_has_its_address(bl):
    with BoardServer(str(bl.folder), 0) as server, httpx.Client() as client:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        bare = server.url.partition("?")[0]
        assert client.get(bare).status_code == client.post(bare, json=[2]).status_code == 403
        assert "Old P3" in client.get(server.url).text
        for bad in ("{", "[]", "[7]", f"[{'9' * 5000}]"):
            assert client.post(server.url, content=bad).status_code == 400
        assert bl.titles() == ["Old P0", "Old P3"]
        assert client.post(server.url, json=["T-0002"]).is_success
        assert "cannot be used" in bl.refusal("serve", "--port", server.server_port)
        server.shutdown()
    assert bl.titles() == ["Old P3", "Old P0"]
