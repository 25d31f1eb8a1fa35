"""Today and the morning alert leave out what the person has set aside, or cannot do."""

import pytest

LATE = "[due:: 2026-10-07]"


def test_what_is_set_aside_is_not_overdue(tenu, notes):
    notes["Work.md"] = f"- [ ] Late {LATE}\n- [ ] Idea #someday {LATE}\n"
    notes["Archivé/Old.md"] = notes["Done with.md"] = f"- [ ] Archived {LATE}\n"
    notes["Archivé 2/Kept.md"] = f"- [ ] Next door {LATE}\n"
    tenu("ignore", "Archivé")
    tenu("ignore", "Done with.md")
    assert [task["title"] for task in tenu("tasks", "--overdue")] == ["Next door", "Late"]
    assert [task["title"] for task in tenu("tasks", "--overdue", "--someday")] == ["Idea"]
    assert tenu("today")["overdue"]["count"] == 2
    briefing = tenu.run("briefing").out
    assert [word in briefing for word in ("Late", "Idea", "Archived")] == [True, False, False]


def test_priorities_are_the_persons_own_and_rest_on_a_day_off(tenu, notes):
    notes["Work.md"] = (
        f"- [ ] Late {LATE}\n- [ ] Theirs {LATE} [waiting:: Marc]\n- [ ] Due [due:: 2026-10-09]\n"
    )
    assert [task["title"] for task in tenu("today")["priorities"]] == ["Due", "Late"]
    tenu("off", "today")
    assert [task["title"] for task in tenu("today")["priorities"]] == ["Due"]


@pytest.mark.parametrize(
    ("command", "said"),
    [
        (["off", "today"], "No work is planned on a day off."),
        (
            ["event", "add", "Workshop", "--start", "9:00", "--end", "18:00"],
            "Events take all of this day's time.",
        ),
        (["add", "Gym on Monday"], "No task needs time on this day."),
    ],
)
def test_an_empty_plan_says_why(tenu, command, said):
    tenu(*command)
    assert said in tenu.run("plan").out
