import pytest


@pytest.mark.parametrize(
    "title", ["Acheter du thé", "Thé", "Relancer le dé", "Rendre son dû", "Aller là"]
)
def test_an_accented_word_before_a_date_stays_in_the_title(tenu, title):
    (task,) = tenu("add", f"{title} demain")["details"]["tasks"]
    assert (task["title"], task["scheduled"]) == (title, "2026-10-10")
