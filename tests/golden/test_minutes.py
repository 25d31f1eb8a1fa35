"""From a capture to a task, through the queue."""

import pytest

ENGLISH = """Weekly meeting, 8 October 10:00
Attendees: Zoé, Marc

The launch went well. Traffic is up by 12% since v2.3.
Marc will send the revised quote by Tuesday. I need to update the roadmap.

Actions
- Book the room for 20 October
"""
FRENCH = """Réunion d'équipe du 8 octobre à 10h
Présents : Zoé, Marc

Le lancement s'est bien passé. Le trafic a gagné 12 % depuis la v2.3.
Marc doit envoyer le devis révisé d'ici mardi. Je vais mettre à jour la feuille de route.

À faire :
- Réserver la salle pour le 20 octobre
"""


@pytest.mark.parametrize(
    ("lang", "minutes", "titles"),
    [
        ("en", ENGLISH, ["Send the revised quote", "Update the roadmap", "Book the room"]),
        (
            "fr",
            FRENCH,
            ["Envoyer le devis révisé", "Mettre à jour la feuille de route", "Réserver la salle"],
        ),
    ],
    ids=["en", "fr"],
)
def test_pasted_minutes_give_cards_and_create_nothing_until_approved(
    tenu, notes, lang, minutes, titles
):
    tenu.set(lang=lang)
    tenu("capture", minutes)
    tenu("triage")
    *cards, whole = tenu("approvals")
    assert (whole["type"], whole["payload"]["text"]) == ("note", minutes)
    expected = [*zip(titles, ["2026-10-13", None, "2026-10-20"], ["Marc", None, None], strict=True)]
    assert [
        tuple(card["payload"][key] for key in ("title", "due", "waiting")) for card in cards
    ] == expected
    assert all(card["type"] == "task" and card["quote"] in minutes for card in cards)
    assert (notes.snapshot(), tenu("tasks")) == ({}, [])

    tenu("approve", *(card["id"] for card in cards))
    assert {(task["title"], task["due"], task["waiting"]) for task in tenu("tasks")} == {*expected}


def test_tomorrow_said_on_monday_and_received_on_thursday_is_tuesday(tenu, serve):
    tenu.set(now="2026-10-08T10:00")
    api = serve()
    monday_night = {"text": "Call the bank tomorrow", "captured_at": "2026-10-06T02:30:00Z"}
    item = api.post("/api/inbox", json=monday_night).json()
    (card,) = api.post(f"/api/inbox/{item['id']}/triage").json()
    assert card["payload"]["scheduled"] == "2026-10-06"
    assert item.keys() == tenu("capture", "From the terminal").keys()


def test_a_task_is_the_same_from_an_editor_the_api_and_triage(tenu, notes, api, eventually):
    line = "- [ ] Call the bank [due:: 2026-10-09]"
    notes["99_Assistant/Tasks.md"] = f"# Tasks\n\n{line}\n"
    assert eventually(lambda: api.get("/api/tasks").json())
    api.post("/api/tasks", json={"title": "Call the bank", "due": "2026-10-09"})
    tenu("capture", "Call the bank by today")
    tenu("approve", tenu("triage")[0]["id"])

    assert notes["99_Assistant/Tasks.md"].splitlines()[2:] == [line] * 3
    tasks = api.get("/api/tasks").json()
    assert tasks == tenu("tasks") == api.get("/api/today").json()["due"]["first"]
    assert [task | {"id": "", "line": 0} for task in tasks] == [
        tasks[0] | {"id": "", "line": 0}
    ] * 3
