"""A hub in this process, whose missions take a step only when a test says so."""

import threading
from dataclasses import replace

import httpx
import pytest

from tenu.core.listening import Listener
from tenu.core.settings import load_settings
from tenu.hub import accounts
from tenu.hub.app import create_app
from tenu.hub.hub import Hub
from tenu.hub.steps import take_step
from tenu.missions.consent import fill_picker
from tenu.missions.sending import find_skill, give_consent


class StillHub:
    def __init__(self, folder):
        self.folder, self.queued = folder, []
        self.hub = Hub(replace(load_settings({}), hub_database=str(folder)))
        self.server = Listener(create_app(self.hub, self.queued.append), "127.0.0.1", 0)
        for skill in self.hub.skills:
            accounts.set_grant(self.hub, "all", skill, granted=True)

    def admit(self, user):
        token = accounts.issue_token(self.hub, user)
        accounts.set_member(self.hub, "all", user, member=True)
        return token

    def set(self, **settings):
        vars(self.hub)["settings"] = replace(self.hub.settings, **settings)

    def call(self, method, path, json=None, token=None, **headers):
        headers["Authorization"] = f"Bearer {token or self.token}"
        url = f"{self.server.url}/api{path}"
        return httpx.request(method, url, json=json, headers=headers, trust_env=False)

    def work(self):
        for id in self.queued:
            while take_step(self.hub, id):
                pass

    def holds(self, text):
        return any(text.encode() in path.read_bytes() for path in self.folder.iterdir())


@pytest.fixture
def hub(tmp_path, model, tenu):
    hub = StillHub(tmp_path / "hub")
    hub.token = hub.admit("first")
    tenu.set(hub_url=hub.server.url, hub_token=hub.token)
    thread = threading.Thread(target=hub.server.run)
    thread.start()
    yield hub
    hub.server.should_exit = True
    thread.join()
    hub.hub.engine.dispose()


@pytest.fixture
def agree(hub, ws):
    """Calling it consents to a request and to the items with these titles, and gives a receipt."""

    def agree(request, *titles):
        ws.index.refresh()
        skill = find_skill(ws, "research-brief" if titles else "assistant")
        seen = {i.id: i.version for i in fill_picker(ws, skill).items if i.title in titles}
        assert len(seen) == len(titles)
        return give_consent(ws, skill, request, seen)

    return agree
