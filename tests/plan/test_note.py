from tenu.vault import folder

NOTE = "99_Assistant/Plans/2026-10-09.md"


def test_the_plan_is_written_between_markers_and_is_not_indexed(tenu, notes):
    notes["A.md"] = "- [ ] Devis 📅 2026-10-09\n"
    notes[NOTE] = "Mine, above.\r\n"
    tenu("plan")
    notes[NOTE] += "- [ ] Mine, below\r\n"
    tenu("plan")
    assert notes[NOTE].startswith("Mine, above.\r\n\r\n<!-- tenu:begin -->\r\n")
    assert notes[NOTE].endswith("<!-- tenu:end -->\r\n- [ ] Mine, below\r\n")
    assert "- [ ] 09:00 - 09:45 Devis · due today" in notes[NOTE]
    assert sorted(task["title"] for task in tenu("tasks")) == ["Devis", "Mine, below"]


def test_nothing_is_written_when_nothing_changed(tenu, notes):
    notes["A.md"] = "- [ ] Devis 📅 2026-10-09\n"
    first, written = tenu("plan"), (notes.root / NOTE).stat()
    assert tenu("plan") == first
    now = (notes.root / NOTE).stat()
    assert (now.st_ino, now.st_mtime_ns, len(tenu("log"))) == (
        written.st_ino,
        written.st_mtime_ns,
        1,
    )


def test_a_line_added_while_the_plan_is_regenerated_survives(tenu, notes, monkeypatch):
    tenu("plan")
    stage, typed = folder.stage, ["A thought\n"]

    def stage_while_typing(target, data):
        if typed:
            notes[NOTE] += typed.pop()
        return stage(target, data)

    monkeypatch.setattr(folder, "stage", stage_while_typing)
    tenu("plan", "--capacity", "2h")
    assert notes[NOTE].endswith("A thought\n")
    assert "capacity of 2h" in notes[NOTE]


def test_a_line_typed_between_the_markers_is_kept_below_them(tenu, notes):
    tenu("plan")
    notes[NOTE] = notes[NOTE].replace("<!-- tenu:end", "> A thought\n<!-- tenu:end")
    assert "A thought" in tenu.run("plan").err
    assert notes[NOTE].endswith("<!-- tenu:end -->\n> A thought\n")


def test_a_deleted_marker_costs_no_text_and_doubles_no_task(tenu, notes):
    notes["A.md"] = "- [ ] Devis 📅 2026-10-09\n"
    tenu("plan")
    notes[NOTE] = notes[NOTE].replace("<!-- tenu:end -->", "Mine")
    tenu("plan")
    tenu("plan", "--capacity", "1h")
    assert ("Mine" in notes[NOTE], len(tenu("tasks"))) == (True, 1)


def test_a_plan_whose_note_cannot_be_written_is_still_shown(tenu, notes):
    notes["A.md"], notes[NOTE] = "- [ ] Devis 📅 2026-10-09\n", b"\xe9"
    result = tenu.run("plan")
    assert (result.code, "Devis" in result.out, "was not written" in result.err) == (0, True, True)


def test_a_day_that_is_over_keeps_the_plan_it_had(tenu, notes):
    notes["A.md"] = "- [ ] Devis 📅 2026-10-09\n"
    tenu("plan")
    tenu.set(now="2026-10-12T08:00")
    assert tenu.planned("--date", "2026-10-09") == ["09:00-09:45 Devis"]
    assert tenu.run("plan", "--date", "2026-10-08").code == 1
