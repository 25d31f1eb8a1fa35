import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tenu.core.errors import TenuError
from tenu.core.text import one_line
from tenu.vault.draft import Draft
from tenu.vault.note import Note
from tenu.vault.properties import Properties
from tenu.vault.property_editor import PropertyEditor

ABOVE, BELOW = "---\nfirst: 1\n", "\n\n# about the last\nlast: 'z'\n---\nk: text\n"


class OneNote:
    def __init__(self, text):
        self.text = text

    def locate(self, path):
        return path

    def read(self, path):
        return Note.decode(path, self.text.encode())


def edited(written, method, value):
    """Return the property after an edit, which must spare the rest and be reversible."""
    before = ABOVE + written + BELOW
    draft = Draft(OneNote(before))
    getattr(PropertyEditor(draft, "A.md"), method)("k", value)
    after = draft.existing("A.md").encode().decode()
    assert after.startswith(ABOVE)
    assert after.endswith(BELOW)
    draft.reverse([*draft.edits])
    assert draft.existing("A.md").encode().decode() == before
    return after[len(ABOVE) : -len(BELOW)]


CASES = [
    ("k: a  # why", "set", "b", "k: b  # why"),
    ("k:   'a' ", "set", "it's", "k:   'it''s' "),
    ('"k": "a"', "set", "2026-10-09", '"k": "2026-10-09"'),
    ("k:", "set", "b", "k: b"),
    ("k: ", "set", "b", "k: b"),
    ("k: # later", "set", "b", "k: b # later"),
    ("k: null", "set", 30, "k: 30"),
    ("k: a", "set", "Call: Bob #1", 'k: "Call: Bob #1"'),
    ("k: a", "set", "1e345678", 'k: "1e345678"'),
    ("k: a", "set", "no", 'k: "no"'),
    ("k: >-\n  long\n  words", "set", "b", "k: b"),
    ("k:\n  - a", "set", "b", "k:\n  - b"),
    ("k: a", "set", None, ""),
    ("k: a # why", "set", None, "# why"),
    ("k:\n- a # why\n- b", "add_item", "c", "k:\n- a # why\n- b\n- c"),
    ('k:\n\t- "a"', "add_item", "c", 'k:\n\t- "a"\n\t- "c"'),
    ('k: ["a"] # why', "add_item", "c", 'k: ["a", "c"] # why'),
    ("k: []", "add_item", "c, d", 'k: ["c, d"]'),
    ("k: a", "add_item", "c", "k: [a, c]"),
    ("k:", "add_item", "c", "k:\n  - c"),
    ("k: [a, b, c]", "remove_item", "a", "k: [b, c]"),
    ("k: [a, b, c]", "remove_item", "c", "k: [a, b]"),
    ("k: [a]", "remove_item", "a", "k: []"),
    ("k:\n  - a\n  # why\n  - b", "remove_item", "a", "k:\n  # why\n  - b"),
    ("k:\n  - a\n  - b", "set_first", "[[C]]", 'k:\n  - "[[C]]"\n  - b'),
    ("k: [[A]]", "set_first", "[[C]]", 'k: "[[C]]"'),
    ("k:\n  - [[A]]", "set_first", "[[C]]", 'k:\n  - "[[C]]"'),
]


@pytest.mark.parametrize(("written", "method", "value", "wanted"), CASES)
def test_an_edit_changes_only_its_own_bytes(written, method, value, wanted):
    assert edited(written, method, value) == wanted


@pytest.mark.parametrize("written", ["k: a\nk: b", "k: [a", "k: &x a", "k: *x", "k: a: b"])
def test_a_property_that_is_unclear_is_not_written_over(written):
    with pytest.raises(TenuError, match=r"A\.md:3"):
        edited(written, "set", "c")


@settings(max_examples=80)
@given(
    st.sampled_from([case[0] for case in CASES if "\t" not in case[0]]),
    st.sampled_from(["set", "set_first", "add_item"]),
    st.text("ab1 é:#-,'\"[]{}\\&*!|>%@`~?=.").map(one_line).filter(bool),
)
def test_any_text_is_read_back_as_it_was_given(written, method, text):
    after = edited(written, method, text)
    assert [*yaml.load(after, yaml.BaseLoader)] == ["k"]
    assert text in Properties(["---", *after.split("\n"), "---"]).texts("k")
