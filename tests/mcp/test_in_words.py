"""The tools that agents share with the person's model. It is Friday 9 October 2026, 08:00."""

import pytest


def events(agent, when="next week"):
    return [item for item in agent("agenda", when=when)["items"] if item["kind"] == "event"]


def starts(agent):
    return [event["start"][5:16] for event in events(agent)]


def test_an_event_is_only_proposed_unless_delegated(agent, tenu):
    asked = agent("event_add", title="Fair", when="2026-10-13T15:00:00", length="45 min")
    assert (asked["done"], events(agent)) == (False, [])
    tenu("approve", asked["card"]["id"])
    assert [event["text"] for event in events(agent)] == ["Fair (Tue 13 Oct, 15:00-15:45)"]
    tenu("delegate", "calendar")
    assert agent("event_add", title="Trip", when="Wednesday to Thursday")["done"]
    assert not agent("event_cancel", id=events(agent)[0]["id"])["done"]


@pytest.mark.parametrize(
    ("tool", "arguments", "then"),
    [
        ("event_change", {"when": "Tuesday"}, ["10-13T09:00", "10-14T09:00"]),
        ("event_change", {"when": "11:00"}, ["10-12T11:00", "10-14T09:00"]),
        ("event_change", {"when": "11:00", "series": True}, ["10-12T11:00", "10-14T11:00"]),
        ("event_cancel", {}, ["10-14T09:00"]),
        ("event_cancel", {"series": True}, []),
    ],
)
def test_one_occurrence_changes_unless_the_series_is_asked(agent, tenu, tool, arguments, then):
    asked = agent("event_add", title="Yoga", when="Monday 9am", repeat="every Monday and Wednesday")
    tenu("approve", asked["card"]["id"])
    tenu("approve", agent(tool, id=events(agent)[0]["id"], **arguments)["card"]["id"])
    assert starts(agent) == then


def test_several_changes_to_a_task_are_one_card(agent, tenu, notes):
    notes["A.md"] = "- [ ] Frame [due:: 2026-10-12] [est:: 1h]\n"
    asked = agent("task_change", id="A.md:1", deadline="none", estimate="2 hours", waiting_on="Jo")
    tenu("approve", asked["card"]["id"])
    (task,) = tenu("tasks", "--all")
    assert (task["due"], task["estimate_min"], task["waiting"]) == (None, 120, "Jo")


def test_a_reminder_rings_when_it_is_moved_to(agent, tenu, notes):
    notes["A.md"] = "- [ ] Pills [ctx:: reminder] [due:: 2026-10-09T10:00]\n"
    tenu("approve", agent("task_move", id="A.md:1", when="tomorrow evening")["card"]["id"])
    assert (tenu.task("Pills")["due"], tenu.task("Pills")["due_time"][:5]) == (
        "2026-10-10",
        "19:00",
    )


def test_days_off_wait_for_the_person(agent, tenu, notes):
    asked = agent("days_off", when="Tuesday to Wednesday")
    assert (asked["done"], notes.snapshot()) == (False, {})
    tenu("approve", asked["card"]["id"])
    assert [day["date"] for day in tenu("week")["days"][3:8] if day["off"]] == [
        "2026-10-13",
        "2026-10-14",
    ]


def test_a_long_note_is_read_in_parts(agent, notes):
    notes["Log.md"] = "".join(f"Line {n}\n" for n in range(1, 251))
    assert agent("note_read", name="log")["notices"] == ["The note goes on at line 201."]
    assert agent("note_read", name="log", line=250)["items"][-1]["text"] == "Line 250"


@pytest.mark.parametrize(
    ("tool", "arguments", "said"),
    [
        ("agenda", {"when": "whenever"}, "no day or period"),
        ("event_add", {"title": "A", "when": "2025-01-01"}, "has passed"),
        ("event_add", {"title": "A", "when": "Monday", "length": "1h"}, "time of day"),
        ("event_cancel", {"id": "nope"}, "nope"),
        ("event_cancel", {"id": "nope@0001-01-01"}, "nope"),
        ("note_read", {"name": "../../etc/passwd"}, "No note fits"),
        ("note_write", {"name": "Nowhere", "section": "A", "text": "B"}, "No note fits"),
    ],
)
def test_bad_input_is_named(agent, notes, tool, arguments, said):
    assert said in agent.refusal(tool, **arguments)
    assert notes.snapshot() == {}
