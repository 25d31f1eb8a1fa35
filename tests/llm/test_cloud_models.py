"""A model that a local Ollama passes on to another host gets nothing until that is allowed."""

import pytest

from tenu.core.errors import TenuError
from tenu.llm.prompts import Prompt
from tenu.workspace import Workspace, resolve_settings

CLOUD = {"name": "helper:latest", "remote_host": "https://ollama.com:443", "remote_model": "big"}
HELLO = Prompt("Be brief.", "Hello")
both_apis = pytest.mark.parametrize("suffix", ["", "/v1"], ids=["ollama", "openai"])


def chat(**flags):
    with Workspace(resolve_settings(flags)) as ws:
        return ws.models.chat("answer", HELLO)


@both_apis
@pytest.mark.parametrize(
    "name",
    ["helper", "HELPER:Latest", "library/helper", "registry.ollama.ai/library/helper", "a: Cloud"],
)
def test_no_note_reaches_a_cloud_model_however_it_is_named(tenu, notes, model, suffix, name):
    notes["A.md"] = "The workshop is insured by Maif.\n"
    model.models = [CLOUD]
    tenu.set(llm_url=model.url + suffix, llm_model=name, embed_model=name)

    assert "Maif" in tenu.run("search", "workshop").out
    assert "not on this machine" in tenu("chat", "Who insures the workshop?")["text"]
    assert "tenu config set llm_remote true" in [check["fix"] for check in tenu("doctor")]
    assert model.asked == []

    tenu.set(llm_remote="true")
    tenu("search", "workshop")
    assert any("Maif" in text for text in model.embedded)


@both_apis
def test_a_model_that_is_swapped_between_two_requests_gets_no_second(model, suffix):
    model.models = [{"name": "helper:latest"}]
    flags = {"llm_url": model.url + suffix, "llm_model": "helper", "embed_model": "helper"}
    with Workspace(resolve_settings(flags)) as ws:
        ws.models.chat("answer", HELLO)
        model.models = [CLOUD]
        with pytest.raises(TenuError, match="not on this machine"):
            ws.models.chat("answer", HELLO)
        with pytest.raises(TenuError, match="not on this machine"):
            ws.models.embed(["a secret"])
    assert len(model.asked) == 1


@both_apis
@pytest.mark.parametrize("fault", [(500, b"{}"), (403, b"no"), (200, b"<html>")])
def test_an_ollama_that_does_not_say_where_a_model_runs_gets_nothing(model, suffix, fault):
    model.lookup_faults = {"/api/show": fault}
    with pytest.raises(TenuError, match="did not say whether"):
        chat(llm_url=model.url + suffix)
    assert model.asked == []


@both_apis
def test_the_list_of_models_serves_where_a_proxy_hides_their_description(model, suffix):
    model.models.append(CLOUD)
    model.lookup_faults = {"/api/show": (404, b"Not found")}
    with pytest.raises(TenuError, match="not on this machine"):
        chat(llm_url=model.url + suffix, llm_model="library/Helper")
    assert chat(llm_url=model.url + suffix) == "Hello."


@pytest.mark.parametrize(
    "answer",
    [(404, b""), (405, b""), (401, b""), (200, b"<html>"), (200, b'{"error": "Unexpected route"}')],
)
def test_a_local_server_that_is_not_ollama_is_still_used(model, answer):
    model.lookup_faults = {"/api/show": answer, "/api/tags": answer}
    assert chat(llm_url=model.url + "/v1") == "Hello."


def test_doctor_finds_a_local_model_under_its_full_name(tenu, model):
    tenu.set(embed_model="registry.ollama.ai/library/embeddinggemma")
    assert [check for check in tenu("doctor") if not check["ok"]] == []
