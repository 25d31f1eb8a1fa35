"""Tools and cut answers on a real Ollama, through its own API and through `/v1`."""

from dataclasses import replace

import httpx
import pytest

from tenu.llm.models import run_to_end
from tenu.llm.prompts import Exchange, Prompt, ToolCall, ToolSpec
from tenu.llm.server import AnswerCut, NoTools

SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
WEATHER = ToolSpec("weather", "Give a city's weather.", SCHEMA)
ASKED = Prompt("Use tools.", "The weather in Oslo?", most_tokens=40, tools=[WEATHER])
EXCHANGE = Exchange([ToolCall("c1", "weather", {"city": "Oslo"})], ["Sunny"])


def test_a_model_whose_template_has_no_tools_refuses_them(ollama, models, api):
    with pytest.raises(NoTools, match="small-chat"):
        run_to_end(models(llm_url=ollama + api).ask("tools", ASKED))


def test_an_exchange_is_rendered_and_the_next_call_is_read(ollama, models, api):
    models = models(llm_url=ollama + api, llm_model="small-tools")
    # The model is too small to call a tool unaided, so a schema leaves it no other choice.
    only_answer = {"const": {"name": "weather", "arguments": {"city": "Rome"}}}
    prompt = replace(ASKED, exchanges=[EXCHANGE], schema=only_answer)
    answer = run_to_end(models.ask("tools", prompt))
    assert [(call.name, call.arguments) for call in answer.calls] == [("weather", {"city": "Rome"})]
    assert (answer.text, answer.is_cut) == ("", False)
    assert answer.tokens <= prompt.tokens + prompt.most_tokens

    dialect = models.server.dialect
    body = dialect.ask("small-tools", prompt, 4096) | {"stream": False, "_debug_render_only": True}
    shown = httpx.post(ollama + api + dialect.chat, json=body, trust_env=False, timeout=60).json()
    rendered = shown["_debug_info"]["rendered_template"]
    assert '"required":["city"]' in rendered
    assert '{"name": "weather", "arguments": {"city":"Oslo"}}' in rendered
    assert "<tool_response>Sunny</tool_response>" in rendered


def test_an_answer_that_reaches_the_limit_is_marked(ollama, models, api):
    only_answer = {"const": "A story that is a good deal longer than three tokens."}
    prompt = Prompt("Be thorough.", "Tell a story.", most_tokens=3, schema=only_answer)
    stream = models(llm_url=ollama + api).stream("answer", prompt)
    assert next(stream)
    with pytest.raises(AnswerCut):
        list(stream)


def test_doctor_notes_that_the_model_has_no_tools(ollama, tenu):
    checks = {check["name"]: check for check in tenu("doctor")}
    assert checks["chat"]["ok"]
    assert "small-chat cannot use tools" in checks["tools"]["message"]
