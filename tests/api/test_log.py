"""A failure that nobody saw is in the home's log, and nothing private is."""

import socket

import pytest

SECRET = "zanzibar"


@pytest.fixture
def logged(tmp_path):
    return lambda: (tmp_path / "home/server.log").read_text()


def test_a_job_that_failed_at_seven_is_found_later(tenu, serve, tmp_path, logged, eventually):
    feed = tmp_path / f"{SECRET}.ics"
    feed.write_text("BEGIN:VCALENDAR\nVERSION:2.0\nEND:VCALENDAR\n")
    tenu("calendar", "add", feed, "--name", SECRET)
    tenu("schedule", "add", "calendars every day at 7")
    feed.unlink()
    tenu.set(now="2026-10-10T07:00", automatic="true")
    serve()
    failed = "2026-10-10T07:00:00-04:00 ERROR job calendars: schedule.not_fetched"
    assert eventually(lambda: (tmp_path / "home/server.log").exists() and failed in logged())
    assert "INFO server started" in logged()
    assert SECRET not in logged()


@pytest.mark.parametrize(
    ("error", "status", "line"),
    [
        (OSError(28, "No space", f"{SECRET}.md"), 503, "ERROR request receipt: OSError ENOSPC\n"),
        (KeyError(SECRET), 500, "ERROR request receipt: KeyError api/"),
    ],
)
def test_a_request_is_logged_by_its_route(
    api, monkeypatch, logged, eventually, error, status, line
):
    def fail(*_):
        raise error

    monkeypatch.setattr("tenu.door.receipts.find_receipt", fail)
    assert api.get(f"/api/receipts/{SECRET}").status_code == status
    assert eventually(lambda: line in logged())
    assert SECRET not in logged()
    assert "owner-token" not in logged()


def test_a_server_that_cannot_start_says_why(tenu, logged):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert tenu.run("serve", "--port", taken.getsockname()[1]).code != 0
    assert "ERROR starting: OSError EADDRINUSE" in logged()


def test_it_stays_small_and_a_failing_loop_does_not_flood_it(ws, monkeypatch, logged):
    from tenu.core import log

    for _ in range(3):
        log.Log(ws.home, ws.clock).failure("watcher", OSError(5, SECRET))
    assert logged().count("\n") == 1
    monkeypatch.setattr(log, "MOST_BYTES", 200)
    for number in range(40):
        log.Log(ws.home, ws.clock).note(f"event {number}")
    sizes = {path.name: path.stat().st_size for path in ws.home.glob("server.log*")}
    assert sizes.keys() == {"server.log", "server.log.1", "server.log.2"}
    assert max(sizes.values()) <= 200
    assert logged().endswith("event 39\n")
