"""Ends, exceptions and counted days, from the phrase to the last tick, on each surface."""

from datetime import date

import pytest

from tenu.index.task import Task
from tenu.tasks.series import coming_days
from tenu.when.repeat.finding import read_repeat


@pytest.fixture(autouse=True)
def monday(tenu):
    tenu.set(now="2026-10-12T07:30", tz="Europe/Paris", dialect="emoji")


@pytest.mark.parametrize(
    ("phrase", "title", "days"),
    [
        (
            "Kiné tous les mardis à 18h pendant 8 semaines",
            "Kiné",
            "10-13 10-20 10-27 11-03 11-10 11-17 11-24 12-01 end",
        ),
        (
            "Water the plants every day except Sunday",
            "Water the plants",
            "10-12 10-13 10-14 10-15 10-16 10-17 10-19",
        ),
        (
            "Physio every Tuesday at 6pm for 8 weeks",
            "Physio",
            "10-13 10-20 10-27 11-03 11-10 11-17 11-24 12-01 end",
        ),
        (
            "Arroser les plantes tous les jours sauf le dimanche",
            "Arroser les plantes",
            "10-12 10-13 10-14 10-15 10-16 10-17 10-19",
        ),
        ("Faire la paie le dernier jour ouvré de chaque mois", "Faire la paie", "10-30 11-30"),
        ("Run payroll on the last working day of every month", "Run payroll", "10-30 11-30 12-31"),
        ("TVA le 3e jour ouvré de chaque trimestre à 9h, 2 fois", "TVA", "01-05 04-05 end"),
        (
            "Standup weekdays at 9 but not Tuesday until Thursday",
            "Standup",
            "10-12 10-14 10-15 end",
        ),
    ],
)
def test_a_series_is_ticked_to_its_end(tenu, phrase, title, days):
    tenu.set(lang="fr" if " jour" in phrase or " tous " in phrase else "en")
    tenu("add", phrase)
    for expected in days.removesuffix(" end").split():
        (task,) = tenu("tasks")
        day = task["due"] or task["scheduled"]
        assert (task["title"], day[5:]) == (title, expected)
        tenu.set(now=f"{day}T20:00")
        tenu("done", task["id"])
    assert (tenu("tasks") == []) is days.endswith("end")


@pytest.mark.parametrize(
    ("rule", "due", "ticked", "following"),
    [
        ("every week on Friday", "2026-10-16", "2026-10-12", "2026-10-23"),
        ("every week on Friday", "2026-10-09", "2026-10-14", "2026-10-16"),
        ("every weekday", "2026-10-16", "2026-10-15", "2026-10-19"),
        ("every 2 weeks on Friday", "2026-10-16", "2026-10-14", "2026-10-30"),
        ("every 2 weeks on Friday", "2026-10-09", "2026-10-14", "2026-10-30"),
        ("every 2 weeks on Friday", "2026-10-14", "2026-10-14", "2026-10-30"),
        ("every 2 weeks on Monday, Friday", "2026-10-12", "2026-10-13", "2026-10-16"),
        ("every 2 weeks on Monday, Friday", "2026-10-09", "2026-10-14", "2026-10-26"),
        ("every month on the 15th", "2026-10-15", "2026-10-12", "2026-11-15"),
        ("every month on the last working day", "2026-10-30", "2026-10-28", "2026-11-30"),
        ("every 3 months on the 15th", "2026-09-15", "2026-10-14", "2027-01-15"),
        ("every year on March 3", "2027-03-03", "2026-12-20", "2028-03-03"),
        ("every 2 years on March 3", "2025-03-03", "2026-03-01", "2028-03-03"),
        ("every 7 days", "2026-10-16", "2026-10-12", "2026-10-19"),
        ("every Friday until October 20", "2026-10-16", "2026-10-22", "None"),
    ],
)
def test_when_done_never_comes_back_for_the_same_occurrence(rule, due, ticked, following):
    days = date.fromisoformat(due), date.fromisoformat(ticked)
    assert str(read_repeat(f"{rule} when done").after_done(*days)) == following


@pytest.mark.parametrize(
    ("lang", "rule", "ticked", "following"),
    [
        ("en", "every week on Friday when done", "10-12", "10-23"),
        ("fr", "chaque semaine le vendredi une fois fait", "10-12", "10-23"),
        ("en", "every 2 weeks on Friday when done", "10-14", "10-30"),
        ("fr", "toutes les 2 semaines le vendredi une fois fait", "10-14", "10-30"),
    ],
)
def test_a_when_done_that_is_ticked_early_skips_its_own_day(tenu, lang, rule, ticked, following):
    tenu.set(lang=lang)
    tenu("add", f"A {rule}")
    (task,) = tenu("tasks")
    assert (task["title"], task["due"] or task["scheduled"]) == ("A", "2026-10-16")
    tenu.set(now=f"2026-{ticked}T20:00")
    tenu("done", task["id"])
    (task,) = tenu("tasks")
    assert (task["due"] or task["scheduled"]) == f"2026-{following}"


def test_the_tick_and_the_plan_agree_on_a_late_when_done(tenu, notes):
    rule = "every 2 weeks on Friday when done"
    task = Task("id", "A.md", 1, "A", date(2026, 10, 1), repeat=rule, due=date(2026, 10, 9))
    assert coming_days(task, date(2026, 10, 12), date(2026, 11, 1)) == [date(2026, 10, 30)]
    notes["A.md"] = f"- [ ] A 🔁 {rule} 📅 2026-10-09\n"
    tenu("done", "A.md:1")
    assert tenu.task("A")["due"] == "2026-10-30"


@pytest.mark.parametrize(
    ("rule", "field"),
    [
        ("every day except weekends until Friday", "🔁 every weekday until October 16, 2026"),
        ("every month on the last working day", "[every:: every month on the last working day]"),
    ],
)
def test_only_what_the_plugin_reads_right_goes_in_its_field(tenu, notes, rule, field):
    notes["A.md"] = "- [ ] A 🔁 every day 📅 2026-10-12\n"
    tenu("edit", "A.md:1", "--repeat", rule)
    assert notes["A.md"] == f"- [ ] A {field} 📅 2026-10-12\n"


def test_an_exception_that_cannot_be_kept_writes_nothing(tenu):
    result = tenu.run("add", "Water the plants every day except 25 December")
    assert result.code == 1
    assert "“except 25 December”" in result.err
    assert tenu("tasks") == []


@pytest.mark.parametrize(
    ("rule", "rrule"),
    [
        ("weekdays except Wednesday, 6 times", "FREQ=WEEKLY;COUNT=6;BYDAY=MO,TU,TH,FR"),
        ("last working day of every month", "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1"),
        ("chaque mardi jusqu'à fin décembre", "FREQ=WEEKLY;UNTIL=20261231T225959Z;BYDAY=TU"),
        ("daily 9 times until Friday", "FREQ=DAILY;UNTIL=20261016T215959Z"),
    ],
)
def test_an_event_gets_the_rrule(tenu, notes, rule, rrule):
    tenu("event", "add", "A", "--start", "18h", "--repeat", rule)
    (calendar,) = [text for path, text in notes.snapshot().items() if path.endswith(".ics")]
    assert f"RRULE:{rrule}\r\n".encode() in calendar


def test_a_job_keeps_its_exception_and_its_end(tenu):
    tenu("schedule", "add", "briefing every day at 13:00 except on weekends until Friday")
    (job,) = [job for job in tenu("schedule") if job["id"] == "j1"]
    assert read_repeat(job["repeat"]) == read_repeat("every weekday until 2026-10-16")
