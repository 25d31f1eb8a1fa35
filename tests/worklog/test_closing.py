"""Closing the day offers the lengths of ticked blocks."""

import pytest

from tenu.kit.session import Session


@pytest.fixture(autouse=True)
def planned(monday, tenu, notes, at):
    at("07:30")
    notes["A.md"] = "- [ ] Report [est:: 1h] 📅 2026-10-12\n- [ ] Mail [est:: 30m] 📅 2026-10-12\n"
    tenu("plan")
    tenu("plan", "validate")
    at("18:00")
    tenu("done", "A.md:1")


@pytest.fixture
def offered(serve):
    def read():
        lengths = serve().get("/api/plans/2026-10-12/leftovers").json()["lengths"]
        return sorted((each["title"], each["minutes"], each["done"]) for each in lengths)

    return read


def test_a_length_that_nobody_confirmed_is_not_written(tenu, logged, spent):
    assert "--as-planned" in tenu.run("plan", "close", "--done", "A.md:2").out
    assert (logged(), spent("Report"), spent("Mail")) == ([], None, None)
    tenu("plan", "close", "--as-planned")
    assert (spent("Report"), spent("Mail")) == (60, 30)
    assert not tenu("plan", "close", "--as-planned")["changed"]


def test_lengths_are_confirmed_or_corrected_in_the_receipt_of_closing(tenu, notes, offered, spent):
    assert offered() == [("Mail", 30, False), ("Report", 60, True)]
    before = notes["A.md"]
    tenu("plan", "close", "--done", "A.md:2", "--spent", "A.md:2", "50m", "--as-planned")
    assert (spent("Report"), spent("Mail"), tenu.task("Mail")["status"]) == (60, 50, "done")
    tenu("undo")
    assert (notes["A.md"], tenu("time")["minutes"]) == (before, 0)


def test_at_a_terminal_it_asks(tenu, monkeypatch, spent):
    answers = iter(["d", "soon", "1h10", "-"])
    monkeypatch.setattr(Session, "interactive", True)
    monkeypatch.setattr("click.termui.visible_prompt_func", lambda _: next(answers))
    assert tenu.run("plan", "close").code == 0
    assert {spent("Report"), spent("Mail")} == {70, None}


def test_a_block_that_has_recorded_time_or_no_tick_takes_no_length(tenu, offered):
    assert tenu.run("plan", "close", "--spent", "A.md:2", "30m").code == 1
    tenu("spent", "A.md:1", "25m")
    tenu("timer", "A.md:2")
    assert offered() == []
    assert "tenu spent" in tenu.run("plan", "close", "--spent", "A.md:1", "1h").err


def test_confirming_a_part_of_a_task_does_not_lower_what_is_left_again(tenu, notes, at):
    at("2026-10-13T07:30")
    notes["B.md"] = "- [ ] Thesis [est:: 14h] 📅 2026-10-15\n"
    blocks = [block for block in tenu("plan")["blocks"] if block["title"].startswith("Thesis")]
    tenu("plan", "validate")
    at("2026-10-13T18:00")
    tenu("plan", "close", "--done", "B.md:1", "--as-planned")
    thesis, left = tenu.task("Thesis"), blocks[-1]["later_min"]
    assert (thesis["left_min"], thesis["spent_min"], thesis["status"]) == (left, 840 - left, "open")
