"""Refusals, corrections and questions about oneself, with no model."""

import pytest

CALLS = "- [ ] Call Anna\n- [ ] Call Bob\n"


@pytest.mark.parametrize("answer", ["not Bob", "pas Bob", "sauf Bob", "not the second", "Bob non"])
def test_what_is_refused_is_not_chosen(say, tenu, notes, answer):
    notes["A.md"] = CALLS
    say("finish call")
    assert (say(answer)["asks"], notes["A.md"]) == (True, CALLS)
    say("not Bob, Anna")
    assert [task["title"] for task in tenu("tasks")] == ["Call Bob"]


@pytest.mark.parametrize("answer", ["neither", "none of them", "aucune", "ni l'un ni l'autre"])
def test_neither_drops_the_question(say, notes, answer):
    notes["A.md"] = CALLS
    say("finish call")
    assert say(answer)["text"] == "Left as it is."


@pytest.mark.parametrize("message", ["undo", "défais", "annule la dernière action"])
def test_undo_goes_back_through_this_conversation_only(say, tenu, message):
    tenu("add", "Kept")
    say("add a task to read")
    say("add a task to write")
    assert [say(message)["changed"] for _ in range(3)] == [True, True, False]
    assert [task["title"] for task in tenu("tasks")] == ["Kept"]


def test_a_corrected_card_takes_the_place_of_the_first(say, tenu):
    say("I need to renew my passport before Tuesday")
    say("yes but on Monday")
    assert [card["payload"]["due"] for card in tenu("approvals")] == ["2026-10-12"]
    say("yes")
    say("actually make it next Friday")
    (task,) = tenu("tasks")
    assert (task["title"], task["due"]) == ("Renew my passport", "2026-10-16")


@pytest.mark.parametrize(
    ("title", "message"),
    [
        ("Envoyer le devis", "j'ai envoyé le devis"),
        ("Send invoice", "I sent the invoice"),
        ("Payer le loyer", "J'ai payé le loyer"),
        ("Relire le contrat", "j'ai relu le contrat"),
    ],
)
def test_what_is_said_to_be_done_is_completed_after_a_yes(say, tenu, notes, title, message):
    notes["A.md"] = f"- [ ] {title}\n"
    assert not say(message)["changed"]
    say("yes")
    assert tenu.task(title)["status"] == "done"


@pytest.mark.parametrize(
    ("order", "fact", "question"),
    [
        ("remember that", "My name is Sam", "what is my name?"),
        ("note that", "My passport is in the drawer", "remind me where my passport is"),
        ("note que", "Mon passeport est au bureau", "rappelle-moi où est mon passeport"),
    ],
)
def test_a_fact_that_was_noted_is_the_answer(say, order, fact, question):
    say(f"{order} {fact}")
    assert say(question)["text"].startswith(f"[1] “{fact}”")


def test_a_quoted_task_has_no_markup(say, notes):
    notes["A.md"] = "- [ ] Insure the workshop <!-- t-abcd1234 -->\n"
    assert say("Who insures the workshop?")["text"].startswith("[1] “Insure the workshop”")


@pytest.mark.parametrize("message", ["help", "aide", "what can you do?"])
def test_help_gives_examples(say, message):
    assert say(message)["text"].startswith("Try “add a task")
