import json
import os

import pytest

from bench.stand_in import StandIn

LINE = "- [ ] {} [ctx:: reminder] [due:: 2026-10-09T10:00]{}\n"


@pytest.fixture
def desktop(tenu, tmp_path, monkeypatch):
    """A stand-in `notify-send`, which presses Done if it is offered. Gives its calls' arguments."""
    log, program = tmp_path / "shown", tmp_path / "bin/notify-send"
    program.parent.mkdir()
    log.touch()
    program.write_text(f"#!/bin/sh\nprintf '%s|' \"$@\" >> {log}; echo >> {log}\necho done\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{program.parent}:{os.environ['PATH']}")
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "none")
    tenu.set(desktop="true")
    for job in ("deadlines", "plan", "briefing"):
        tenu("schedule", "cancel", job)
    return lambda: [line.partition("--|")[2] for line in log.read_text().splitlines()]


@pytest.fixture
def ntfy(tenu, desktop):

    with StandIn() as server:
        tenu.set(ntfy_url=f"{server.url}/mine")
        yield server


def tick(tenu, *times):
    for now in times:
        tenu.set(now=f"2026-10-{now}")
        tenu("tick")


def test_a_reminder_comes_once_on_each_channel_and_can_be_snoozed(tenu, notes, desktop, ntfy):
    notes["A.md"] = text = LINE.format("--Appeler Zoé $(id)", "")
    tick(tenu, "09T09:59", "09T10:00", "09T10:01")
    assert desktop() == ["--Appeler Zoé $(id)|Reminder, 10:00|"]
    assert ntfy.asked == [
        {"topic": "mine", "title": "--Appeler Zoé $(id)", "message": "Reminder, 10:00"}
    ]
    tenu("snooze", "A.md:1")
    tick(tenu, "09T10:10", "09T10:11", "09T12:00")
    assert (len(desktop()), len(ntfy.asked), notes["A.md"]) == (2, 2, text)


def test_after_a_sleep_it_comes_marked_as_late_and_one_that_repeats_comes_again(
    tenu, notes, desktop
):
    notes["A.md"] = LINE.format("Pills", " [repeat:: every day]")
    tick(tenu, "09T15:00", "12T10:02", "12T18:00")
    assert desktop() == ["Pills|Late, from Fri 9 Oct 10:00|", "Pills|Reminder, 10:00|"]


def test_ntfy_gets_no_private_title_and_its_failure_shows(tenu, notes, ntfy):
    notes["Journal/A.md"] = LINE.format("Secret", "")
    tenu.set(private="Journal")
    ntfy.faults = [(500, b"")] * 9
    tick(tenu, "09T10:00", "09T10:02", "09T10:04", "09T10:06")
    assert (len(ntfy.asked), "Secret" in json.dumps(ntfy.asked)) == (3, False)
    assert "did not reach ntfy" in tenu("today")["alerts"][0]["message"]


def test_the_servers_notification_completes_the_task(tenu, notes, desktop, serve, eventually):
    notes["A.md"] = LINE.format("Call", "")
    tenu.set(now="2026-10-09T10:00")
    serve()
    assert eventually(lambda: notes["A.md"].startswith("- [x]"))


def test_the_receipt_says_when_nothing_could_deliver_it(tenu, serve, eventually):
    def warned():
        return "Nothing is running" in tenu("chat", "remind me to stretch at 11am")["text"]

    assert warned()
    tenu("tick")
    assert warned()
    serve()
    assert eventually(lambda: not warned())


def test_several_reminders_in_one_sentence(tenu):
    tenu("chat", "remind me on Monday at 9am to call Marc and at 4pm to buy salt and pepper")
    found = [(task["title"], task["due"], task["due_time"]) for task in tenu("tasks")]
    assert found == [
        ("Call Marc", "2026-10-12", "09:00"),
        ("Buy salt and pepper", "2026-10-12", "16:00"),
    ]


def test_deadline_alerts_are_delivered(tenu, notes, desktop):
    notes["A.md"] = "- [ ] Tax <b> 📅 2026-10-10\n"
    tenu("schedule", "set", "deadlines", "at 9")
    tick(tenu, "09T09:00", "09T09:01")
    assert desktop() == ["1 deadline needs your eye|Tax &lt;b&gt;, due Sat 10 Oct|"]
