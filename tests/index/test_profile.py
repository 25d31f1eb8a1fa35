import pytest

from tenu.core.settings import Settings
from tenu.index.profile import read_profile
from tenu.index.routine import DEFAULT_ROUTINE, Slot
from tenu.vault.note import Note


def profile(*lines, heading="## ⏰ Temps", **settings):
    text = "\r\n".join(["\ufeff# Me", "- Capacity: 1h", heading, *lines, "## Other", "- Gap: 1h"])
    return read_profile(Settings(**settings), Note.decode("Profil.md", text.encode()))


@pytest.mark.parametrize(
    ("line", "hours"),
    [
        ("- Capacité : 5h", [5, 5, 5, 5, 5, 2, 2]),
        ("* **CAPACITE\u0301**\xa0:\xa05 h par jour", [5, 5, 5, 5, 5, 2, 2]),
        ("- Capacity: 1h", [1] * 7),
        ("- Capacity: Mon-Wed 4h; weekends off", [4, 4, 4, 6, 6, 0, 0]),
        ("- Capacité : 3h le vendredi", [6, 6, 6, 6, 3, 2, 2]),
        ("- Capacity Friday: 3h", [6, 6, 6, 6, 3, 2, 2]),
        ("- Capacité : du vendredi au lundi 1h", [1, 6, 6, 6, 1, 1, 1]),
    ],
)
def test_capacity_is_read_for_each_weekday(line, hours):
    read = profile(line)
    assert ([shape.capacity / 60 for shape in read.routine], read.problems) == (hours, ())


@pytest.mark.parametrize(
    ("line", "name", "slots"),
    [
        ("- Protected: Tue 14:00-16:00 Gym", "protected", [Slot(840, 960, "Gym")]),
        ("- Protégé : mar/jeu de 14h à 16h Sport", "protected", [Slot(840, 960, "Sport")]),
        ("- Protected: Mon 14:00-16:00 Gym", "protected", []),
        ("- Horaires : 8h-12h, 14h-17h", "hours", [Slot(480, 720), Slot(840, 1020)]),
        ("- Working hours: 9am-5pm on Tuesdays", "hours", [Slot(540, 1020)]),
        ("- Protected: 9:00-10:00 Gym on Tuesdays", "protected", [Slot(540, 600, "Gym")]),
        ("- Protégé : 9h-10h Sport le lundi", "protected", []),
        ("Lunch: 13:00-14:00", "lunch", [Slot(780, 840)]),
        ("- Lunch: none", "lunch", []),
        ("- Focus: 9:00-11:00", "focus", [Slot(540, 660)]),
        ("- Énergie basse : 14h-16h", "low_energy", [Slot(840, 960)]),
    ],
)
def test_slots_are_read_for_their_days(line, name, slots):
    read = profile(line, heading="## Time / Temps")
    assert (list(getattr(read.routine[1], name)), read.problems) == (slots, ())


def test_the_profile_overrides_the_settings():
    routine = profile("- Capacity: Mon 3h", capacity=("4h",)).routine
    assert [shape.capacity for shape in routine[:2]] == [180, 240]


@pytest.mark.parametrize(
    "line", ["- Capacity: lots", "- Capacity: 5", "- Hours: 9:00", "- Mood: ok"]
)
def test_a_line_that_cannot_be_read_is_named_and_not_followed(line):
    read = profile(line)
    assert read.routine == DEFAULT_ROUTINE
    assert read.problems[0].text("en").startswith(f"Profil.md:4: “{line[2:]}”")


EVENING, DAYTIME = (Slot(1110, 1260),), (Slot(600, 1080),)


@pytest.mark.parametrize(
    "line",
    [
        "- Hours @home: 18:30-21:00; Sat-Sun 10:00-18:00",
        "Hours @Home: 18:30-21:00; Sat-Sun 10:00-18:00;",
        "- **Hours @home:** 6:30-9pm; weekends 10am to 6pm.",
        "- Horaires @hôme\xa0: 18h30-21h\u202f; sam-dim 10h-18h",
        "- Heures pour @home : en semaine de 18h30 à 21h, le week-end de 10h à 18h",
        "- Hours (@home): Mon-Fri 18.30-21.00, Sat & Sun 10-18",
        "- Hours @ home 18:30 – 21:00; 10:00-18:00 on weekends",
        "- Hours @home: 18:30-21:00 weekdays, 10:00-18:00 Sat and Sun",
        "- Hours: @home 18:30-21:00; Sat-Sun 10:00-18:00",
        "@home hours: 18:30-21:00 and weekends 10:00-18:00",
        "- `@home`: 18:30-21:00; Sat-Sun 10:00-18:00",
    ],
)
def test_a_context_has_its_own_hours_and_the_working_hours_stay(line):
    read = profile(line)
    assert read.context_hours == {"home": (EVENING,) * 5 + (DAYTIME,) * 2}
    assert (read.routine, read.problems) == (DEFAULT_ROUTINE, ())


def test_days_that_no_phrase_names_have_no_hours_and_later_lines_override():
    read = profile(
        "- Hours @garden, @errands: Fri-Sun 10:00-18:00",
        "- Hours @errands Sunday: none",
        "- Hours Monday @garden: 18:30-21:00",
        "- Hours: 18:30-21:00 @gym",
    )
    assert read.context_hours == {
        "garden": (EVENING, (), (), (), DAYTIME, DAYTIME, DAYTIME),
        "errands": ((), (), (), (), DAYTIME, DAYTIME, ()),
        "gym": (EVENING,) * 7,
    }
    assert read.routine == DEFAULT_ROUTINE


@pytest.mark.parametrize(
    "line",
    [
        "- Hours @home: evenings",
        "Hours @home: evenings",
        "- Hours @home:",
        "- Hours @: 18:30-21:00",
        "- Hours @home: 7-9",
        "- Hours @home: 18:30-21:00; Sat whenever",
        "- Hours @home office: 18:30-21:00",
        "- Hours: 9:00-17:00; 18:30-21:00 @home",
        "- Capacity @home: 2h",
    ],
)
def test_unreadable_hours_of_a_context_are_named_and_change_nothing(line):
    read = profile(line)
    assert (read.routine, read.context_hours) == (DEFAULT_ROUTINE, {})
    assert read.problems[0].text("en").startswith(f"Profil.md:4: “{line.removeprefix('- ')}”")


def test_hours_past_midnight_are_one_slot_on_the_day_that_they_begin():
    read = profile("- Hours: Mon 22:00-02:00", "- Horaires @bar : ven 20h-minuit ; dim 22h-2h")
    assert [day.hours for day in read.routine[:2]] == [(Slot(1320, 1560),), (Slot(540, 1080),)]
    assert read.context_hours["bar"][4:] == ((Slot(1200, 1440),), (), (Slot(1320, 1560),))


@pytest.mark.parametrize("name", ["protected", "focus", "low_energy"])
def test_a_reserved_time_past_midnight_ends_on_the_next_weekday(name):
    week = profile(f"- {name.replace('_', ' ')}: Sun 23:00-01:00").routine
    expected = [(Slot(0, 60),), (), (), (), (), (), (Slot(1380, 1440),)]
    assert [getattr(day, name) for day in week] == expected


def test_a_night_without_lunch_keeps_the_end_of_the_night_before():
    week = profile(lunch=("23:30-00:30", "Sat none")).routine
    assert [day.lunch for day in week[5:]] == [(Slot(0, 30),), (Slot(1410, 1440),)]
