import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tenu.core import http
from tests.calendar.files import calendar, listed

ONE = calendar("UID:a|SUMMARY:a|DTSTART:20261009T100000|DURATION:PT1H").encode()


class Host(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        self.server.awake.wait(5)
        with suppress(ConnectionError):
            self.send_response(self.server.status)
            self.end_headers()
            self.wfile.write(self.server.body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def host():
    with ThreadingHTTPServer(("127.0.0.1", 0), Host) as server:
        server.status, server.body, server.requests, server.awake = 200, ONE, 0, threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}/secret-key.ics"
        server.awake.set()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.awake.set()
        server.shutdown()


def test_plans_use_a_recent_copy_and_the_agenda_asks_again(tenu, host):
    tenu("calendar", "add", host.url)
    assert (tenu("plan")["events_min"], host.requests) == (60, 1)
    host.body = ONE.replace(b"PT1H", b"PT2H")
    assert tenu("plan", "--now", "2026-10-09T08:20")["events_min"] == 120
    host.body = ONE
    assert listed(tenu) == ["10-09 10:00 10-09 11:00 a"]


@pytest.mark.parametrize(
    "fail",
    [
        lambda host: setattr(host, "status", 500),
        lambda host: setattr(host, "body", b"<html>Sign in</html>"),
        lambda host: setattr(host, "body", ONE[:-20]),
        lambda host: host.awake.clear(),
    ],
)
def test_the_last_copy_is_used_and_its_age_shown(tenu, host, fail, monkeypatch):
    tenu("calendar", "add", host.url)
    monkeypatch.setattr(http, "SILENCE_SECONDS", 0.2)
    fail(host)
    tenu.set(now="2026-10-09T11:00")
    for command in ("agenda", "plan"):
        result = tenu.run(command)
        assert ("10:00-11:00" in result.out, "It is 3h old" in result.err) == (True, True)
        assert "secret-key" not in result.out + result.err


def test_an_address_past_the_size_limit_is_refused(tenu, host):
    host.body = b" " * 20_000_000 + ONE
    assert "more than 20 MB" in tenu.run("calendar", "add", host.url).err
    assert tenu("calendar") == []


def test_writing_to_a_subscription_is_refused(tenu, host):
    tenu("calendar", "add", host.url, "--name", "Work")
    result = tenu.run("event", "delete", tenu("agenda")[0]["id"])
    assert (result.code, "“Work”, which is read-only" in result.err) == (1, True)
