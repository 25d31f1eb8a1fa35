"""An answer that is cut, empty or mixed with reasoning never passes for a whole one."""

import json
from dataclasses import dataclass
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.stand_in import Cut
from tenu.core.errors import TenuError
from tenu.llm.prompts import Prompt, Turn
from tenu.llm.reasoning import ReasoningFilter
from tenu.llm.server import AnswerCut

HELLO = Prompt("Be brief.", "Hello", most_tokens=30)
WARNING = Cut("Open the valve. Whatever you do, never")


@dataclass
class Choice:
    colour: str


@pytest.fixture
def client(model, models, api):
    return models(llm_url=model.url + api)


@pytest.fixture
def chat(tenu, model, api):
    tenu.set(llm_url=model.url + api)
    return lambda message: tenu.run("chat", message)


def limit_of(body):
    return body.get("max_tokens") or body["options"]["num_predict"]


def limits(model):
    return [limit_of(body) for body in model.asked]


def needing(tokens, cut, whole):
    return lambda body: whole if limit_of(body) >= tokens else Cut(cut)


def refusal(message, status=400):
    return status, json.dumps({"error": {"message": message, "code": None}}, indent=2).encode()


def test_a_cut_stream_gives_its_text_and_then_fails(model, client):
    model.reply, pieces = WARNING, []
    with pytest.raises(AnswerCut):
        pieces.extend(client.stream("answer", HELLO))
    assert "".join(pieces) == WARNING


def test_a_cut_answer_is_asked_for_again_with_more_room(model, client):
    model.reply = needing(100, '{"colour": "r', '{"colour": "red"}')
    assert client.ask_json("route", HELLO, Choice) == Choice("red")
    assert limits(model) == [30, 542]


def test_more_room_stays_within_the_context_and_the_budget(model, models, api):
    model.reply = WARNING
    prompt = Prompt("Rules", "Question", [Turn("user", "word " * 200)], most_tokens=1000)
    with pytest.raises(AnswerCut):
        models(llm_url=model.url + api, llm_context="2048").chat("write", prompt)
    assert limits(model) == [1000, 2048 - Prompt("Rules", "Question").tokens]
    with pytest.raises(AnswerCut):
        models(llm_url=model.url + api, llm_budget="500").chat("write", prompt)
    assert len(model.asked) == 3


def test_the_chat_shows_all_of_a_cut_answer_and_marks_it(model, chat):
    model.reply = WARNING
    shown = chat("How does one bleed a radiator?")
    assert WARNING in shown.out
    assert "\nThe model's answer was cut" in shown.out


def test_an_unfinished_sentence_passes_the_guard(model, chat):
    model.reply = Cut("Open the valve. I have deleted your task and")
    assert "I have deleted" not in chat("How does one bleed a radiator?").out


def test_a_cut_rewrite_is_not_offered(model, chat, tenu, notes):
    notes["99_Assistant/Templates/Formal.md"] = "Be formal."
    model.reply = WARNING
    shown = chat("rewrite with formal: dont touch it lol")
    assert "was cut" in shown.out + shown.err
    assert tenu("approvals") == []


def test_a_briefing_has_no_cut_opening(model, chat, tenu, notes):
    notes["A.md"] = "- [ ] Tax 📅 2026-10-09\n"
    model.reply = WARNING
    tenu("tick")
    assert "valve" not in notes["99_Assistant/Briefings/2026-10-09.md"]


@pytest.mark.parametrize("reply", ["", " \n", "<think>Hm.</think>\n", "<think>Hm."])
def test_an_empty_answer_is_never_silent(model, client, chat, reply):
    model.reply = reply
    with pytest.raises(TenuError, match="empty answer"):
        client.chat("write", HELLO)
    assert "empty answer" in chat("How does one bleed a radiator?").out


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("\n<think>\nIs 1 < 2?\n</think>\n\nYes, 1 < 2", "Yes, 1 < 2"),
        ("<think></think>Yes.", "Yes."),
        ("Is 1 < 2?</think>\nYes.", "Yes."),
        ("</think>Yes.", "Yes."),
        ("<thing> is a tag, as is </thi", "<thing> is a tag, as is </thi"),
        ("Write <think>so</think>.", "Write <think>so</think>."),
        ("<", "<"),
    ],
)
@given(st.sets(st.integers(0, 40)))
def test_reasoning_is_left_out_wherever_the_text_is_split(text, answer, cuts):
    places = sorted({0, *cuts, 99})
    filtered = ReasoningFilter(expects_lone_tag=True, may_quote_tag=False)
    unwarned = ReasoningFilter(expects_lone_tag=False, may_quote_tag=False)
    shown = ""
    for start, end in pairwise(places):
        shown += filtered.feed(text[start:end])
        unwarned.feed(text[start:end])
    unwarned.finish(is_cut=False)
    assert shown + filtered.finish(is_cut=False) == unwarned.answer == answer


def test_reasoning_is_not_streamed(model, client):
    model.reply = "<think>They greet me.</think>\n\nHello."
    assert "".join(client.stream("answer", HELLO)) == "Hello."


@pytest.mark.parametrize("opening", ["<think>", ""])
def test_reasoning_does_not_spoil_json_or_the_stream_that_follows(model, client, opening):
    model.reply = opening + 'Not {"colour": "blue"}.</think>{"colour": "red"}'
    assert client.ask_json("route", HELLO, Choice) == Choice("red")
    model.reply = opening + "They greet me.</think>Hello."
    assert "".join(client.stream("answer", HELLO)) == "Hello."
    assert limits(model) == [30, 4126]


def test_a_tag_that_the_person_wrote_may_be_quoted(model, client):
    model.reply = "End it with </think>, please."
    assert client.chat("write", Prompt("Be formal.", "end it with </think>")) == model.reply


def test_reasoning_that_takes_the_whole_limit_is_given_room(model, client):
    model.reply = needing(2000, "<think>Hm", "<think>Hm.</think>Hello.")
    assert "".join(client.stream("answer", HELLO)) == "Hello."
    assert (limits(model), client.spent()) == ([30, 4126], 60)


def test_reasoning_that_never_ends_is_an_error(model, client, chat):
    model.reply = Cut("<think>Hm")
    with pytest.raises(TenuError, match="used its 4126 tokens before it began to answer"):
        client.chat("answer", HELLO)
    assert len(model.asked) == 2
    assert "before it began to answer" in chat("How does one bleed a radiator?").out


@pytest.mark.parametrize(
    ("api", "line"),
    [
        ("", {"message": {"content": "Hi", "thinking": "Hm"}, "done": True}),
        ("/v1", {"choices": [{"message": {"content": "Hi", "reasoning": "Hm"}}]}),
        ("/v1", {"choices": [{"message": {"content": "Hi", "reasoning_content": "Hm"}}]}),
        (
            "/v1",
            {
                "choices": [{"message": {"content": "Hi"}}],
                "usage": {"completion_tokens_details": {"reasoning_tokens": 9}},
            },
        ),
    ],
)
def test_reasoning_in_a_field_of_its_own_is_hidden_and_allowed_for(model, client, line):
    model.faults = [(200, json.dumps(line).encode())] * 2
    assert [client.chat("answer", HELLO) for _ in range(2)] == ["Hi", "Hi"]
    assert limits(model) == [30, 4126]


NO_MAX_TOKENS = refusal(
    "Unsupported parameter: 'max_tokens' is not supported with this model."
    " Use 'max_completion_tokens' instead."
)


@pytest.mark.parametrize(
    "said",
    [
        "Unsupported value: 'temperature' does not support 0 with this model.",
        "Unsupported parameter: 'temperature' is not supported with this model.",
    ],
)
def test_a_reasoning_model_of_openai_is_asked_without_what_it_refuses(model, models, said):
    model.faults, model.reply = [NO_MAX_TOKENS, refusal(said)], '{"colour": "red"}'
    client = models(llm_url=model.url + "/v1")
    assert [client.ask_json("route", HELLO, Choice) for _ in range(2)] == [Choice("red")] * 2
    watched = ("max_tokens", "max_completion_tokens", "temperature")
    sent = [tuple(map(body.get, watched)) for body in model.asked]
    assert sent == [(30, None, 0), (None, 30, 0), (None, 30, None), (None, 30, None)]


def test_a_refusal_that_nothing_mends_is_shown(model, models):
    model.faults = [NO_MAX_TOKENS] * 9
    with pytest.raises(TenuError, match="HTTP 400: Unsupported parameter"):
        models(llm_url=model.url + "/v1").chat("answer", HELLO)
    assert len(model.asked) == 2


def test_a_limit_that_openai_reports_as_an_error_is_raised(model, models):
    said = "Could not finish the message because max_tokens or model output limit was reached."
    model.faults = [refusal(said)]
    assert models(llm_url=model.url + "/v1").chat("answer", HELLO) == "Hello."
    assert limits(model) == [30, 4126]


def test_a_filtered_answer_is_not_taken_for_whole(model, models):
    choice = {"message": {"content": "Never"}, "finish_reason": "content_filter"}
    model.faults = [(200, json.dumps({"choices": [choice]}).encode())]
    with pytest.raises(TenuError, match="content_filter"):
        models(llm_url=model.url + "/v1").chat("answer", HELLO)


@pytest.mark.parametrize(
    "error",
    [
        {"error": "No credit"},
        {"error": {"message": "No credit", "type": "x"}},
        {"object": "error", "message": "No credit"},
        {"detail": "No credit"},
        [{"error": {"message": "No credit"}}],
    ],
)
def test_a_servers_error_is_shown_as_its_message(model, client, error):
    model.faults = [(402, json.dumps(error).encode())]
    with pytest.raises(TenuError, match=r"HTTP 402: No credit$"):
        client.chat("answer", HELLO)
