"""A change names what its caller saw: other fields merge, and the same field is a conflict."""

import pytest

from tenu.api.app import create_api

MEMORY = "99_Assistant/Memory.md"


def patch(api, id, **body):
    return api.patch(f"/api/tasks/{id}", json=body)


def test_a_reworded_title_is_a_conflict_that_gives_both_texts(api, tenu, notes):
    notes["A.md"] = line = "- [ ] Theirs <!-- t-abcd1234 -->\n"
    tenu("tasks")
    refused = patch(api, "abcd1234", title="Mine", seen={"title": "Old"})
    assert (refused.status_code, notes["A.md"]) == (409, line)
    assert "now “Theirs”, and yours is “Mine”" in refused.json()["error"]["message"]
    assert patch(api, "abcd1234", due="2026-10-12", seen={"due": None}).status_code == 200
    assert tenu.task("Theirs")["due"] == "2026-10-12"


def test_a_task_is_followed_through_edits_of_its_other_fields(api, tenu, notes):
    notes["A.md"] = "- [ ] Rent\n"
    id = tenu.id("Rent")
    for text in ("- [ ] Rent ⏫\n", "", "- [ ] New\n- [ ] Rent ⏫ 📅 2026-10-12\n"):
        notes["A.md"] = text
        tenu("tasks")
    assert patch(api, id, title="Pay rent").status_code == 409
    assert patch(api, id, title="Pay rent", seen={"title": "Rent"}).status_code == 200
    assert notes["A.md"] == "- [ ] New\n- [ ] Pay rent ⏫ 📅 2026-10-12\n"


@pytest.mark.parametrize(
    ("now", "guess"),
    [("- [ ] Rent 📅 2026-11-01\n", None), ("- [ ] Tax\n- [ ] Rent 📅 2026-11-01\n", "Tax")],
)
def test_nothing_is_written_to_a_neighbour_or_on_a_guess(api, tenu, notes, now, guess):
    notes["A.md"] = "- [ ] Rent 📅 2026-10-01\n- [ ] Rent 📅 2026-11-01\n"
    id = tenu("tasks")[0]["id"]
    notes["A.md"] = now
    tenu("tasks")
    assert patch(api, id, priority="high", seen={"priority": None}).status_code == 409
    assert notes["A.md"] == now
    assert api.get(f"/api/tasks/{id}?follow=true").json().get("title") == guess


def test_the_memory_note_merges_changes_to_different_lines(api, notes):
    def save(text):
        body = {"text": text, "version": "", "seen": "- a\n- b\n- c\n"}
        return api.put("/api/memory", json=body).status_code

    notes[MEMORY] = "- b\r\n- theirs\r\n"
    assert save("- a\n- b\n- mine\n") == 409
    assert save("- a\n- mine\n- b\n- c\n") == 200
    assert notes[MEMORY] == "- mine\r\n- b\r\n- theirs\r\n"


def test_an_event_that_changed_since_is_neither_overwritten_nor_deleted(api, tenu):
    id = tenu("event", "add", "Dentist", "--start", "11:00")["details"]["event_id"]
    route = f"/api/calendar/events/{id}"
    assert api.patch(route, json={"start": "12:00", "seen": {"start": "10:00"}}).status_code == 409
    assert api.delete(route, params={"seen_start": "10:00"}).status_code == 409
    assert api.patch(route, json={"title": "Vet", "seen": {"title": "Dentist"}}).status_code == 200
    event = api.get(route).json()
    assert (event["title"], event["start"][11:16]) == ("Vet", "11:00")


def test_an_answer_is_bound_to_its_question(api, bl):
    bl.add("Mailing", "--status", "waiting_user", "--next", "Send me a test email?")
    bl("update", 1, "--session", "a", "--next", "Email all 5000 customers?")
    for seen in ({}, {"question": "Send me a test email?"}):
        refused = api.post("/api/backlog/1/answer", json={"text": "Yes go", **seen})
        assert refused.status_code == 409
    assert "--question='Email all 5000 customers?'" in bl.refusal("answer", 1, "Yes go")
    bl("answer", 1, "No", "--question=Email all 5000 customers?")
    bl("update", 1, "--session", "a", "--status", "waiting_user", "--next", "Ten, then?")
    bl("update", 1, "--session", "a", "--log", "Still waiting")
    assert bl("answer", 1, "Yes")["next_action"] == "The owner answered: Yes (to: Ten, then?)"


def test_a_filter_is_followed_or_refused(api, tenu, notes):
    notes["A.md"] = "- [ ] now 📅 2026-10-09\n- [ ] past 📅 2026-10-01\n- [ ] undated\n"
    tenu("tasks")

    def titles(query):
        return [task["title"] for task in api.get(f"/api/tasks?{query}").json()]

    assert titles("filter=today") == ["now"]
    assert titles("filter=today&filter=overdue") == ["past", "now"]
    assert api.get("/api/tasks?filter=tody").status_code == 422


def test_every_route_refuses_a_parameter_that_it_does_not_take(api):
    for path, routes in create_api().openapi()["paths"].items():
        for method in routes:
            with api.stream(method, path.replace("{", "").replace("}", "") + "?filtre=1") as got:
                assert got.status_code == 422, (method, path)
                assert "“filtre”" in got.read().decode(), (method, path)
