"""The client, in both APIs: against a stand-in for what goes wrong, and against a real Ollama."""

from dataclasses import dataclass
from typing import Literal

import pytest

from tenu.core.errors import TenuError
from tenu.llm.models import run_to_end
from tenu.llm.prompts import Prompt, Turn

HELLO = Prompt("Be brief.", "Hello", most_tokens=30)


@dataclass
class Choice:
    colour: Literal["red", "blue"]


def test_a_real_server_streams_holds_to_a_schema_and_embeds(ollama, models, api):
    models = models(llm_url=ollama + api)
    assert run_to_end(models.ask("answer", HELLO)).text
    asked = Prompt("Answer in JSON.", "The colour of the sky?", most_tokens=100)
    assert models.ask_json("route", asked, Choice).colour in ("red", "blue")
    assert [len(vector) for vector in models.embed(["a", "b"])] == [384, 384]
    assert sorted(models.meter.by_job()) == ["answer", "embed", "route"]


def test_text_comes_whole_and_is_counted(model, models, api):
    model.reply = "Été\u2028à\n« Zoé »"
    models = models(llm_url=model.url + api, llm_jobs="write=big")
    assert models.chat("write", HELLO) == model.reply
    assert (model.asked[0]["model"], models.spent()) == ("big", 30)


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ((200, b'{"message": {"con'), "could not be read"),
        ((200, b"[1]"), "could not be read"),
        ((200, b'{"error": "out of memory"}'), "out of memory"),
        ((200, b""), "broke off"),
        ((401, b"bad key"), "HTTP 401: bad key"),
        ((302, b""), "HTTP 302"),
        ((503, b"loading"), "HTTP 503"),
    ],
)
def test_a_fault_is_named_after_few_tries(model, models, api, fault, said):
    model.faults = [fault] * 9
    with pytest.raises(TenuError, match=said):
        models(llm_url=model.url + api).chat("answer", HELLO)
    assert len(model.asked) == (3 if fault[0] == 503 else 1)


def test_a_passing_fault_is_tried_again(model, models):
    model.faults = [(503, b"loading")]
    assert models().chat("answer", HELLO) == "Hello."


def test_a_slow_server_is_given_up(model, models):
    model.delay = 3
    with pytest.raises(TenuError, match="more than 1 s"):
        models(llm_timeout="1").chat("answer", HELLO)


def test_an_answer_of_another_shape_is_never_passed_on(model, models):
    replies = iter(['{"colour": "green"}', '{"colour": "red"}', "red", "{"])
    model.reply = lambda body: next(replies)
    assert models().ask_json("route", HELLO, Choice) == Choice("red")
    with pytest.raises(TenuError, match="could not be read"):
        models().ask_json("route", HELLO, Choice)


@pytest.mark.parametrize(
    "given", ["[]", "[[1], [1, 2]]", "[[], []]", "[[NaN], [1]]", '[["a"], [1]]']
)
def test_vectors_that_cannot_be_used_are_refused(model, models, given):
    model.faults = [(200, f'{{"embeddings": {given}}}'.encode())]
    with pytest.raises(TenuError):
        models().embed(["a", "b"])


def test_the_prompt_is_fitted_to_the_context_that_is_set(model, models):
    history = [Turn("user", f"{n} " + "word " * 200) for n in range(20)]
    models = models(llm_context="2048")
    models.chat("answer", Prompt("Rules", "Question", history))
    said = [message["content"].split()[0] for message in model.asked[0]["messages"]]
    assert said == ["Rules", "17", "18", "19", "Question"]
    assert model.asked[0]["options"]["num_ctx"] == 2048
    with pytest.raises(TenuError, match="too long"):
        models.chat("answer", Prompt("Rules", "word " * 2000))


def test_the_days_budget_stops_requests_until_tomorrow(model, models):
    for _ in range(2):
        models(llm_budget="50").chat("answer", HELLO)
    with pytest.raises(TenuError, match="budget of 50"):
        models(llm_budget="50").chat("answer", HELLO)
    assert models(llm_budget="50", now="2026-10-10T08:00").chat("answer", HELLO)


@pytest.mark.parametrize("name", ["gpt-oss:120b-cloud", "glm:cloud", "renamed"])
def test_a_cloud_model_is_sent_nothing_until_it_is_allowed(model, models, name):
    model.models = [{"name": "renamed:latest", "remote_host": "https://ollama.com:443"}]
    with pytest.raises(TenuError, match="llm_remote true"):
        models(llm_model=name).chat("answer", HELLO)
    assert model.asked == []
    assert models(llm_model=name, llm_remote="true").chat("answer", HELLO)


@pytest.mark.parametrize("host", ["models.invalid", "127.0.0.1.invalid", "localhost.invalid"])
def test_another_machine_needs_its_setting(models, host):
    with pytest.raises(TenuError, match="not on this machine"):
        _ = models(llm_url=f"http://{host}").server


def test_doctor_gives_the_command_that_mends_each_fault(tenu, model):
    def fixes():
        return [check["fix"] for check in tenu("doctor") if not check["ok"]]

    assert fixes() == []
    model.models.pop()
    assert fixes() == ["ollama pull embeddinggemma"]
    model.__exit__()
    assert fixes() == ["ollama serve"]
    tenu.set(llm_url="off")
    assert fixes() == ["tenu config set llm_url http://127.0.0.1:11434"]


def test_the_key_is_never_shown(tenu):
    tenu.set(llm_key="sk-secret")
    assert "sk-secret" not in tenu.run("config").out
