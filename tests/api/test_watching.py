import json
import shutil
import signal

import httpx


def titles(api):
    return sorted(task["title"] for task in api.get("/api/tasks?limit=1000").json())


def test_edits_renames_and_deletions_show_by_themselves(api, notes, eventually):
    assert titles(api) == []
    notes["New/Deep/A.md"] = "- [ ] a\n"
    assert eventually(lambda: titles(api) == ["a"])
    (notes.root / "New").rename(notes.root / "Moved")
    assert eventually(
        lambda: [t["path"] for t in api.get("/api/tasks").json()] == ["Moved/Deep/A.md"]
    )
    for number in range(300):
        notes[f"Many/{number}.md"] = "- [ ] b\n"
    shutil.rmtree(notes.root / "Moved")
    assert eventually(lambda: titles(api) == ["b"] * 300)


def test_the_stream_tells_of_an_editors_change_and_of_the_clis(api, notes, tenu):
    titles(api)
    with api.stream("GET", "/api/events") as stream:
        data = (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))
        assert next(data) == {}
        notes["A.md"] = "- [ ] a\n"
        assert any("notes" in each["changed"] for each in data)
        tenu("capture", "A thought")
        assert any("state" in each["changed"] for each in data)


def test_a_tick_in_the_plans_note_is_followed(api, notes, eventually):
    notes["A.md"], note = "- [ ] a 📅 2026-10-09\n", "99_Assistant/Plans/2026-10-09.md"
    api.post("/api/plans/2026-10-09/propose")
    notes[note] = notes[note].replace("- [ ]", "- [x]")
    assert eventually(lambda: notes["A.md"].startswith("- [x]"))


def test_a_vault_that_goes_away_is_an_error_and_is_followed_again_after(
    api, notes, tmp_path, eventually
):
    notes["A.md"] = "- [ ] a\n"
    assert eventually(lambda: titles(api))
    notes.root.rename(tmp_path / "away")
    assert api.get("/api/tasks").status_code == 503
    (tmp_path / "away").rename(notes.root)
    notes["B.md"] = "- [ ] b\n"
    assert eventually(lambda: titles(api) == ["a", "b"])


def test_the_command_prints_a_link_that_signs_in_and_stops_cleanly(tenu):
    with tenu.spawn("serve", "--port", "0", "--json") as process:
        try:
            link = json.loads(process.stdout.readline())["link"]
            with httpx.Client(trust_env=False, follow_redirects=True, timeout=30) as browser:
                home = browser.get(link)
                assert "<title>Tenu</title>" in home.text
                assert browser.get(home.url.join("/api/today")).json()["date"] == "2026-10-09"
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == ("", 0)


def test_it_starts_with_no_link_and_no_home_yet(tenu):
    with tenu.spawn("serve", "--port", "0", "--no-link", "--json") as process:
        try:
            url = json.loads(process.stdout.readline())["url"]
            assert httpx.get(f"{url}/api/health", trust_env=False, timeout=30).is_success
        finally:
            process.kill()
