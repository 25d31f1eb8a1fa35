"""The day's copy of a large state, which a process of its own makes."""

import os
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tenu.core import daily_copy
from tenu.core.copies import copying


@pytest.fixture
def home(tenu, tmp_path, monkeypatch):
    """It is Saturday, and the state, last copied on Friday, counts as large."""
    tenu("add", "Pain")
    monkeypatch.setattr(daily_copy, "LARGEST_COPIED_AT_ONCE", 0)
    tenu.set(now="2026-10-10T08:00")
    return tmp_path / "home"


def copy_of(home):
    return home / "copies/state-2026-10-10.sqlite3"


def test_a_command_does_not_wait_for_the_copy_and_a_repair_loses_nothing(tenu, home, eventually):
    with copying(home):
        tenu("add", "Lait")
        assert not copy_of(home).exists()
    assert eventually(lambda: not (home / "copies/asked").exists())
    assert copy_of(home).exists()
    tenu("add", "Sel")
    log = tenu("log")
    (home / "state.sqlite3").write_bytes(b"ruined" * 1000)
    tenu("repair")
    assert tenu("log") == log


def test_if_the_process_dies_a_later_command_makes_the_copy(tenu, home, monkeypatch):
    real = subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda _, **options: real(["false"], **options))
    tenu("add", "Lait")
    (home / "copies/state-2026-10-09.partial").write_text("left by a kill")
    tenu("tasks")
    assert not copy_of(home).exists()
    os.utime(home / "copies/asked", (0, 0))
    tenu("tasks")
    assert copy_of(home).exists()
    assert not [*home.glob("copies/*.partial"), *home.glob("copies/asked")]


def test_where_no_process_can_be_started_the_command_makes_the_copy(tenu, home, monkeypatch):
    monkeypatch.setattr("sys.executable", str(home / "gone"))
    tenu("tasks")
    assert copy_of(home).exists()


def test_damage_is_not_copied_and_the_next_command_tells_of_it(tenu, home, eventually):
    with closing(sqlite3.connect(home / "state.sqlite3")) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'sync'").fetchone()
        (size,) = db.execute("PRAGMA page_size").fetchone()
    with (home / "state.sqlite3").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    with copying(home):
        tenu("add", "Lait")
    assert eventually((home / "state.suspect").exists)
    assert "tenu repair" in tenu.run("tasks").err
    assert not copy_of(home).exists()
    tenu("repair")
    assert len(tenu("log")) == 2
