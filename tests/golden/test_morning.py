"""Stopped at 06:50 and opened at 09:00, there is exactly one proposal, dated today."""

import pytest


@pytest.mark.parametrize("first", ["the server", "tenu today"])
def test_the_plan_is_waiting(tenu, notes, serve, eventually, first):
    notes["A.md"] = "- [ ] Report [est:: 1h] 📅 2026-10-09\n"
    tenu.set(automatic="true", now="2026-10-09T06:50")
    tenu("tick")
    assert tenu("approvals") == []

    tenu.set(now="2026-10-09T09:00")
    if first == "tenu today":
        assert tenu("today")["plan"]["status"] == "proposed"
    api = serve()
    assert eventually(lambda: "99_Assistant/Briefings/2026-10-09.md" in notes.snapshot())
    assert tenu("today")["plan"] == api.get("/api/today").json()["plan"]
    assert [(card["type"], card["payload"]["date"]) for card in tenu("approvals")] == [
        ("plan", "2026-10-09")
    ]

    tenu("reject", tenu("approvals")[0]["id"])
    assert tenu("today")["plan"] is None
