"""`tenu doctor` tries each model, in both APIs."""

import pytest

from bench.stand_in import Call, Cut


@pytest.fixture
def examine(tenu, model, api):
    tenu.set(llm_url=model.url + api)
    return lambda: {check["name"]: check for check in tenu("doctor")}


def test_one_request_shows_that_a_model_answers_and_calls_tools(model, examine):
    model.reply = Call("get_weather", city="Oslo")
    checks = examine()
    assert checks["tools"]["message"] == "qwen3:4b-instruct can use tools."
    assert all(check["ok"] and not check["fix"] for check in checks.values())
    assert len(model.asked) == 1


@pytest.mark.parametrize(("has_tools", "said"), [(False, "cannot use"), (True, "called none")])
def test_a_model_that_uses_no_tools_is_a_notice(tenu, model, examine, has_tools, said):
    model.has_tools, model.reply = has_tools, Cut("Hello, and")
    checks = examine()
    assert all(check["ok"] for check in checks.values())
    assert said in checks["tools"]["message"]
    assert "\ni qwen3:4b-instruct" in tenu.run("doctor").out


@pytest.mark.parametrize(
    ("status", "fix"),
    [(400, "tenu config set llm_model NAME"), (401, "tenu config set llm_key KEY")],
)
def test_a_server_that_lists_models_and_refuses_every_chat_fails(model, examine, status, fix):
    model.faults = [(status, b'{"error": {"message": "Not today"}}')] * 9
    chat = examine()["chat"]
    assert (chat["ok"], chat["fix"]) == (False, fix)
    assert chat["message"].endswith(f"HTTP {status}: Not today")


def test_a_model_that_says_nothing_fails(model, examine):
    model.reply = ""
    assert not examine()["chat"]["ok"]


def test_each_model_is_tried_once_and_a_fix_keeps_the_other_jobs(tenu, model, examine):
    model.models.append({"name": "big"})
    tenu.set(llm_jobs="write=big")
    assert examine()["tools"]["fix"] == "tenu config set llm_jobs 'write=big, tools=NAME'"
    asked = [(body["model"], "tools" in body) for body in model.asked]
    assert asked == [("qwen3:4b-instruct", True), ("big", False)]
