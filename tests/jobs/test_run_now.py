"""A job that could not fetch a calendar says so, wherever it was started."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest


class Feed(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(b"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nEND:VCALENDAR\r\n")

    def log_message(self, *_):
        pass


@pytest.fixture
def feed(tenu):
    """A calendar that was fetched once, and is now down."""
    with HTTPServer(("127.0.0.1", 0), Feed) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        server.status = 200
        tenu("calendar", "add", f"http://127.0.0.1:{server.server_port}/a.ics", "--name", "Work")
        server.status = 500
        tenu("schedule", "add", "calendars every day at 9")
        yield server
        server.shutdown()


def last_run(tenu, id):
    return next(job["last_run"] for job in tenu("schedule") if job["id"] == id)


def test_a_failed_fetch_fails_its_job_until_one_succeeds(tenu, feed):
    for _ in range(2):
        result = tenu.run("schedule", "run", "j1")
        assert (result.code, "“Work” cannot be reached" in result.err) == (1, True)
    assert last_run(tenu, "j1")["status"] == "failed"
    assert "Fetching calendars failed" in tenu("today")["alerts"][0]["message"]
    feed.status = 200
    assert tenu("schedule", "run", "j1")["steps"] == ["fetch_calendars"]
    assert (last_run(tenu, "j1")["status"], tenu("today")["alerts"]) == ("done", [])


def test_a_scheduled_fetch_is_still_tried_again_after_a_run_by_hand(tenu, feed):
    tenu.set(now="2026-10-09T09:00")
    assert tenu.run("tick").code == 1
    tenu.run("schedule", "run", "j1")
    feed.status = 200
    tenu.set(now="2026-10-09T09:05")
    assert [(job["id"], job["status"]) for job in tenu("tick")["jobs"]] == [("j1", "done")]


def test_a_briefing_is_written_from_the_last_copy_and_says_so_each_time(tenu, notes, feed):
    for _ in range(2):
        said = tenu.run("schedule", "run", "briefing").out
        assert said.startswith("briefing: partly done")
        assert ("fetch calendars" in said, "“Work” cannot be reached" in said) == (False, True)
    assert "99_Assistant/Briefings/2026-10-09.md" in notes.snapshot()
    assert "could not be fetched" in last_run(tenu, "briefing")["error"]


def test_the_api_refuses_to_call_it_done(feed, api):
    response = api.post("/api/schedule/j1/run")
    assert (response.status_code, response.json()["error"]["code"]) == (400, "schedule.not_fetched")


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("run the calendars job now", "j1: failed"),
        ("lance la mise à jour des calendriers", "j1: failed"),
        ("run the briefing now", "briefing: partly done"),
        ("lance le briefing maintenant", "briefing: partly done"),
        ("run the briefing tomorrow at 9", "Scheduled: Briefing"),
    ],
)
def test_chat_says_how_the_run_went(tenu, feed, message, said):
    assert said in tenu("chat", message)["text"]


def test_the_only_job_of_a_kind_is_found_by_that_kind(tenu):
    tenu("schedule", "add", "calendars tomorrow at 6:00")
    assert tenu("schedule", "cancel", "calendars")["details"]["jobs"] == ["j1"]


def test_a_run_by_hand_skips_nothing_and_is_the_last_run(tenu, notes):
    tenu("schedule", "run", "briefing")
    notes["A.md"] = "- [ ] Report 📅 2026-10-09\n"
    tenu.set(now="2026-10-09T08:05")
    assert "write_briefing" in tenu("schedule", "run", "briefing")["steps"]
    assert "Report" in notes["99_Assistant/Briefings/2026-10-09.md"]
    assert last_run(tenu, "briefing")["due"].startswith("2026-10-09T08:05")
