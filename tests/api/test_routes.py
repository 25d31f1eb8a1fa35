import pytest

from tenu.today import queries as today
from tests.calendar.files import calendar

DAY = "/api/plans/2026-10-09"


@pytest.fixture
def busy(notes):
    notes["Projects/Site Web.md"] = "".join(
        f"- [ ] t{n} [est:: 20m] {'⏫' * (n % 7 == 0)} 📅 2026-10-{7 + n % 4:02}\n"
        for n in range(60)
    )
    notes["A.md"] = "- [ ] Odd [est:: ?]\n"
    notes["A (conflicted copy).md"] = ""


def test_today_agrees_with_the_detail_routes_and_the_cli(tenu, busy, api):
    api.post(f"{DAY}/propose")
    for text in ("Call Léa", "Pay the rent"):
        item = api.post("/api/inbox", json={"text": text}).json()
    api.post(f"/api/inbox/{item['id']}/triage")
    whole, plan = api.get("/api/today").json(), api.get(DAY).json()

    assert whole == tenu("today")
    assert (whole["plan"], whole["errors"]) == (plan, {})
    assert whole["remaining_min"] == plan["capacity_min"] - plan["planned_min"]
    for when in ("due", "overdue"):
        detail = api.get(f"/api/tasks?{when}=true&limit=20")
        assert whole[when] == {
            "count": int(detail.headers["X-Total-Count"]),
            "first": detail.json(),
        }
    assert whole["priorities"] == api.get("/api/tasks?due=true").json()[:3]
    assert whole["decisions"] == len(api.get("/api/approvals").json()) == 2
    assert whole["inbox"] == {"count": 1, "oldest": api.get("/api/inbox").json()[0]}
    assert whole["activity"] == [r for r in api.get("/api/receipts").json() if r["undoable"]]
    assert [alert["code"] for alert in whole["alerts"]] == [
        "vault.conflict_copy",
        "tasks.unreadable_field",
    ]


def test_a_section_that_fails_says_so_and_the_others_come(busy, api, monkeypatch):
    monkeypatch.setattr(today, "count_cards", lambda ws: ws.state.execute("SELECT * FROM lost"))
    whole = api.get("/api/today").json()
    assert (whole["decisions"], [*whole["errors"]], whole["due"]["count"]) == (
        None,
        ["decisions"],
        15,
    )


def test_lists_are_paged_and_take_the_filters_of_the_cli(tenu, busy, api):
    seen, query = [], "?project=site+web&overdue=true&limit=7"
    while query:
        page = api.get(f"/api/tasks{query}")
        seen, query = seen + page.json(), page.links.get("next", {}).get("url")
    assert seen == tenu("tasks", "--project", "site web", "--overdue")
    assert api.get("/api/projects/site-web/status").json() == api.get("/api/projects").json()[0]


def test_a_task_is_added_changed_completed_and_undone(api, notes):
    id = api.post("/api/tasks", json={"text": "Call Léa tomorrow"}).json()["task_id"]
    renamed = api.patch(
        f"/api/tasks/{id}", json={"title": "Call Marc", "clear": ["scheduled"]}
    ).json()
    assert api.post(f"/api/tasks/{id}/complete").status_code == 409
    done = api.post(f"/api/tasks/{renamed['task_id']}/complete").json()
    assert notes["99_Assistant/Tasks.md"].endswith("- [x] Call Marc [completion:: 2026-10-09]\n")
    api.post(f"/api/receipts/{done['id']}/undo")
    assert api.get(f"/api/tasks/{renamed['task_id']}").json()["status"] == "open"


def test_a_plan_is_proposed_negotiated_and_validated(api, notes, tenu):
    notes["A.md"] = "- [ ] a 📅 2026-10-09\n"
    assert api.get(DAY).status_code == 404
    assert api.post(f"{DAY}/propose", json={"capacity_min": 120}).json()["capacity_min"] == 120
    move = {"kind": "move", "task_id": tenu.id("a"), "at": "15:00"}
    proposal = api.post(f"{DAY}/update", json={"adjustments": [move]}).json()
    assert [change["text"] for change in proposal["changes"]] == ["a moves to 15:00-15:45"]
    assert api.post(f"{DAY}/validate", json={"proposal": "stale"}).status_code == 409
    assert api.post(f"{DAY}/validate", json={"proposal": proposal["id"]}).status_code == 200
    assert api.get(DAY).json() == tenu("plan")
    assert api.get("/api/reviews/day").json()["plans"]["changed"] == ["2026-10-09"]


def test_cards_are_decided_alone_or_by_run(api):
    api.post("/api/inbox", json={"text": "Call Léa. Pay the rent. Fix the tap."})
    first, *_ = api.post("/api/inbox/triage").json()
    choice = {"decision": "approve", "corrections": {"due": "2026-10-12"}, "seconds": 4}
    assert (
        api.post(f"/api/approvals/{first['id']}/decide", json=choice).json()["status"] == "approved"
    )
    batch = {"decision": "reject", "ids": ["nothing"], "run": first["run_id"], "seconds": 6}
    decisions = api.post("/api/approvals/decide-batch", json=batch).json()
    assert [each["status"] for each in decisions] == ["unknown", "rejected", "rejected"]
    assert [task["due"] for task in api.get("/api/tasks").json()] == ["2026-10-12"]
    assert api.get("/api/approvals/time").json()[-1] == {
        "date": "2026-10-09",
        "decisions": 3,
        "seconds": 8,
    }


def test_the_calendar_is_written_and_a_large_file_imported(api):
    event = {"title": "a", "day": "2026-10-09", "start": "09:00", "repeat": "every day"}
    id = api.post("/api/calendar/events", json=event).json()["details"]["event_id"]
    api.delete(f"/api/calendar/events/{id}?on=2026-10-10")
    ics = calendar("UID:b|SUMMARY:b|DTSTART:20261011T080000", head=f"X-PAD:{'x' * 3_000_000}|")
    assert api.post("/api/calendar/import", json={"name": "in.ics", "ics": ics}).status_code == 200
    assert [e["title"] for e in api.get("/api/agenda?from=2026-10-09&to=2026-10-12").json()] == [
        *"aba"
    ]


@pytest.mark.parametrize(
    ("route", "body", "status"),
    [
        ("/api/inbox", {"text": "x" * 100_001}, 413),
        ("/api/tasks", {"title": "x" * 3_000_000}, 413),
        ("/api/tasks", {"title": "a", "dew": "2026-10-12"}, 422),
        ("/api/tasks", {"title": "a", "due": "0001-01-01"}, 422),
        ("/api/projects", {"name": "../../out"}, 422),
        ("/api/tasks/nothing/complete", None, 404),
    ],
    ids=range(6),
)
def test_a_bad_request_is_refused_in_one_shape(api, notes, route, body, status):
    response = api.post(route, json=body)
    assert (response.status_code, notes.snapshot()) == (status, {})
    assert response.json()["error"].keys() == {"code", "message"}


@pytest.mark.parametrize("folder", ["../out", "a/../../out", ".obsidian", "Link"])
def test_a_corrected_card_cannot_lead_out_of_the_vault(api, notes, tmp_path, folder):
    (tmp_path / "out").mkdir()
    (notes.root / "Link").symlink_to(tmp_path / "out")
    api.post("/api/inbox", json={"text": "Idea: a zine"})
    (card,) = api.post("/api/inbox/triage").json()
    choice = {"decision": "approve", "corrections": {"folder": folder}}
    assert api.post(f"/api/approvals/{card['id']}/decide", json=choice).status_code == 422
    assert ([*(tmp_path / "out").iterdir()], notes.snapshot()) == ([], {})
