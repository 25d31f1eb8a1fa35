"""Once a fact is forgotten, the word "peanuts" is nowhere."""

import json

import pytest

FACT = "I am allergic to peanuts"


def everything_shown(tenu, notes):
    commands = [["today"], ["log"], ["briefing"], ["conversations"], ["memory"], ["export"]]
    commands += [["approvals"], ["inbox", "--all"], ["search", "allergic food"]]
    commands += [["conversations", each["id"]] for each in tenu("conversations")]
    return json.dumps([tenu(*command) for command in commands]) + str(notes.snapshot())


def say_it_in_chat(tenu):
    id = tenu("chat", f"Remember that {FACT}")["conversation_id"]
    tenu("chat", "What am I allergic to?", "--conversation", id)


def say_it_in_passing(tenu):
    tenu("chat", "Well, I'm so allergic to peanuts, it is no fun. The garden needs water.")
    tenu("remember", FACT)


def have_an_agent_say_it(tenu):
    tenu("capture", f"{FACT}. The door code is 4821.")
    tenu("remember", FACT, "--source", "agent")


def forget_in_chat(tenu):
    reply = tenu("chat", "forget about peanuts")
    tenu("chat", "yes", "--conversation", reply["conversation_id"])


@pytest.mark.parametrize("say", [say_it_in_chat, say_it_in_passing, have_an_agent_say_it])
@pytest.mark.parametrize("forget", [lambda tenu: tenu("forget", "peanuts"), forget_in_chat])
def test_no_surface_shows_a_forgotten_fact_and_undo_brings_it_back(tenu, notes, say, forget):
    say(tenu)
    tenu("remember", "I like jazz")
    tenu("schedule", "run", "briefing")
    said = [tenu("conversations", each["id"]) for each in tenu("conversations")]
    assert "peanuts" in notes["99_Assistant/Briefings/2026-10-09.md"]

    forget(tenu)
    shown = everything_shown(tenu, notes)
    assert "peanut" not in shown.lower()
    assert "jazz" in shown
    tenu("schedule", "run", "briefing")

    tenu("undo")
    assert FACT in [fact["text"] for fact in tenu("memory")]
    assert [tenu("conversations", each["conversation"]["id"]) for each in said] == said


def test_the_other_words_of_a_message_and_of_a_capture_stay(tenu):
    say_it_in_passing(tenu)
    tenu("capture", f"{FACT}. The door code is 4821.")
    assert FACT in tenu("forget", "peanuts")["summary"]
    assert tenu("inbox")[0]["text"] == "[…]. The door code is 4821."
    turns = tenu("conversations", tenu("conversations")[0]["id"])["turns"]
    assert turns[0]["text"] == "[…]. The garden needs water."


def test_a_sentence_that_states_a_part_of_the_fact_goes_too(tenu):
    tenu("remember", "Ma sœur Élodie habite à Besançon depuis 2019 et déteste le téléphone")
    tenu("chat", "Élodie, ma soeur, est à Besançon. Il pleut à Besançon.")
    tenu("forget", "elodie")
    assert tenu("conversations")[0]["title"] == "[…]. Il pleut à Besançon."


def test_a_code_goes_from_wherever_it_stands(tenu, notes):
    tenu("remember", "My wifi password is tangerine42")
    tenu("capture", "wifi password: tangerine42")
    tenu("chat", "tangerine42")
    tenu("forget", "wifi", "--erase")
    assert "tangerine" not in everything_shown(tenu, notes)


def test_work_that_mentions_the_fact_stays_whole_and_is_named(tenu):
    tenu("remember", "I am a strict vegetarian")
    work = "Tell the caterer I am a strict vegetarian and order 12 meals"
    item = tenu("capture", work)
    assert tenu("forget", "vegetarian")["summary"].endswith(f"in: {item['id']}.")
    assert tenu("inbox")[0]["text"] == work


def test_a_note_made_from_the_fact_is_named_and_its_receipt_is_blanked(tenu):
    tenu("remember", "My doctor is Dr Quillfeather")
    tenu("chat", "create a note titled My doctor is Dr Quillfeather")
    assert "Notes/My doctor is Dr Quillfeather.md" in tenu("forget", "doctor")["summary"]
    assert "Quillfeather" not in str([tenu("log"), tenu("today"), tenu("export")])


def test_a_fact_of_one_word_blanks_no_other_use_of_it(tenu):
    tenu("remember", "Végétarien")
    tenu("add", "Find a végétarien restaurant")
    tenu("forget", "vegetarien")
    assert [r["summary"].lower().count("végétarien") for r in tenu("log")] == [0, 1, 0]


def test_a_fact_that_was_replaced_is_no_longer_an_answer(tenu):
    tenu("chat", "Lovely weather here. I live in Lyon.")
    tenu("remember", "I live in Lyon")
    tenu("search", "live")
    tenu("approve", tenu("remember", "I live in Nantes")["id"])
    for answer in (tenu("search", "where do I live"), tenu("chat", "Where do I live?")):
        assert ("Nantes" in str(answer), "Lyon" in str(answer)) == (True, False)


def test_a_fact_deleted_in_the_apps_editor_is_no_longer_an_answer(tenu, api):
    tenu("chat", "Lovely weather here. I live in Lyon.")
    tenu("remember", "I live in Lyon")
    api.put("/api/memory", json={"text": "", "version": api.get("/api/memory").json()["version"]})
    assert tenu("search", "Lyon") == []


@pytest.mark.parametrize("forgotten_first", [False, True])
def test_erasing_leaves_no_byte_of_it_in_the_home(tenu, notes, tmp_path, forgotten_first):
    say_it_in_chat(tenu)
    tenu("remember", "I like jazz")
    tenu("schedule", "run", "briefing")
    tenu.set(now="2026-10-10T08:00")
    tenu("restore", tenu("backup", tmp_path / "saved.zip")["file"])
    tenu("search", "allergic")
    if forgotten_first:
        tenu("forget", "peanuts")

    assert not tenu("forget", "peanuts", "--erase")["undoable"]
    files = [file for folder in ("home", "vault") for file in (tmp_path / folder).rglob("*")]
    assert [f.name for f in files if f.is_file() and b"peanut" in f.read_bytes().lower()] == []
    assert "for good" in tenu.run("undo").err
    (tmp_path / "home/state.sqlite3").unlink()
    tenu("repair")
    assert "peanut" not in everything_shown(tenu, notes)
    assert [fact["text"] for fact in tenu("memory")] == ["I like jazz"]
