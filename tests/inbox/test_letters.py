"""Who owes what to whom, in a mail or in minutes."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenu.inbox.letters import english, french
from tenu.inbox.letters.leads import find_leads
from tenu.inbox.parties import Identity
from tenu.inbox.reading import read_capture
from tenu.index.conventions import Conventions

MONDAY = datetime(2026, 10, 12, 7, 30)
ASKS = (
    "Could you send me the signed contract by Thursday?"
    " I'll get back to you with the schedule on Friday."
)
DEMANDE = "Peux-tu m'envoyer le contrat signé d'ici jeudi ? Je t'enverrai le planning vendredi."
RECEIVED = [
    "Send Claire the signed contract | 10-15 | for Claire",
    "Send me the schedule | 10-16 | on Claire",
]


def reading(text, names=("alex",), lang="en"):
    conventions = Conventions(ZoneInfo("Europe/Paris"), lang, lang == "fr", own_names=names)
    return read_capture(text, MONDAY, conventions, Identity(names))


def read(text, **options):
    lines = []
    for type, _, task, _ in reading(text, **options).suggestions:
        who = (task.waiting and f"on {task.waiting}") or (task.owed_to and f"for {task.owed_to}")
        parts = ("" if type == "task" else type, task.title, task.due and f"{task.due:%m-%d}", who)
        lines.append(" | ".join(filter(None, parts)))
    return lines


def from_claire(body):
    return read(f"Hi Alex,\n\n{body}\n\nBest,\nClaire")


def test_a_received_mail_and_the_same_one_sent_give_the_reverse():
    assert from_claire(ASKS) == RECEIVED
    assert read(f"Hi Claire,\n\n{ASKS}\n\nBest,\nAlex") == [
        "Send me the signed contract | 10-15 | on Claire",
        "Send Claire the schedule | 10-16 | for Claire",
    ]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_french_mail_is_read_in_french_whatever_the_setting(lang):
    assert read(f"Bonjour Alex,\n\n{DEMANDE}\n\nBien à toi,\nClaire", lang=lang) == [
        "Envoyer à Claire le contrat signé | 10-15 | for Claire",
        "M'envoyer le planning | 10-16 | on Claire",
    ]
    assert read(f"Salut Claire,\n\n{DEMANDE}\n\nAlex", lang=lang) == [
        "M'envoyer le contrat signé | 10-15 | on Claire",
        "Envoyer à Claire le planning | 10-16 | for Claire",
    ]


@pytest.mark.parametrize(
    "text",
    [
        f"From: Claire <c@roy.example>\nTo: alex@me.example\nSubject: Deal\n\n{ASKS}",
        f"De : Claire\r\nÀ : Alex Morgan\r\nObjet : Deal\r\n\r\n{ASKS}\r\n",
        f"\ufeffHi Alex,  \r\n\r\n{ASKS}  \r\n\r\nClaire\r\n",
        f"Claire <c@roy.example>\n7:02 AM (28 minutes ago)\nto me\n\n{ASKS}",
        f"---------- Forwarded message ---------\nFrom: Claire\nTo: Alex\n\n{ASKS}",
        f"FYI\n\nBegin forwarded message:\n\n> From: Claire\n> To: Alex\n>\n> {ASKS}",
        "Hi Alex,\n\nCould you send me the signed contract by Thursday? I'll get back\n"
        "to you with the schedule on Friday.\n\n--\nClaire\nCall me on 555 0100",
        f"Hi Alex,\n\nThanks, got it.\n\n{ASKS}\n\nThanks,\nClaire\n\nSent from my phone",
        f"Alex,\n\n{ASKS}\n\nClaire\n\nOn Mon, 5 Oct 2026, Alex wrote:\n> Please call me today.",
        f"Alex,\n\n{ASKS}\n\nClaire\n\nFrom: Alex\nSent: Monday\nTo: Claire\n\nPlease call me.",
        f"On 5 Oct 2026, at 9:00, Alex wrote:\n> I'll call you today.\n\n{ASKS}\n\nClaire",
        f"Dear Mr Morgan,\n\n{ASKS}\n\nRegards,\nClaire\n\nThis email is confidential. If you"
        " received it in error, please delete it by tomorrow.",
    ],
    ids=range(12),
)
def test_headers_history_and_small_print_give_no_card(text):
    assert from_claire(ASKS) == read(text)


@pytest.mark.parametrize(
    "header",
    [
        "Date: 2026-10-06T23:30:00-07:00",
        "Sent: Tuesday, October 6, 2026 4:12 PM",
        "Date: Tue, 6 Oct 2026 16:12:05 +0200",
        "Date: Tue 6 Oct",
        "Envoyé : mardi 6 octobre 2026 16:12",
    ],
)
def test_dates_count_from_when_the_mail_was_written(header):
    text = f"From: Claire\n{header}\nTo: Alex\n\nPlease call me tomorrow."
    assert read(text) == ["Call Claire | 10-07 | for Claire"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (
            "I still need your timesheet. Friday at the latest.",
            ["Send Claire my timesheet | 10-16"],
        ),
        ("The form must be signed by 20 October.", ["Sign the form | 10-20"]),
        ("Would you mind booking the room next week?", ["Book the room | 10-23"]),
        ("I need the plan by the 20th rather than the 27th.", ["Send Claire the plan | 10-20"]),
        (
            "Please send the quote by Tuesday and the plan by Friday.",
            ["Send the quote | 10-13", "Send the plan | 10-16"],
        ),
        (
            "We need:\n- a short bio, by 19 October\n- the slides",
            ["Send Claire a short bio | 10-19", "Send Claire the slides"],
        ),
        (
            "The fair is on 20 November. Please send the flyer one week before.",
            ["Send the flyer one week before | 11-13"],
        ),
        ("The lease is attached. Can you sign it by Friday?", ["Sign it (lease) | 10-16"]),
        ("Il me faudrait votre facture avant le 20.", ["Envoyer à Claire ma facture | 10-20"]),
        ("Rappelle-moi demain, s'il te plaît.", ["Rappeler Claire | 10-13"]),
        ("Il faudrait que tu relises le devis pour jeudi.", ["Relire le devis | 10-15"]),
    ],
)
def test_what_is_asked_becomes_an_instruction(body, expected):
    assert from_claire(body) == [f"{each} | for Claire" for each in expected]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("You'll have the proofs on Wednesday.", "Send me the proofs | 10-14 | on Claire"),
        ("Marc will send you the figures tomorrow.", "Send me the figures | 10-13 | on Marc"),
        ("Je vous rends la voiture jeudi.", "Me rendre la voiture | 10-15 | on Claire"),
        ("Votre contrat vous sera envoyé demain.", "M'envoyer mon contrat | 10-13 | on Claire"),
    ],
)
def test_what_is_promised_is_waited_on(body, expected):
    assert from_claire(body) == [expected]


@pytest.mark.parametrize(
    "body",
    [
        "Let me know if you have any questions.",
        "Please find the report attached.",
        "I'll be away on Friday.",
        "I sent you the report on Friday.",
        "No need to send the form by Friday.",
        "N'hésitez pas à me contacter.",
        "Je vous confirme que le colis est parti.",
        "Je serai absente vendredi.",
        "Nous ouvrons plus tôt que prévu.",
        "Nous changeons de logiciel.",
    ],
)
def test_courtesies_and_news_give_nothing(body):
    assert from_claire(body) == []


def test_a_request_to_someone_else_is_not_the_person_s():
    text = (
        "From: Claire\nTo: Marc\nCc: Alex\n\nHi Marc,\n\nCould you book the room by Friday?"
        " Alex, please send the agenda tomorrow.\n\nClaire"
    )
    assert read(text) == ["Send the agenda | 10-13 | for Claire"]


def test_an_advertisement_gives_nothing_and_a_bill_gives_one_card():
    footer = "\n\nFollow us on social media.\nUnsubscribe"
    assert read(f"Hi Alex,\n\nOrder by Friday and we'll deliver for free!{footer}") == []
    bill = "From: Volt <billing@volt.example>\nSubject: Your bill\n\nAmount due: €47.90\n"
    assert read(f"{bill}Payment due date: 2 November{footer}") == [
        "Pay €47.90, Volt (Your bill) | 11-02"
    ]
    renewal = "Bonjour,\n\nVotre abonnement expire le 02/11/2026.\n\nL'équipe Volt"
    assert read(renewal) == ["Renouveler : abonnement, Volt | 11-02"]


def test_a_bill_s_title_has_no_sum_that_may_be_another():
    text = (
        "Dear Alex,\n\nYour cover is €500,000 with an excess of €250.\n\nPayment is due on 1"
        " November.\n\nThe Safe team"
    )
    assert read(text) == ["Pay Safe | 11-01"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"Hi Alex,\n\n{ASKS}\n\nClaire", ()),
        (f"Hi Marc,\n\n{ASKS}\n\nClaire", ("alex",)),
        (f"Hi Alex,\n\n{ASKS}\n\nAlex", ("alex",)),
    ],
)
def test_a_direction_that_cannot_be_told_is_not_guessed(text, names):
    found = reading(text, names)
    assert (found.needs_direction, found.suggestions) == (True, [])


def test_a_whole_name_tells_the_person_from_a_namesake():
    text = f"From: Alex Roy\nTo: Alex Morgan\n\n{ASKS}"
    assert read(text, names=("alex morgan",))[0].endswith("for Alex Roy")


def test_minutes_give_actions_and_decisions_but_no_forecast_and_no_name():
    text = """Steering meeting, Wed 7 Oct
Present: Alex Morgan, Claire Roy, Theo Barnes

Sales will probably double by December. Claire thanked everyone.
Decision: the launch stays in March.
AM to write the invitation by Friday. TB will order the drinks tomorrow.

| Action | Owner | Due |
|---|---|---|
| Book the hall | CR | 20 Oct |
| Pay the deposit | CR | done |

Next meeting: 21 October at 10:00"""
    assert read(text) == [
        "decision | The launch stays in March",
        "Write the invitation | 10-09",
        "Order the drinks | 10-08 | on Theo Barnes",
        "Book the hall | 10-20 | on Claire Roy",
        "event | Next meeting | 10-21",
    ]


def test_french_minutes_with_two_people_of_one_first_name():
    text = """Compte rendu du 08/10/2026
Présents : Claire Roy (CR), Claire Petit (CP), Alex Morgan

Le trafic augmentera de 10 % en décembre.
CP enverra le devis lundi. Claire se charge de relancer la mairie.
Réserver l'hôtel → AM, d'ici mercredi."""
    assert read(text) == [
        "Envoyer le devis | 10-12 | on Claire Petit",
        "Relancer la mairie | on Claire",
        "Réserver l'hôtel | 10-14",
    ]


def test_in_minutes_that_come_by_mail_i_is_their_writer():
    body = (
        "Here are the minutes of our call.\n\n- Alex to sign the lease by Friday\n- I will call the"
        " bank tomorrow"
    )
    assert from_claire(body) == ["Sign the lease | 10-16", "Call the bank | 10-13 | on Claire"]


PIECES = [
    *("\n", "\n\n", ":", ",", ".", "?", "- ", "> ", "|", "--", "(", ")", "→", "☐", "\t", "'", "é"),
    *("Hi", "Alex", "Claire", "Best,", "From:", "To:", "Date:", "Present:", "Minutes", "Actions"),
    *("could you", "I'll", "send", "it", "by Friday", "je", "vous", "envoie", "€12", "due", "AM"),
]


@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map(" ".join))
def test_any_text_is_read_and_no_task_lacks_a_title(text):
    found = reading(f"{text} word")
    assert found.suggestions or found.mail
    assert all(each.task.title.strip() for each in found.suggestions if each.type == "task")


@pytest.mark.parametrize(
    "first", ["Morning run", "Call the bank", "Milk,", "Monsieur Roy a appelé", "Meeting notes"]
)
def test_a_list_of_thoughts_is_not_taken_for_a_mail_and_keeps_its_tasks(first):
    found = read(f"{first}\nBuy the stamps\nRemind me to call Mum tomorrow at 9am\nFix the tap")
    assert {"Buy the stamps", "reminder | Call Mum | 10-13", "Fix the tap"} <= {*found}


@pytest.mark.parametrize("language", [english, french])
def test_each_wording_reads_its_own_example(language):
    for wording in language.WORDINGS:
        assert find_leads(wording.example, [wording]), wording.example
        assert find_leads(wording.example, language.WORDINGS)[0].owner is wording.owner
