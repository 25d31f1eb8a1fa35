import pytest

LINE = "- [ ] {} [ctx:: reminder] [due:: 2026-10-09T07:55]\n"


@pytest.fixture
def pending(api):
    def pending():
        api.post("/api/reindex")
        return api.post("/api/notices/pending").json()

    return pending


def titles(notices):
    return [notice["title"] for notice in notices]


def close(api, notice):
    body = {"key": notice["key"], "task_id": notice["task_id"]}
    assert api.post("/api/notices/dismiss", json=body).status_code == 204


def test_each_device_claims_a_reminder_once(tenu, notes, serve):
    notes["A.md"] = LINE.format("Call")
    api = serve()
    for device in ("desk", "phone"):
        headers = {"Authorization": f"Bearer {tenu('devices', 'add', device)['token']}"}
        claims = [api.post("/api/notices/claim", headers=headers).json() for _ in range(2)]
        assert [titles(claim) for claim in claims] == [["Call"], []]
    assert titles(api.post("/api/notices/pending").json()) == ["Call"]


def test_closing_one_follows_its_rewording_and_silences_no_other(api, notes, pending):
    notes["A.md"] = LINE.format("Call Marc") + LINE.format("Call Mary")
    close(api, pending()[0])
    notes["A.md"] = LINE.format("Call Marc today") + LINE.format("Call Mary")
    assert titles(pending()) == ["Call Mary"]
    notes["A.md"] = LINE.format("Call Mary") + LINE.format("Water the plants")
    assert titles(pending()) == ["Call Mary", "Water the plants"]


def test_of_two_that_read_the_same_only_one_is_closed(api, notes, pending):
    notes["A.md"] = notes["B.md"] = LINE.format("Pills")
    first, second = pending()
    close(api, second)
    assert pending() == [first]


def test_one_that_was_closed_comes_back_if_it_is_snoozed(api, tenu, notes, pending):
    notes["A.md"] = LINE.format("Call")
    close(api, pending()[0])
    tenu("snooze", "A.md:1")
    tenu.set(now="2026-10-09T08:10")
    assert titles(pending()) == ["Call"]


def test_a_repeating_one_that_is_days_behind_is_done_until_its_next_time(api, tenu, notes, pending):
    notes["A.md"] = LINE.format("Pills [repeat:: every day]").replace("-09T", "-05T")
    tenu("done", pending()[0]["task_id"])
    assert pending() == []
    tenu("undo")
    tenu("done", pending()[0]["task_id"])
    tenu.set(now="2026-10-10T07:55")
    close(api, pending()[0])
    assert pending() == []
    tenu.set(now="2026-10-11T07:55")
    assert titles(pending()) == ["Pills"]


def test_a_deadline_alert_stays_until_it_is_closed(api, tenu, notes, pending):
    notes["A.md"] = "- [ ] Tax 📅 2026-10-10\n"
    tenu("schedule", "run", "deadlines")
    assert titles(pending()) == titles(pending()) == ["1 deadline needs your eye"]
    close(api, pending()[0])
    assert pending() == []
