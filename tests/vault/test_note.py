from hypothesis import given
from hypothesis import strategies as st

from tenu.core.text import one_line
from tenu.index.line import read_line
from tenu.vault.escape import escape, unescape
from tenu.vault.note import Note

TEXT = st.text(st.sampled_from("ab é\t\n\r\u2028\x0c\ufeff"), max_size=30)
MARKUP = [
    *"ab :[]()<>!-%^`\\&#;\n📅⏫🔁",
    "[due:: 2026-01-01]",
    "<!-- t-a -->",
    "&#128197;",
    " 2026-01-01",
]


@given(TEXT)
def test_a_note_turns_back_into_its_bytes(text):
    assert Note.decode("A.md", text.encode()).encode() == text.encode()


@given(
    st.lists(st.text("ab\t", min_size=1), min_size=1), st.sampled_from(["\n", "\r\n"]), st.data()
)
def test_new_lines_end_like_the_others_and_leave_no_trace(lines, end, data):
    last = data.draw(st.sampled_from([end, ""])) if len(lines) > 1 else end
    note = Note.decode("A.md", (end.join(lines) + last).encode())
    at = data.draw(st.integers(1, len(lines) + 1))
    longer = note.splice(at, 0, ["new"])
    assert longer.encode().decode() == end.join([*lines[: at - 1], "new", *lines[at - 1 :]]) + last
    assert longer.splice(at, 1, []) == note


@given(
    st.lists(st.sampled_from(MARKUP), max_size=12)
    .map("".join)
    .filter(lambda t: one_line(t).strip(","))
)
def test_escaped_text_holds_no_field_and_reads_back(text):
    line = read_line(f"- [ ] {escape(text)} [est:: 5m]")
    assert [field.key for field in line.fields] == ["est"]
    assert line.title() == unescape(escape(text)) == one_line(text)
