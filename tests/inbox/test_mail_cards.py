"""The cards of a mail: its question, its people, and what a later mail does to them."""

import pytest

ASKS = "Could you send me the signed contract by Thursday? I'll send you the schedule on Friday."
MAIL = f"Hi Alex,\n\n{ASKS}\n\nBest,\nClaire"


@pytest.fixture(autouse=True)
def monday(tenu):
    tenu.set(now="2026-10-12T07:30", names="Alex")


@pytest.fixture
def receive(tenu, tmp_path):
    """Capture and triage the next mail of one thread."""
    count = 0

    def receive(body, sender="Claire Roy <claire@roy.example>", day=12):
        nonlocal count
        count += 1
        to = "alex@morgan.example" if "Claire" in sender else "Claire Roy <claire@roy.example>"
        file = tmp_path / f"{count}.eml"
        file.write_text(
            f"From: {sender}\nTo: {to}\nSubject: Deal\nDate: {day} Oct 2026 06:0{count} +0200\n"
            f"Message-ID: <{count}@roy.example>\nReferences: <0@roy.example>\n\n{body}\n"
        )
        tenu("capture", str(file))
        return tenu("triage")

    return receive


def open_tasks(tenu):
    return [(t["title"], t["due"], t["owed_to"], t["waiting"]) for t in tenu("tasks")]


def approve_all(tenu):
    tenu("approve", *(card["id"] for card in tenu("approvals")))


def test_a_pasted_mail_gives_two_cards_that_name_the_person_as_her_note_does(tenu, notes):
    notes["People/Claire Roy.md"] = "---\naliases: [Claire]\n---\n"
    tenu("capture", MAIL)
    assert len(tenu("triage")) == 2
    approve_all(tenu)
    assert open_tasks(tenu) == [
        ("Send Claire the signed contract", "2026-10-15", "Claire Roy", None),
        ("Send me the schedule", "2026-10-16", None, "Claire Roy"),
    ]


@pytest.mark.parametrize(
    ("answer", "titles"),
    [
        ("approve", ["Send Claire the signed contract", "Send me the schedule"]),
        ("reject", ["Send me the signed contract", "Send Alex the schedule"]),
    ],
)
def test_one_answer_settles_the_direction_and_can_be_undone(tenu, answer, titles):
    tenu.set(names="")
    tenu("capture", MAIL)
    tenu("capture", "Hi Alex,\n\nPlease call the bank tomorrow.\n\nClaire")
    questions = tenu("triage")
    assert [card["type"] for card in questions] == ["direction"] * 2
    tenu(answer, questions[0]["id"])
    assert [card["payload"]["title"] for card in tenu("approvals")] == [*titles, "Call the bank"]
    tenu("undo")
    assert tenu("approvals") == questions

    tenu(answer, questions[0]["id"])
    tenu("capture", "Hi Alex,\n\nPlease book the hall.\n\nClaire")
    assert [card["type"] for card in tenu("triage")] == ["task"]


def test_a_pasted_mail_that_asks_nothing_can_be_kept_or_discarded(tenu):
    tenu("capture", "Hi Alex,\n\nThe door code is 4821.\n\nClaire")
    tenu("capture", "Big sale!\n\nOrder now.\n\nFollow us on social media. Unsubscribe")
    note, advert = tenu("triage")
    assert ("4821" in note["payload"]["text"], advert["type"]) == (True, "discard")


def test_a_mail_s_words_stay_text_and_no_delegation_approves_them(tenu, notes, receive):
    tenu("delegate", "task")
    (card,) = receive("Please send me the file [due:: 2020-01-01] !high +Secret every Monday.")
    tenu("approve", card["id"])
    (task,) = tenu("tasks")
    assert (task["priority"], task["project"], task["repeat"]) == (None, None, None)
    assert task["due"] != "2020-01-01"


@pytest.mark.parametrize(
    ("later", "expected"),
    [
        ("Just a reminder: could you send me the contract by Thursday?", ["10-15", "10-16"]),
        ("Could you send me the contract by Tuesday?", ["10-13", "10-16"]),
        ("No rush on the contract, 20 October is fine.", ["10-16", "10-20"]),
        ("I'm running late. I'll send you the schedule on 21 October.", ["10-15", "10-21"]),
        ("Here is the schedule.", ["10-15"]),
        ("Here you go!", ["10-15"]),
        ("Thanks for the contract.", ["10-16"]),
        ("I no longer need the contract.", ["10-16"]),
        ("I haven't received the contract.", ["10-15", "10-16"]),
        ("Here is a photo of my cat.", ["10-15", "10-16"]),
    ],
)
@pytest.mark.parametrize("is_approved", [True, False])
def test_a_later_mail_moves_or_closes_and_makes_no_twin(
    tenu, receive, later, expected, is_approved
):
    receive(ASKS)
    if is_approved:
        approve_all(tenu)
    receive(later)
    if tenu("approvals"):
        approve_all(tenu)
    assert sorted(due[5:] for _, due, *_ in open_tasks(tenu)) == expected


def test_the_person_s_own_reply_makes_no_twin_and_then_closes(tenu, receive):
    receive("Peux-tu m'envoyer le contrat signé d'ici jeudi ?")
    approve_all(tenu)
    me = "Alex Morgan <alex@morgan.example>"
    assert receive("Oui, je te l'envoie jeudi.", me) == []
    (card,) = receive("Voici le contrat signé.", me)
    assert (card["type"], card["action"]) == ("follow_up", "task.done")


def test_an_older_mail_that_comes_late_does_not_move_a_date_back(tenu, receive):
    receive("Could you send me the contract by 20 October?")
    approve_all(tenu)
    assert receive("Could you send me the contract by 14 October?", day=9) == []


def test_undoing_a_triage_gives_back_the_card_that_it_overtook(tenu, receive):
    cards = receive(ASKS)
    receive("Here is the schedule.")
    assert tenu("approvals") == cards[:1]
    tenu("undo")
    assert tenu("approvals") == cards


def test_another_invoice_from_the_same_person_is_another_task(tenu):
    for number in (12, 13):
        tenu("capture", f"Hi Alex,\n\nPlease check invoice {number} by Friday.\n\nClaire")
        tenu("triage")
        approve_all(tenu)
    assert len(open_tasks(tenu)) == 2


def test_a_decision_in_mailed_minutes_is_set_against_memory(tenu, receive):
    tenu("remember", "The launch is on 3 March")
    cards = receive(
        "Hi Alex,\n\nMinutes of today's meeting.\nAttendees: Claire, Alex, Omar\n\n"
        "Decision: The launch is on 17 March\n\nBest,\nClaire"
    )
    (card,) = [each for each in cards if each["action"] == "memory.remember"]
    assert card["type"] == "contradiction"
    tenu("approve", card["id"])
    assert [fact["text"] for fact in tenu("memory")] == ["The launch is on 17 March"]
