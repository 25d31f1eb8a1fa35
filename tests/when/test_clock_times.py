import pytest

from tenu.when.clock_times import read_times


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("10:00 - 10:30 Title", 600, 630),
        ("9h30-10h Titre", 570, 600),
        ("9 h 30 à 10 h Titre", 570, 600),
        ("9-10h Titre", 540, 600),
        ("2pm Title", 840, None),
        ("12am Title", 0, None),
        ("2-3pm Title", 840, 900),
        ("11-1pm Title", 660, 780),
        ("11:15am - 12:00pm Appel", 675, 720),
        ("22:30 - 00:30 Train", 1350, 1470),
        ("**10:00** Title", 600, None),
        ("10h 2 amis", 600, None),
    ],
)
def test_leading_times_are_read(text, start, end):
    times = read_times(text)
    assert (times.start, times.end) == (start, end)


@pytest.mark.parametrize(
    "text", ["café 3.50", "3.50 café", "2 amis", "2-3 oeufs", "25:00 x", "2h de route", "10 ham"]
)
def test_amounts_and_lengths_are_not_times(text):
    assert read_times(text) is None
