import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from platformdirs import user_config_path, user_data_path

from tenu.core import state
from tenu.core.copies import DAILY_COPIES
from tenu.core.home import find_home, user_config
from tenu.core.migrations import MIGRATIONS


@pytest.fixture
def default_home(monkeypatch):
    monkeypatch.delenv("TENU_HOME")


@pytest.mark.usefixtures("default_home")
def test_each_vault_has_a_private_home_outside_it(tenu, notes, tmp_path):
    tenu("add", "Pain")
    home = Path(tenu("config")["home"])
    assert home.stat().st_mode & 0o777 == 0o700
    assert list(notes.snapshot()) == ["99_Assistant/Tasks.md"]
    (tmp_path / "other").mkdir()
    assert tenu("log", "--vault", tmp_path / "other") == []


@pytest.mark.usefixtures("default_home")
def test_a_moved_vault_is_offered_its_former_home(tenu, notes, tmp_path):
    tenu("add", "Pain")
    tenu.set(vault=notes.root.rename(tmp_path / "moved"))
    assert f'tenu adopt "{notes.root}"' in tenu.run("tasks").err
    assert Path(tenu("adopt", notes.root)["set_aside"]).is_dir()
    tenu("undo")
    assert tenu("tasks") == []


def test_a_chosen_home_follows_its_vault_but_is_never_shared(tenu, notes, tmp_path):
    tenu("add", "Pain")
    (tmp_path / "other").mkdir()
    assert tenu("log", "--vault", tmp_path / "other") == []
    tenu.set(vault=notes.root.rename(tmp_path / "moved"))
    assert len(tenu("log")) == 1


def test_a_home_inside_the_vault_is_refused(tenu, notes):
    assert "inside the vault" in tenu.run("tasks", "--home", notes.root / "home").err
    assert notes.snapshot() == {}


def test_the_state_is_copied_each_day_and_old_copies_go(tmp_path):
    for day in range(1, 20):
        state.open_state(tmp_path, date(2026, 10, day)).close()
    assert len(list((tmp_path / "copies").glob("state-*.sqlite3"))) == DAILY_COPIES
    assert (tmp_path / "copies/state-2026-10-19.sqlite3").exists()


def test_the_state_is_copied_before_a_migration(tenu, tmp_path, monkeypatch):
    tenu("add", "Pain")
    monkeypatch.setattr(state, "MIGRATIONS", (*MIGRATIONS, "CREATE TABLE later (id)"))
    assert len(tenu("log")) == 1
    copy = tmp_path / f"home/copies/before-version-{len(MIGRATIONS) + 1}.sqlite3"
    with closing(sqlite3.connect(copy)) as db:
        assert db.execute("SELECT count(*) FROM receipts").fetchone() == (1,)
    monkeypatch.setattr(state, "MIGRATIONS", MIGRATIONS)
    assert "newer Tenu" in tenu.run("log").err


def test_tenus_folder_is_found_in_another_letter_case(tenu, notes):
    notes["99_assistant/profile.md"] = "## Time\n\n- Capacity: 3h\n"
    assert tenu("plan")["capacity_min"] == 180
    assert [path.name for path in notes.root.iterdir()] == ["99_assistant"]


@pytest.mark.parametrize("home", ["/home/alex", ""])
@pytest.mark.parametrize("stated", ["/elsewhere", "", " ", "relative"])
def test_the_user_s_folders_are_those_of_the_platform(monkeypatch, home, stated):
    monkeypatch.setenv("HOME", home)
    monkeypatch.setenv("XDG_CONFIG_HOME", stated)
    monkeypatch.setenv("XDG_DATA_HOME", stated)
    assert user_config().parent == user_config_path("tenu", appauthor=False)
    assert find_home(Path("/notes"), None).parents[1] == user_data_path("tenu", appauthor=False)
