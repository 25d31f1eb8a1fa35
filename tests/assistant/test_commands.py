"""Running Tenu by conversation, with no model. It is Friday 9 October 2026, at 08:00."""

import pytest


@pytest.mark.parametrize(
    ("message", "route", "expected"),
    [
        (
            "Add a task to order ink by Monday",
            "task.add",
            {"title": "Order ink", "due": "2026-10-12"},
        ),
        ("could you add buy stamps tomorrow, please?", "task.add", {"title": "Buy stamps"}),
        ("add milk to my shopping list", "task.add", {"title": "Milk", "context": "shopping"}),
        ("Ajoute du pain à ma liste de courses", "task.add", {"context": "courses"}),
        ("ajoute une tâche : Relire l'été de Zoé", "task.add", {"title": "Relire l'été de Zoé"}),
        (
            "Remind me tomorrow at 9am to call Marc",
            "reminder.add",
            {"title": "Call Marc", "due_time": "09:00"},
        ),
        (
            "Rappelle-moi d'appeler Zoé lundi à 14h",
            "reminder.add",
            {"title": "Appeler Zoé", "due": "2026-10-12"},
        ),
        ("wake me up at 7am", "reminder.add", {"title": "Alarm", "due": "2026-10-10"}),
        (
            "remind me in 20 minutes to stretch",
            "reminder.add",
            {"title": "Stretch", "due_time": "08:20"},
        ),
    ],
)
def test_a_rule_adds_at_once(say, tenu, message, route, expected):
    reply = say(message)
    (task,), (receipt,) = tenu("tasks"), reply["receipts"]
    assert (reply["route"], reply["routed_by"], reply["changed"]) == (route, "rule", True)
    assert task.items() >= expected.items()
    assert (reply["text"], receipt["origin"]) == (receipt["summary"], "chat")


@pytest.mark.parametrize(
    "message",
    [
        "don't remind me to call Marc",
        "How do I add a task?",
        "remind me what the capital of Peru is",
        "rappelle-moi comment on fait une béchamel",
        "add this song to my playlist",
        "the multitasking remainder",
        "cancel my subscription",
    ],
)
def test_what_only_looks_like_a_command_writes_nothing(say, notes, message):
    reply = say(message)
    assert (reply["receipts"], notes.snapshot()) == ([], {})
    assert reply["status"].startswith("Nothing was changed.")


def test_what_only_the_classifier_reads_is_a_card(say, tenu):
    reply = say("I need to renew my passport before Monday")
    (card,) = reply["proposals"]
    assert (reply["routed_by"], card["payload"]["title"], tenu("tasks")) == (
        "classifier",
        "Renew my passport",
        [],
    )
    assert card["summary"] in reply["text"]
    assert say("yes")["changed"]
    assert "nothing was done" in say("oui")["text"]
    assert len(tenu("tasks")) == 1


def test_the_classifiers_thresholds_can_be_set(say, tenu):
    assert say("stamps on my list, that would be it")["routed_by"] == "classifier"
    tenu.set(route_confidence=1)
    assert say("stamps on my list, that would be it")["routed_by"] == "default"


def test_missing_details_are_asked_for(say, tenu):
    assert "about?" in say("set a reminder")["text"]
    assert "When" in say("water the ferns")["text"]
    assert say("Thursday")["changed"]
    assert tenu.task("Water the ferns")["due"] == "2026-10-15"
    assert "what time" in say("schedule a meeting with Marc on Tuesday")["text"]
    say("at 3pm")
    (event,) = tenu("agenda", "--from", "2026-10-13", "--to", "2026-10-14")
    assert (event["title"], event["start"][11:16]) == ("Meeting with Marc", "15:00")


def test_a_new_command_or_a_no_is_not_taken_for_the_answer(say, tenu):
    say("add a task")
    assert say("show my tasks")["route"] == "task.list"
    say("add a task")
    say("non")
    assert tenu("tasks") == []


@pytest.mark.parametrize(
    "answer", ["the second one", "2", "la deuxième", "the bank one", "Tuesday"]
)
def test_of_several_targets_the_person_chooses(say, notes, answer):
    notes["A.md"] = "- [ ] Call Marc 📅 2026-10-12\n- [ ] Call the bank 📅 2026-10-13\n"
    assert "2. Call the bank" in say("mark the call as done")["text"]
    say(answer)
    assert [line[3] for line in notes["A.md"].splitlines()] == [" ", "x"]


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("j'ai terminé le devis", {"status": "done"}),
        ("reporte le devis à lundi", {"scheduled": "2026-10-12"}),
        ("postpone the devis until next Tuesday", {"scheduled": "2026-10-13"}),
        ("rename devis to Offre", {"title": "Offre"}),
        ("make the devis high priority", {"priority": "high"}),
        ("cancel the devis", {"status": "cancelled"}),
    ],
)
def test_one_target_is_changed_at_once(say, tenu, notes, message, expected):
    notes["A.md"] = "- [ ] Envoyer les devis\n- [ ] Other\n"
    assert say(message)["route"] == "task.change"
    (task,) = [task for task in tenu("tasks", "--all") if task["line"] == 1]
    assert task.items() >= expected.items()


def test_it_is_the_task_just_spoken_of(say, tenu):
    say("remind me to call Marc tomorrow at 9am")
    say("move it to 11am")
    assert tenu.task("Call Marc").items() >= {"due": "2026-10-10", "due_time": "11:00"}.items()


def test_deleting_and_editing_an_event_wait_for_a_yes(say, tenu):
    def starts():
        return [
            e["start"][:16] for e in tenu("agenda", "--from", "2026-10-09", "--to", "2026-10-20")
        ]

    say("ajoute un rendez-vous chez le dentiste lundi à 10h")
    assert (
        "dentiste (Mon 12 Oct, 10:00-11:00)" in say("qu'y a-t-il dans mon agenda lundi ?")["text"]
    )
    assert not say("déplace le dentiste à mardi")["changed"]
    say("no")
    say("move the dentiste appointment on Monday to 3pm")
    assert starts() == ["2026-10-12T10:00"]
    say("ok")
    assert starts() == ["2026-10-12T15:00"]
    say("add a task to water the ferns")
    for message in ("delete the ferns task", "cancel my appointment on Monday"):
        assert not say(message)["changed"]
        say("yes please")
    assert (starts(), tenu("tasks")) == ([], [])


def test_lists_come_with_their_sources(say, notes):
    notes["A.md"] = "- [ ] Late 📅 2026-10-01\n- [ ] Ring [ctx:: reminder] 📅 2026-10-12\n"
    lines = {
        message: [source["line"] for source in say(message)["sources"]]
        for message in (
            "/taches",
            "what's overdue?",
            "quels sont mes rappels",
            "my tasks for Monday",
        )
    }
    assert [*lines.values()] == [[1, 2], [1], [2], [2]]


def test_the_day_is_told_planned_and_negotiated(say, tenu, notes):
    notes["A.md"] = "- [ ] Report [est:: 2h] 📅 2026-10-09\n- [ ] Quote [est:: 1h] ⏳ 2026-10-09\n"
    told = say("what do I have today?")
    assert (told["route"], told["receipts"], told["sources"][0]["line"]) == ("day_plan", [], 1)
    planned = say("/plan")["text"]
    assert [block in planned for block in tenu.planned()] == [True, True]
    say("yes")
    moved = say("move the quote to Monday")
    assert (moved["route"], moved["proposals"][0]["type"]) == ("task.change", "plan")
    assert tenu.task("Quote")["scheduled"] == "2026-10-09"
    say("yes")
    assert tenu.task("Quote")["scheduled"] == "2026-10-12"
    say("je n'ai que 1 h")
    assert tenu("today")["proposal"]["plan"]["capacity_min"] == 60


def test_capture_triage_and_a_yes_among_several_cards(say, tenu):
    say("+ Call Marc tomorrow.\nI must send the quote on Monday.")
    assert tenu("inbox")[0]["text"] == "Call Marc tomorrow.\nI must send the quote on Monday."
    assert len(say("/trier")["proposals"]) == 2
    assert not say("yes")["changed"]
    say("the second")
    assert [task["title"] for task in tenu("tasks")] == ["Send the quote"]


def test_notes_are_written_inside_the_vault_only(say, tenu, notes):
    notes["Home/Garden.md"] = "# Garden\n\n## Ideas\n\n- Pond\n\n## Status\n\nOld\n\n### Kept\n"
    say("Add a <b>bench</b> to the Ideas section of Garden")
    say("remplace la section status de la note garden par : Tout va bien.\n# Not a title")
    assert notes["Home/Garden.md"] == (
        "# Garden\n\n## Ideas\n\n- Pond\n- a \\<b>bench\\</b>\n\n"
        "## Status\n\nTout va bien.\n\\# Not a title\n\n### Kept\n"
    )
    say("create a note called ../../Trip: Lyon, then Turin.")
    assert notes["Notes/Trip.md"].endswith("Lyon, then Turin.\n")
    assert not say("add x to the note ../outside")["changed"]
    say("retiens que le portail a le code 4412")
    assert tenu("memory")[0]["text"] == "Le portail a le code 4412"


def test_open_conversation_quotes_the_best_passages_and_says_that_it_has_no_model(say, notes):
    notes["A.md"] = "The workshop is insured by Maif.\n\n\n\nThe capital is locked until 2030.\n"
    reply = say("Who insures the workshop?")
    assert [(s["path"], s["line"]) for s in reply["sources"]] == [("A.md", 1)]
    assert "insured by Maif" in reply["text"]
    assert "No model is set up" in reply["text"]
    reply = say("What is the capital of Peru?")
    assert (reply["sources"], "found nothing" in reply["text"]) == ([], True)


def test_a_past_conversation_is_found_and_its_facts_become_cards_once(say, tenu):
    tenu.set(route_confidence=1)
    id = say("I live in Lyon. The kayak stays in the cellar.")["conversation_id"]
    assert tenu("search", "kayak")[0]["path"] == f"conversation:{id}"
    assert tenu("approvals") == []
    for now in ("2026-10-09T08:31", "2026-10-09T09:30"):
        tenu.set(now=now)
        tenu("chat", "hello")
    (card,) = tenu("approvals")
    assert (card["payload"]["text"], card["conversation_id"]) == ("I live in Lyon", id)


def test_a_conversation_at_the_terminal(tenu):
    tenu.set(route_confidence=1)
    process = tenu.spawn("chat", stdin=-1)
    out, _ = process.communicate("remind me to stretch\ntomorrow\nI am allergic to nuts\n")
    assert "1 change was made." in out
    assert "Remember “I am allergic to nuts”" in out
    (listed,) = tenu("conversations")
    assert len(tenu("conversations", listed["id"])["turns"]) == 6
