import re
from urllib.parse import urlsplit

import pytest

from tenu.core import http
from tests.calendar.test_subscriptions import host  # noqa: F401
from tests.conftest import Notes

NOBODY = {"Authorization": ""}


def operations(api):
    document = api.get("/api/openapi.json").json()
    return [(method, path) for path, item in document["paths"].items() for method in item]


def test_every_route_but_health_needs_a_token(api):
    for method, path in [*operations(api), ("get", "/api/openapi.json")]:
        for headers in (NOBODY, {"Authorization": "Bearer wrong"}):
            status = api.request(method, re.sub(r"\{\w+\}", "x", path), headers=headers).status_code
            assert status == (200 if path == "/api/health" else 401), path


@pytest.mark.parametrize(
    "headers", [{"Host": "other.example"}, {"Origin": "https://other.example"}, {"Origin": "null"}]
)
def test_another_host_or_origin_is_refused_even_with_a_token(api, headers):
    assert api.post("/api/inbox", json={"text": "a"}, headers=headers).status_code == 403
    assert api.get("/api/inbox", headers={"Origin": str(api.base_url)}).json() == []


def test_a_code_is_traded_once_for_a_cookie_that_can_be_revoked(tenu, serve):
    assert "server_url" in tenu.run("pair").err
    tenu.set(server_url="https://tenu.example")
    api = serve()
    assert "█" in tenu.run("pair").out
    login = "/login?" + urlsplit(tenu("pair")["link"]).query
    cookie = api.get(login, headers=NOBODY).headers["Set-Cookie"].lower()
    assert ("httponly" in cookie, "samesite=" in cookie) == (True, True)
    assert api.get(login, headers=NOBODY).status_code == 401
    (device,) = api.get("/api/devices", headers=NOBODY).json()
    tenu("devices", "revoke", device["id"])
    assert api.get("/api/today", headers=NOBODY).status_code == 401


def test_listening_beyond_loopback_needs_a_certificate_or_a_proxy(tenu):
    result = tenu.run("serve", "--host", "0.0.0.0")
    assert (result.code, "--behind-proxy" in result.err) == (1, True)


def test_a_calendar_added_over_http_is_neither_a_file_nor_this_machine(api, host, tmp_path):  # noqa: F811
    (tmp_path / "a.ics").write_bytes(host.body)
    for location in (host.url, host.url.replace("127.0.0.1", "localhost"), str(tmp_path / "a.ics")):
        assert api.post("/api/calendars", json={"location": location}).status_code == 422
    assert (host.requests, api.get("/api/calendars").json()) == (0, [])


def test_an_address_that_was_public_is_checked_again_at_each_fetch(api, tenu, host, monkeypatch):  # noqa: F811
    with monkeypatch.context() as patch:
        patch.setattr(http, "is_public", lambda address: True)
        assert api.post("/api/calendars", json={"location": host.url}).status_code == 200
    assert "last copy" in tenu.run("agenda").err
    assert host.requests == 1


@pytest.mark.parametrize(
    "address", ["10.1.2.3", "192.168.0.1", "100.64.0.1", "::1", "fd00::1", "::ffff:10.0.0.1"]
)
def test_private_addresses_are_not_public(address):
    assert not http.is_public(address)


def test_vaults_of_a_household_may_not_overlap(tenu, notes):
    notes["Inner/A.md"] = ""
    assert "overlaps" in tenu.run("user", "add", "lea", "--vault", notes.root / "Inner").err


def test_one_user_reaches_nothing_of_anothers_on_any_route(
    tenu, notes, tmp_path, serve, monkeypatch
):
    # One of the routes would fetch the speech model from Hugging Face.
    monkeypatch.setattr("tenu.voice.files.download", lambda settings: None)
    notes["Projects/Secret.md"] = "- [ ] Secret task 📅 2026-10-09\n"
    notes["Secret goal.md"] = "---\ntype: goal\n---\n"
    tenu("capture", "Call secret")
    (card,) = tenu("triage")
    tenu("capture", "Secret thought")
    tenu("delegate", "task")
    tenu("plan")
    tenu("devices", "add", "secret phone")
    event = tenu("event", "add", "Secret event", "--start", "9h")
    theirs = Notes(tmp_path / "theirs")
    theirs["A.md"] = "- [ ] Mine\n"
    token = tenu("user", "add", "lea", "--vault", theirs.root)["token"]
    ids = [tenu.id("Secret task"), card["id"], card["item_id"], card["run_id"], event["id"]]
    ids += [event["details"]["event_id"], tenu("devices")[0]["id"], "Secret"]
    api, lea = serve(), {"Authorization": f"Bearer {token}"}
    bodies = [
        None,
        {"decision": "approve"},
        {"decision": "approve", "ids": ids},
        {"title": "x"},
        {"ids": ids[:1], "title": "x"},
    ]

    def owners_state():
        lists = ("today", "receipts", "runs", "approvals", "delegations", "agenda")
        return (
            notes.snapshot(),
            tenu("devices")[0],
            [api.get(f"/api/{name}").json() for name in lists],
        )

    before, answered = owners_state(), 0
    described = api.get("/api/openapi.json").json()["paths"]
    for method, path in operations(api):
        takes_body = "requestBody" in described[path][method]
        fixed = (
            path.replace("{date}", "2026-10-09")
            .replace("{period}", "week")
            .replace("{domain}", "task")
        )
        for url in {re.sub(r"\{\w+\}", id, fixed) for id in ids} - {"/api/events", "/api/sign-out"}:
            for body in bodies if takes_body else [None]:
                response = api.request(method, url, json=body, headers=lea)
                assert (
                    "secret"
                    not in response.text.replace("“Secret”", "")
                    .replace('"id":"Secret"', "")
                    .lower()
                ), url
                assert str(notes.root) not in response.text, url
                answered += response.is_success
    assert answered > 25
    assert owners_state() == before
    assert {task["title"] for task in api.get("/api/tasks", headers=lea).json()} - {"x"} == {"Mine"}
    tenu("user", "remove", "lea")
    assert api.get("/api/tasks", headers=lea).status_code == 401
