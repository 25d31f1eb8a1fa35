"""Real processes meet a disk that is full, and a vault that may only be read."""

import os
import random
import re
import resource
import subprocess
import sys

OWN = "# Tasks\n\n" + "My own words.\n" * 4_000
# Root may write anywhere, unless it gives that right up.
AS_A_PERSON = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def run(*arguments, before=(), **options):
    command = [*before, sys.executable, "-m", "tenu", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert "Traceback" not in done.stderr
    return done


def test_wherever_the_disk_fills_what_was_acknowledged_stays_and_the_note_is_whole(tenu, notes):
    notes["99_Assistant/Tasks.md"] = OWN
    tenu("add", "first")
    acknowledged, chance = {"first"}, random.Random(0)
    for room in [*(chance.randrange(size // 2, size) for size in (2**n for n in range(12, 21)))]:

        def fill(room=room):
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

        if (added := run("add", f"room{room}", preexec_fn=fill)).returncode == 0:
            acknowledged.add(f"room{room}")
        else:
            assert re.search(r"Is its disk full\?|File too large \(/", added.stderr)

    titles = [task["title"] for task in tenu("tasks")]
    assert 1 < len(acknowledged) < 10
    assert acknowledged <= {*titles}
    assert len(titles) == len(tenu("log"))
    added = "".join(f"- [ ] {title}\n" for title in titles)
    assert notes.snapshot() == {"99_Assistant/Tasks.md": f"{OWN}{added}".encode()}


def test_a_read_only_vault_refuses_edits_and_still_plans_and_captures(tenu, notes):
    notes["A.md"] = "- [ ] Pay 📅 2026-10-09\n"
    id, before = tenu.id("Pay"), notes.snapshot()
    (notes.root / "A.md").chmod(0o444)
    notes.root.chmod(0o555)
    try:
        done, added, planned, captured = (
            run(*arguments, before=AS_A_PERSON)
            for arguments in (["done", id], ["add", "Bread"], ["plan"], ["capture", "A thought"])
        )
    finally:
        notes.root.chmod(0o755)

    assert [each.returncode for each in (done, added, planned, captured)] == [1, 1, 0, 0]
    assert "read-only" in done.stderr
    assert "Permission denied" in added.stderr
    assert "09:00-09:45" in planned.stdout
    assert notes.snapshot() == before
    assert [each["action"] for each in tenu("log") if each["undoable"]] == ["inbox.capture"]
