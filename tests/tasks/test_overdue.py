import json

import pytest

from tenu.kit.session import Session
from tenu.tasks.overdue import offer_overdue_card
from tenu.workspace import Workspace, resolve_settings

CHORES = """\
- [ ] Attic 📅 2026-08-01
- [ ] Bike ⏳ 2026-07-30 📅 2026-08-02
- [ ] Cellar 📅 2026-08-03
- [ ] Drain 📅 2026-08-04
"""


@pytest.fixture(autouse=True)
def chores(notes):
    notes["A.md"] = CHORES


@pytest.fixture
def offer(tenu):
    """Do as planning a day does, and give the cards of long-overdue tasks that then wait."""

    def offer(day=None):
        if day:
            tenu.set(now=f"{day}T08:00")
        with Workspace(resolve_settings({})) as ws:
            ws.index.refresh()
            offer_overdue_card(ws, "person")
        return waiting(tenu)

    return offer


@pytest.fixture
def press(monkeypatch):
    """Stand for a person at a terminal. A key may be a function, which is called on the way."""

    def press(keys, *typed):
        pressed, lines = (key() if callable(key) else key for key in keys), iter(typed)
        monkeypatch.setattr(Session, "interactive", property(lambda session: not session.json))
        monkeypatch.setattr("click.getchar", lambda: next(pressed) or "?")
        monkeypatch.setattr("click.termui.visible_prompt_func", lambda _: next(lines))

    return press


def waiting(tenu):
    return [card for card in tenu("approvals") if card["type"] == "overdue"]


def titles(tenu):
    return [task["title"] for task in tenu("overdue")]


def test_only_tasks_that_call_for_a_decision_are_listed(tenu, notes):
    notes["A.md"] = """\
- [ ] 31 days 📅 2026-09-08
- [ ] 30 days 📅 2026-09-09
- [ ] Scheduled 31 days ago ⏳ 2026-09-08 📅 2026-08-01
- [ ] Scheduled 30 days ago ⏳ 2026-09-09 📅 2026-08-01
- [ ] Scheduled ahead ⏳ 2026-12-01 📅 2026-08-01
- [ ] Only meant ⏳ 2026-08-01
- [ ] Rent 🔁 every month 📅 2026-08-02
- [ ] Stretch 🔁 every day 📅 2026-08-01
- [ ] Commute 🔁 every weekday 📅 2026-08-03
- [ ] Pills [ctx:: rappel] 📅 2026-08-01
- [ ] Piano #someday 📅 2026-08-01
- [x] Done 📅 2026-08-01
  - [ ] Child
    - [ ] Grandchild of a done task 📅 2026-08-01
"""
    notes["Noise/B.md"] = "- [ ] Ignored 📅 2026-08-01\n"
    notes["Projects/Boat.md"] = "---\nstatus: paused\n---\n- [ ] At rest 📅 2026-08-01\n"
    tenu("ignore", "Noise")
    assert titles(tenu) == ["Scheduled 31 days ago", "Rent", "31 days"]


def test_four_choices_are_one_receipt_and_one_undo(tenu, notes, offer):
    (card,) = offer()
    assert card["summary"].startswith("4 tasks are over 30 days overdue.")
    attic, bike, cellar, _ = card["payload"]["ids"]
    receipts = len(tenu("log"))
    choices = ["--keep", attic, "--redate", f"{bike}=October 16", "--someday", cellar]
    tenu("overdue", *choices, "--rest", "drop")
    assert notes["A.md"].splitlines() == [
        "- [ ] Attic 📅 2026-08-01 ⏳ 2026-10-09",
        "- [ ] Bike 📅 2026-10-16",
        "- [ ] Cellar #someday 📅 2026-08-03",
        "- [-] Drain 📅 2026-08-04 ❌ 2026-10-09",
    ]
    assert (len(tenu("log")), waiting(tenu)) == (receipts + 1, [])
    tenu("undo")
    assert (notes["A.md"], waiting(tenu)) == (CHORES, [card])


def test_the_one_card_follows_the_tasks_and_makes_no_receipt_when_nothing_changed(
    tenu, notes, offer
):
    (card,) = offer()
    log = tenu("log")
    assert (offer(), offer("2026-10-10"), tenu("log")) == ([card], [card], log)
    notes["B.md"] = "- [ ] Eaves 📅 2026-01-01\n"
    (fresh,) = offer()
    assert (fresh["id"], len(fresh["payload"]["ids"])) == (card["id"], 5)
    notes["A.md"] = notes["B.md"] = "Nothing\n"
    assert offer() == []


def test_a_rejected_card_stays_away_for_a_week_and_a_kept_task_for_30_days(tenu, notes, offer):
    tenu("reject", offer()[0]["id"])
    assert (offer("2026-10-15"), len(offer("2026-10-16")), notes["A.md"]) == ([], 1, CHORES)
    tenu("overdue", "--rest", "keep")
    assert (offer("2026-11-15"), len(offer("2026-11-16"))) == ([], 1)


def test_approving_with_no_choice_changes_no_task(tenu, notes, offer):
    (decision,) = tenu("approve", offer()[0]["id"])
    assert decision["receipt"]["summary"].startswith("Nothing was chosen")
    assert (notes["A.md"], offer(), len(offer("2026-10-10"))) == (CHORES, [], 1)


def test_the_rest_of_a_card_is_only_what_it_held(tenu, notes, offer):
    (card,) = offer()
    notes["B.md"] = "- [ ] Eaves 📅 2026-01-01\n"
    tenu("approve", card["id"], "--set", "rest=drop")
    assert [task["title"] for task in tenu("tasks")] == ["Eaves"]


def test_a_partial_pass_leaves_the_card_and_is_undone_after_a_refresh(tenu, notes, offer):
    offer()
    receipt = tenu("overdue", "--drop", "A.md:1")
    assert waiting(tenu)[0]["quote"] == "Bike\nCellar\nDrain"
    notes["B.md"] = "- [ ] Eaves 📅 2026-01-01\n"
    offer()
    tenu("undo", receipt["id"])
    assert (notes["A.md"], len(offer()[0]["payload"]["ids"])) == (CHORES, 5)


def test_a_task_that_changed_meanwhile_is_left_as_it_is(tenu, notes):
    attic, bike, cellar, drain = (task["id"] for task in tenu("overdue"))
    edited = CHORES.replace("[ ] Attic", "[x] Attic").replace("Bike", "Bike chain")
    notes["A.md"] = "# Chores\n" + edited.replace("2026-08-03", "2026-10-20")
    receipt = tenu("overdue", "--drop", attic, "--keep", bike, "--drop", cellar, "--rest", "drop")
    assert receipt["details"]["skipped"] == 3
    assert [task["title"] for task in receipt["details"]["tasks"]] == ["Drain"]
    assert [task["title"] for task in tenu("tasks")] == ["Bike chain", "Cellar"]
    assert tenu.run("overdue", "--keep", drain).code == 3


@pytest.mark.parametrize(
    "flags",
    [
        ["--keep", "A.md:1", "--drop", "A.md:1"],
        ["--redate", "A.md:1=2026-10-08"],
        ["--redate", "A.md:1"],
        ["--redate", "A.md:1=soonish"],
        ["--keep", "nosuchid", "--rest", "drop"],
        ["--rest", "dorp"],
        ["--rest", ""],
        ["--list", "--rest", "drop"],
    ],
)
def test_bad_choices_are_refused_whole(tenu, notes, flags):
    assert tenu.run("overdue", "--drop", "A.md:4", *flags).code in (1, 2)
    assert notes["A.md"] == CHORES


def test_keeping_a_repeating_task_does_not_delay_its_next_occurrence(tenu, notes):
    notes["A.md"] = "- [ ] Rent 🔁 every month 📅 2026-08-01\n"
    tenu("overdue", "--rest", "keep")
    tenu("done", tenu.id("Rent"))
    assert notes["A.md"].splitlines()[0] == "- [ ] Rent 🔁 every month 📅 2026-09-01"


def test_lines_that_share_a_copied_id_are_reached_by_place_or_as_the_rest(tenu, notes):
    notes["A.md"] = "- [ ] Copy <!-- t-aaaabbbb --> 📅 2026-08-01\n" * 3
    assert tenu.run("overdue", "--drop", "aaaabbbb").code == 3
    tenu("overdue", "--drop", "A.md:2")
    tenu("overdue", "--rest", "keep")
    assert [(task["line"], task["scheduled"]) for task in tenu("tasks")] == [
        (1, "2026-10-09"),
        (3, "2026-10-09"),
    ]


def test_one_key_for_each_task(tenu, notes, press):
    press("xbk?ddabas", "", "yesterday", "tomorrow")
    assert tenu.run("overdue").code == 0
    assert [(t["title"], t["due"], t["scheduled"], t["someday"]) for t in tenu("tasks")] == [
        ("Attic", "2026-08-01", "2026-10-09", False),
        ("Bike", "2026-10-10", None, False),
        ("Cellar", "2026-08-03", None, True),
        ("Drain", "2026-08-04", None, True),
    ]


def test_an_interrupted_pass_changes_nothing(tenu, notes, press):
    def interrupt():
        raise KeyboardInterrupt

    press(["x", "x", interrupt])
    assert tenu.run("overdue").code != 0
    assert notes["A.md"] == CHORES


def test_the_walk_through_cards_makes_the_same_pass(tenu, notes, offer, press):
    def edit_meanwhile():
        notes["A.md"] = notes["A.md"].replace("Drain", "Drain, before the frost")

    offer()
    press("axnq")
    tenu.run("approvals")
    assert waiting(tenu)[0]["quote"] == "Bike\nCellar\nDrain"
    tenu.set(lang="fr")
    press(["a", "g", edit_meanwhile, "t", "x"])
    assert "1 tâche reste intacte" in tenu.run("approvals").out
    assert (titles(tenu), waiting(tenu)) == (["Drain, before the frost"], [])


def test_the_api_lists_and_settles(api, tenu):
    attic, bike, *_ = (task["id"] for task in api.get("/api/tasks/overdue").json())
    body = {"keep": [attic], "redate": {bike: "2026-11-02"}, "rest": "2026-12-01"}
    api.post("/api/tasks/overdue", json=body).raise_for_status()
    dues = [task["due"] for task in tenu("tasks")]
    assert dues == ["2026-08-01", "2026-11-02", "2026-12-01", "2026-12-01"]
    assert api.post("/api/tasks/overdue", json={"rest": "burn"}).status_code == 422


def test_a_private_title_is_on_the_card_and_in_nothing_that_is_shared(tenu, notes, offer):
    notes["Health.md"] = "- [ ] Zebra scan 📅 2026-01-01\n"
    tenu("config", "set", "private", "Health")
    (card,) = offer()
    assert "Zebra" in card["quote"]
    with Workspace(resolve_settings({})) as ws:
        offer_overdue_card(ws.shared, "agent")
    assert waiting(tenu) == [card]
    tenu("overdue", "--rest", "keep")
    with Workspace(resolve_settings({})) as ws:
        tables = ("cards", "receipts", "notices")
        rows = [
            [*row] for table in tables for row in ws.shared.state.execute(f"SELECT * FROM {table}")
        ]
    assert rows
    assert "Zebra" not in json.dumps(rows)


def test_what_is_in_someday_is_listed_last_whatever_its_date(tenu, notes):
    notes["A.md"] = "- [ ] Kayak #someday 📅 2026-09-01\n- [ ] Read\n- [ ] Pay 📅 2026-10-20\n"
    assert [task["title"].split()[0] for task in tenu("tasks")] == ["Pay", "Read", "Kayak"]
