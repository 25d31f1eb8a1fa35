import pytest


def test_a_time_is_refused_for_a_task_with_no_day(tenu, notes, api):
    notes["A.md"] = before = "- [ ] Call\n- [ ] Pay [due:: 2026-10-12]\n"
    assert "A time needs" in tenu.run("edit", "A.md:1", "--time", "14:00").err
    assert "A time needs" in tenu.run("edit", "A.md:2", "--time", "14:00", "--due", "none").err
    refusal = api.patch(f"/api/tasks/{tenu.id('Call')}", json={"due_time": "14:00"}).json()
    assert refusal["error"]["code"] == "tasks.time_without_day"
    assert notes["A.md"] == before


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("A.md", "- [ ] Call [every:: 3 times a week]\n"),
        ("A.md", "- [ ] Move [scheduled:: 2026-10-12]\n  - [ ] Pack\n    - [ ] Call\n"),
        ("Daily/2026-10-09.md", "- [ ] Call\n"),
    ],
)
def test_a_time_is_taken_where_the_day_comes_from_elsewhere(tenu, notes, path, text):
    notes[path] = text
    tenu("edit", tenu.id("Call"), "--time", "14:00")
    assert tenu.task("Call")["due_time"] == "14:00"


def test_the_time_goes_with_the_last_day(tenu, notes):
    notes["A.md"] = "- [ ] Call [scheduled:: 2026-10-12] [due:: 2026-10-13] [time:: 14:00]\n"
    tenu("edit", "A.md:1", "--scheduled", "none")
    assert tenu.task("Call")["due_time"] == "14:00"
    assert "time" in tenu("edit", "A.md:1", "--due", "none")["summary"]
    assert notes["A.md"] == "- [ ] Call\n"


def test_a_line_that_was_written_with_only_a_time_can_still_be_edited(tenu, notes):
    notes["A.md"] = "- [ ] Call [time:: 14:00]\n"
    tenu("edit", "A.md:1", "--title", "Call Sam")
    assert notes["A.md"] == "- [ ] Call Sam [time:: 14:00]\n"
