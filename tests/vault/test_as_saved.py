"""Files as people, editors and Windows save them give what clean ones give."""

import unicodedata

import pytest

from tenu.machines.machine import Machine, read_machine, write_machine
from tenu.steps.drafting import _read
from tenu.vault.private import covers_path
from tenu.vault.private_list import parse_entries, private_names, write_entries
from tenu.workspace import Workspace, resolve_settings

FILES = {
    "Site.md": "---\ntype: project\nstatus: on hold\n---\n- [ ] Écrire [est:: 45m] 📅 2026-10-09\n",
    "99_Assistant/Profil.md": "## Temps\n\n- Capacité: 5h\n- Déjeuner: 12:30-13:30\n",
    "99_Assistant/Step plans/Move.md": "## Blockers\n\n- Van\n- [ ] Key\n",
    "99_Assistant/Time/2026-10.md": "| Day | Length | Task |\n|-|-|-|\n| 2026-10-08 | 1h | A |\n",
}
SAVED = {
    "on Windows": lambda text: "\ufeff" + text.replace("\n", " \r\n"),
    "with separate accents": lambda text: unicodedata.normalize("NFD", text),
    "from a web page": lambda text: text.replace(" ", "\xa0"),
}


@pytest.mark.parametrize("how", SAVED)
def test_the_notes_that_tenu_follows(tenu, notes, how):
    for path, text in FILES.items():
        notes[path] = SAVED[how](text)
    task = tenu.task("Écrire")
    assert (task["mark"], task["estimate_min"], task["due"]) == (" ", 45, "2026-10-09")
    assert [project["status"] for project in tenu("projects")] == ["paused"]
    assert tenu("plan")["capacity_min"] == 300
    assert tenu("steps")[0]["blockers"] == ["Van", "Key"]
    assert tenu("time")["minutes"] == 60


@pytest.mark.parametrize(
    "line",
    [
        "- [[Ma santé|health]]",
        "- [[Life/Ma santé|Ma santé]]",
        "- [[Notes#Ma santé]]",
        "- [[Ma santé#^4f2k9x]]",
        "- [Ma santé](Life/Ma%20sant%C3%A9.md)",
        "- [health](<Ma santé.md>)",
        "-\xa0Ma\xa0santé\xa0<!--\xa0tenu:1\xa0-->",
    ],
)
def test_a_private_name_may_be_a_link_or_pasted(line):
    entries = parse_entries([line])
    assert covers_path(private_names(entries), "Life/Ma santé.md")
    assert not covers_path(private_names(entries), "Life/Notes.md")
    assert parse_entries(write_entries(entries)).keys() == entries.keys()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_a_step_plan_is_drafted_from(tmp_path, encoding):
    text = "Le loyer de l'été est de 900 €.\nÀ payer avant l'entrée.\n"
    (tmp_path / "bail.txt").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    with Workspace(resolve_settings({"folders": str(tmp_path)})) as ws:
        assert dict(_read(ws, "bail.txt")) == {"bail.txt": text}


@pytest.mark.parametrize("how", SAVED)
def test_a_tick_in_the_plans_note(tenu, notes, how):
    notes["A.md"] = "- [ ] Report [est:: 45m] 📅 2026-10-09\n- [ ] Mail 📅 2026-10-09\n"
    tenu("plan")
    path = "99_Assistant/Plans/2026-10-09.md"
    notes[path] = SAVED[how](notes[path].replace("- [ ]", "- [x]", 1))
    tenu("plan")
    assert sorted(task["status"] for task in tenu("tasks", "--all")) == ["done", "open"]
    assert notes[path].count("Mail") == 1


@pytest.mark.parametrize("how", SAVED)
def test_a_machines_note(how):
    stamp = "2026-10-09T12:00:00+00:00"
    machine = Machine("1a", "laptop", stamp, stamp, "", "", "")
    assert read_machine(SAVED[how](write_machine(machine) + "\n")) == machine
