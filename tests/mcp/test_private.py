"""All that is private holds the word "secret", which no answer may."""

import pytest

from tenu.vault.note import Note
from tenu.vault.private import Privacy, find_private

DUE = "[due:: 2026-10-09]"


@pytest.fixture
def vault(notes, tenu):
    notes["Life/Journal/Secret day.md"] = f"- [ ] Secret errand {DUE} [id:: one] [est:: bad]\n"
    notes["Journal/Secret project.md"] = f"---\ntype: project\n---\n- [ ] Secret step {DUE}\n"
    notes["Journal/Secret goal.md"] = "---\ntype: goal\nprojects: [Shop]\n---\n"
    notes["Projects/Shop.md"] = (
        f"- [ ] Public work {DUE}\n- [ ] Public wait {DUE} [dependsOn:: one]\n"
        "- [ ] Public clash [due:: 2026-10-09T15:00]\n"
        f"## 🔒 Santé\n- [ ] Secret scan {DUE} [est:: 9h]\n- [ ] Secret late {DUE}\n"
        f"### More\n- [ ] Secret done\n- [ ] Secret renamed {DUE}\n## Other\n- [ ] Public too\n"
    )
    notes["Daily/2026-10-09.md"] = "- 10:00 Public call\n# Santé\n- 15:00 Secret visit\n"
    tenu("done", tenu.id("Secret done"))
    tenu("postpone", tenu.id("Secret late"), "monday")
    tenu("capture", "Do the errand")
    tenu("plan")
    notes["Projects/Shop.md"] = notes["Projects/Shop.md"].replace("renamed", "changed")
    tenu.set(private="Journal, sante")


@pytest.mark.usefixtures("vault")
def test_no_tool_gives_a_private_part(agent, tenu):
    move = {"kind": "move", "task_id": tenu.id("Public work"), "at": "15:00"}
    said = ""
    for name, arguments in [
        *((name, {}) for name in ("today", "plan_today", "plan_review", "goal_review")),
        *((name, {}) for name in ("project_status", "inbox_triage", "plan_propose", "plan_update")),
        ("project_status", {"project": "Secre"}),
        ("task_list", {"all": True}),
        ("memory_search", {"query": "errand scan step visit day public plan", "limit": 50}),
        ("task_create", {"title": "New", "project": "Shop"}),
        ("task_complete", {"id": tenu.id("Secret scan")}),
        ("task_update", {"id": "Projects/Shop.md:6", "priority": "low"}),
        ("plan_update", {"adjustments": [move]}),
        ("plan_update", {"adjustments": [{"kind": "add", "task_id": tenu.id("Secret late")}]}),
    ]:
        text = agent.result(name, **arguments).model_dump_json()
        assert "secret" not in text.lower(), name
        said += text
    assert all(f"Public {word}" in said for word in ("work", "wait", "too", "call"))
    assert [card for card in tenu("approvals") if card["origin"] == "agent"] == []


@pytest.mark.usefixtures("vault")
def test_a_private_block_keeps_its_time_and_the_person_sees_all(agent, tenu):
    own, shared = tenu("today")["plan"]["blocks"], agent("plan_today")["plan"]["blocks"]
    assert [block["start"] for block in shared] == [block["start"] for block in own]
    assert "Secret visit" in [block["title"] for block in own]
    assert "Private" in [block["title"] for block in shared]


@pytest.mark.parametrize(
    ("name", "path", "text", "private"),
    [
        ("Journal", "10 Life/journal/A.md", "a\nb", [1, 2]),
        ("Life/Journal/", "Life/Journal.md", "a", [1]),
        ("Journal", "Journalism/A.md", "a", []),
        ("# Health", "A.md", "a\n## **Health**:\nb\n### c\n## d", [2, 3, 4]),
        ("Health", "A.md", "Health\n===\nb\n## c\n# d", [1, 2, 3, 4]),
        ("Health", "A.md", "# Health\n```\n# code\n```\nb", [1, 2, 3, 4, 5]),
        ("Health", "A.md", "# Health food\nb", []),
        ("🔒", "A.md", "a\n# 🔒\nb", [2, 3]),
    ],
)
def test_a_name_covers_folders_notes_and_headings(name, path, text, private):
    note = Note.decode(path, text.encode())
    spans = find_private(Privacy((name,)), note)
    assert [n + 1 for n in range(len(note.lines)) if any(n + 1 in s for s in spans)] == private


def test_a_name_that_covers_nothing_is_told_of(notes, tenu, agent):
    notes["Journal/A.md"] = "- [ ] Secret\n"
    tenu("config", "set", "private", "Journal/**; Helth")
    assert agent("task_list")["tasks"] == []
    assert ["Helth" in problem["message"] for problem in tenu("check")] == [True]


def test_an_agents_task_does_not_land_under_a_private_heading(notes, tenu, agent):
    notes["Projects/Site.md"] = text = "# Site\n\n## Health\n\n- [ ] Secret\n"
    tenu.set(private="Health")
    agent("task_create", title="New", project="Site")
    assert [task["project"] for task in agent("task_list")["tasks"]] == ["Site"]
    assert notes["Projects/Site.md"] == text
