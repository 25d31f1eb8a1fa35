"""Real processes, which are killed."""

import threading
from collections import Counter

import psycopg

from bench.hubs import order


def statuses(client):
    return Counter(row["status"] for row in client.get("/assignments?limit=200").json())


def test_on_sqlite_a_killed_hub_goes_on_from_its_last_step_and_keeps_no_text(
    hubs, model, eventually
):
    killed = threading.Event()

    def reply(body):
        if len(model.asked) == 2:
            killed.wait(30)
        return "About zanzibar."

    model.reply = reply
    first = hubs.serve()
    client = hubs.client(hubs.admit("first"))
    id = client.post("/assignments", json=order("zanzibar", "research-brief")).json()["id"]
    assert eventually(lambda: len(model.asked) == 2)
    first.kill()
    first.wait()
    killed.set()
    hubs.serve()
    assert eventually(lambda: statuses(client) == {"Completed": 1})
    assert [body["messages"][0]["content"][:5] for body in model.asked] == [
        "Outli",
        "Write",
        "Write",
    ]
    client.post(f"/assignments/{id}/collect")
    assert [path for path in hubs.folder.iterdir() if b"zanzibar" in path.read_bytes()] == []


def test_on_postgres_sixty_missions_finish_once_though_a_worker_is_lost(
    postgres, hubs, model, eventually
):
    killed = threading.Event()

    def reply(body):
        if body["messages"][0]["content"].startswith("Write"):
            killed.wait(60)
        return "About zanzibar."

    model.reply = reply
    hubs.settings |= {"hub_database": postgres, "hub_most_running": 60, "hub_lost_seconds": 6}
    hubs.serve("--no-worker")
    client = hubs.client(hubs.admit("first"))
    orders = [order(f"zanzibar {n}", "research-brief") for n in range(60)]
    ids = [client.post("/assignments", json=each).json()["id"] for each in orders]
    assert statuses(client) == {"Queued": 60}
    workers = [hubs.start("worker")[0] for _ in range(3)]
    assert eventually(lambda: len(model.asked) == 3 * 4 * 2)
    workers[0].kill()
    killed.set()
    assert any(eventually(lambda: statuses(client) == {"Completed": 60}) for _ in range(3))

    steps = Counter(body["messages"][0]["content"][:5] for body in model.asked)
    assert steps == {"Outli": 60, "Write": 64}
    for id in ids:
        events = [event["kind"] for event in client.get(f"/assignments/{id}").json()["events"]]
        assert events == ["queued", "started", "step", "step", "completed"]
    assert tables_that_hold(postgres, "zanzibar") == ["hub_texts"]
    for id in ids[:30]:
        client.post(f"/assignments/{id}/collect")
    hubs.settings["now"] = "2026-10-13T08:00"
    hubs.start("worker")
    assert eventually(lambda: not tables_that_hold(postgres, "zanzibar"))
    assert "zanzibar" not in hubs.log.read_text()


def tables_that_hold(url, text):
    with psycopg.connect(url) as db:
        tables = db.execute("SELECT schemaname, relname FROM pg_stat_user_tables").fetchall()
        rows = {
            name: db.execute(f'SELECT * FROM "{own}"."{name}"').fetchall() for own, name in tables
        }
    return [name for name, held in rows.items() if text in str(held)]
