"""Every result is small, and what it leaves out can be had."""

import json

import pytest

from tenu.core.plain import to_json
from tenu.mcp.server import Server
from tenu.mcp.shortening import MOST_CHARACTERS, shorten, take_part
from tests.mcp.test_clients import CALLS

S = {"session_id": "s"}


def read_on(ask, first, cuts):
    """Follow every cut, as an agent would, and return all the words that were shown."""
    assert len(to_json([first, cuts])) <= MOST_CHARACTERS
    found = set(to_json(first).replace('"', " ").split())
    for cut in cuts:
        found |= read_on(ask, *ask(cut.describe()["part"]))
    return found


def test_following_the_cuts_gives_everything():
    people = [{"owes": [f"w{n}.{m}" for m in range(3000 // (n + 1))]} for n in range(30)]
    log = [{"msg": f"m{n} " + "x" * 30_000 * (n == 1999)} for n in range(2000)]
    whole = {"people": people, "task": {"log": log, "source": '"\n' * 20_000 + " end"}}
    found = read_on(lambda part: take_part(whole, part), *shorten(whole))
    assert found >= {word for person in people for word in person["owes"]}
    assert found >= {"end", *(f"m{n}" for n in range(2000))}


def test_no_tool_gives_a_large_result(agent, notes, tenu):
    title = "word " * 40
    owed = (f"- [ ] Get {n} {title} [waiting:: Marc] [project:: P{n}]" for n in range(80))
    due = (f"- [ ] Pay {n} {title} [due:: 2026-10-{5 + n % 9:02}]" for n in range(60))
    done = (f"- [x] Did {n} {title} [completion:: 2026-10-08]" for n in range(80))
    notes["A.md"] = "\n".join(["- [ ] Frame the print", *due, *done])
    notes["B.md"] = "\n".join(owed)
    notes["Lease.txt"] = '"Tea" is due monthly. ' * 2000
    tenu("reindex")
    tenu("timer", "A.md:1")
    server = Server({})

    def call(name, /, **arguments):
        result = server._call(name, arguments)
        assert not result.is_error, result.content
        assert len(to_json(result.structured_content)) <= MOST_CHARACTERS, name
        assert len(result.content[0].text) <= MOST_CHARACTERS, name
        return result.structured_content

    event = {"id": tenu("event", "add", "Yoga", "--date", "Monday")["details"]["event_id"]}
    call("backlog_add", **S, tasks=[{"title": f"Slow {n}", "source": title * 99} for n in range(3)])
    call("inbox_add", text=title * 90)
    larger = {"task_list": {"limit": 200}, "memory_search": {"query": "word", "limit": 50}}
    calls = (
        CALLS | larger | {name: CALLS[name] | event for name in ("event_change", "event_cancel")}
    )
    assert calls.keys() == server._offered.keys()
    results = {name: call(name, **arguments) for name, arguments in calls.items()}

    cut = {name: result["more"] for name, result in results.items() if "more" in result}
    assert cut.keys() >= {"today", "plan_week", "person_read", "note_read", "backlog_show"}
    for name in ("today", "note_read", "backlog_show"):
        assert "`part`" in server._offered[name].define().description
        assert call(name, **calls[name], part=cut[name]["cut"][0]["part"])["value"]
    assert "Do not repeat" in cut["backlog_update"]["how"]
    assert results["task_list"]["next_offset"] == len(results["task_list"]["tasks"])
    assert "no part" in agent.refusal("timer", part="nothing[2:]")


@pytest.mark.parametrize(
    ("tool", "words"),
    [("backlog_list", "Fix the login"), ("backlog_list", "é" * 100), ("backlog_search", "Fix")],
    ids=["short", "long", "search"],
)
def test_sixty_tasks_come_in_small_pages_that_say_how_to_go_on(agent, tool, words):
    tasks = [{"title": f"Job {n} {words}", "next": words} for n in range(60)]
    agent("backlog_add", **S, tasks=tasks)
    wanted = {"words": "job"} if tool == "backlog_search" else {}
    ids, offset = [], 0
    while offset is not None:
        result = agent.result(tool, offset=offset, **wanted)
        assert len(json.dumps(result.model_dump(mode="json"))) < 20_000
        assert result.structured_content["total"] == 60
        ids += [task["id"] for task in result.structured_content["tasks"]]
        offset = result.structured_content["next_offset"]
    assert sorted(ids) == [f"T-{n:04}" for n in range(1, 61)]


def test_the_structured_result_tells_what_only_the_text_did(agent):
    agent("backlog_add", **S, tasks=[{"title": "Test"}, {"title": "Ship", "depends_on": [1]}])
    agent("backlog_drop", **S, id=1, reason="No time")
    assert "needed the DROPPED T-0001" in agent("backlog_next", **S)["text"]


@pytest.mark.parametrize(
    ("tool", "arguments", "said"),
    [
        ("backlog_add", {**S, "tasks": [{"title": "A", "eta": 10**5000}]}, "too many digits"),
        ("backlog_add", {**S, "tasks": [{"title": "A", "eta": "9" * 5000}]}, "not a duration"),
        ("backlog_add", {**S, "tasks": [{"title": "A"}] * 200_000}, "too large"),
        ("backlog_list", {"offset": 10**30}, "offset"),
        ("event_add", {"title": "A", "when": "Monday 3pm", "length": "9" * 5000}, "length"),
        ("task_complete", {"id": "x" * 100_000}, "xxx"),
    ],
    ids=["number", "digits", "batch", "offset", "length", "id"],
)
def test_huge_input_is_refused_in_brief(agent, bl, tool, arguments, said):
    refusal = agent.refusal(tool, **arguments)
    assert (said in refusal, len(refusal) < 2100, bl("list")) == (True, True, [])
