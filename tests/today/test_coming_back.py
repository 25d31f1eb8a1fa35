"""Five days or more without Tenu cost no card, and take one screen."""

import asyncio

import pytest

from tenu.mcp.server import Server

LEFT, BACK = "2026-10-09T08:00", "2026-10-19T08:00"


@pytest.fixture
def away(tenu, notes):
    """On Friday the person leaves two cards undecided, and comes back ten days later."""
    notes["Work.md"] = (
        "- [ ] Pay the rent [due:: 2026-10-14]\n"
        "- [ ] Old idea #someday [due:: 2026-10-14]\n"
        "- [ ] Contract [due:: 2026-10-14] [waiting:: Marc]\n"
        "- [ ] Thesis [due:: 2026-10-28] [est:: 20h]\n"
        "- [ ] Stamps [due:: 2026-10-28] [est:: 10m]\n"
    )
    tenu("capture", "I need to send the poster by 23 October. I must call Zoe by 13 October.")
    tenu("triage")
    tenu.set(now=BACK)


def titles(back):
    missed = [task["title"] for task in back["missed"]]
    cards = [card["payload"]["title"] for card in back["cards"]]
    return missed, cards, [(work["task"]["title"], work["left_min"]) for work in back["long_work"]]


@pytest.mark.usefixtures("away")
def test_one_screen_has_what_passed_what_came_in_and_what_may_have_gone_on(tenu):
    today = tenu("today")
    expected = (["Pay the rent"], ["Call Zoe", "Send the poster"], [("Thesis", 1200)])
    assert titles(today["coming_back"]) == expected
    assert (today["coming_back"]["since"], today["inbox"]["count"]) == ("2026-10-09", 0)

    tenu("done", tenu.id("Pay the rent"))
    tenu("approve", today["coming_back"]["cards"][1]["id"])
    tenu("edit", tenu.id("Thesis"), "--left", "8h")
    assert titles(tenu("today")["coming_back"]) == ([], ["Call Zoe"], [])
    assert tenu.task("Send the poster")["due"] == "2026-10-23"

    tenu("plan")
    tenu("plan", "validate")
    assert tenu("today")["coming_back"] is None
    assert [card["payload"]["title"] for card in tenu("approvals")] == ["Call Zoe"]


@pytest.mark.usefixtures("away")
@pytest.mark.parametrize(("lang", "words"), [("en", "Welcome back"), ("fr", "Bon retour")])
def test_someone_who_only_reads_is_welcomed_back_on_one_day(tenu, lang, words):
    tenu.set(lang=lang)
    assert [tenu.run("today").out.startswith(words) for _ in range(2)] == [True, True]
    tenu.set(now="2026-10-20T08:00")
    assert words not in tenu.run("today").out


@pytest.mark.usefixtures("away")
def test_the_app_can_put_it_away(tenu, api):
    assert api.get("/api/today").json()["wants_a_plan"]
    api.post("/api/plans/2026-10-19/propose").raise_for_status()
    assert api.get("/api/today").json()["coming_back"]["cards_count"] == 2
    api.post("/api/today/back", json={}).raise_for_status()
    assert api.get("/api/today").json()["coming_back"] is None


@pytest.mark.usefixtures("away")
def test_cards_that_were_made_again_or_withdrawn_do_not_come_back(tenu):
    tenu("triage")
    assert tenu("today")["coming_back"]["cards_count"] == 2
    tenu("runs", "cancel", tenu("approvals")[0]["run_id"])
    assert tenu("today")["coming_back"]["cards_count"] == 0


@pytest.mark.usefixtures("away")
def test_an_agent_sees_nothing_of_it_when_anything_is_private(tenu):
    tenu.set(private="Work")
    tenu("today")
    today = asyncio.run(Server({}).call_tool("today", {})).structured_content
    assert not today.get("coming_back")


def test_a_card_that_the_person_passed_over_still_expires(tenu):
    tenu("capture", "I need to send the poster by 23 October.")
    tenu("triage")
    for day in (12, 15, 19):
        tenu.set(now=f"2026-10-{day}T08:00")
        tenu("add", f"Task {day}")
    today = tenu("today")
    assert (today["coming_back"], today["decisions"], today["inbox"]["count"]) == (None, 0, 1)


def test_the_morning_alert_counts_a_request_that_is_nearly_due(tenu, ws):
    tenu("capture", "I must call Zoe by 13 October.")
    tenu("triage")
    for now in ("2026-10-11T09:00", "2026-10-12T09:00"):
        tenu.set(now=now)
        tenu("schedule", "run", "deadlines")
    said = [row["body"] for row in ws.state.execute("SELECT * FROM notices")]
    assert said == ["Not yet decided, and due by tomorrow: 1 request"]
