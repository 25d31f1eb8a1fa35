import json
from datetime import datetime
from uuid import uuid4

import pytest

from bench.hubs import order
from bench.stand_in import Cut
from tenu.hub.missions import enforce_retention
from tenu.hub.steps import take_step


def item(text, type="note"):
    return {"entityType": type, "entityId": str(uuid4()), "title": "Boiler", "text": text}


def start(hub, *arguments, **headers):
    return (
        "/assignments/"
        + hub.call("POST", "/assignments", order(*arguments), **headers).json()["id"]
    )


def test_a_brief_takes_a_step_for_each_item_and_cites_only_real_ones(hub, model):
    model.reply = "It is old [1], and loud [7]."
    path = start(hub, "Replace it?", "research-brief", [item("From 1998"), item("It rattles")])
    assert hub.call("POST", f"{path}/collect").status_code == 409
    hub.work()
    row = hub.call("GET", path).json()
    assert (row["status"], row["stepCount"], row["tokensSpent"]) == ("Completed", 4, 120)
    assert row["artifactText"] == "It is old [1], and loud.\n\n[1] Boiler\n[2] Boiler"
    assert None not in row.values()
    assert hub.call("GET", "/assignments").json() == [
        {key: value for key, value in row.items() if key not in ("artifactText", "events")}
    ]
    assert [hub.call("POST", f"{path}/collect").status_code for _ in range(2)] == [204, 204]
    assert "artifactText" not in hub.call("GET", path).json()
    assert hub.call("POST", f"{path}/cancel").status_code == 404


def test_each_limit_is_refused_by_its_code_and_nothing_is_stored(hub):
    brief = "research-brief"
    refused = {
        "prompt_empty": order(" "),
        "prompt_too_long": order("😀" * 2001),
        "too_many_items": order("Why?", brief, [item("a") for _ in range(21)]),
        "item_too_long": order("Why?", brief, [item("😀" * 4001)]),
        "items_too_long": order("Why?", brief, [item("a" * 7000) for _ in range(5)]),
        "undeclared_type": order("Why?", "assistant", [item("a")]),
        "skill_not_granted": order("Why?", "other"),
        "invalid_input": order("\ud800"),
        "unknown_schema_version": order("Why?") | {"inputJson": json.dumps({"schemaVersion": 2})},
    }
    for code, body in refused.items():
        response = hub.call("POST", "/assignments", body)
        assert (response.status_code, response.json()) == (400, {"error": code})
    assert hub.call("GET", "/assignments").json() == []
    start(hub, "😀" * 2000, brief, [item("😀" * 4000) for _ in range(4)])
    hub.set(hub_most_running=1)
    assert hub.call("POST", "/assignments", order("More")).json() == {"error": "too_many_running"}


def test_the_mission_of_someone_else_is_missing(hub):
    path, other = start(hub, "Mine"), hub.admit("second")
    for method, end in (("GET", ""), ("POST", "/cancel"), ("POST", "/collect")):
        assert hub.call(method, path + end, token=other).status_code == 404
    assert hub.call("GET", "/assignments", token=other).json() == []
    assert hub.call("GET", path, token="wrong").status_code == 401
    assert not hub.holds(other)


def test_a_key_gives_one_mission_and_one_that_was_asked_about_gives_none(hub):
    key, late = {"Idempotency-Key": "a"}, {"Idempotency-Key": "b"}
    assert start(hub, "Once", **key) == start(hub, "Once", **key)
    for body in ({}, order("Late")):
        assert hub.call("POST", "/assignments", body, **late).json() == {"error": "not_received"}
    assert len(hub.call("GET", "/assignments").json()) == 1


def test_a_cancelled_mission_and_one_at_its_token_ceiling_ask_the_model_no_more(hub, model):
    cancelled = start(hub, "Why?", "research-brief")
    take_step(hub.hub, hub.queued[0])
    assert hub.call("POST", f"{cancelled}/cancel").status_code == 204
    hub.set(hub_most_tokens=100)
    costly = start(hub, "Why?")
    hub.work()
    assert len(model.asked) == 1
    assert hub.call("GET", cancelled).json()["status"] == "Cancelled"
    assert hub.call("GET", costly).json()["errorCode"] == "token_ceiling"


@pytest.mark.parametrize("api", ["", "/v1"], ids=["ollama", "openai"])
def test_a_cut_answer_is_never_a_missions_result(hub, model, api):
    hub.set(llm_url=model.url + api, hub_most_tokens=2000)
    model.reply = Cut("Whatever you do, never")
    path = start(hub, "Why?")
    hub.work()
    row = hub.call("GET", path).json()
    assert (row["status"], row["errorCode"]) == ("Failed", "model_failed")
    assert "artifactText" not in row
    first, second = (
        each.get("max_tokens") or each["options"]["num_predict"] for each in model.asked
    )
    assert first < second < 2000


def test_text_goes_after_72_hours_and_the_row_after_30_days(hub, model):
    model.reply = "About zanzibar."
    path = start(hub, "zanzibar")
    hub.work()
    for now, status, held in (
        ("10-12T07", 200, True),
        ("10-12T08", 200, False),
        ("11-08T09", 404, False),
    ):
        hub.set(now=datetime.fromisoformat(f"2026-{now}:00"))
        enforce_retention(hub.hub)
        assert (hub.call("GET", path).status_code, hub.holds("zanzibar")) == (status, held)


@pytest.mark.parametrize(("steps", "works"), [("[{prompt = 'Rhyme.'}]", True), ("[]", False)])
def test_an_admin_defines_a_skill_in_a_file(tenu, tmp_path, steps, works):
    file = tmp_path / "skills.toml"
    file.write_text(f"[poem]\ndisplay_name = 'Poem'\nmode = 'assistant'\nsteps = {steps}\n")
    tenu.set(hub_skills=file)
    result = tenu.run("hub", "grant", "poets", "poem")
    assert "poets" in result.out if works else "poem.steps" in result.err
