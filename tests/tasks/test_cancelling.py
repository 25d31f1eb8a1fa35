import pytest

BINS = "- [ ] Put out the bins [every:: every Saturday] [scheduled:: 2026-10-10]\n"


def test_cancelling_a_series_says_that_it_ends(tenu, notes):
    notes["A.md"] = BINS + "- [ ] Pay\n"
    summary = tenu("cancel", "A.md:1", "A.md:2")["summary"]
    assert summary.endswith("No longer repeats: “Put out the bins”.")
    assert tenu("tasks") == []
    assert "repeats" not in tenu("cancel", "A.md:1")["summary"]


def test_a_card_says_beforehand_that_the_series_would_end(tenu, notes):
    notes["A.md"] = BINS
    tenu("chat", "delete the bins task")
    (card,) = tenu("approvals")
    assert "This ends the whole series of “Put out the bins”." in card["summary"]


@pytest.mark.parametrize(
    "command",
    [
        ("cancel", "A.md:1", "--once"),
        ("chat", "cancel the bins tomorrow"),
        ("chat", "cancel Saturday's bins"),
    ],
)
def test_one_occurrence_is_skipped_and_the_series_goes_on(tenu, notes, command):
    notes["A.md"] = BINS
    assert "The next one is on Sat 17 Oct" in tenu.run(*command).out
    assert [task["scheduled"] for task in tenu("tasks")] == ["2026-10-17"]
    tenu("undo")
    assert notes["A.md"] == BINS


def test_naming_a_later_occurrence_does_not_end_the_series(tenu, notes):
    notes["A.md"] = BINS
    result = tenu.run("chat", "cancel the bins on October 24")
    assert "Only the next" in result.out + result.err
    assert notes["A.md"] == BINS


def test_a_routine_has_no_occurrence_to_skip(tenu, notes):
    notes["A.md"] = before = "- [ ] Run [every:: 3 times a week]\n"
    assert "no set day" in tenu.run("cancel", "A.md:1", "--once").err
    assert notes["A.md"] == before
