import pytest
from hypothesis import given
from hypothesis import strategies as st

from tenu.vault.names import is_fit_name, name_from_title


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Aux", "Note Aux"),
        ("con.txt", "Note con.txt"),
        ("Aux champs", "Aux champs"),
        ("a/b?", "a b"),
    ],
)
def test_a_title_gives_a_name_that_windows_can_hold(title, name):
    assert name_from_title(title) == name


@given(st.text())
def test_any_title_gives_a_fit_name(title):
    assert is_fit_name(name_from_title(title))
