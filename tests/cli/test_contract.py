"""What scripts rely on: JSON shapes, exit codes, and one value on stdout."""

import json
import subprocess
import sys

import pytest


def test_the_json_shapes_hold_their_public_names(tenu):
    receipt = tenu("add", "Pain for today at 2pm for 20 min !high")
    assert receipt.keys() >= {"id", "action", "summary"}
    assert (
        tenu("tasks")[0].items()
        >= {
            "id": receipt["task_id"],
            "path": "99_Assistant/Tasks.md",
            "line": 3,
            "title": "Pain",
            "mark": " ",
            "status": "open",
            "due": "2026-10-09",
            "due_time": "14:00",
            "scheduled": None,
            "start": None,
            "priority": "high",
            "estimate_min": 20,
        }.items()
    )
    tenu("add", "Lait today for 5h")
    tenu("add", "Thé today for 1h !low")
    plan = tenu("plan", "--capacity", "4h")
    assert (plan["date"], plan["status"], plan["capacity_min"]) == ("2026-10-09", "proposed", 240)
    (block,) = [block for block in plan["blocks"] if block["title"] == "Pain"]
    assert block.keys() >= {"kind", "title", "start", "end", "task_id", "reason"}
    assert block["start"] == "2026-10-09T14:00:00-04:00"
    assert plan["left_out"][0].keys() >= {"task_id", "title", "reason"}
    assert plan["overload"]["deferrals"][0].keys() >= {"task_id", "to"}


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["done", "nothing"], 1),
        (["plan", "--capacity", "lots"], 1),
        (["add", "caf\udce9"], 1),
        (["done"], 2),
        (["nonsense"], 2),
        (["done", "twin"], 3),
    ],
)
def test_a_failure_gives_its_exit_code_one_json_value_and_a_message(tenu, notes, arguments, code):
    notes["A.md"] = "- [ ] a <!-- t-twin -->\n" * 2
    result = tenu.run("--json", *arguments)
    assert result.code == code
    assert json.loads(result.out)["error"]["message"] in result.err


def test_errors_are_in_the_persons_language(tenu):
    assert "Aucune tâche n'a l'identifiant" in tenu.run("done", "rien", "--lang", "fr").err


@pytest.mark.parametrize("command", [["tasks"], ["plan"], ["done", "A.md:4"], ["projects"]])
def test_a_title_cannot_steer_the_terminal(tenu, notes, command):
    notes["A.md"] = "---\ntype: project\n---\n- [ ] [red]a[/red] \x1b]0;b\x07 📅 2026-10-09\n"
    out = tenu.run(*command).out
    assert ("[red]a[/red]" in out, "\x1b" in out, "\x07" in out) == (True, False, False)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_demo_plans_a_sample_and_leaves_the_persons_vault_alone(
    tenu, notes, tmp_path, monkeypatch, lang
):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    plan = tenu("demo", "--lang", lang)
    assert {block["kind"] for block in plan["blocks"]} == {"task", "event", "protected"}
    assert (notes.snapshot(), (tmp_path / "home").exists()) == ({}, False)
    (vault,) = tmp_path.glob("tenu-demo-*/vault")
    assert tenu("check", "--vault", vault, "--lang", lang) == []


@pytest.mark.parametrize("command", [["triage"], ["approvals"], ["chat", "add a task: bread"]])
def test_a_daily_command_loads_no_library_that_it_does_not_use(tenu, command):
    tenu("capture", "Call the bank tomorrow")
    script = "import sys; from tenu.cli.main import run; run(sys.argv[1:]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script, *command], text=True).split()
    assert not {"pydantic", "icalendar", "numpy", "httpx"} & {*loaded}


def test_a_plan_with_nothing_new_loads_no_heavy_library(tenu, notes):
    notes["A.md"] = "- [ ] Pain 📅 2026-10-09\n"
    tenu("plan")
    script = "import sys; from tenu.cli.main import run; run(['plan']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"rich", "markdown_it", "yaml", "pydantic", "icalendar", "filelock"} & {*loaded}
    assert not {"tenu.door.cards", "tenu.vault.outline", "tenu.core.stems"} & {*loaded}
