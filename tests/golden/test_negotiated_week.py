"""Propose, negotiate, validate, replan at 14:00, and review."""


def test_a_monday_that_slips_and_the_week_after_it(tenu, notes):
    notes["Goals/Studio.md"] = "---\ntype: goal\nprojects: [Site]\n---\n"
    notes["Projects/Move.md"] = "Nothing yet.\n"
    notes["Projects/Site.md"] = (
        "- [ ] Mockup [est:: 2h] ⏫ 📅 2026-10-05\n"
        "- [ ] Copy [est:: 45m] ⏳ 2026-10-05\n"
        "- [ ] Invoice [est:: 30m] ⏳ 2026-10-05\n"
        "- [ ] Archive [est:: 1h] ⏳ 2026-10-05\n"
    )
    mockup, copy, invoice, archive = map(tenu.id, ("Mockup", "Copy", "Invoice", "Archive"))

    tenu.set(now="2026-10-05T08:00")
    assert len(tenu.planned()) == 4
    tenu("plan", "move", invoice, "15:30")
    assert "Archive goes to Tue 6 Oct" in tenu.run("plan", "defer", archive, "tomorrow").out
    tenu("plan", "validate")
    morning = ["09:00-11:00 Mockup", "11:05-11:50 Copy"]
    assert tenu.planned() == [*morning, "15:30-16:00 Invoice"]

    tenu.set(now="2026-10-05T14:00")
    tenu("done", mockup)
    assert [c["text"] for c in tenu("plan", "replan")["changes"]] == [
        "Copy gets more time, at 14:00-14:45"
    ]
    tenu("plan", "validate")
    assert tenu.planned() == [*morning, "14:00-14:45 Copy", "15:30-16:00 Invoice"]
    tenu.set(now="2026-10-05T18:00")
    tenu("plan", "close", "--done", copy)

    tenu.set(now="2026-10-06T08:00")
    tenu("plan")
    tenu("plan", "validate")
    tenu("plan", "close", "--tomorrow", archive)
    tenu.set(now="2026-10-07T08:00")
    tenu("plan")
    tenu("postpone", archive, "sunday")
    tenu("undo")
    tenu("postpone", archive, "friday")

    tenu.set(now="2026-10-09T17:00")
    review = tenu("review", "week")
    assert [task["title"] for task in review["done"]] == ["Mockup", "Copy"]
    assert [(task["task_id"], len(task["days"])) for task in review["not_done"]] == [
        (invoice, 3),
        (archive, 2),
    ]
    (postponed,) = review["postponed"]
    assert [[day[5:] for day in time.values()] for time in postponed["times"]] == [
        ["10-05", "10-05", "10-06"],
        ["10-06", "10-06", "10-07"],
        ["10-07", "10-07", "10-09"],
    ]
    assert review["projects_without_action"] == ["Move"]
    assert [(goal["progress"], len(goal["done"])) for goal in review["goals"]] == [(50, 2)]
    assert review["plans"] == {
        "validated": ["2026-10-06"],
        "changed": ["2026-10-05"],
        "ignored": ["2026-10-07"],
    }
    assert (
        "> - Archive, 3 times: Mon 5 Oct → Tue 6 Oct" in notes["99_Assistant/Reviews/2026-W41.md"]
    )
    assert "Invoice" in tenu.run("review", "week", "--open", "not-done").out
