"""A folder of Aapastech Session Backlog, with the faults that real ones have."""

import json

import pytest

THEN = "2026-09-01T10:00:00Z"


def task(number, **fields):
    return json.dumps(
        {"id": f"T-{number:04}", "title": f"Tâche {number}", "created_at": THEN, **fields},
        ensure_ascii=False,
    )


@pytest.fixture
def old(tmp_path):
    log = [{"at": THEN, "session": "s1", "msg": "Began"}]
    files = {
        "config.json": '\ufeff{"owner": "Sam", "areas": ["Work"], "stale_hours": 2, "theme": 1}',
        "sessions/s1.json": '{"id": "s1", "label": "Old work", "surface": "code"}',
        "bl.py": "print('the old tool')",
        "tasks/T-0001.json": "\ufeff" + task(1, log=log, outputs=["a.pdf"], colour="red"),
        "tasks/T-0002.json": task(2, status="ready", claimed_by="s1", priority="high", area="Odd"),
        "tasks/T-0003.json": task(3, status="dropped", claimed_by="s1", completed_at=None),
        "tasks/T-0005.json": task(5, parent="T-0006"),
        "tasks/T-0006.json": task(6, parent="T-0005", depends_on=["T-0404"]),
        "tasks/T-0007.json": task(
            7, status="in_progress", claimed_by="s1", claimed_at="2026-10-09T11:00:00Z"
        ),
        "tasks/T-0008.json": '{"title": "cut sho',
        "tasks/T-0009.json": "",
        "tasks/T-0001.json.lock": "123",
        "tasks/.T-0002.json.tmp": "{",
    }
    folder = tmp_path / "user/Documents/Aapastech-Backlog"
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def json_files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json*")}


def test_other_commands_say_to_run_init(bl, old):
    assert bl.folder == old
    for command in (["list"], ["add", "--session", "a", "--title", "A"], ["list"], ["export"]):
        assert "Run `bl init`" in bl.refusal(*command)


def test_init_converts_keeps_the_files_and_names_the_unreadable(bl, old):
    before = json_files(old)
    result = bl("init")
    assert (result["owner"], result["converted"]) == ("Sam", 6)
    assert [line.split(":")[0] for line in result["unread"]] == ["Could not read tasks/T-0008.json"]
    assert json_files(old) == before
    assert (old / "bl.py.old").read_text() == "print('the old tool')"

    assert (bl.log(1), bl("show", 1)["outputs"]) == (["Began"], ["a.pdf"])
    assert bl("show", 2).items() >= {"claimed_by": None, "priority": "P2", "area": "Odd"}.items()
    assert bl.log(2) == ['Converted: its priority was "high"']
    assert bl("show", 3)["completed_at"] == THEN
    assert [bl("show", n)["parent"] for n in (5, 6)] == [None, "T-0005"]
    assert bl("claim", 6, "--session", "a")["depends_on"] == ["T-0404"]
    assert "s1 (Old work)" in bl.refusal("claim", 7, "--session", "a")
    assert bl.add("New") == "T-0010"
    bl.set(now="2026-10-09T09:01")
    assert bl("claim", 7, "--session", "a")["claimed_by"] == "a"


def test_a_second_init_takes_a_mended_file_and_undoes_nothing(bl, old):
    bl("init", "--owner", "Alex")
    bl("done", 1, "--session", "a")
    (old / "tasks/T-0008.json").write_text(task(8))
    assert bl("init").items() >= {"owner": "Alex", "converted": 1, "unread": []}.items()
    assert bl("show", 1)["status"] == "done"


def test_an_export_converts_back_to_the_same_backlog(bl, old, tmp_path, monkeypatch):
    bl("init")
    bl("schedule", bl.add("Later", "--parent", 1, session="../x"), "--session", "a", "--in", "1d")
    bl("order", 2, 1)
    before = bl("list", "--all")
    bl("export", copy := tmp_path / "copy")
    assert json.loads((copy / "tasks/T-0001.json").read_text())["colour"] == "red"
    assert json.loads((copy / "config.json").read_text())["theme"] == 1
    assert len(list((copy / "sessions").iterdir())) == 3
    monkeypatch.setenv("BACKLOG_DIR", str(copy))
    assert bl("init")["unread"] == []
    assert bl("list", "--all") == before


def test_an_export_in_place_keeps_the_originals(bl, old):
    original = (old / "tasks/T-0002.json").read_bytes()
    for command in ("init", "export", "export"):
        bl(command)
    assert json.loads((old / "tasks/T-0002.json").read_text())["priority"] == "P2"
    assert (old / "originals/tasks/T-0002.json").read_bytes() == original
