import json
import os
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tenu.outside import shell


@pytest.fixture
def searxng(tenu):
    """Gives the paths that it was asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            results = [
                {"title": "Tides", "url": "https://example.org/t", "content": "High at six."},
                {"title": "Bad", "url": "javascript:alert(1)"},
            ]
            refusal = re.search(r"q=(\d+)", self.path)
            agent = self.headers["User-Agent"]
            is_let_in = self.headers["Accept-Language"] and "Chrome" not in agent
            self.send_response(int(refusal[1]) if refusal else 200 if is_let_in else 429)
            self.end_headers()
            self.wfile.write(json.dumps({"results": results}).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        tenu.set(searxng_url=f"http://127.0.0.1:{server.server_port}")
        yield asked
        server.shutdown()


def test_a_command_runs_once_after_its_yes_and_cannot_be_undone(say, tenu, notes):
    notes["My note.md"] = "a; b\n"
    (card,) = say("!grep -n 'a; b' 'My note.md'")["proposals"]
    assert "grep -n 'a; b' 'My note.md'" in card["summary"]
    reply = say("yes")
    assert reply["text"].endswith("(exit code 0).\n1:a; b")
    assert not tenu("approve", card["id"])[0]["receipt"]["changed"]
    assert "cannot be taken back" in tenu.run("undo", reply["receipts"][0]["id"]).err


@pytest.mark.parametrize(
    "command",
    [
        *("rm A.md", "/bin/ls", "ls; ls", "ls > out", "cat $(ls)", "ls *", "cat 'A.md"),
        *("find . -delete", "find . -exec ls", "grep -f A.md", "grep -R a", "tail -f A.md"),
        *(
            "ls --color",
            "cat ../secret",
            "cat link",
            "ls -l .. ",
            "cat -",
            "head A.md -n ../secret",
        ),
    ],
)
def test_any_other_command_is_refused_before_it_is_asked_about(say, notes, tmp_path, command):
    notes["A.md"] = "a"
    (tmp_path / "secret").write_text("secret")
    (notes.root / "link").symlink_to(tmp_path / "secret")
    reply = say(f"!{command}")
    assert (reply["route"], reply["proposals"], reply["receipts"]) == ("shell", [], [])


def test_time_and_output_are_limited(say, notes, monkeypatch):

    notes["Big.txt"] = "x" * 100_000
    os.mkfifo(notes.root / "endless")
    monkeypatch.setattr(shell, "SECONDS", 0.3)
    for name, said in (("Big.txt", "too long"), ("endless", "took too long")):
        say(f"!cat {name}")
        text = say("yes")["text"]
        assert said in text
        assert len(text) < 21_000


def test_a_command_is_for_the_terminal_alone_and_is_approved_singly(say, api, tenu):
    assert api.post("/api/chat", json={"message": "!ls"}).json()["proposals"] == []
    reply = say("!ls")
    ids = [reply["proposals"][0]["id"], say("!pwd")["proposals"][0]["id"]]
    assert api.post(f"/api/approvals/{ids[0]}/decide", json={"decision": "approve"}).is_error
    yes = {"message": "yes", "conversation_id": reply["conversation_id"]}
    assert api.post("/api/chat", json=yes).json()["receipts"] == []
    assert (
        tenu.run("approve", *ids).code == tenu.run("approve", ids[0], "--set", "folder=/").code == 1
    )
    assert len(tenu("approvals")) == 2


def test_web_search_is_off_until_it_is_set_up(say):
    reply = say("search the web for tides")
    assert (reply["proposals"], "nothing was sent" in reply["text"]) == ([], True)


def test_only_the_query_that_was_shown_is_sent_and_only_after_a_yes(say, searxng):
    say("cherche sur internet marées & vent")
    assert "found nothing" in say("non")["text"]
    (card,) = say("search the web for tides & wind")["proposals"]
    assert ("“tides & wind” to http://127.0.0.1" in card["summary"], searxng) == (True, [])
    reply = say("yes")
    assert searxng == ["/search?q=tides+%26+wind&format=json"]
    assert [source["path"] for source in reply["sources"]] == ["https://example.org/t"]


@pytest.mark.parametrize(
    ("status", "cause"), [(403, "search.formats"), (429, "limiter.toml"), (500, "500")]
)
def test_a_refused_search_names_its_cause(say, searxng, status, cause):
    say(f"search the web for {status}")
    assert cause in say("yes")["text"]


def test_nothing_is_sent_once_the_recipient_has_changed(say, searxng, tenu):
    say("search the web for tides")
    tenu.set(searxng_url="off")
    assert ("nothing was sent" in say("yes")["text"], searxng) == (True, [])
