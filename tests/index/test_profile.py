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
