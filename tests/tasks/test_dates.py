import pytest


def test_postponing_moves_the_scheduled_date_and_anchors_the_id(tenu, notes):
    notes["A.md"] = "- [ ] Devis 📅 2026-10-09 ^d1"
    id = tenu.id("Devis")
    receipt = tenu("postpone", id, "in", "3", "days")
    assert notes["A.md"] == f"- [ ] Devis <!-- t-{id} --> 📅 2026-10-09 ⏳ 2026-10-12 ^d1"
    assert "after the deadline" in receipt["summary"]
    assert tenu.planned() == []


def test_the_deadline_moves_only_when_asked(tenu, notes):
    notes["A.md"] = "- [ ] a 📅 2026-10-09\n- [ ] b 📅 2026-10-09\n"
    tenu("postpone", tenu.id("a"), tenu.id("b"), "lundi 15h", "--deadline")
    assert [(t["due"], t["due_time"]) for t in tenu("tasks")] == [("2026-10-12", "15:00")] * 2


def test_a_new_time_leaves_the_time_of_the_deadline_alone(tenu, notes):
    notes["A.md"] = "- [ ] a [due:: 2026-10-09T11:00]"
    assert "15:00" in tenu("postpone", tenu.id("a"), "monday 3pm")["summary"]
    assert ("[due:: 2026-10-09T11:00]" in notes["A.md"], tenu("check")) == (True, [])
    assert tenu.planned("--date", "monday") == ["15:00-15:45 a"]


@pytest.mark.parametrize(
    "when", ["whenever", "yesterday", "not monday", "du 20 au 23 octobre", "2026-02-30"]
)
def test_a_day_that_is_past_or_unreadable_is_refused(tenu, notes, when):
    notes["A.md"] = "- [ ] a"
    assert (tenu.run("postpone", tenu.id("a"), when).code, notes["A.md"]) == (1, "- [ ] a")


@pytest.mark.parametrize(
    ("command", "code", "back"),
    [
        (["postpone", "A.md:1", "someday"], "someday", "someday"),
        (["wait", "A.md:1", "Marc"], "waiting", "wait"),
    ],
)
def test_someday_and_waiting_leave_the_plan_until_cleared(tenu, notes, command, code, back):
    notes["A.md"] = line = "- [ ] a 📅 2026-10-09"
    tenu(*command)
    assert [task["code"] for task in tenu("plan")["left_out"]] == [code]
    tenu(back, "A.md:1", "--clear")
    assert notes["A.md"] == line
