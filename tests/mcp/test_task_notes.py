"""An agent meets the notes of the TaskNotes plugin."""


def test_an_agent_changes_a_public_task_note_and_sees_no_private_one(agent, tenu, notes):
    notes[".obsidian/plugins/tasknotes/data.json"] = "{}"
    properties = "---\ntags: [task]\ndue: 2026-10-09\n---\n"
    notes["Journal/Secret errand.md"] = properties
    notes["Tasks/Public work.md"] = f"{properties}# Santé\n- [ ] Secret scan\n"
    secret, public = tenu.id("Secret errand"), tenu.id("Public work")
    tenu.set(private="Journal, sante")
    said = ""
    for name, arguments in [
        ("task_list", {"all": True}),
        ("plan_today", {}),
        ("task_complete", {"id": secret}),
        ("task_complete", {"id": public}),
    ]:
        said += agent.result(name, **arguments).model_dump_json()
    assert "Public work" in said
    assert "secret" not in said.lower()
    (card,) = tenu("approvals")
    tenu("approve", card["id"])
    assert tenu.task("Public work")["status"] == "done"
    assert notes["Tasks/Public work.md"].endswith("---\n# Santé\n- [ ] Secret scan\n")
