import pytest
from hypothesis import given
from hypothesis import strategies as st

from tenu.when.lengths import read_length, write_length


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("45m", 45),
        ("90\xa0min", 90),
        ("1h30", 90),
        ("1 h 30", 90),
        ("1h 5m", 65),
        ("1,5h", 90),
        ("2 Hours", 120),
        ("une demi-heure", 30),
        ("45", None),
        ("1h90", None),
        ("long", None),
    ],
)
def test_a_length_needs_its_unit(text, minutes):
    assert read_length(text) == minutes


@given(st.integers(1, 999 * 60))
def test_a_written_length_reads_back(minutes):
    assert read_length(write_length(minutes)) == minutes
