"""Which facts replace which, and which words name a fact."""

from pathlib import Path

import pytest

from tenu.memory.conflicts import find_conflict
from tenu.memory.facts import Fact

BUILD = Path(__file__).parents[2] / "bench/facts/build.txt"
FACTS = [
    "My dentist is Dr Roy",
    "My sister is called Anna",
    "My sister is a nurse",
    "Marc habite à Lyon",
    "Léa's doctor is Dr Chen",
    "J'aime le jazz",
]


def is_offered(old, new):
    return bool(find_conflict(new, [Fact("f1", old, "knowledge", "", 1, 1, None, None)]))


def test_only_another_value_of_the_same_attribute_is_a_replacement():
    pairs = [line.split(" | ") for line in BUILD.read_text(encoding="utf-8").splitlines()[1:]]
    pairs += [
        ["both", "My sister is called Anna", "My sister is a nurse"],
        ["replaces", "Marc lives in Lyon", "Marc lives in Paris"],
        ["replaces", "marc lives in lyon", "marc lives in paris"],
        ["both", "Invoice 12 is due on Monday", "Invoice 13 is due on Friday"],
        ["both", "I don't work on Mondays", "I don't work on Fridays"],
    ]
    wrong = [pair for pair in pairs if is_offered(*pair[1:]) != (pair[0] == "replaces")]
    assert wrong == []


@pytest.fixture
def known(notes):
    notes["99_Assistant/Memory.md"] = "## Knowledge\n" + "".join(f"- {each}\n" for each in FACTS)


def test_the_chat_finds_the_fact_to_forget(tenu, known):
    for message, fact in [
        ("Forget my dentist", FACTS[0]),
        ("oublie ce que je t'ai dit sur mon dentiste", FACTS[0]),
        ("forget my sister's name", FACTS[1]),
        ("oublie l'adresse de Marc", FACTS[3]),
    ]:
        (card,) = tenu("chat", message)["proposals"]
        assert card["summary"] == f"Forget: {fact}"


def test_it_asks_which_of_several_and_leaves_an_appointment_alone(tenu, known):
    tenu("event", "add", "Dentist", "--date", "Monday", "--start", "10:00")
    for message, action in [("my dentist", "memory.forget"), ("the dentist", "calendar.delete")]:
        assert tenu("chat", f"forget {message}")["proposals"][0]["action"] == action
    assert "1. My sister is called Anna" in tenu("chat", "forget my sister")["text"]
    (card,) = tenu("chat", "-c", "last", "2")["proposals"]
    assert card["summary"] == "Forget: My sister is a nurse"


@pytest.mark.parametrize("words", ["my doctor", "where I live", "je n'aime pas le jazz"])
def test_a_fact_about_someone_else_or_its_opposite_is_not_forgotten(tenu, known, words):
    assert "No fact matches" in tenu.run("forget", words).err
