"""Reading one line gives what reading its whole note gives."""

from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from tenu.index.ids import make_id
from tenu.index.reading import read_note, read_task_at
from tenu.vault.note import Note

TAKEN = make_id("A.md\nCafé noir\n0")
LINES = (
    "- [ ] Café noir",
    "- [ ] Cafe\u0301  noir",
    "- [x] Café ✅ 2026-10-01 noir",
    f"- [ ] Renamed <!-- tenu:{TAKEN} -->",
    "- [ ] Café noir 🔁 every day",
    "  - [ ] Café noir",
    "  - a remark",
    "- [ ] Other",
    "## Someday",
    "```",
    "",
)


@settings(max_examples=150)
@given(lines=st.lists(st.sampled_from(LINES), max_size=8))
def test_a_task_is_the_same_when_read_alone(ws, lines):
    note, day = Note.decode("A.md", "\n".join(lines).encode()), date(2026, 10, 9)
    whole = {task.line: task for task in read_note(note, ws.conventions, day).tasks}
    for line in range(1, len(note.lines) + 1):
        assert read_task_at(note, line, ws.conventions, day) == whole.get(line)
