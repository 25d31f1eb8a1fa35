import os
from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenu.search.queries import search


@pytest.fixture
def find(tenu):
    return lambda query: [f"{hit['path']}:{hit['line']}" for hit in tenu("search", query)]


def test_a_result_has_its_path_line_and_heading(tenu, notes):
    notes["Home/Car.md"] = "\ufeff# Car\r\n\r\n## Papers\r\n\r\nThe insurance is\r\nwith Maif.\r\n"
    result = tenu.run("search", "maif", "--json")
    (hit,) = tenu("search", "maif")
    expected = {"path": "Home/Car.md", "line": 5, "heading": "Papers"}
    assert hit.items() >= {**expected, "text": "The insurance is\nwith Maif."}.items()
    assert "by words only" in result.err


@pytest.mark.parametrize(
    ("written", "query"),
    [
        ("The invoices were being renewed", "renewing an invoice"),
        ("Les factures sont réglées", "regler"),
        ("Nous avons deménagé les chevaux", "CHEVAL"),
        ("Le cœur de l’été", "coeur"),
        ("Re\u0301union a\u0300 Lyon", "réunions"),
        ("My son plays", "where is the son"),
        ("To be or not to be", "to be"),
        ("snake_case and C-3PO", "3po OR unknown"),
    ],
)
def test_words_match_across_forms_case_and_accents(find, notes, written, query):
    notes["A.md"], notes["B.md"] = written, "Something else"
    assert find(query) == ["A.md:1"]


def test_small_words_find_nothing_beside_others(find, notes):
    notes["A.md"] = "This is the one where it was"
    assert find("where is the garden") == []


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*"\"*():^-+{}'\0é́_²", " NEAR", " OR ", "a", "body"])) | st.text())
def test_no_query_is_a_syntax_error(ws, notes, parts):
    notes["A.md"] = "a body"
    assert {hit.path for hit in search(ws, "".join(parts)).hits} <= {"A.md"}


def test_a_question_also_finds_the_passage_beside_its_words(find, notes):
    notes["A.md"] = "Which plumber fixed the boiler?\n\nMartin, on Oak Street.\n"
    assert find("which plumber fixed the boiler") == ["A.md:3", "A.md:1"]
    assert find("plumber") == ["A.md:1"]


def test_search_follows_edits_renames_and_deletions(find, notes):
    notes["A.md"] = "walrus"
    assert find("walrus") == ["A.md:1"]
    notes["A.md"] = "\nnarwal"
    assert (find("walrus"), find("narwal")) == ([], ["A.md:2"])
    os.rename(notes.root / "A.md", notes.root / "Sea.md")
    assert find("narwal") == find("sea") == ["Sea.md:2"]
    (notes.root / "Sea.md").rename(notes.root / "Sea.txt")
    assert find("narwal") == []


@pytest.mark.parametrize("damage", [None, b"not a database" * 99])
def test_the_indexes_can_be_lost(tenu, notes, model, tmp_path, damage):
    notes["A.md"] = "walrus"
    tenu("remember", "I like the walrus")
    before = tenu("search", "walrus")
    for path in [*(tmp_path / "home").glob("[is][ne][da]*.sqlite3*")]:
        path.write_bytes(damage) if damage else path.unlink()
    assert tenu("search", "walrus") == before != []


def test_meaning_finds_what_shares_no_word(find, notes, model):
    notes["A.md"], notes["B.md"] = "voiture", "jardin"
    assert find("automobile") == ["A.md:1"]


def test_vectors_are_made_for_changed_passages_and_again_for_another_model(tenu, notes, model):
    def made():
        model.asked.clear()
        tenu("reindex")
        return sorted(text.split()[-1] for text in model.embedded)

    notes["A.md"] = "one\n\ntwo\n"
    assert made() == ["one", "two"]
    notes["A.md"] = "zero\n\none\n\ntwo\n"
    assert made() == ["zero"]
    os.rename(notes.root / "A.md", notes.root / "B.md")
    assert made() == []
    tenu.set(embed_model="other")
    assert made() == ["one", "two", "zero"]
    model.dimensions = 32
    assert tenu("search", "two")[0]["line"] == 5
    assert made() == ["one", "two", "zero"]


@pytest.mark.parametrize(("fault", "said"), [((200, b"{"), "not be read"), (None, "not answer")])
def test_with_a_broken_server_search_goes_on_by_words_and_says_so(tenu, notes, model, fault, said):
    notes["A.md"] = "voiture"
    model.faults = [fault] * 9
    if not fault:
        model.__exit__()
    result = tenu.run("search", "voiture")
    assert (result.code, "A.md:1" in result.out) == (0, True)
    assert "by words only" in result.err
    assert said in result.err


def test_a_model_elsewhere_is_given_no_private_passage(tenu, find, notes, model):
    notes["A.md"], notes["Journal/B.md"] = "open\n# Health\nsecret", "secret"
    tenu.set(private="Journal, Health", llm_remote="true")
    tenu("reindex")
    assert [text.split()[-1] for text in model.embedded] == ["open"]
    assert len(find("secret")) >= 2


def test_the_server_indexes_by_itself_and_tells_how_far_it_is(serve, notes, model, eventually):
    api = serve()
    notes["A.md"] = "voiture"
    done = {"passages": 1, "notes_to_read": 0, "vectors_to_make": 0}
    assert eventually(lambda: api.get("/api/model").json()["search"] == done)
    found = api.get("/api/search", params={"q": "automobile", "limit": 3})
    assert (found.json()[0]["text"], found.headers.get("X-Notice")) == ("voiture", None)
    model.faults = [(400, "désolé".encode())]
    assert "désolé" in unquote(api.get("/api/search?q=voiture").headers["X-Notice"])


def test_only_indexed_notes_are_shown(api, notes, tenu):
    notes["A.md"], notes[".obsidian/B.md"] = "a\nb", "c"
    tenu("tasks")
    codes = [
        api.get("/api/note", params={"path": p}).status_code for p in (".obsidian/B.md", "../x")
    ]
    assert (codes, api.get("/api/note?path=A.md").json()["lines"]) == ([404, 404], ["a", "b"])


def test_a_real_model_finds_a_paraphrase(find, notes, ollama):
    notes["A.md"] = "The physician wants to see me again in March.\n"
    notes["B.md"] = "Tomatoes need a lot of water.\n"
    assert find("next doctor appointment") == ["A.md:1"]
