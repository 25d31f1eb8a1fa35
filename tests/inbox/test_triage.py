from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tenu.inbox.duplicates import Titles, propose_folder
from tenu.inbox.rules import triage
from tenu.index.conventions import Conventions

MONDAY = datetime(2026, 10, 5, 9)


def read(text, lang="en"):
    conventions = Conventions(ZoneInfo("UTC"), lang, lang == "fr", own_names=("zoe",))
    return [
        " | ".join(str(v) for v in (s.type, s.task.title, s.task.day, s.task.waiting) if v)
        for s in triage(text, MONDAY, conventions)
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("call the bank tomorrow", "task | Call the bank | 2026-10-06"),
        ("Milk", "task | Milk"),
        ("I promised her the slides by Friday", "task | I promised her the slides | 2026-10-09"),
        ("Pay 1,200 for v2.10", "task | Pay 1,200 for v2.10"),
        ("Don't forget to water the plants", "task | Water the plants"),
        ("Remind me on Friday to call Mum", "reminder | Call Mum | 2026-10-09"),
        ("Remind me to call Mum", "task | Call Mum"),
        ("Dentist Thursday 2pm", "event | Dentist | 2026-10-08"),
        ("Book the dentist Thursday 2pm", "task | Book the dentist | 2026-10-08"),
        ("By Friday, Marc will send the quote.", "task | Send the quote | 2026-10-09 | Marc"),
        ("Marc: I'll check the figures", "task | Check the figures | Marc"),
        ("Zoé to book the room", "task | Book the room"),
        ("Action: update the site (Marc)", "task | Update the site | Marc"),
        ("- [ ] Order tickets (due 20 Oct)", "task | Order tickets | 2026-10-20"),
        ("- [ ] Order tickets (Jo, 20 Oct)", "task | Order tickets | 2026-10-20 | Jo"),
        ("@Jo chase the council", "task | Chase the council | Jo"),
        ("Waiting for Jo to sign the lease", "task | Sign the lease | Jo"),
        ("Ana: Jo, can you read it by Friday?", "task | Read it | 2026-10-09 | Jo"),
        ("Ana: I fixed it. I'll ship it tomorrow.", "task | Ship it | 2026-10-06 | Ana"),
        ("The paper is too glossy for this", "note | The paper is too glossy for this"),
        ("Idea: sell prints online", "note | sell prints online"),
        ("https://example.org/2026-10-12", "note | https://example.org/2026-10-12"),
        ("…", "discard | …"),
    ],
)
def test_a_thought_in_english(text, expected):
    assert read(text) == [expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Il faut que je passe à la poste demain",
            "task | Passer à la poste | 2026-10-06",
        ),
        ("Il faut que j'appelle le plombier", "task | Appeler le plombier"),
        ("Faudrait qu'on lui envoie le bail", "task | Lui envoyer le bail"),
        ("Il faut relancer l'imprimeur", "task | Relancer l'imprimeur"),
        ("Rappelle-moi d'appeler Léa jeudi", "reminder | Appeler Léa | 2026-10-08"),
        ("RDV dentiste le 12/10 à 14h", "event | RDV dentiste | 2026-10-12"),
        ("Marc se charge du devis", "task | Le devis | Marc"),
        (
            "Marc enverra le devis d'ici vendredi.",
            "task | Marc enverra le devis | 2026-10-09 | Marc",
        ),
        ("J'attends le bail de Lucie", "task | Le bail | Lucie"),
        ("Anne : C'est prêt. Je le livre demain.", "task | Je le livre | 2026-10-06 | Anne"),
        ("Le papier est trop brillant", "note | Le papier est trop brillant"),
    ],
)
def test_a_thought_in_french(text, expected):
    assert read(text, "fr") == [expected]


@pytest.mark.parametrize(
    "remark",
    [
        "Marc will not attend.",
        "Prices will rise in May.",
        "It will be ready soon.",
        "Should we move the launch?",
        "We talked to Marc about the budget.",
        "- [x] Send the quote",
        "Marc va mieux.",
        "Le budget sera revu.",
        "Dossier complet.",
    ],
)
def test_a_remark_in_minutes_is_no_action(remark):
    assert read(f"Minutes\n{remark}\nI'll call Léa.") == ["task | Call Léa"]


def test_one_sentence_may_hold_two_commitments_and_a_pronoun_names_the_last_owner():
    assert read("I'll draft it and Marc will sign it. He will post it tomorrow.") == [
        "task | Draft it",
        "task | Sign it | Marc",
        "task | Post it | 2026-10-06 | Marc",
    ]


@given(
    st.lists(
        st.sampled_from([*"\n.:-@*( ", "Marc", "will", "todo:", "je", "vais", "pay", "12", "é"])
    ).map(" ".join)
)
def test_every_text_gives_a_card_and_an_undated_one_gives_no_date(text):
    found = triage(text, MONDAY, Conventions(ZoneInfo("UTC")))
    assert found
    assert not any(each.task.due for each in found)


def test_a_table_of_actions_gives_a_card_for_each_row():
    table = "| Qui | Action | Échéance |\n|--|--|--|\n| Jo | Affiches | 30/10 |\n| Zoé | Bail | - |"
    assert read(table, "fr") == ["task | Affiches | 2026-10-30 | Jo", "task | Bail"]


def test_a_duplicate_shares_most_of_its_words():
    titles = Titles([("a", "Envoyer le devis à Marc"), ("b", "Pay invoice 12")])
    assert titles.find_duplicate("envoyer DEVIS Marc")[0] == "a"
    assert [titles.find_duplicate(t) for t in ("Envoyer la facture à Marc", "Pay invoice 13")] == [
        None
    ] * 2


@pytest.mark.parametrize(
    ("text", "folder"),
    [("The bakery likes blue", "Work/Bakery"), ("Idée : un zine", "2 Idées"), ("Hm", "Notes")],
)
def test_a_folder_is_proposed_from_those_of_the_vault(text, folder):
    assert propose_folder(text, ["2 Idées", "Work", "Work/Bakery"]) == folder


@pytest.mark.parametrize(
    ("text", "lang", "expected"),
    [
        ("Remind me tonight to call Mum", "en", "Call Mum 2026-10-05 19:00:00 None"),
        ("Rappelle-moi dans 2h de sortir", "fr", "Sortir 2026-10-05 11:00:00 None"),
        ("Remind me to run on Fridays at 8am", "en", "Run 2026-10-09 08:00:00 every Friday"),
        (
            "Rappelle-moi en semaine à 8h de courir",
            "fr",
            "Courir 2026-10-06 08:00:00 tous les jours ouvrés",
        ),
        (
            "Remind me to run every Monday at 9 starting October 19",
            "en",
            "Run 2026-10-19 09:00:00 every Monday",
        ),
    ],
)
def test_a_captured_reminder_is_timed_as_one_that_is_said_in_the_chat(text, lang, expected):
    ((type, _, task, _),) = triage(text, MONDAY, Conventions(ZoneInfo("UTC"), lang, lang == "fr"))
    assert (type, f"{task.title} {task.due} {task.due_time} {task.repeat}") == (
        "reminder",
        expected,
    )
