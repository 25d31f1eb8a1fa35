"""Rules whose parts stand apart in a sentence, and the words in which they are written."""

from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tenu.when.occurrences import list_days
from tenu.when.repeat.finding import read_repeat
from tenu.when.repeat.sentence import find_rule, settle_rule
from tenu.when.repeat.spelling import plugin_reads, spell_rule

NOW = datetime(2026, 10, 12, 7, 30)
TODAY = NOW.date()

# The marked sentence, then how many times it occurs from today, and on which day last.
ENDS = """
Physio <every Tuesday> at 6pm <for 8 weeks> | 8 12-01
<For 8 weeks>, physio <every Tuesday> at 6pm | 8 12-01
Physio <every Tuesday> at 6pm, <8 times> | 8 12-01
Physio <8 times>, <every Tuesday> | 8 12-01
Physio <every Tuesday> at 6pm (<8 sessions>) | 8 12-01
Physio <every Tuesday> 6pm <x8> | 8 12-01
Physio <on Tuesdays> at 6pm <for the next 8 weeks> | 8 12-01
Physio <every Tue/Thu> at 6pm for 45 min <for two months> | 18 12-10
Physio <every Tuesday> at 6pm <until the end of December> | 12 12-29
Physio <every Tuesday> <until end of next month> at 6pm | 7 11-24
Physio <every Tuesday through November> | 7 11-24
Physio <every Tuesday> <for the rest of the month> | 3 10-27
Pills <daily> at 8am <for 10 days> | 10 10-21
Pills <every day> at 8am <until Friday> | 5 10-16
Pills <every day> from October 12 <to November 3> | 23 11-03
Pills <every day> at 8 <except Sunday>, <for 2 weeks> | 12 10-24
Report <on the first Monday of every month for 3 months> | 3 01-04
Kiné <tous les mardis> à 18h <pendant 8 semaines> | 8 12-01
Kiné <pendant huit semaines> <tous les mardis> à 18h | 8 12-01
Kiné <le mardi> à 18h <pendant un mois et demi> | 7 11-24
Kiné <tous les mardis> à 18h, <10 séances> | 10 12-15
Kiné <chaque mardi> 18h <jusqu'à fin décembre> | 12 12-29
Kiné <chaque mardi> <jusqu’à la fin de l’année> à 18h | 12 12-29
Kiné <chaque mardi> à 18h <jusqu'au 15 décembre inclus> | 10 12-15
Kiné <chaque mardi> à 18h <jusqu'à mi-novembre> | 5 11-10
Kiné <un mardi sur deux> à 18h <pendant les 3 prochains mois> | 7 01-05
Arroser <du lundi au vendredi> à 8h <sauf le mercredi> <jusqu'au 23/10> | 8 10-23
Paie <le dernier jour ouvré de chaque mois pendant 6 mois> | 6 03-31
"""


def found_in(marked):
    text = marked.replace("<", "").replace(">", "")
    found = find_rule(text, NOW, "en", day_first=False)
    for start, end in sorted(found.spans if found else (), reverse=True):
        text = f"{text[:start]}<{text[start:end]}>{text[end:]}"
    assert text == marked
    return found


@pytest.mark.parametrize("row", ENDS.strip().splitlines())
def test_an_end_counts_wherever_it_stands(row):
    marked, expected = row.split(" | ")
    days = list(list_days(TODAY, found_in(marked).text))
    assert f"{len(days)} {days[-1]:%m-%d}" == expected


@pytest.mark.parametrize(
    "marked",
    [
        "Work <every day> until 5pm",
        "Work <every day> until 5.30pm",
        "Travailler <tous les jours> jusqu'à 18h",
        "Cook for 3 days <every Sunday>",
        "Plan meals for a week <every Sunday>",
        "Brush teeth 2 times <every day>",
        "Water the plants <every day> except the cactus",
        "Put safety first, <every month>",
        "Physio <every Tuesday> from November 3",
        "Leave on Tuesday for 2 weeks",
        "Write the weekly report until Friday",
        "Partir le mardi 20 pendant 2 mois",
        "Swim <on Tuesdays>",
        "Write a menu for Fridays",
    ],
)
def test_other_words_stay_out_of_the_rule(marked):
    found = found_in(marked)
    assert found is None or found.unkept is None


@pytest.mark.parametrize(
    ("text", "unkept"),
    [
        ("Water every day except Dec 25", "except Dec 25"),
        ("Water every day at 8 except next Sunday", "except next Sunday"),
        ("Arroser tous les jours sauf dimanche et jours fériés", "et jours fériés"),
        ("Arroser chaque jour sauf le dimanche 18 octobre", "sauf le dimanche 18 octobre"),
        ("Pay on the 30th working day of each quarter", "30th working day of each quarter"),
    ],
)
def test_what_no_rule_can_hold_is_named(text, unkept):
    start, end = find_rule(text, NOW, "en", day_first=False).unkept or (0, 0)
    assert text[start:end] == (unkept or "")


@pytest.mark.parametrize(
    ("text", "settled"),
    [
        ("daily until Friday", "daily until October 16, 2026"),
        ("chaque jour jusqu'à la fin du mois", "chaque jour jusqu'au 31 octobre 2026"),
        ("every day until 05/11", "every day until 5 November"),
        ("every day until Friday or so", "every day until Friday or so"),
        ("3 times a week", "3 times a week"),
    ],
)
def test_a_rule_typed_alone_gets_a_date_for_its_end(text, settled):
    assert settle_rule(text, NOW, "en", day_first=True) == settled


@pytest.mark.parametrize(
    ("text", "written", "for_plugin"),
    [
        ("every week on Monday and Fri", "every week on Monday and Fri", True),
        ("every Tuesday for 8 weeks", "every Tuesday for 8 weeks", True),
        ("every other week when done", "every 2 weeks when done", True),
        ("weekdays except Wednesday", "every Monday, Tuesday, Thursday, Friday", True),
        ("every day except weekends, 5 times", "every weekday for 5 times", True),
        ("every Tue/Thu for 8 weeks", "every Tuesday, Thursday until December 6, 2026", True),
        ("every day until Jan 5", "every day until January 5, 2027", True),
        ("the first day of every quarter", "every January, April, July, October on the 1st", True),
        ("every 1st and 3rd Monday", "every month on the 1st Monday, 3rd Monday", True),
        ("every month on the last working day", "every month on the last working day", False),
        ("every other day except Sunday", "every other day except Sunday", False),
        ("chaque jour jusqu'à fin mars", "chaque jour jusqu'au 31 mars 2027", False),
        ("FREQ=DAILY", "FREQ=DAILY", False),
    ],
)
def test_a_rule_is_written_in_the_words_of_the_tasks_plugin(text, written, for_plugin):
    assert spell_rule(text, TODAY) == written
    assert plugin_reads(written) is for_plugin


PARTS = [*ENDS.replace("<", "|").replace(">", "|").split("|"), "except", "until", "for 9999 years"]


@given(st.lists(st.sampled_from(PARTS), max_size=6).map(" ".join))
def test_whatever_is_gathered_is_a_rule_and_stays_one_when_written(text):
    if found := find_rule(text, NOW, "fr", day_first=True):
        first = read_repeat(found.text).first(TODAY)
        assert read_repeat(spell_rule(found.text, first or date.max)).first(TODAY) == first
