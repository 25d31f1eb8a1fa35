"""The cards that a review offers."""

import pytest

from tenu.workspace import Workspace, resolve_settings

PROFILE = "99_Assistant/Profile.md"


def cards(tenu):
    return tenu("review", "week")["cards"]


def capacities():
    with Workspace(resolve_settings({})) as ws:
        return [day.capacity for day in ws.profile().routine]


def live_days(tenu, notes, spent):
    """Five days, each validated with 5h of work, and with this time recorded."""
    for day in (5, 6, 7, 8, 12):
        tenu.set(now=f"2026-10-{day:02}T08:00")
        notes["A.md"] = f"- [ ] Job {day} [est:: 5h] [scheduled:: 2026-10-{day:02}]\n"
        tenu("plan")
        tenu("plan", "validate")
        tenu.set(now=f"2026-10-{day:02}T20:00")
        if spent:
            tenu("spent", "A.md:1", spent)
        assert cards(tenu) == []
    tenu.set(now="2026-10-13T08:00")


def postpone(tenu, id, times=4):
    for day in range(times):
        tenu("postpone", id, f"2026-10-{13 + day}")


@pytest.mark.parametrize(
    ("in_settings", "spent", "minutes"),
    [(False, "4h30", 270), (True, "4h30", 270), (False, "7h", 420)],
)
def test_capacity_changes_on_a_yes_and_keeps_its_exceptions(
    tenu, notes, in_settings, spent, minutes
):
    if in_settings:
        tenu.set(capacity="Fri 3h")
    else:
        notes[PROFILE] = "## Time\n- Capacity: 6h; Sat 5h\n- Capacity Friday: 3h\n"
    before = capacities()
    live_days(tenu, notes, spent)
    (card,) = cards(tenu)
    assert card["summary"].startswith(f"You plan 6h a day and do about {spent}")
    assert (cards(tenu), capacities()) == ([card], before)
    tenu("approve", card["id"])
    assert capacities() == [minutes] * 4 + before[4:]
    assert cards(tenu) == []


@pytest.mark.parametrize("spent", [None, "5h45"])
def test_no_tick_or_a_small_gap_is_no_evidence(tenu, notes, spent):
    live_days(tenu, notes, spent)
    assert cards(tenu) == []


def test_approving_splits_and_only_a_choice_drops(tenu, notes):
    notes["A.md"] = "- [ ] Taxes [est:: 2h]\r\n\t- See the letter\r\n- [ ] Attic\r\n- [ ] Bike\r\n"
    for title, times in (("Taxes", 5), ("Attic", 4), ("Bike", 3)):
        postpone(tenu, tenu.id(title), times)
    taxes, attic = cards(tenu)
    assert "“Taxes” was postponed 5 times" in taxes["summary"]
    assert tenu.run("approve", attic["id"], "--set", "choice=burn").code == 1
    tenu("approve", taxes["id"])
    tenu("approve", attic["id"], "--set", "choice=drop")
    steps = [t for t in tenu("tasks", "--all") if t["parent_id"] == tenu.id("Taxes")]
    assert sorted(step["estimate_min"] for step in steps) == [30, 90]
    assert "\r\n\t- See the letter\r\n\t- [ ] First step" in notes["A.md"]
    assert [tenu.task(title)["status"] for title in ("Taxes", "Attic")] == ["open", "cancelled"]
    assert cards(tenu) == []


def test_three_cards_a_week_and_a_rejected_one_stays_away_four_weeks(tenu, notes):
    notes["A.md"] = "".join(f"- [ ] Chore {name}\n" for name in "ABCD")
    for line in range(1, 5):
        postpone(tenu, f"A.md:{line}")
    first = cards(tenu)
    assert len(first) == 3
    tenu("reject", *(card["id"] for card in first))
    assert cards(tenu) == []
    tenu.set(now="2026-11-02T08:00")
    assert [card["payload"]["id"] for card in cards(tenu)] == [tenu.id("Chore D")]
    tenu("done", tenu.id("Chore D"))
    assert cards(tenu) == []
    tenu.set(now="2026-11-09T08:00")
    assert len(cards(tenu)) == 3
