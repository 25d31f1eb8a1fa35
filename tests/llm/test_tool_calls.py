"""Native tool calls, in both APIs."""

import json
from dataclasses import replace

import pytest

from bench.stand_in import Call, Cut
from tenu.core.errors import TenuError, TooLarge
from tenu.llm.prompts import Exchange, Prompt, ToolCall, ToolSpec, Turn, fit
from tenu.llm.server import NoTools

SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
WEATHER = ToolSpec("weather", "Give a city's weather.", SCHEMA)
ASKED = Prompt("Use tools.", "The weather in Nîmes?", most_tokens=40, tools=[WEATHER])
EXCHANGE = Exchange([ToolCall("c1", "weather", {"city": "Nîmes"})], ["Sunny"])


def finish(asking):
    pieces = []
    while True:
        try:
            pieces.append(next(asking))
        except StopIteration as stop:
            return pieces, stop.value


def named(answer):
    return [(call.name, call.arguments) for call in answer.calls]


def fragment(arguments, name=None, **more):
    return {"function": {"name": name, "arguments": arguments}, **more}


def events(fragments, reason="tool_calls"):
    choices = [{"delta": {"tool_calls": [each]}} for each in fragments]
    choices.append({"delta": {}, "finish_reason": reason})
    return "".join(f"data: {json.dumps({'choices': [each]})}\n\n" for each in choices).encode()


def test_calls_come_whole_beside_the_text(model, models, api):
    model.reply = ["Looking.", Call("weather", city="Nîmes"), Call("weather", city="Oslo")]
    pieces, answer = finish(models(llm_url=model.url + api).ask("tools", ASKED))
    assert "".join(pieces) == answer.text == "Looking."
    assert "" in pieces
    assert named(answer) == [("weather", {"city": "Nîmes"}), ("weather", {"city": "Oslo"})]
    assert len({call.id for call in answer.calls}) == 2
    assert (answer.is_cut, answer.tokens) == (False, 30)
    assert model.asked[0]["tools"] == [{"type": "function", "function": WEATHER._asdict()}]


def test_each_dialect_writes_an_exchange_in_its_own_form(model, models, api):
    finish(models(llm_url=model.url + api).ask("tools", replace(ASKED, exchanges=[EXCHANGE])))
    question, called, result = model.asked[0]["messages"][1:]
    assert (question["role"], called["role"]) == ("user", "assistant")
    if api:
        function = {"name": "weather", "arguments": '{"city": "Nîmes"}'}
        assert called["tool_calls"] == [{"id": "c1", "type": "function", "function": function}]
        assert result == {"role": "tool", "tool_call_id": "c1", "content": "Sunny"}
    else:
        function = {"name": "weather", "arguments": {"city": "Nîmes"}}
        assert called["tool_calls"] == [{"function": function}]
        assert result == {"role": "tool", "tool_name": "weather", "content": "Sunny"}


ONE, TWO = ("a", {"n": 1}), ("a", {"n": 2})
FRAGMENTS = {
    "interleaved": (
        [
            fragment('{"n"', "a", index=0, id="x"),
            fragment('{"n"', "a", index=1, id="y"),
            fragment(":1}", index=0),
            fragment(":2}", index=1),
        ],
        [ONE, TWO],
    ),
    "no index": ([fragment('{"n"', "a"), fragment(":1}"), fragment('{"n":2}', "a")], [ONE, TWO]),
    "one index for all": (
        [fragment('{"n":1}', "a", index=0, id="x"), fragment('{"n":2}', "a", index=0, id="y")],
        [ONE, TWO],
    ),
    "objects, one id for all": (
        [fragment({"n": 1}, "a", id="x"), fragment({"n": 2}, "a", id="x")],
        [ONE, TWO],
    ),
    "name repeated": ([fragment('{"n"', "a", index=0), fragment(":1}", "a", index=0)], [ONE]),
    "no arguments": ([fragment("", "a", index=0)], [("a", {})]),
    "broken": ([fragment('{"n":', "a", index=0)], [("a", None)]),
    "a list": ([fragment("[1]", "a", index=0)], [("a", None)]),
    "not finite": ([fragment('{"n": NaN}', "a", index=0)], [("a", None)]),
}


@pytest.mark.parametrize(("fragments", "expected"), FRAGMENTS.values(), ids=FRAGMENTS)
def test_fragments_are_joined_however_a_server_sends_them(model, models, fragments, expected):
    model.faults = [(200, events(fragments))]
    _, answer = finish(models(llm_url=model.url + "/v1").ask("tools", ASKED))
    assert named(answer) == expected
    assert len({call.id for call in answer.calls} - {""}) == len(expected)


def test_a_call_that_is_cut_before_its_arguments_has_none(model, models):
    model.faults = [(200, events([fragment("", "a", index=0)], "length"))]
    _, answer = finish(models(llm_url=model.url + "/v1").ask("tools", ASKED))
    assert (named(answer), answer.is_cut) == ([("a", None)], True)


def test_an_answer_that_is_not_streamed_holds_calls_too(model, models):
    message = {"content": None, "tool_calls": [fragment('{"n":1}', "a", id="x")]}
    model.faults = [(200, json.dumps({"choices": [{"message": message}]}).encode())]
    _, answer = finish(models(llm_url=model.url + "/v1").ask("tools", ASKED))
    assert answer.calls == [ToolCall("x", *ONE)]


def test_a_script_is_followed_and_a_cut_is_told(model, models, api):
    model.script(Call("weather", city="Oslo"), Cut("It is"))
    models = models(llm_url=model.url + api, llm_jobs="tools=big")
    assert models.chat("answer", Prompt("Be brief.", "Hello")) == "Hello."
    answers = [finish(models.ask("tools", ASKED))[1] for _ in range(3)]
    assert [(each.text, each.is_cut) for each in answers] == [("", False), *[("It is", True)] * 2]
    assert model.asked[-1]["model"] == "big"


def test_a_model_without_tools_is_named(model, models, api):
    model.has_tools = False
    with pytest.raises(NoTools, match="qwen3:4b-instruct cannot use tools"):
        finish(models(llm_url=model.url + api).ask("tools", ASKED))


@pytest.mark.parametrize(
    ("status", "said", "is_about_tools"),
    [
        (500, "tools param requires --jinja flag", True),
        (400, '"auto" tool choice requires --enable-auto-tool-choice', True),
        (400, "Unsupported parameter: 'tools' is not supported with this model.", True),
        (400, "Invalid schema for function 'weather' in tools[0]", False),
    ],
)
def test_other_servers_refuse_tools_in_their_own_words(model, models, status, said, is_about_tools):
    model.faults = [(status, json.dumps({"error": {"message": said}}).encode())] * 3
    with pytest.raises(TenuError) as raised:
        finish(models(llm_url=model.url + "/v1").ask("tools", ASKED))
    assert isinstance(raised.value, NoTools) == is_about_tools


def test_an_answer_that_is_stopped_is_still_counted(model, models, api):
    model.reply = Call("weather", city="Oslo")
    models = models(llm_url=model.url + api)
    asking = models.ask("tools", ASKED)
    assert next(asking) == ""
    asking.close()
    assert models.spent() >= ASKED.tokens


def test_the_caller_may_allow_less_time(model, models):
    model.delay = 3
    with pytest.raises(TenuError, match="more than 1 s"):
        finish(models().ask("tools", ASKED, seconds=0.6))


def test_only_the_history_gives_way_to_tools_and_results():
    prompt = replace(ASKED, history=[Turn("user", "Hello")], exchanges=[EXCHANGE])
    assert prompt.tokens > replace(prompt, exchanges=()).tokens
    assert prompt.tokens > replace(prompt, tools=()).tokens
    bare = replace(prompt, history=[])
    assert fit(prompt, bare.tokens + bare.most_tokens) == bare
    with pytest.raises(TooLarge):
        fit(prompt, bare.tokens + bare.most_tokens - 1)
