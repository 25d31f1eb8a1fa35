def test_an_answer_is_taken_once(api, bl):
    bl.add("Postage", "--status", "waiting_user")
    assert api.get("/api/today").json()["agents"]["count"] == 1
    tried = [(1, " "), (2, "Yes"), (1, "Yes"), (1, "No")]
    codes = [api.post(f"/api/backlog/{n}/answer", json={"text": t}).status_code for n, t in tried]
    assert codes == [422, 404, 200, 409]
    assert "Answer: Yes" in (bl.folder / "board.html").read_text()


def test_a_backlog_that_cannot_be_read_costs_today_only_its_section(tenu, bl):
    bl.folder.mkdir(parents=True)
    (bl.folder / "config.json").write_text("{}")
    today = tenu("today")
    assert (today["agents"], list(today["errors"])) == (None, ["agents"])
    assert "bl init" in today["errors"]["agents"]


def test_another_member_of_the_household_does_not_see_the_owners_backlog(api, tenu, bl, tmp_path):
    bl.add("The owner's")
    (tmp_path / "other").mkdir()
    token = tenu("user", "add", "kim", "--vault", tmp_path / "other")["token"]
    board = api.get("/api/backlog", headers={"Authorization": f"Bearer {token}"})
    assert (board.json()["total"], api.get("/api/backlog").json()["total"]) == (0, 1)
