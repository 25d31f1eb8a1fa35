import unicodedata
from datetime import date, datetime

import pytest
from dateutil.rrule import rrulestr
from hypothesis import given, settings
from hypothesis import strategies as st

from tenu.when.repeat.finding import carry_repeat, find_repeat, read_repeat

MONDAY = date(2026, 10, 5)
repeatable = settings(derandomize=True, deadline=None, max_examples=300)


def series(text, start, most=100):
    """Complete a task again and again, as a person would."""
    days = [read_repeat(text).first(start)]
    while len(days) < most and (following := read_repeat(text).after(days[-1])):
        text = carry_repeat(text, days[-1])
        days.append(following)
    return days


SPELLINGS = {
    "DAILY": "every day|day|daily|tous les jours|chaque matin|quotidien|every evening",
    "DAILY;INTERVAL=2": "every other day|every 2nd day|un jour sur deux|tous les deux jours",
    "DAILY;INTERVAL=15": "tous les 15 jours|every fifteen days",
    "DAILY;COUNT=3": "every day for 3 times|tous les jours 3 fois|daily, three times",
    "WEEKLY": "every week|week|hebdomadaire|toutes les semaines|each week",
    "WEEKLY;INTERVAL=2": "2 weeks|every other week|toutes les 2 semaines|une semaine sur deux"
    "|every fortnight|biweekly",
    "WEEKLY;BYDAY=MO": "every Monday|chaque lundi|tous les lundis|weekly on Mondays|lun."
    "|every Monday morning|le lundi",
    "WEEKLY;BYDAY=TU": "tous les mar|mar|every Tue",
    "WEEKLY;BYDAY=TU,TH": "every Tue/Thu|mar/jeu|tous les mardis et jeudis|every mar/jeu"
    "|tous les mar. et jeu.|every Tuesday, Thursday|every Tue Thu",
    "WEEKLY;INTERVAL=2;BYDAY=MO,FR": "every 2 weeks on Monday, Friday"
    "|toutes les 2 semaines le lundi et le vendredi|Monday and Friday every other week",
    "WEEKLY;INTERVAL=2;BYDAY=WE": "every other Wednesday|un mercredi sur deux",
    "WEEKLY;BYDAY=MO,TU,WE,TH,FR": "every weekday|tous les jours ouvrés|every Mon-Fri"
    "|du lundi au vendredi|every week on weekdays|chaque jour ouvré|every business day",
    "WEEKLY;BYDAY=SA,SU": "every weekend|tous les week-ends",
    "WEEKLY;BYDAY=FR;BYMONTHDAY=13": "every Friday the 13th",
    "WEEKLY;UNTIL=20261231": "every week until 2026-12-31|every week until December 31, 2026"
    "|chaque semaine jusqu’au 2026-12-31|chaque semaine jusqu'au 31/12/2026",
    "MONTHLY;INTERVAL=3": "every quarter|tous les 3 mois|trimestriel",
    "MONTHLY;BYMONTHDAY=15": "every month on the 15th|tous les 15 du mois|le 15 de chaque mois"
    "|every 15th|tous les mois le 15|on the 15th of every month",
    "MONTHLY;BYMONTHDAY=1,15": "every month on the 1st and 15th|tous les 1er et 15 du mois",
    "MONTHLY;BYMONTHDAY=1": "every first day of the month|chaque premier du mois",
    "MONTHLY;BYMONTHDAY=-1": "every month on the last|le dernier jour de chaque mois"
    "|every month on the last day",
    "MONTHLY;BYDAY=-1FR": "every month on the last Friday|le dernier vendredi de chaque mois"
    "|tous les derniers vendredis du mois|every last Friday",
    "MONTHLY;BYDAY=-2FR": "every month on the 2nd last Friday|l'avant-dernier vendredi du mois",
    "MONTHLY;BYDAY=1MO,3MO": "every 1st and 3rd Monday|le 1er et le 3e lundi de chaque mois",
    "WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA": "every day except Sunday|daily but not on Sundays"
    "|tous les jours sauf le dimanche|chaque matin, hormis les dimanches|every day but Sun",
    "WEEKLY;BYDAY=MO,TU,TH,FR": "weekdays except Wednesday|en semaine sauf le mercredi"
    "|every day except Wednesdays and weekends|tous les jours sauf mercredi et le week-end"
    "|every day except Wed, Sat or Sun|every day except at weekends, except on Wednesday",
    "DAILY;INTERVAL=2;BYDAY=MO,TU,WE,TH,FR": "every other day except weekends",
    "WEEKLY;BYDAY=TU;BYMONTH=1,2,3,4,5,6,9,10,11,12": "every Tuesday except in July and August"
    "|tous les mardis sauf en juillet et en août|every Tuesday from September to June",
    "WEEKLY;BYDAY=FR": "the last working day of every week|à la fin de chaque semaine",
    "MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1": "on the last working day of every month"
    "|every month on the last weekday|every last business day|le dernier jour ouvré de chaque mois"
    "|tous les derniers jours ouvrables du mois|monthly on the last workday of the month",
    "MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1,-2": "the first and 2nd last working day of each month"
    "|le premier et l'avant-dernier jour ouvré de chaque mois",
    "MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYMONTH=1,4,7,10;BYSETPOS=10": "10th business day of each quarter"
    "|chaque dixième jour ouvré du trimestre|quarterly on the tenth working day",
    "MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYMONTH=12;BYSETPOS=-1": "the last working day of every year"
    "|every year on the last working day of December",
    "YEARLY;BYMONTH=3,6,9,12;BYMONTHDAY=-1": "at the end of every quarter|chaque fin de trimestre"
    "|the last day of each quarter|every quarter end",
    "YEARLY": "every year|tous les ans|chaque année|annually",
    "YEARLY;BYMONTH=4,12;BYMONTHDAY=1,24": "every April and December on the 1st and 24th",
    "YEARLY;BYMONTH=2;BYMONTHDAY=29": "every year on February the 29th|tous les 29 février",
    "YEARLY;BYMONTH=3;BYMONTHDAY=3": "every Mar 3|every 3rd of March|chaque année le 3 mars",
    "YEARLY;BYMONTH=5;BYDAY=2SU": "every year on the second Sunday of May",
}


@pytest.mark.parametrize(
    ("rrule", "phrase"),
    [(rrule, phrase) for rrule, phrases in SPELLINGS.items() for phrase in phrases.split("|")],
)
def test_a_phrase_means_its_rrule_whatever_its_case_accents_and_spaces(rrule, phrase):
    rule = read_repeat(f"RRULE:FREQ={rrule}")
    assert rule
    assert read_repeat(phrase) == rule
    assert read_repeat(unicodedata.normalize("NFD", phrase.upper()).replace(" ", "\xa0")) == rule


@pytest.mark.parametrize(
    "text",
    [
        *("", "every", "every one", "every 3", "the last", "every week or so", "every hour"),
        *("every 0 days", "every day for 0 times", "every day for 0 weeks", "every 99999 days"),
        *("every year on February the 30th", "tous les 31 avril", "every month on the 6th Monday"),
        *("every week until 2026-02-30", "every ٣ days", "every 3 working days"),
        *("every week except Sunday", "every Sunday except Sunday", "every day except the 1st"),
        *("every second working day", "the 25th working day of every month"),
        *("the first and last working day of every quarter", "every day except Sundays in August"),
        *("FREQ=HOURLY", "FREQ=DAILY;INTERVAL=0", "FREQ=DAILY;FREQ=WEEKLY", "INTERVAL=2"),
        *("FREQ=MONTHLY;BYSETPOS=1", "FREQ=WEEKLY;BYDAY=1MO", "FREQ=MONTHLY;BYMONTHDAY=0"),
        *("FREQ=MONTHLY;BYDAY=1MO;BYMONTHDAY=20", "every year on March 3 and June 5"),
    ],
)
def test_what_is_unsupported_or_impossible_is_no_rule(text):
    assert read_repeat(text) is None


@pytest.mark.parametrize(
    "text", ["every week when done", "chaque mois une fois terminé", "tous les mar une fois fait"]
)
def test_a_rule_can_count_from_completion(text):
    assert read_repeat(text).when_done


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("every week", "2026-10-05"),
        ("every Tue/Thu", "2026-10-06"),
        ("every 2 weeks on Sunday", "2026-10-11"),
        ("every 3 months on the 1st", "2026-11-01"),
        ("every month on the 1st for 2 weeks", "2026-11-01"),
        ("every Friday until 2026-10-08", "None"),
    ],
)
def test_a_new_task_starts_on_the_first_day_that_fits(text, first):
    assert str(read_repeat(text).first(MONDAY)) == first


@pytest.mark.parametrize(
    ("text", "reference", "following"),
    [
        ("every 6 months", "2026-08-31", "2027-02-28"),
        ("every year", "2028-02-29", "2029-02-28"),
        ("every month on the 31st", "2026-08-31", "2026-10-31"),
        ("every 2 weeks on Monday, Friday", "2026-10-09", "2026-10-19"),
        ("every week until 2026-10-12", "2026-10-05", "2026-10-12"),
        ("every week until 2026-10-11", "2026-10-05", "None"),
        ("every week until October 11", "2026-10-05", "None"),
        ("every week for 1 week", "2026-10-05", "None"),
        ("FREQ=DAILY;COUNT=1", "2026-10-05", "None"),
        ("FREQ=MONTHLY;INTERVAL=12;BYMONTH=3", "2026-10-05", "None"),
        ("FREQ=DAILY;INTERVAL=7;BYDAY=TU", "2026-10-05", "None"),
        ("every day", "9999-12-31", "None"),
    ],
)
def test_the_next_task_is_one_step_on(text, reference, following):
    assert str(read_repeat(text).after(date.fromisoformat(reference))) == following


@pytest.mark.parametrize(
    ("text", "carried"),
    [
        ("Every  Week when done", "Every  Week when done"),
        ("not a rule for 3 times", "not a rule for 3 times"),
        ("chaque lundi une fois", "chaque lundi une fois"),
        ("every 3 days for 3 times", "every 3 days for 2 times"),
        ("RRULE:FREQ=DAILY;Count=10;INTERVAL=10", "RRULE:FREQ=DAILY;Count=9;INTERVAL=10"),
        ("chaque lundi, 10\xa0fois", "chaque lundi, 9\xa0fois"),
        ("every day for 8 weeks when done", "every day until November 29, 2026 when done"),
        ("every day until end of February", "every day until February 28, 2027"),
        ("chaque jour pendant 4 semaines", "chaque jour jusqu'au 1er novembre 2026"),
    ],
)
def test_the_successor_carries_what_is_left(text, carried):
    assert carry_repeat(text, MONDAY) == carried


@pytest.mark.parametrize(
    ("text", "occurrences"),
    [
        ("every Tue/Thu for 8 weeks", 16),
        ("tous les mar/jeu pendant 8 semaines", 16),
        ("every day for a month", 31),
        ("tous les mois dix fois", 10),
        ("FREQ=WEEKLY;COUNT=4", 4),
        ("chaque lundi jusqu'au 2 novembre", 5),
    ],
)
def test_a_limited_series_ends_on_time(text, occurrences):
    assert len(series(text, MONDAY)) == occurrences


@pytest.mark.parametrize(
    "marked",
    [
        "Sortir les poubelles <tous les mardis> à 20h",
        "Gym <every Tue/Thu for 8 weeks> at 6pm",
        "Stretch <every day> for 10 minutes",
        "Swim <every Monday> 6pm",
        "Standup <every weekday> 9:30",
        "Squats <every Monday>, 3 sets",
        "Take <every day> 2 of the blue pills",
        "Courses <tous les lundis>, mon frère conduit",
        "Payer le loyer <le 5 de chaque mois>.",
        "Pay rent <on the 1st of every month>",
        "Garde <une semaine sur deux>",
        "Water the ferns <every Sat>.",
        "Write the weekly report",
        "Thank every one of them",
        "Check each annual report",
        "Make every second count",
        "Tester chaque jeu",
        "Read each day's log",
        "Wash every sun hat",
        "Fête tous les 30 février",
        "Appeler le lundi sur le fixe",
    ],
)
def test_only_an_explicit_phrase_is_found_in_a_sentence(marked):
    span = (marked.index("<"), marked.index(">") - 1) if "<" in marked else None
    assert find_repeat(marked.replace("<", "").replace(">", "")) == span


@repeatable
@given(
    st.sampled_from(
        [
            *("DAILY", "DAILY;BYDAY=MO,TU,WE,SA", "WEEKLY", "WEEKLY;BYDAY=TU,SU", "MONTHLY"),
            *("MONTHLY;BYDAY=2WE,-1FR", "MONTHLY;BYMONTHDAY=-3,30", "WEEKLY;BYMONTH=6"),
            *("YEARLY", "YEARLY;BYMONTH=2,8", "YEARLY;BYDAY=20MO,-2TH", "YEARLY;BYMONTHDAY=4"),
            *("YEARLY;BYMONTH=11;BYDAY=4TH", "MONTHLY;BYDAY=FR;BYMONTHDAY=13"),
            *(
                "MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=3,-1",
                "YEARLY;BYMONTH=6;BYDAY=SA,SU;BYSETPOS=-2",
            ),
        ]
    ),
    st.integers(1, 5),
    # Later days are left out because dateutil skips a short month where Tenu clamps.
    st.dates(date(1990, 1, 1), date(2110, 1, 1)).filter(lambda day: day.day <= 28),
)
def test_a_step_agrees_with_dateutil(rule, interval, day):
    text = f"FREQ={rule};INTERVAL={interval}"
    start = datetime(day.year, day.month, day.day)
    assert read_repeat(text).after(day) == rrulestr(text, dtstart=start).after(start).date()


WORDS = sorted({word for phrases in SPELLINGS.values() for word in phrases.split()})
soup = st.lists(
    st.sampled_from([*WORDS, "every", "for 9999 years", "for 2 weeks", "0", "٣", "²", "9" * 30]),
    max_size=6,
).map(lambda words: " ".join(["every", *words]))


@repeatable
@given(soup | st.text(), st.dates() | st.sampled_from([date.min, date.max]))
def test_whatever_is_found_can_be_read_stepped_and_carried(text, day):
    if span := find_repeat(text):
        phrase = text[slice(*span)]
        rule = read_repeat(phrase)
        assert (rule.first(day) or day) >= day
        assert rule.after(day) is None or rule.after(day) > day
        assert read_repeat(carry_repeat(phrase, day))
