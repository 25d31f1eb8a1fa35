import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenu.index import reading
from tenu.tasks.finding import open_tasks, select_bare_tasks
from tenu.workspace import Workspace, resolve_settings

PATHS = st.sampled_from(
    ["A.md", "B.md", "2026-10-09.md", "Projects/P/A.md", "A.sync-conflict-1.md"]
)
LINES = [b"- [ ] a", b"- [x] a", b"  - [ ] b [est:: ?]", b"```", b"- 9h Titre", b"\xe9", b"%%"]
CONTENT = st.lists(st.sampled_from(LINES), max_size=5).map(b"\n".join)


def dump(ws):
    notes = ws.index.rows("SELECT path, kind, name, project, properties FROM notes ORDER BY path")
    tables = ("tasks", "timed_lines", "problems")
    return notes, [ws.index.rows(f"SELECT * FROM {t} ORDER BY path, line") for t in tables]


@settings(max_examples=60)
@given(st.lists(st.tuples(PATHS, CONTENT | PATHS | st.none(), st.booleans()), max_size=12))
def test_a_rebuilt_index_equals_an_updated_one(steps):
    with tempfile.TemporaryDirectory() as folder:
        vault = Path(folder, "vault")
        (vault / "Projects/P").mkdir(parents=True)
        with Workspace(resolve_settings({"vault": str(vault), "home": f"{folder}/1"})) as updated:
            for path, change, by_path in steps:
                if isinstance(change, bytes):
                    (vault / path).write_bytes(change)
                elif change and (vault / path).exists():
                    (vault / path).replace(vault / change)
                else:
                    (vault / path).unlink(missing_ok=True)
                updated.index.refresh({path, str(change)} if by_path else None)
            with Workspace(resolve_settings({"vault": str(vault), "home": f"{folder}/2"})) as fresh:
                assert dump(updated) == dump(fresh)


def test_the_short_way_to_load_open_tasks_gives_the_same_tasks(ws, notes):
    notes["Projects/P.md"] = (
        '- [ ] "é\\" #a #b 📅 2026-10-12 ⏫ [est:: 5m] [ctx:: 12]\n- [ ] 007\n- [/] c\n- [x] d\n'
    )
    today = ws.clock.today()
    assert open_tasks(ws.index, today) == select_bare_tasks(
        ws.index, today, "line < 4 ORDER BY line"
    )


def test_only_changed_notes_are_read_again(tenu, notes, monkeypatch):
    notes["A.md"], notes["B.md"] = "- [ ] Pain\n", "- [ ] Lait\n"
    tenu("tasks")
    read, read_note = [], reading.read_note
    monkeypatch.setattr(reading, "read_note", lambda n, *a: read.append(n.path) or read_note(n, *a))
    notes["B.md"] = "- [x] Lait\n"
    assert [task["title"] for task in tenu("tasks")] == ["Pain"]
    assert read == ["B.md"]


def test_a_change_that_keeps_the_size_and_the_time_is_seen(tenu, notes):
    notes["A.md"] = "- [ ] Pain\n"
    os.utime(notes.root / "A.md", (1e9, 1e9))
    tenu("tasks")
    notes["A.md"] = "- [x] Pain\n"
    os.utime(notes.root / "A.md", (1e9, 1e9))
    assert tenu("tasks") == []


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


@pytest.mark.parametrize(
    "damage",
    [
        Path.unlink,
        lambda path: path.write_bytes(b"garbage" * 1000),
        lambda path: path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 60_000),
        lambda path: path.write_bytes(path.read_bytes()[:9000]),
        lambda path: run_sql(path, "DROP TABLE tasks"),
        lambda path: run_sql(path, "PRAGMA user_version = 1; DELETE FROM tasks"),
    ],
)
def test_a_missing_corrupt_or_foreign_index_is_rebuilt(tenu, notes, tmp_path, damage):
    notes["A.md"] = "- [ ] Pain\n"
    before = tenu("tasks")
    damage(tmp_path / "home/index.sqlite3")
    assert tenu("tasks") == before


def test_reindex_counts_what_it_read(tenu, notes):
    notes["A.md"] = "- [ ] Pain\n- [x] Lait\n"
    assert tenu("reindex") == {"notes": 1, "tasks": 2}


@pytest.mark.parametrize("mount_point_stays", [True, False])
def test_a_vault_that_is_not_mounted_empties_nothing(tenu, notes, tmp_path, mount_point_stays):
    notes["A.md"] = "- [ ] Pain\n"
    tenu("start", tenu.id("Pain"))
    shutil.move(notes.root, tmp_path / "disk")
    if mount_point_stays:
        notes.root.mkdir()
    for command in (["tasks"], ["plan"], ["add", "Lait"], ["reindex"], ["undo"]):
        result = tenu.run(*command)
        assert (result.code, "mounted" in result.err) == (1, True)
    assert (notes.root.exists(), notes.snapshot()) == (mount_point_stays, {})
    assert len(list((tmp_path / "home/backups").rglob("*.bak"))) == 1
    with closing(sqlite3.connect(tmp_path / "home/index.sqlite3")) as db:
        assert db.execute("SELECT title FROM tasks").fetchall() == [("Pain",)]


@pytest.mark.parametrize(
    "copy",
    [
        "A.sync-conflict-20261009-070000-ABCDEFG.md",
        "A (Conflicted Copy).md",
        "A (copie en conflit).md",
    ],
)
def test_a_conflict_copy_raises_an_alert_and_is_not_counted(tenu, notes, copy):
    notes["A.md"] = notes[copy] = "- [ ] Pain\n"
    before = notes.snapshot()
    assert len(tenu("tasks")) == 1
    assert f"{copy} is a sync conflict copy" in tenu.run("tasks").err
    assert notes.snapshot() == before


@pytest.mark.parametrize(
    ("options", "titles"),
    [
        ([], ["Late", "Now", "Soon", "Café crème", "Asked"]),
        (["--today"], ["Now"]),
        (["--overdue"], ["Late"]),
        (["--today", "--overdue"], ["Late", "Now"]),
        (["--upcoming"], ["Soon"]),
        (["--project", "site-web"], ["Soon"]),
        (["--context", "@TEL"], ["Late"]),
        (["--waiting"], ["Asked"]),
        (["CREME", "cafe"], ["Café crème"]),
        (["%"], []),
        (["--limit", "1"], ["Late"]),
    ],
)
def test_tasks_are_filtered_and_the_most_pressing_come_first(tenu, notes, options, titles):
    notes["A.md"] = (
        "- [ ] Café crème\n- [ ] Soon [project:: Site Web] 📅 2026-10-12\n- [ ] Now 📅 2026-10-09\n"
        "- [ ] Late [ctx:: tél] 📅 2026-10-01\n- [ ] Asked [waiting:: Marc]\n- [x] Over\n"
    )
    assert [task["title"] for task in tenu("tasks", *options)] == titles


def test_a_tag_filter_takes_nested_tags_and_not_longer_ones(tenu, notes):
    notes["A.md"] = "- [ ] a #Home\n- [ ] b #home/garden\n- [ ] c #homework\n"
    assert [task["line"] for task in tenu("tasks", "--tag", "#home")] == [1, 2]
