"""A validated plan shows things as they are, and moves only when it is told to."""

import pytest

PLANNED = ["09:00-11:00 Slides", "13:00-14:00 Mail", "14:05-17:05 Thesis"]


@pytest.fixture(autouse=True)
def validated(tenu, notes, monday):
    notes["A.md"] = (
        "- [ ] Slides [est:: 2h] 📅 2026-10-12\n"
        "- [ ] Mail [est:: 1h] [window:: afternoon] ⏳ 2026-10-12\n"
        "- [ ] Thesis [est:: 30h] 📅 2026-11-30\n"
    )
    assert tenu.planned() == PLANNED
    tenu("plan", "validate")


def offered(tenu):
    repair = tenu("today")["repair"]
    return repair and (
        [c["code"] for c in repair["causes"]],
        [c["text"] for c in repair["changes"]],
    )


@pytest.mark.parametrize("now", ["07:45", "09:00", "10:59"])
def test_a_plan_that_holds_asks_for_nothing(tenu, now):
    tenu.set(now=f"2026-10-12T{now}")
    tenu("add", "Read by December 20")
    assert (offered(tenu), tenu("plan", "repair")["changed"]) == (None, False)


def test_a_meeting_over_a_block_shows_at_once_and_moves_nothing(tenu, notes):
    notes["2026-10-12.md"] = "- 13:00 - 14:00 Board\n"
    blocks = {block["title"]: block for block in tenu("today")["plan"]["blocks"]}
    assert (blocks["Board"]["kind"], blocks["Mail"]["clash"]) == ("event", "Board")
    assert tenu.planned() == PLANNED
    assert offered(tenu)[0] == ["clash"]
    assert "“Board” now lies over “Mail”" in tenu.run("today").err
    tenu("plan", "repair")
    assert tenu.planned() == ["09:00-11:00 Slides", "14:05-16:05 Thesis", "16:10-17:10 Mail"]
    assert offered(tenu) is None
    tenu("undo")
    assert tenu.planned() == PLANNED


def test_a_meeting_cuts_the_block_under_way(tenu, notes, shortfalls):
    tenu.set(now="2026-10-12T09:30")
    notes["2026-10-12.md"] = "- 09:30 - 11:00 Outage\n"
    tenu("plan", "repair")
    assert tenu.planned()[0] == "09:00-09:30 Slides"
    assert (offered(tenu), shortfalls()["Slides"]) == (None, 0)


def test_an_urgent_task_takes_the_time_of_the_least_pressing_work(tenu, shortfalls):
    tenu("add", "Fix the site by today for 90 min")
    assert tenu.planned() == PLANNED
    assert offered(tenu)[0] == ["new"]
    tenu("plan", "repair")
    assert tenu.planned() == [*PLANNED[:2], "14:05-15:35 Thesis", "15:40-17:10 Fix the site"]
    assert not any(shortfalls().values())


def test_a_block_that_slipped_gets_its_time_again_once(tenu, shortfalls):
    tenu.set(now="2026-10-12T11:30")
    assert offered(tenu)[0] == ["slipped"]
    tenu("plan", "repair")
    assert [block[12:18] for block in tenu.planned()].count("Slides") >= 2
    assert (offered(tenu), shortfalls()["Slides"]) == (None, 0)


def test_a_tick_is_the_other_answer_to_a_slip(tenu):
    tenu.set(now="2026-10-12T11:30")
    tenu("done", tenu.id("Slides"))
    assert offered(tenu) is None


def test_an_early_finish_gives_its_time_to_the_next_deadline(tenu):
    tenu.set(now="2026-10-12T09:30")
    tenu("done", tenu.id("Slides"))
    assert offered(tenu)[0] == ["finished"]
    tenu("plan", "repair")
    assert tenu.planned() == ["09:00-09:30 Slides", "09:35-11:05 Thesis", *PLANNED[1:]]


def test_a_renamed_task_is_shown_under_its_new_name(tenu):
    tenu("edit", tenu.id("Slides"), "--title", "Deck")
    assert (tenu.planned()[0], offered(tenu)) == ("09:00-11:00 Deck", None)


def test_one_tap_applies_the_repair_that_was_seen_and_no_other(tenu, notes, serve):
    notes["2026-10-12.md"] = "- 13:00 - 14:00 Board\n"
    seen = tenu("today")["repair"]
    notes["2026-10-12.md"] = "- 13:00 - 16:30 Board\n"
    tenu.set(now="2026-10-12T07:36")
    assert tenu.planned() == PLANNED
    api, address = serve(), "/api/plans/2026-10-12/repair"
    assert api.post(address, json={"repair": seen["id"]}).status_code == 409
    seen = api.get(address).json()
    assert api.post(address, json={"repair": seen["id"]}).json()["changed"]
    assert [b["start"] for b in tenu("plan")["blocks"]] == [
        b["start"] for b in seen["plan"]["blocks"]
    ]


def test_urgent_work_may_interrupt_the_block_under_way(tenu, shortfalls):
    tenu.set(now="2026-10-12T09:30")
    tenu("add", "Hotfix by 11am for 1h !highest")
    assert "until today's plan is repaired" in tenu.run("week").out
    tenu("plan", "repair")
    assert tenu.planned()[:2] == ["09:00-09:30 Slides", "09:35-10:35 Hotfix"]
    assert (offered(tenu), any(shortfalls().values())) == (None, False)


def test_adjustments_that_wait_are_no_part_of_a_repair(tenu):
    tenu("plan", "move", tenu.id("Slides"), "9:30")
    assert offered(tenu) is None


@pytest.mark.parametrize("order", [("09:00", "13:00"), ("13:00", "09:00")])
def test_a_slipped_block_that_was_done_after_all_counts_once(tenu, notes, order):
    tenu.set(now="2026-10-13T07:30")
    tenu("done", tenu.id("Slides"), tenu.id("Mail"))
    assert tenu.planned() == ["09:00-12:00 Thesis", "13:00-16:00 Thesis"]
    tenu("plan", "validate")
    tenu.set(now="2026-10-13T12:10")
    assert offered(tenu) == (["slipped"], ["Thesis makes up the time from Wed 14 Oct"])
    tenu("plan", "repair")
    path = "99_Assistant/Plans/2026-10-13.md"
    for count, start in enumerate(order, start=1):
        notes[path] = notes[path].replace(f"- [ ] {start}", f"- [x] {start}")
        blocks = tenu("today")["plan"]["blocks"]
        assert sum(block["done"] for block in blocks) == count
        assert tenu.task("Thesis")["left_min"] == (30 - 3 * count) * 60


def test_a_block_under_way_goes_on_until_the_meeting_and_none_moves_for_a_gap(tenu, notes):
    tenu.set(now="2026-10-12T09:20")
    notes["2026-10-12.md"] = "- 10:30 - 11:00 Outage\n- 12:30 - 13:00 Call\n"
    tenu("plan", "repair")
    planned = tenu.planned()
    assert {"09:00-10:30 Slides", "13:00-14:00 Mail"} <= set(planned)
    assert ([block[12:] for block in planned].count("Slides"), offered(tenu)) == (2, None)
