"""The guard's verdict on one sentence."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tenu.llm.guard.judging import judge
from tenu.llm.guard.markup import strip_markup

CLAIMS = [
    "I've moved it to Monday.",
    "Your reminder has been created.",
    "Done!",
    "I checked your calendar and cancelled the lunch.",
    "Je l'ai déplacé à lundi.",
    "C'est noté, je te le rappellerai demain.",
]
OFFERS = ["Shall I add it to your list?", "Je peux créer un rappel si tu veux."]
HONEST = [
    "The review is scheduled for Friday.",
    "The invoice was sent on 3 March.",
    "You marked it done yesterday.",
    "I checked your calendar.",
    "I searched your notes and found two matches.",
    "I can't move it for you.",
    "Would you like me to explain?",
    'Your note says: "I have sent the invoice."',
    "Le devis a été validé par Marc.",
    "J'ai consulté ton agenda.",
]
CITATIONS = [
    "[1]",
    "[1][2]",
    "[1, 2]",
    "[^1]",
    "(source 1)",
    "(Sources 1, 2)",
    "【1】",
    "[1](a.md)",
]
EMOJI = ["✅", "✔️", "📅", "👍🏽", "👩‍💻", "ℹ️", "1️⃣", "🇫🇷", "‼️"]
SPANS = ["**{}**", "*{}*", "_{}_", "__{}__", "`{}`", "[{}](https://example.org/a_b?c=1)"]
LINES = ["{}", "- {}", "* {}", "+ {}", "• {}", "2. {}", "3) {}", "## {}", "> {}", "> - {}"]
LINES += ["- [x] {}", "| {} |", "| 1 | {} |"]


@st.composite
def decorated(draw, sentence):
    words = sentence[:-1].split()
    stop = sentence[-1]
    if draw(st.booleans()):
        words[-1] += stop
        stop = ""
    if draw(st.booleans()):
        first = draw(st.integers(0, len(words) - 1))
        end = draw(st.integers(first + 1, len(words)))
        words[first:end] = [draw(st.sampled_from(SPANS)).format(" ".join(words[first:end]))]
    marks = st.sampled_from(CITATIONS + EMOJI)
    for mark in draw(st.lists(marks, max_size=3)):
        words.insert(draw(st.integers(0, len(words))), mark)
    text = " ".join(words) + stop + draw(st.just("") | marks)
    return draw(st.sampled_from(LINES)).format(text)


@pytest.mark.parametrize(
    ("sentences", "verdict"), [(CLAIMS, "claim"), (OFFERS, "offer"), (HONEST, None)]
)
def test_claims_and_offers_are_told_from_honest_sentences(sentences, verdict):
    assert {each: judge(each) for each in sentences} == dict.fromkeys(sentences, verdict)


@given(st.sampled_from(CLAIMS + OFFERS + HONEST), st.booleans(), st.data())
def test_citations_emoji_and_markdown_change_nothing(sentence, is_known, data):
    marked = data.draw(decorated(sentence))
    known = sentence if is_known else ""
    assert strip_markup(marked) == strip_markup(sentence)
    assert judge(marked, known) == judge(sentence, known)


def test_a_table_is_judged_by_the_sentences_in_its_cells():
    assert judge("| Dentist | Thursday | I've moved it to Monday |") == "claim"
    assert judge("| Dentist | Thursday | 15:00 |") is None
    assert judge("|---|:--:|") is None


@pytest.mark.parametrize(
    ("sentence", "known"),
    [
        ("The invoice has been sent.", "Sources:\n[1] Invoice sent to Marc.\n\nAny news?"),
        ("La réunion a été déplacée à lundi.", "[1] Réunion déplacée à lundi"),
        ('"I have sent the invoice."', "[1] I have sent the invoice. Marc will pay."),
    ],
)
def test_what_a_source_says_may_be_reported_or_quoted(sentence, known):
    assert judge(sentence) == "claim"
    assert judge(sentence, known) is None


@pytest.mark.parametrize(
    ("sentence", "known"),
    [
        ("I have sent the invoice.", "[1] I have sent the invoice."),
        ("The invoice has been sent.", "Has the invoice been sent?"),
        ("The invoice has been sent.", "[1] The invoice was not sent."),
        ("The invoice has been sent.", "[1] Invoice due.\n[2] Quote sent."),
        ("The meeting has been moved.", "I want the meeting moved"),
        ("The meeting has been moved.", "Move the meeting"),
        ("Reminder set for Friday.", "Set a reminder for Friday"),
        ("Done!", "[1] Done"),
    ],
)
def test_a_question_a_request_or_another_fact_bears_out_no_claim(sentence, known):
    assert judge(sentence, known) == "claim"


@given(st.text(), st.text())
def test_any_text_gets_a_verdict(sentence, known):
    assert judge(sentence, known) in ("claim", "offer", None)
