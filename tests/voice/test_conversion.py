"""Against a server with the routes of `rvc-python`, which converts nothing."""

import base64
import threading
import zipfile
from types import SimpleNamespace
from urllib.parse import unquote

import pytest
from fastapi import FastAPI, Response, UploadFile

from tenu.core.listening import Listener


@pytest.fixture
def rvc(tenu):
    app, seen = FastAPI(), SimpleNamespace(files={}, loaded=[], params=None, status=200)

    @app.post("/upload_model")
    def upload(file: UploadFile):
        with zipfile.ZipFile(file.file) as archive:
            seen.files |= {name: archive.read(name) for name in archive.namelist()}

    @app.get("/models")
    def models():
        return {"models": list({name.partition("/")[0] for name in seen.files})}

    @app.post("/models/{name}")
    def load(name: str):
        seen.loaded.append(name)

    @app.post("/params")
    def params(body: dict):
        seen.params = body["params"]

    @app.post("/convert")
    def convert(body: dict):
        return Response(base64.b64decode(body["audio_data"]) + b"converted", seen.status)

    server = Listener(app, "127.0.0.1", 0)
    tenu.set(rvc_url=server.url)
    (thread := threading.Thread(target=server.run)).start()
    yield seen
    server.should_exit = True
    thread.join()


def test_an_uploaded_model_converts_and_a_failure_leaves_the_plain_voice(kokoro, rvc, api):
    def upload(name):
        files = {"pth": b"no pickle", "index": b"index"}
        return api.post("/api/voice/rvc-models", data={"name": name}, files=files)

    assert upload("../out").status_code == 422
    assert upload("Léa 2").json() == ["Léa 2"]
    assert rvc.files == {"Léa 2/Léa 2.pth": b"no pickle", "Léa 2/Léa 2.index": b"index"}
    api.patch("/api/voice", json={"rvc_on": True, "rvc_model": "Léa 2", "rvc_f0_up_key": -3})
    assert api.post("/api/tts", json={"text": "Hi."}).content.endswith(b"converted")
    assert rvc.params == {
        "f0method": "rmvpe",
        "f0up_key": -3,
        "index_rate": 0.6,
        "filter_radius": 3,
        "rms_mix_rate": 0.25,
        "protect": 0.5,
    }
    rvc.status = 500
    plain = api.post("/api/tts", json={"text": "Hi."})
    assert plain.content.startswith(b"RIFF")
    assert not plain.content.endswith(b"converted")
    assert "plain voice" in unquote(plain.headers["X-Notice"])
    assert rvc.loaded == ["Léa 2"]
