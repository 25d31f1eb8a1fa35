import pytest

from tenu.workspace import Workspace, resolve_settings


@pytest.fixture(params=["", "/v1"], ids=["ollama", "openai"])
def api(request):
    """What ends the server's address, in each dialect."""
    return request.param


@pytest.fixture
def models():
    opened = []

    def models(**flags):
        opened.append(Workspace(resolve_settings(flags)))
        return opened[-1].models

    yield models
    for ws in opened:
        ws.close()
