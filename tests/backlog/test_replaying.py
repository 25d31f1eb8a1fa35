import json

import pytest

AT = "2026-10-09T10:00:00Z"


@pytest.fixture
def queue(tmp_path):
    def queue(*lines):
        with (tmp_path / "queue.jsonl").open("a", newline="\r\n") as file:
            for line in lines:
                entry = {"cmd": line[0], "args": line[1], "at": AT}
                print(line if isinstance(line, str) else json.dumps(entry), file=file)
        return "replay", tmp_path / "queue.jsonl"

    return queue


def test_a_queue_is_applied_in_order_and_once(bl, queue):
    note = ("update", ["--session", "a", "--log", "Again", "--", "--First"])
    replay = queue(
        ("add", {"session": "a", "title": "--First"}),
        note,
        note,
        ("backlog_add", {"session_id": "a", "tasks": [{"title": "The\tsecond "}]}),
    )
    assert bl(*replay) == {"applied": 4, "already": 0, "refused": []}
    queue(("done", {"session": "a", "id": "The\tsecond ", "outputs": ["x", "y"]}))
    assert bl(*replay) == {"applied": 1, "already": 4, "refused": []}
    assert bl(*replay)["applied"] == 0
    assert bl.log(1) == ["Created", "Again", "Again"]
    assert bl("show", 2).items() >= {"completed_at": AT, "outputs": ["x", "y"]}.items()


def test_replays_at_once_apply_each_line_once(bl, queue):
    replay = queue(*[("add", {"session": "a", "title": f"Job {n}"}) for n in range(30)])
    for process in [bl.spawn(*replay) for _ in range(4)]:
        process.communicate()
    assert bl.titles() == [f"Job {n}" for n in range(30)]


def test_a_bad_line_is_named_and_stops_no_other(bl, queue):
    replay = queue(
        '{"cmd": "add", "ar',
        ("done", {"session": "a", "id": 1}),
        ("setup", ["claude"]),
        ("add", {"session": "a", "title": "Kept"}),
    )
    for _ in range(2):
        said = bl.refusal(*replay)
        assert [f"Line {n} " in said for n in (1, 2, 3, 4)] == [True, True, True, False]
        assert bl.titles() == ["Kept"]


def test_a_queue_is_read_whatever_its_accents_spaces_and_the_case_of_its_keys(bl, tmp_path):
    lines = [
        {"cmd": "add", "args": {"title": "Écrire", "eta": "20\xa0min"}, "At": "2026-10-01T09:00Z"},
        {"Cmd": "done", "args": {"id": "E\u0301crire"}},
    ]
    (queue := tmp_path / "queue").write_text("\n".join(map(json.dumps, lines)))
    bl("replay", queue, "--session", "a")
    task = bl("show", "1")
    assert (task["status"], task["eta_minutes"]) == ("done", 20)
    assert task["created_at"] == "2026-10-01T09:00:00Z"
