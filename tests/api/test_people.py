"""A request can name the person that it is meant for."""

import pytest


@pytest.fixture
def add_user(tenu, tmp_path):
    def add_user(name, folder):
        (tmp_path / folder).mkdir(exist_ok=True)
        token = tenu("user", "add", name, "--vault", tmp_path / folder)["token"]
        return {"Authorization": f"Bearer {token}"}

    return add_user


def test_a_request_for_someone_else_is_refused(api, add_user, tenu):
    sam = api.get("/api/workspace", headers=add_user("sam", "sam")).json()["person"]
    for refused in (
        api.post("/api/inbox", json={"text": "Mine"}, headers={"Tenu-Person": sam}),
        api.get("/api/events", params={"person": sam}),
    ):
        assert (refused.status_code, refused.json()["error"]["code"]) == (
            401,
            "server.other_person",
        )
    assert tenu("inbox") == []


def test_a_name_is_the_same_person_only_with_the_same_vault(api, add_user, tenu):
    seen = []
    for folder in ("first", "first", "second"):
        seen.append(api.get("/api/workspace", headers=add_user("sam", folder)).json())
        tenu("user", "remove", "sam")
    assert seen[0]["person"] == seen[1]["person"] != seen[2]["person"]
    assert [each["name_reused"] for each in seen] == [False, False, True]


def test_a_link_says_whom_it_signs_in(tenu, add_user):
    assert "signs in as" not in tenu.run("open").out
    add_user("sam", "sam")
    assert "It signs in as the owner" in tenu.run("open").out
    assert "It signs in as sam" in tenu.run("open", "--user", "sam").out
    assert tenu.run("open", "--user", "kim").code == 1


def test_a_removed_user_is_no_longer_watched(tenu, add_user, tmp_path, eventually):
    from tenu.api.users import Users

    add_user("sam", "sam")
    users = Users({})
    watcher = users.watcher("sam")
    watcher.ready.wait()
    tenu("user", "remove", "sam")
    (tmp_path / "sam/A.md").write_text("- [ ] Anything\n")
    has_stopped = eventually(watcher.stopped.is_set)
    watcher.stop()
    assert has_stopped
