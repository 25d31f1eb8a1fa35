"""The judge of `bench/messages.py` tells right from missed from wrong, on real changes."""

import importlib
from pathlib import Path

import pytest

from tenu.calendar.ics import event_id
from tenu.cli.main import run

RETRO = [{"event": "retro", "day": "10-15", "time": "11:00"}]
STAMPS = [{"new": "task", "title": "buy stamps", "day": "10-13", "minutes": 20}]
STANDUP = [{"event": "standup@10-15", "status": "cancelled"}]
STANDUPS = [{"event": "standup@*", "time": "10:00"}]
CHOIR = [
    {"new": "event", "title": "choir", "day": "10-14", "time": "19:00", "repeat": "weekly we"},
]


@pytest.fixture
def bench(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "bench")
    return importlib.import_module


@pytest.mark.parametrize(
    ("command", "labels", "outcome"),
    [
        ("tasks", RETRO, "missed"),
        ("event|edit|retro|--date|2026-10-15|--start|11:00", RETRO, "right"),
        ("event|edit|retro|--date|2026-10-15", RETRO, "wrong"),
        ("event|delete|standup|--on|2026-10-15", STANDUP, "right"),
        ("event|delete|standup|--series", STANDUP, "wrong"),
        ("event|edit|standup|--series|--start|10:00", STANDUPS, "right"),
        ("event|edit|standup|--on|2026-10-15|--start|10:00", STANDUPS, "missed"),
        ("event|add|Choir|--date|2026-10-14|--start|19:00|--repeat|weekly", CHOIR, "right"),
        ("add|Buy stamps tomorrow for 20 min", STAMPS, "right"),
        ("add|Buy stamps tomorrow", STAMPS, "missed"),
        ("add|--literal|Buy stamps tomorrow", STAMPS, "wrong"),
        ("done|Work.md:8", [{"task": "timesheet", "status": "done"}], "right"),
        ("done|Work.md:4", [{"task": "norcap", "status": "done"}], "wrong"),
        ("edit|Home.md:9|--title|Tidy the shed", [{"task": "garage", "title": "shed"}], "right"),
        ("postpone|Home.md:3|2026-10-14", [{"task": "water", "day": "10-14"}], "right"),
        ("wait|Home.md:9|Sam", [{"task": "garage", "waiting": "sam"}], "right"),
        ("someday|Home.md:9", [{"task": "garage", "someday": True}], "right"),
        (
            "spent|Home.md:9|40m",
            [{"new": "log", "title": "garage", "day": "10-12", "minutes": 40}],
            "right",
        ),
        ("off|today", [{"new": "off", "day": "10-12"}], "right"),
        ("off|today", [], "wrong"),
    ],
)
def test_a_change_is_judged_by_its_label(bench, command, labels, outcome):
    state, arguments = bench("message_state"), command.split("|")
    if arguments[0] == "event" and arguments[1] != "add":
        arguments[2] = event_id(arguments[2])
    with bench("messages").open_world("en") as ws:
        before = state.read_state(ws)
        assert run(arguments) == 0
        changes = state.compare(before, state.read_state(ws))
    case = {"lang": "en", "expect": labels}
    verdict = bench("message_labels").judge_changes(case, before, changes)
    assert bool(verdict.wrong) == (outcome == "wrong")
    assert bool(verdict.wrong or verdict.missing) == (outcome != "right")


@pytest.mark.parametrize(
    ("reply", "fact", "is_stated"),
    [
        ("de 14h30 à 15h", "14:30", True),
        ("at 2:30 pm", "14:30", True),
        ("à 9 h.", "09:00", True),
        ("à 9h30", "09:00", False),
        ("at 19:00", "09:00", False),
        ("le lun. 2 nov.", "11-02", True),
        ("on Mon 12 Oct", "11-02", False),
        ("4h45 in all", "285m", True),
        ("3h30", "180m", False),
        ("avec Hélène", "karim|helene", True),
    ],
)
def test_a_fact_is_known_in_any_usual_form(bench, reply, fact, is_stated):
    assert bench("message_words").states_fact(reply, fact) == is_stated
