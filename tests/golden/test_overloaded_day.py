"""An overloaded day is flagged, with deferrals and no invented block."""


def test_an_overloaded_friday(tenu, notes):
    notes["2026-10-09.md"] = "- 10:00 - 11:00 Team call\n"
    notes["Work.md"] = work = (
        "- [ ] Report [est:: 3h] ⏫ 📅 2026-10-09\n"
        "- [ ] Invoices [est:: 1h30] 📅 2026-10-08\n"
        "- [ ] Slides [est:: 2h] 📅 2026-10-09\n"
        "- [ ] Audit [est:: 2h30] ⏳ 2026-10-09 📅 2026-10-16\n"
        "- [ ] Monday's work [est:: 4h] ⏳ 2026-10-12\n"
    )
    notes["TODO.md"] = "- [ ] Tidy up [est:: 10m]\n"

    plan = tenu("plan")

    assert (plan["capacity_min"], plan["events_min"], plan["planned_min"]) == (360, 60, 300)
    assert [(b["start"][11:], b["kind"], b["title"]) for b in plan["blocks"]] == [
        ("09:00:00-04:00", "task", "Slides (1/2)"),
        ("10:00:00-04:00", "event", "Team call"),
        ("12:00:00-04:00", "protected", "Lunch"),
        ("13:00:00-04:00", "task", "Report"),
        ("16:05:00-04:00", "task", "Slides (2/2)"),
    ]
    assert plan["overload"]["minutes"] == 540 - 300
    assert [(d["title"], d["to"], d["misses_deadline"]) for d in plan["overload"]["deferrals"]] == [
        ("Invoices", "2026-10-12", False),
        ("Audit", "2026-10-12", False),
    ]
    assert "Overloaded by 4h" in tenu.run("plan").out
    assert "Overloaded by 4h" in notes["99_Assistant/Plans/2026-10-09.md"]
    assert tenu("why", tenu.id("Invoices"))["deferral"]["to"] == "2026-10-12"
    assert notes["Work.md"] == work
