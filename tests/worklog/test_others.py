"""Time in the chat and for agents, and what stays private."""

import asyncio

import pytest

from tenu.mcp.server import Server


def call(name, **arguments):
    return asyncio.run(Server({}).call_tool(name, arguments))


@pytest.mark.parametrize(
    ("start", "stop", "minutes"),
    [
        ("start the timer on the report", "stop the timer", 35),
        ("Lance le chrono sur report", "arrête le chrono", 35),
        ("please start timing report", "stop the timer, it took 20 min", 20),
    ],
)
def test_the_chat_runs_the_timer(tenu, at, spent, start, stop, minutes):
    tenu("chat", start)
    at("09:35")
    assert "35 min" in tenu("chat", "is the timer running?")["text"]
    tenu("chat", stop)
    assert spent("Report") == minutes


@pytest.mark.parametrize(
    ("message", "sitting"),
    [
        ("I spent 40 min on the report", "10-12 Report 40"),
        ("I spent an hour on the report yesterday", "10-11 Report 60"),
        ("hier j'ai passé 1h30 sur report", "10-11 Report 90"),
        ("I worked on the report for 2 hours", "10-12 Report 120"),
        ("the mail took me 10 minutes", "10-12 Mail 10"),
    ],
)
def test_the_chat_records_time_even_on_a_task_just_done(tenu, logged, message, sitting):
    tenu("done", "A.md:2")
    tenu("chat", message)
    assert logged() == [sitting]


@pytest.mark.parametrize(
    "message",
    [
        "I spent an hour on the bus",
        "start a timer for 10 minutes",
        "it will take 2h",
        "what time is it",
    ],
)
def test_other_talk_of_time_is_left_alone(tenu, message):
    assert tenu("chat", message)["route"] != "time"


def test_the_chat_answers_the_questions_and_gives_the_timesheet(tenu, at):
    tenu("timer", "A.md:1")
    at("2026-10-13T08:00")
    assert "How long did you work?" in tenu("chat", "stop the timer")["text"]
    assert "How much is left?" in tenu("chat", "correct the timer to 2h30")["text"]
    tenu("chat", "il reste 45 min sur report")
    assert tenu.task("Report")["left_min"] == 45
    for question, said in (
        ("how much time did I spend this week?", "- Site: 2h30"),
        ("ma feuille de temps par contexte", "- desk: 2h30"),
        ("how long did I spend on Site yesterday", "- Report: 2h30"),
        ("how long have I spent on the report", "2h30 in all"),
    ):
        assert said in tenu("chat", question)["text"]


def test_an_agents_timer_keeps_its_moments_while_its_cards_wait(tenu, at, logged):
    card = call("timer_start", id=tenu.id("Report")).structured_content["card"]
    at("09:10")
    tenu("approve", card["id"])
    at("09:30")
    card = call("timer_stop").structured_content["card"]
    at("11:00")
    tenu("approve", card["id"])
    tenu("delegate", "task")
    assert call("time_record", id=tenu.id("Mail"), minutes=5).structured_content["done"]
    assert logged() == ["10-12 Report 30", "10-12 Mail 5"]
    assert call("timesheet").structured_content["minutes"] == 35


def test_an_agent_learns_nothing_of_private_time(tenu, notes, at):
    notes["Journal/Day.md"] = "- [ ] Secret scan [est:: 5m]\n- [ ] Secret gone\n"
    tenu("spent", "Journal/Day.md:1", "1h")
    tenu("spent", "Journal/Day.md:2", "1h")
    tenu("spent", "A.md:1", "10m")
    tenu("timer", "Journal/Day.md:1")
    notes["Journal/Day.md"] = notes["Journal/Day.md"].partition("\n")[0]
    notes["99_Assistant/Time/2026-10.md"] += "| soon | | 1h | Secret typo |\n"
    notes["Archive/Old.md"] = notes["99_Assistant/Time/2026-10.md"]
    tenu("config", "set", "private", "Journal")
    tenu("delegate", "task")
    at("09:30")
    assert call("timesheet").structured_content["minutes"] == 10
    assert call("timer").structured_content["running"] is None
    results = [call(name) for name in ("timesheet", "timer", "timer_stop", "today")]
    results += [call("timer_start", id="A.md:1"), call("memory_search", query="secret scan gone")]
    assert "Secret" not in " ".join(result.model_dump_json() for result in results)
    assert [timer["title"] for timer in tenu("timer")["forgotten"]] == ["Secret scan"]
