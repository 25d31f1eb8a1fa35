from datetime import date, timedelta

import pytest

from tenu.assistant.context import compile_context, source_of
from tenu.backlog.tokens import estimate_tokens
from tenu.memory.weights import CAP, FLOOR, freshness, learn
from tenu.search.queries import search
from tenu.workspace import Workspace, resolve_settings

NOTE = "99_Assistant/Memory.md"


def texts(tenu):
    return [fact["text"] for fact in tenu("memory")]


def test_a_fact_is_written_in_its_section_with_its_date_and_source(tenu, notes):
    notes[NOTE] = "Mine, before all.\r\n\r\n## Préférences\r\n\r\n- Thé\r\n\r\n### Old\r\n- x\r\n"
    tenu("remember", "I prefer trains")
    tenu("remember", "The gate code is 4412", "--source", "Marc")
    assert notes[NOTE].split("\r\n") == [
        *("Mine, before all.", "", "## Préférences", "", "- Thé"),
        *("- I prefer trains [date:: 2026-10-09] [source:: you]", "", "### Old", "- x", ""),
        *("## Knowledge", "", "- The gate code is 4412 [date:: 2026-10-09] [source:: Marc]", ""),
    ]
    assert not tenu("remember", "i prefer trains.")["changed"]


@pytest.mark.parametrize(
    "text", ["[ ] not a task", "# a [date:: 1999-01-01] <!-- b", "> quoted", "C:\\x 📅 2026-10-10"]
)
def test_a_fact_stays_text(tenu, text):
    tenu("remember", text)
    (fact,) = tenu("memory")
    assert (fact["text"], fact["date"], tenu("tasks")) == (text, "2026-10-09", [])


def test_forgetting_leaves_nothing_in_the_note_or_the_indexes(tenu, notes, model, tmp_path):
    for text in ("The safe opens with zanzibar", "The safe is green"):
        tenu("remember", text, "--keep-both")
    assert tenu("search", "zanzibar")
    assert tenu.run("forget", "safe").code == 3
    tenu("forget", "zanzibar")
    assert texts(tenu) == ["The safe is green"]
    kept = [*(tmp_path / "home").glob("search.*"), *(tmp_path / "home").glob("index.*")]
    assert [path.name for path in kept if b"zanzibar" in path.read_bytes()] == []
    tenu("undo")
    assert tenu("search", "zanzibar")[0]["kind"] == "memory"


@pytest.mark.parametrize(
    ("old", "new", "conflict"),
    [
        ("I live in Lyon", "I live in Paris", True),
        ("J'habite à Lyon", "I moved to Montréal", True),
        ("My dentist is Dr Roy", "My dentist is Dr Chen", True),
        ("Mon médecin est le Dr Roy", "Mon médecin est Anne Petit", True),
        ("I drink coffee", "I don't drink coffee", True),
        ("J'aime le café", "Je n'aime pas le café", True),
        ("I like jazz", "I hate jazz", True),
        ("I prefer tea to coffee", "I prefer coffee to tea", True),
        ("I prefer meetings in the morning", "I prefer meetings in the afternoon", True),
        ("Piano lesson on Tuesday at 17:00", "Piano lesson on Thursday at 17:00", True),
        ("I live in Lyon", "I live in Lyon, near the river", False),
        ("I live in Lyon", "My sister lives in Paris", False),
        ("I like jazz", "I like opera", False),
        ("I like jazz", "I don't like opera", False),
        ("My dentist is Dr Roy", "My doctor is Dr Chen", False),
    ],
)
def test_a_conflict_becomes_a_card_that_shows_both(tenu, old, new, conflict):
    tenu("remember", old)
    tenu("remember", new)
    cards = tenu("approvals")
    assert sorted(texts(tenu)) == ([old] if conflict else sorted([old, new]))
    assert len(cards) == conflict
    for card in cards:
        assert (card["type"], old in card["summary"], new in card["summary"]) == (
            "contradiction",
            1,
            1,
        )
        tenu("approve", card["id"])
        assert texts(tenu) == [new]


def test_a_fact_that_triage_finds_waits_even_under_a_delegation(tenu):
    tenu("delegate", "note")
    tenu("capture", "Je suis allergique aux noix. Retiens que le code du portail est 4412.")
    cards = tenu("triage")
    assert ([card["type"] for card in cards], texts(tenu)) == (["fact", "fact"], [])
    tenu("approve", *(card["id"] for card in cards))
    assert [(fact["section"], fact["text"]) for fact in tenu("memory")] == [
        ("identity", "Je suis allergique aux noix"),
        ("knowledge", "Le code du portail est 4412"),
    ]


def test_section_and_age_order_facts_that_match_alike(tenu, notes):
    notes[NOTE] = (
        "## History\n- kayak one [date:: 2026-10-09]\n"
        "## Knowledge\n- kayak two [date:: 2016-01-01]\n"
        "- kayak three [date:: 2026-10-01]\n## Identity\n- kayak four [date:: 2026-10-01]\n"
        "## Decisions\n- red roof rack for Nantes [date:: 2010-01-01]\n"
    )
    found = [hit["text"].split()[1] for hit in tenu("search", "kayak")]
    assert found[:2] == ["four", "three"]
    assert tenu("search", "roof rack for the kayak")[0]["line"] == 9
    tenu.set(memory_weights="history=3")
    assert tenu("search", "kayak")[0]["text"] == "kayak one"


def test_freshness_halves_in_30_days_above_its_floor():
    today = date(2026, 10, 9)
    above = [freshness(today - timedelta(n), today) - FLOOR for n in (0, 30, 60, 9000)]
    assert above == pytest.approx([0.3, 0.15, 0.075, 0])


def test_weights_are_pulled_back_and_capped():
    assert learn(["history", "identity"])["history"] == pytest.approx(0.8 - 0.05 * 0.1)
    assert learn(["identity"] * 500)["identity"] == CAP


def test_weights_learn_by_profile_for_90_days_and_can_be_reset(tenu, api):
    def history():
        return [round(each["history"], 3) for each in tenu("memory", "weights").values()]

    fact = tenu("remember", "We met in Lyon", "--section", "history")["details"]["fact"]
    for profile in ("search", "chat", "chat"):
        api.post("/api/search/used", json={"path": NOTE, "line": fact["line"], "profile": profile})
    assert history() == [0.8, 0.895, 0.985]
    tenu("memory", "weights", "--reset")
    assert history() == [0.7] * 3
    tenu("undo")
    tenu.set(now="2027-01-06T08:00")
    assert history() == [0.8, 0.895, 0.985]
    tenu.set(now="2027-01-08T08:00")
    assert history() == [0.7] * 3


def test_gaps_are_answered_where_tenu_reads_them_or_declined_for_good(tenu, monkeypatch):
    monkeypatch.delenv("TENU_TZ")
    gaps = tenu("memory", "gaps")
    assert (gaps["completeness"], gaps["blocking"]) == (0, ["name", "time_zone", "hours"])
    assert [gap["blocking"] for gap in gaps["questions"]] == [True] * 3 + [False] * 2
    assert tenu.run("memory", "answer", "time_zone", "Lyon").code == 1
    for id, text in (("name", "Sam"), ("time_zone", "Europe/Paris"), ("hours", "10h-16h")):
        tenu("memory", "answer", id, text)
    tenu("memory", "decline", "role")
    gaps = tenu("memory", "gaps")
    assert (gaps["completeness"], gaps["blocking"], gaps["enriching"][0]) == (60, [], "role")
    assert [gap["id"] for gap in gaps["questions"]] == gaps["enriching"][1:]
    for id in gaps["enriching"]:
        tenu("memory", "answer", id, "Something")
    assert (tenu("memory", "gaps")["completeness"], tenu("config")["names"]) == (100, ["Sam"])


def test_saving_changes_only_the_lines_that_differ_and_never_a_newer_note(api, notes):
    notes[NOTE] = "\ufeffBefore\r\n## Identity\n- a\r\n- b\r\n"
    opened = api.get("/api/memory").json()
    body = {"text": opened["text"].replace("- a", "- c"), "version": opened["version"]}
    assert [api.put("/api/memory", json=body).status_code for _ in range(2)] == [200, 409]
    assert notes[NOTE] == "\ufeffBefore\r\n## Identity\n- c\r\n- b\r\n"


@pytest.mark.parametrize("remote", ["true", "false"])
def test_a_context_keeps_its_budget_its_sources_and_what_is_private(tenu, notes, remote):
    notes["A.md"] = "- [ ] Secret kayak [due:: 2026-10-09]\n"
    notes["B.md"] = "The kayak is in the garage, behind the bicycles.\n\n" * 80
    tenu("memory", "answer", "hours", "9h-17h")
    tenu("remember", "My name is Sam")
    tenu("plan")
    with Workspace(resolve_settings({"private": "A", "llm_remote": remote})) as ws:
        ws.index.refresh()
        found = [*map(source_of, search(ws.for_model, "kayak", 50).hits)]
        text, sources = compile_context(ws, found, 600)
    assert 500 < estimate_tokens(text) <= 600
    assert {source.kind for source in sources} == {"note", "memory", "profile", "plan"}
    assert all(f"{source.path}:{source.line}) " in text for source in sources)
    assert ("Secret" in text) == (remote == "false")


def test_the_fields_of_a_fact_are_read_in_any_case(tenu, notes):
    notes["99_Assistant/Memory.md"] = "## Identity\n\n- Zoé [Date:: 2026-09-01] [SOURCE::\tyou]\n"
    (fact,) = tenu("memory")
    assert (fact["text"], fact["date"], fact["source"]) == ("Zoé", "2026-09-01", "you")
