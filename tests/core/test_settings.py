import pytest


def test_a_flag_beats_the_environment_which_beats_the_file(tenu, monkeypatch):
    tenu("config", "set", "tz", "Asia/Tokyo")
    assert tenu("config", "--tz", "Europe/Paris")["tz"] == "Europe/Paris"
    assert tenu("config")["tz"] == "America/Toronto"
    monkeypatch.delenv("TENU_TZ")
    assert tenu("config")["tz"] == "Asia/Tokyo"


def test_the_vault_can_be_stored_once_for_all_commands(tenu, notes, monkeypatch):
    monkeypatch.delenv("TENU_VAULT")
    monkeypatch.delenv("TENU_HOME")
    notes["A.md"] = "- [ ] Pain\n"
    assert "tenu config set vault" in tenu.run("tasks").err
    tenu("config", "set", "vault", notes.root)
    assert tenu.task("Pain")["path"] == "A.md"


def test_setting_a_value_keeps_the_comments_of_the_file(tenu, tmp_path):
    tenu("tasks")
    config = tmp_path / "home/config.toml"
    config.write_bytes('\ufeff# mine\r\nNames = ["Zoé"]\r\n'.encode())
    tenu("config", "set", "marks", "!=open, i=none")
    assert "# mine" in config.read_text("utf-8")
    settings = tenu("config")
    assert (settings["names"], settings["marks"]) == (["Zoé"], {"!": "open", "i": "none"})
    tenu("config", "unset", "marks")
    assert tenu("config")["marks"] == {}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("tz", "Mars/Olympus"),
        ("tz", "../etc"),
        ("now", "soon"),
        ("lang", "de"),
        ("folder", "../out"),
        ("marks", "!=urgent"),
        ("backup_days", "-1"),
        ("capacity", "lots"),
    ],
)
def test_a_bad_value_is_named_with_an_example(tenu, name, value):
    tenu.set(**{name: value})
    result = tenu.run("plan")
    assert result.code == 1
    assert value in result.err
    assert "For example" in result.err


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"capcity = '5h'", "capcity"), (b"lang = fr", "line 1"), (b"names = '\xe9'", "UTF-8")],
)
def test_a_bad_file_is_named_with_the_cause(tenu, tmp_path, content, cause):
    (tmp_path / "home").mkdir()
    (tmp_path / "home/config.toml").write_bytes(content)
    result = tenu.run("tasks")
    assert (result.code, "config.toml" in result.err, cause in result.err) == (1, True, True)


@pytest.mark.parametrize("line", ['lang\xa0= "fr"', "lang = “fr”"])
def test_typography_in_the_settings_is_named_as_the_cause(tenu, tmp_path, line):
    tenu("tasks")
    (tmp_path / "home/config.toml").write_text(line, "utf-8")
    assert "no-break space or a curly quotation mark" in tenu.run("tasks").err
