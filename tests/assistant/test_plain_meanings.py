"""Words that a rule would take one way, and that a person means another."""

import pytest


@pytest.mark.parametrize(
    ("message", "due", "at"),
    [
        ("alert me 6:45 tomorrow to leave", "2026-10-10", "06:45"),
        ("wake me at 5", "2026-10-10", "05:00"),
        ("wake me every weekday at 6:30", "2026-10-12", "06:30"),
        ("réveille-moi à six heures demain", "2026-10-10", "06:00"),
        ("réveille-moi à dix-huit heures demain", "2026-10-10", "18:00"),
        ("set an alarm for 6:45 tomorrow evening", "2026-10-10", "18:45"),
        ("wake me in 6 hours", "2026-10-09", "14:00"),
        ("alert me at 5 tomorrow to send the report", "2026-10-10", "17:00"),
    ],
)
def test_an_alarm_is_in_the_morning(say, tenu, message, due, at):
    say(message)
    (task,) = tenu("tasks")
    assert (task["due"], task["due_time"][:5]) == (due, at)


@pytest.mark.parametrize(
    ("phrase", "title", "ends"),
    [
        ("Cancel Netflix monthly", "Cancel Netflix monthly", None),
        ("Cancel unused subscriptions monthly", "Cancel unused subscriptions", "every month"),
        ("Piano every Tuesday in November", "Piano", "until November 30, 2026"),
        ("Piano tous les mardis à 18h en mars", "Piano", "jusqu'au 31 mars 2027"),
        ("Piano every day during October", "Piano", "until October 31, 2026"),
        ("Piano every Tuesday from November to January", "Piano", "until January 31, 2027"),
        ("Piano every Tuesday in November every year", "Piano", "Tuesday in November"),
        ("Vote every first Tuesday in November", "Vote", "on the 1st Tuesday"),
    ],
)
def test_a_rule_lasts_as_long_as_was_meant(tenu, phrase, title, ends):
    tenu("add", phrase)
    (task,) = tenu("tasks")
    assert task["title"] == title
    assert task["repeat"].endswith(ends) if ends else task["repeat"] is None


@pytest.mark.parametrize(
    ("message", "weeks"),
    [
        ("/revue semaine", ["2026-W41.md"]),
        ("do my weekly review", ["2026-W41.md"]),
        ("fais le bilan de la semaine dernière", ["2026-W40.md"]),
        ("/review", []),
        ("what did I do this week?", []),
    ],
)
def test_asking_for_the_weeks_review_writes_its_note(say, notes, message, weeks):
    reply = say(message)
    assert [path.rpartition("/")[2] for path in notes.snapshot()] == weeks
    assert reply["changed"] == bool(weeks)
