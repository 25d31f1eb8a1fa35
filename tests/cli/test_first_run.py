import os
import pty
import select
import termios
import time

from tenu.kit.session import Session


def test_a_first_run_goes_from_a_folder_to_a_plan(tenu, notes, monkeypatch):
    notes["A.md"] = "- [ ] Pain 📅 2026-10-09\n"
    for name in ("TENU_VAULT", "TENU_HOME"):
        monkeypatch.delenv(name)
    keyboard, terminal = pty.openpty()
    process, shown = tenu.spawn(stdin=terminal, stdout=terminal, stderr=terminal), ""
    for question, answer in (
        ("Which folder", f"{notes.root}/nowhere\n"),
        ("Start a new vault", "n\n"),
        ("Which folder", f"'{notes.root}' \n"),
        ("1 open box", None),
        ("Other hours", "all day long\n"),
        ("Other hours", "10-16\n"),
        ("Another load", "\n"),
        ("ICS calendar", "\n"),
        ("tenu serve", ""),
    ):
        start = len(shown)
        while question not in shown[start:]:
            assert select.select([keyboard], [], [], 60)[0], shown
            shown += os.read(keyboard, 100_000).decode(errors="replace")
        # A key that comes before the terminal is raw is thrown away.
        while answer is None and termios.tcgetattr(terminal)[3] & termios.ICANON:
            time.sleep(0.01)
        os.write(keyboard, ("\r" if answer is None else answer).encode())
    assert process.wait(timeout=60) == 0
    os.close(keyboard), os.close(terminal)
    assert shown.index("1 note, with 1 task") < shown.index("10:00-10:45")
    assert (tenu("config")["vault"], tenu("sources")[0]["choice"]) == (str(notes.root), "tasks")
    assert notes["A.md"] == "- [ ] Pain 📅 2026-10-09\n"


def test_a_first_run_in_french_starts_a_vault_and_is_remembered(tenu, tmp_path, monkeypatch):
    for name in ("TENU_VAULT", "TENU_HOME", "TENU_LANG"):
        monkeypatch.delenv(name)
    answers = iter([str(tmp_path / "Mes notes"), "y", "", "", ""])
    monkeypatch.setattr(Session, "interactive", True)
    monkeypatch.setattr("click.termui.visible_prompt_func", lambda _: next(answers))
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    assert "Votre semaine" in tenu.run().out
    monkeypatch.setenv("LC_ALL", "C")
    assert (tenu("config")["lang"], tenu("config")["vault"]) == ("fr", str(tmp_path / "Mes notes"))


def test_the_help_fits_a_screen(tenu):
    lines = tenu.run("--help").out.splitlines()
    assert (len(lines) <= 24, max(map(len, lines)) <= 80) == (True, True)


def test_a_shell_completes_commands(tenu):
    asked = {"_TENU_COMPLETE": "bash_complete", "COMP_WORDS": "tenu plan va", "COMP_CWORD": "2"}
    assert tenu.spawn(env=os.environ | asked).communicate()[0].split() == ["plain,validate"]
