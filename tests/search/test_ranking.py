import unicodedata
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenu.assistant.chat import chat
from tenu.search.dating import Days, days_of_title
from tenu.search.periods import find_period
from tenu.search.procedures import search_titles
from tenu.search.queries import search
from tenu.search.readable import readable_paragraph
from tenu.search.upkeep import read_changes, with_search
from tests.search.untidy import read_untidy

MONDAY = date(2026, 10, 12)


@pytest.fixture(autouse=True)
def monday(isolated, monkeypatch):
    monkeypatch.setenv("TENU_NOW", f"{MONDAY}T07:30")


@pytest.fixture
def find(ws):
    return lambda query: search(ws, query).hits


def test_an_untidy_vault_answers_nine_questions_in_ten(notes, find):
    written, questions = read_untidy()
    for path, text in written.items():
        notes[path] = text
    missed = [
        case["question"]
        for case in questions
        if not any(
            hit.path == case["path"] and case["answer"] in hit.text
            for hit in find(case["question"])[:3]
        )
    ]
    assert len(missed) <= len(questions) / 10, missed


def test_a_bullet_does_not_outrank_the_sentence_that_answers(notes, find):
    bullets = "- boiler\n- boiler manual\n- service\n"
    notes["Boiler.md"] = f"# Boiler\n\n{bullets}\nMartin did the service, and changed the valve.\n"
    assert find("who did the boiler service")[0].line == 7


def test_a_line_of_every_day_or_of_a_template_comes_after_one_of_its_own(notes, find):
    for day in range(1, 20):
        notes[f"2026-09-{day:02}.md"] = "- water the fern before work\n"
    notes["Templates/Day.md"] = "- water the fern and the others\n"
    notes["Plants.md"] = "- the fern only takes rain water\n"
    assert find("fern water")[0].path == "Plants.md"


@pytest.mark.parametrize(
    ("written", "query", "text"),
    [
        ("To pack:\n\n- tent\n- stove\n\nOther", "stove", "To pack:\n- tent\n- stove"),
        ("To pack:\n- tent\n- stove", "what to pack", "To pack:\n- tent\n- stove"),
        ("- up late\n- Léa\n  - owes 20\n- bed", "lea", "- Léa\n  - owes 20"),
        ("- up late\n- stove\n- bed", "stove", "- stove"),
        ("|a|b|\n|-|-|\n|tent|1|\n|stove|2|", "stove", "|a|b|\n|stove|2|"),
        ("Restart it with:\n\n```\nsudo foo\n```", "restart", "Restart it with:\nsudo foo"),
        ("---\ntags: x\nrent: 640\nfloor: 3\n---\nText", "rent", "rent: 640"),
        ("# Wifi\nIn the hall.\n\ntortue\n# Door\n12", "wifi", "In the hall.\ntortue"),
    ],
)
@pytest.mark.parametrize("is_untidy", [False, True])
def test_a_result_comes_with_the_lines_that_it_needs(notes, find, written, query, text, is_untidy):
    if is_untidy:
        written = "\ufeff" + unicodedata.normalize("NFD", written).replace("\n", "  \r\n")
    notes["A.md"] = written
    assert [unicodedata.normalize("NFC", hit.text) for hit in find(query)] == [text]


def test_a_long_list_is_cut_around_its_item_and_keeps_its_introduction(notes, find):
    items = [f"- thing {n}" for n in range(300)]
    notes["A.md"] = "\n".join(["To pack:", *items, "- stove", *items])
    (hit,) = find("stove")
    assert (hit.line, hit.excerpt) == (302, "To pack › stove")
    assert hit.text.startswith("To pack:\n")
    assert len(hit.text) <= 600


@pytest.mark.parametrize(
    ("path", "written", "place"),
    [
        ("Walrus.md", "The code is 12", "title"),
        ("B.md", "---\naliases: [Walrus]\n---\nThe code is 12", "title"),
        ("B.md", "---\ntitle: Walrus\n---\nThe code is 12", "title"),
        ("B.md", "## Walrus\nThe code is 12", "heading"),
        ("B.md", "---\ntags:\n  - walrus\n---\nThe code is 12", "tags"),
        ("B.md", "#walrus\n\n## Door\nThe code is 12", "tags"),
        ("Walrus/B.md", "The code is 12", "tags"),
        ("B.md", "Walrus:\n- The code is 12", "list"),
    ],
)
def test_what_stands_above_a_passage_counts_and_is_told(notes, find, path, written, place):
    notes["A.md"], notes[path] = "The code is 34", written
    best = find("walrus code")[0]
    assert "12" in best.text
    assert {(each.place, each.word) for each in best.reasons} == {
        (place, "walrus"),
        ("text", "code"),
        ("answer", ""),
    }


@pytest.mark.parametrize(
    ("written", "query"),
    [
        *(("the insurance", slip) for slip in ("insurnace", "insuranse", "insurrance", "isurance")),
        ("la chaudière", "chaudeire"),
        ("the library", "libary"),
        ("I bought it", "buying"),
        ("the Wi-Fi", "wifi"),
        ("the wifi", "wi-fi"),
        ("STAT201", "stat 201"),
        ("le loyer", "rent"),
    ],
)
def test_a_slip_or_another_wording_is_forgiven(notes, find, written, query):
    notes["A.md"], notes["B.md"] = written, "Something else"
    assert [hit.path for hit in find(query)] == ["A.md"]


def test_a_word_that_the_notes_have_is_taken_as_typed(notes, find):
    notes["A.md"], notes["B.md"] = "the trial", "the trail"
    assert [hit.path for hit in find("trail")] == ["B.md"]


@pytest.mark.parametrize(
    ("said", "first", "last"),
    [
        ("last week", "2026-10-05", "2026-10-11"),
        ("la semaine derniere", "2026-10-05", "2026-10-11"),
        ("le mois dernier", "2026-09-01", "2026-09-30"),
        ("l'an dernier", "2025-01-01", "2025-12-31"),
        ("last weekend", "2026-10-10", "2026-10-11"),
        ("avant-hier", "2026-10-10", "2026-10-10"),
        ("last monday", "2026-10-05", "2026-10-05"),
        ("il y a deux semaines", "2026-09-28", "2026-10-04"),
        ("the last 3 days", "2026-10-09", "2026-10-12"),
        ("in december", "2025-12-01", "2025-12-31"),
        ("in march last year", "2025-03-01", "2025-03-31"),
        ("en mars 2024", "2024-03-01", "2024-03-31"),
        ("on may 3rd, 2022", "2022-05-03", "2022-05-03"),
        ("le 1er decembre", "2025-12-01", "2025-12-01"),
        ("l'ete 2023", "2023-06-01", "2023-09-30"),
        ("in 2023", "2023-01-01", "2023-12-31"),
    ],
)
def test_a_period_looks_back(said, first, last):
    assert tuple(map(str, find_period(said, MONDAY).days)) == (first, last)


@pytest.mark.parametrize("said", ["the last week of term", "may i", "next friday", "room 1204"])
def test_other_words_name_no_period(said):
    assert find_period(said, MONDAY) is None


@pytest.mark.parametrize(
    ("titles", "days"),
    [
        (["Journal/2022/03", "Sat 12"], Days(date(2022, 3, 12), date(2022, 3, 12))),
        (["Journal 2022", "Mars", "Courses"], Days.of_month(2022, 3)),
        (["2022", "Mardi 3 mai"], Days(date(2022, 5, 3), date(2022, 5, 3))),
        (["Notes", "3 May"], None),
    ],
)
def test_a_path_and_its_headings_date_a_passage(titles, days):
    found = None
    for title in titles:
        found = days_of_title(title, found)
    assert found == days


@pytest.mark.parametrize("query", ["lunch last week", "lunch la semaine dernière"])
def test_a_period_is_a_filter(notes, find, query):
    notes["2026-10-07.md"] = notes["2025-10-07.md"] = "lunch, as last week"
    notes["Log.md"] = "## 2026-10-06\nlunch A\n## 2026-09-01\nlunch B\n- 2026-10-08 lunch C"
    found = {(hit.path, hit.line) for hit in find(query)}
    assert found == {("2026-10-07.md", 1), ("Log.md", 2), ("Log.md", 5)}


@pytest.mark.parametrize("query", ["logo in the Site project", "logo dans le projet site"])
def test_a_project_is_a_filter(notes, find, query):
    notes["Projects/Site Web/Call.md"] = notes["Projects/App/Call.md"] = "the logo is green"
    notes["Monday.md"] = "- drew the logo of [[Site Web]]"
    assert {hit.path for hit in find(query)} == {"Projects/Site Web/Call.md", "Monday.md"}


def test_what_is_outside_a_filter_is_given_when_nothing_is_inside_but_does_not_fit(notes, find):
    notes["2025-10-07.md"] = "lunch"
    (hit,) = find("lunch last week")
    assert hit.fit < 0.5


PIECES = [*"|-*_`[]()<>#:\n ", "0 ", "31 ", "999 ", "2024", "-02-30", "29 feb ", "years ago", "📅"]


@settings(max_examples=40)
@given(st.lists(st.sampled_from([*PIECES, "last ", "project ", "::", "---\n"])).map("".join))
def test_any_text_can_be_a_note_and_a_query(ws, notes, text):
    notes["2024/A.md"] = text
    search(ws, text)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("- [ ] Pay 📅 2026-10-13 ⏫ 🆔 a1 <!-- t-ab12 -->", "Pay (due 2026-10-13)"),
        ("- [x] Pay [est:: 2h] ✅ 2026-10-01 ^b1", "Pay (done 2026-10-01, est: 2h)"),
        ("**Rent**:: 640, see [[Flat|the flat]] %%hm%%", "Rent: 640, see the flat"),
        ("> [!tip] Use `a*b*c` and [this](https://a.b)", "Use a*b*c and this"),
        ("To pack\n- tent\n- stove", "To pack: tent; stove"),
        ("| Who | Fee |\n| [[A\\|Ann]] | 40 |", "Who: Ann · Fee: 40"),
        ("2 * 3 * 4, snake_case_name, std::map", "2 * 3 * 4, snake_case_name, std::map"),
    ],
)
def test_a_passage_is_shown_without_its_syntax(written, read):
    assert readable_paragraph(written, "en") == read


def test_a_note_is_found_by_the_start_of_its_title_or_alias(ws, notes):
    notes["Home/Assurance auto.md"] = "---\naliases: [Maïf]\n---\n# Car cover\n"
    notes["Auto.md"] = ""

    def titles(typed):
        return [note.name for note in search_titles(ws, typed)]

    assert titles("aut") == ["Auto", "Assurance auto"]
    assert titles("auto ass") == titles("assurnace") == ["Assurance auto"]
    assert (titles("maif"), titles("cover"), titles("%")) == (["Maïf"], ["Car cover"], [])


def test_no_private_line_is_shown_around_a_result_or_mends_a_slip(monkeypatch, request, notes):
    monkeypatch.setenv("TENU_PRIVATE", "Health")
    ws = request.getfixturevalue("ws")
    notes["Profile.md"] = "Mondays:\n- swim\n- protected: secret 10:00-11:00\n- shop"
    notes["A.md"], notes["Health/Secrets.md"] = "open\n# Health\n#secret\n\nsecret", "secret"
    read_changes(ws)
    assert [hit.text for hit in search(ws.shared, "swim").hits] == ["Mondays:\n- swim\n- shop"]
    assert search(ws.shared, "secret").hits == search(ws.shared, "secert").hits == []
    assert search(ws.shared, "mondyas").hits
    assert search_titles(ws.shared, "secret") == []
    stems = with_search(ws.shared, lambda db: db.execute("SELECT term FROM stems").fetchall())
    assert ("swim",) in stems
    assert ("secret",) not in stems


def test_the_chat_quotes_what_fits_and_says_when_nothing_does(ws, notes):
    notes["Flat.md"] = (
        "## Wifi\n- **network**:: Box-7\n- password: tortue\n\n## Door\nThe code is 12"
    )
    notes["Papers.md"] = "My passport expires in March 2028.\n\nWe decided to paint the hall."
    notes["Tasks.md"] = "- [ ] Passport photos\n"

    def say(question):
        return chat(ws, question).text.split("\n")[:-1]

    assert say("What is the wifi password?") == ["[1] “Wifi › network: Box-7; password: tortue”"]
    assert say("What is the code of the cellar?")[0].startswith("Nothing in your notes fits")
    assert say("What is the capital of Peru?") == ["I found nothing on this in your notes."]
    # The grammar reads these as questions about tasks and events.
    assert "March 2028" in chat(ws, "When does my passport expire?").text.split("\n")[0]
    assert "paint the hall" in chat(ws, "What did we decide about the hall?").text
    assert "2028" not in chat(ws, "What are my passport tasks?").text
