"""A series keeps its wall-clock time across Toronto's clock change of 1 November 2026."""

from datetime import datetime

import pytest


@pytest.mark.parametrize(
    ("lang", "phrase"),
    [
        ("en", "Gym every Tue/Thu for 8 weeks at 5pm for 1h"),
        ("fr", "Gym tous les mar/jeu pendant 8 semaines à 17h pendant 1h"),
    ],
)
def test_tuesdays_and_thursdays_for_eight_weeks_are_sixteen(tenu, lang, phrase):
    tenu.set(lang=lang)
    tenu("add", phrase)
    starts = []
    while (tasks := tenu("tasks")) and len(starts) < 20:
        (task,) = tasks
        tenu.set(now=f"{task['scheduled']}T08:00")
        (block,) = [block for block in tenu("plan")["blocks"] if block["task_id"] == task["id"]]
        starts.append(datetime.fromisoformat(block["start"]))
        tenu("done", task["id"])

    assert [f"{start:%a %H:%M}" for start in starts] == ["Tue 17:00", "Thu 17:00"] * 8
    assert [f"{start:%z}" for start in starts] == ["-0400"] * 6 + ["-0500"] * 10
    assert (str(starts[0].date()), str(starts[-1].date())) == ("2026-10-13", "2026-12-03")
