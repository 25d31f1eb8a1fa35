"""The chat answers to the words on the app's own buttons."""

import pytest


@pytest.fixture(autouse=True)
def planned(tenu, notes):
    notes["A.md"] = "- [ ] Annexes ⏳ 2026-10-09\n- [ ] Contract [waiting:: Marc]\n"
    tenu("plan")


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("what am I waiting for?", "1 open task\n- Contract (waiting on Marc)"),
        ("qu'est-ce que j'attends ?", "1 open task\n- Contract (waiting on Marc)"),
        ("why isn't the contract in the plan?", "Not in the plan for Fri 9 Oct: waiting on Marc."),
        ("pourquoi contract n'est pas dans le plan ?", "Not in the plan for Fri 9 Oct"),
        ("replanifie", "09:00-09:45 Annexes"),
        ("merci", "At your service."),
    ],
)
def test_a_question_on_the_day_is_answered_from_the_plan(say, message, said):
    assert said in say(message)["text"]


@pytest.mark.parametrize("message", ["close the day", "clôture la journée"])
def test_the_day_closes_after_a_yes(say, tenu, notes, message):
    assert say(message)["text"] == (
        "Waits for your yes. Close Fri 9 Oct, with 1 task of its plan not done."
    )
    say("yes")
    assert "Closed" in notes["99_Assistant/Plans/2026-10-09.md"]


@pytest.mark.parametrize("message", ["The annexes will take 2 hours", "les annexes prendra 2h"])
def test_a_length_that_is_mentioned_is_offered_as_the_estimate(say, tenu, message):
    assert (len(say(message)["proposals"]), tenu.task("Annexes")["estimate_min"]) == (1, None)
    say("yes")
    assert tenu.task("Annexes")["estimate_min"] == 120


def test_a_deferral_can_be_corrected(say, tenu):
    say("reporte les annexes à lundi"), say("plutôt jeudi"), say("oui")
    assert tenu.task("Annexes")["scheduled"] == "2026-10-15"


def test_annule_undoes_when_nothing_waits(say, tenu):
    say("retiens que Hélène préfère le téléphone"), say("annule")
    assert tenu("memory") == []
