"""Call an RVC server of the person's own, by the HTTP API of `rvc-python`."""

import base64
import re
import shutil
import tempfile
import threading
import zipfile
from typing import IO, Any
from urllib.parse import quote

import httpx

from tenu.core.errors import Invalid, TenuError
from tenu.core.http import call
from tenu.core.settings import Settings

TIMEOUT = httpx.Timeout(60, connect=3)
# The server has one model and one set of parameters for all its callers.
_turn = threading.Lock()
_loaded: dict[str | None, str] = {}


def list_models(settings: Settings) -> list[str]:
    """Return the names of the RVC server's models, sorted."""
    try:
        return sorted(map(str, _call(settings, "GET", "/models").json()["models"]))
    except (ValueError, LookupError, TypeError) as error:
        raise TenuError("voice.not_rvc") from error


def convert(settings: Settings, wav: bytes) -> bytes:
    """Return a WAV file in the voice of the chosen RVC model."""
    parameters = {
        "f0method": settings.rvc_f0_method,
        "f0up_key": settings.rvc_f0_up_key,
        "index_rate": settings.rvc_index_rate,
        "filter_radius": settings.rvc_filter_radius,
        "rms_mix_rate": settings.rvc_rms_mix_rate,
        "protect": settings.rvc_protect,
    }
    with _turn:
        # Loading is slow, so it is done again only after a change or a failure.
        if _loaded.pop(settings.rvc_url, "") != (model := settings.rvc_model or "?"):
            # It would take any other name for the path of a file to run.
            if model not in list_models(settings):
                raise TenuError("voice.no_rvc_model", name=model)
            _call(settings, "POST", f"/models/{quote(model, safe='')}")
        _call(settings, "POST", "/params", json={"params": parameters})
        audio = {"audio_data": base64.b64encode(wav).decode()}
        converted = _call(settings, "POST", "/convert", json=audio).content
        if not converted.startswith(b"RIFF"):
            raise TenuError("voice.not_rvc")
        _loaded[settings.rvc_url] = model
    return converted


def upload(settings: Settings, name: str, weights: IO[bytes], index: IO[bytes] | None) -> None:
    """Send a model's weights, and its index if it has one, to the RVC server.

    A `.pth` can run code when it is loaded, so its bytes are only copied.
    """
    if not re.fullmatch(r"\w(?:[\w -]{0,58}\w)?", name):
        raise Invalid("voice.bad_name", name=name)
    with tempfile.TemporaryFile() as packed:
        with zipfile.ZipFile(packed, "w") as archive:
            for ending, file in (("pth", weights), ("index", index)):
                if file:
                    with archive.open(f"{name}/{name}.{ending}", "w") as member:
                        shutil.copyfileobj(file, member)
        _call(settings, "POST", "/upload_model", files={"file": ("model.zip", packed)})
    _loaded.clear()


def _call(settings: Settings, method: str, path: str, **content: Any) -> httpx.Response:
    if not settings.rvc_url:
        raise TenuError("voice.no_rvc")
    return call(method, settings.rvc_url + path, timeout=TIMEOUT, **content)
