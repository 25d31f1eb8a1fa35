import os
import pty

from tenu.kit.session import Session


def test_a_first_run_asks_for_the_vault_and_ends_on_a_plan(tenu, notes, monkeypatch):
    notes["A.md"] = "- [ ] Pain 📅 2026-10-09\n"
    for name in ("TENU_VAULT", "TENU_HOME"):
        monkeypatch.delenv(name)
    keyboard, terminal = pty.openpty()
    process = tenu.spawn(stdin=terminal, stdout=terminal)
    os.write(keyboard, f"{notes.root}/nowhere\n'{notes.root}' \n".encode())
    assert "nowhere" in process.communicate(timeout=60)[1]
    shown = os.read(keyboard, 100_000).decode()
    os.close(keyboard), os.close(terminal)
    assert shown.index("1 note, with 1 task") < shown.index("09:00") < shown.index("Pain")
    assert tenu("config")["vault"] == str(notes.root)


def test_a_first_run_in_french_is_remembered(tenu, notes, monkeypatch):
    for name in ("TENU_VAULT", "TENU_HOME", "TENU_LANG"):
        monkeypatch.delenv(name)
    monkeypatch.setattr(Session, "interactive", True)
    monkeypatch.setattr("click.termui.visible_prompt_func", lambda _: str(notes.root))
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    tenu.run()
    monkeypatch.setenv("LC_ALL", "C")
    assert tenu("config")["lang"] == "fr"


def test_the_help_fits_a_screen(tenu):
    lines = tenu.run("--help").out.splitlines()
    assert (len(lines) <= 24, max(map(len, lines)) <= 80) == (True, True)


def test_a_shell_completes_commands(tenu):
    asked = {"_TENU_COMPLETE": "bash_complete", "COMP_WORDS": "tenu plan va", "COMP_CWORD": "2"}
    assert tenu.spawn(env=os.environ | asked).communicate()[0].split() == ["plain,validate"]
