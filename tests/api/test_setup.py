"""The routes that the app's frame and control centre stand on."""

import pytest

DAY = "/api/plans/2026-10-09"


def test_the_workspace_names_itself_while_its_vault_is_away(api, notes):
    known = api.get("/api/workspace").json()
    notes.root.rename(notes.root.with_name("away"))
    assert api.get("/api/workspace").json() == known
    assert (known["vault"], known["lang"], known["tz"]) == ("vault", "en", "America/Toronto")


def test_a_language_that_the_environment_fixes_is_not_pretended_changed(api):
    refused = api.put("/api/settings/lang", json={"lang": "fr"})
    assert refused.is_client_error
    assert "TENU_LANG" in refused.json()["error"]["message"]


def test_the_routine_is_read_back_and_a_bad_one_changes_nothing(api, notes):
    api.patch("/api/routine", json={"hours": "08:00-12:00", "capacity": "3h"}).raise_for_status()
    monday = api.get("/api/routine").json()["days"][0]
    assert (len(monday["hours"]), monday["capacity_min"]) == (1, 180)

    before = notes.snapshot()
    assert api.patch("/api/routine", json={"hours": "whenever"}).is_client_error
    assert notes.snapshot() == before


def test_index_health_counts_what_was_read_and_names_what_was_not(notes, serve):
    notes["A.md"] = "- [ ] One\n- [x] Two\n"
    notes["Latin.md"] = "- [ ] Été\n".encode("latin-1")
    health = serve().get("/api/index").json()
    assert (health["tasks"], health["problem_count"]) == (2, 1)
    assert "Latin.md" in health["problems"][0]["message"]


def test_a_ticked_block_is_no_longer_left_over(notes, serve):
    notes["A.md"] = "- [ ] One 📅 2026-10-09\n- [ ] Two 📅 2026-10-09\n"
    api = serve()
    api.post(f"{DAY}/propose")
    api.post(f"{DAY}/validate", json={}).raise_for_status()
    first, second = api.get(f"{DAY}/leftovers").json()["blocks"]

    api.post(f"{DAY}/tick", json={"task_id": first["task_id"], "start": first["start"][11:16]})
    left = api.get(f"{DAY}/leftovers").json()
    assert [block["title"] for block in left["blocks"]] == [second["title"]]
    assert f"- [x] {first['title']}" in notes["A.md"]


@pytest.mark.parametrize("path", ["/", "/tasks/projects"])
def test_the_app_is_open_to_all_under_a_strict_policy(api, path):
    page = api.get(path, headers={"Authorization": "", "Accept": "text/html"})
    policy = page.headers["Content-Security-Policy"]
    assert '<div id="app">' in page.text
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
