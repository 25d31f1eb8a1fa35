"""Send requests to the model server, if it may have them, and name what goes wrong."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx

from tenu.core.errors import TenuError
from tenu.core.http import client_for, host_of, is_loopback
from tenu.core.settings import Settings
from tenu.core.text import one_line
from tenu.llm.dialects import Json, Ollama, OpenAI

CONNECT_SECONDS = 3
PAUSES_SECONDS = (0.2, 1.0)
_PASSING = (429, 500, 502, 503, 504)


class ModelError(TenuError):
    """No model could answer. What asked for one goes on without, and says so."""


class Server:
    def __init__(self, settings: Settings) -> None:
        if not settings.llm_url:
            raise ModelError("llm.off")
        self._settings, self._url, self.host = settings, settings.llm_url, host_of(settings.llm_url)
        if not (settings.llm_remote or is_loopback(self.host)):
            raise ModelError("llm.elsewhere", name=self.host)
        self.dialect = OpenAI() if self._url.endswith("/v1") else Ollama()
        self._cleared: set[str] = set()

    def list_models(self) -> dict[str, bool]:
        with self.send(self.dialect.models, None, CONNECT_SECONDS) as response:
            response.read()
            return self.dialect.read_models(response.json())

    def clear(self, model: str) -> None:
        """A local Ollama passes some models' requests on to its cloud, whatever their name."""
        if self._settings.llm_remote or model in self._cleared:
            return
        elsewhere = bool(re.search(r"(?i)[:-]cloud$", model))
        if isinstance(self.dialect, Ollama) and not elsewhere:
            listed = self.list_models().items()
            elsewhere = any(cloud and same_model(model, name) for name, cloud in listed)
        if elsewhere:
            raise ModelError("llm.elsewhere", name=model)
        self._cleared.add(model)

    @contextmanager
    def send(self, path: str, body: Json | None, seconds: float) -> Iterator[httpx.Response]:
        """What cannot be read of the response within the block is also a `ModelError`."""
        if body:
            self.clear(body["model"])
        try:
            response = self._open(path, body, seconds)
            try:
                if not response.is_success:
                    raise self._refusal(response, body)
                yield response
            finally:
                response.close()
        except httpx.TimeoutException as error:
            raise ModelError("llm.too_slow", seconds=round(seconds)) from error
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise ModelError("llm.unreachable", url=self._url) from error
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise ModelError("llm.garbled", cause=one_line(str(error))[:200]) from error

    def _open(self, path: str, body: Json | None, seconds: float) -> httpx.Response:
        web, key = client_for(self.host), self._settings.llm_key
        request = web.build_request(
            "POST" if body else "GET",
            self._url + path,
            json=body,
            headers={"Authorization": f"Bearer {key}"} if key else None,
            timeout=httpx.Timeout(seconds, connect=CONNECT_SECONDS),
        )
        # A server that is down or slow would be so again. One that is loading a model may not.
        for pause in PAUSES_SECONDS:
            if (response := web.send(request, stream=True)).status_code not in _PASSING:
                return response
            response.close()
            time.sleep(pause)
        return web.send(request, stream=True)

    def _refusal(self, response: httpx.Response, body: Any) -> ModelError:
        if response.status_code == 404 and body and isinstance(self.dialect, Ollama):
            return ModelError("llm.not_pulled", model=body["model"])
        said = one_line(next(response.iter_text(), ""))[:200]
        return ModelError("llm.refused", status=response.status_code, said=said)


def same_model(one: str, other: str) -> bool:
    return one.lower().removesuffix(":latest") == other.lower().removesuffix(":latest")
