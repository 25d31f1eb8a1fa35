import pytest

from tenu.vault.note import Note
from tenu.vault.passages import LONGEST, read_passages


def read(text):
    return read_passages(Note.decode("A.md", text.encode()))


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("a wrapped\nparagraph\n\nanother", [(1, 2), (4, 4)]),
        ("One on a line.\nAnd the next.", [(1, 1), (2, 2)]),
        ("- an item\n  goes on\n  - nested\n1. third", [(1, 2), (3, 3), (4, 4)]),
        ("| a |\n|---|\n| b |", [(1, 1), (3, 3)]),
        ("# Alone\n# Title\n## Part\ntext", [(1, 1), (4, 4)]),
        ("a\n<!-- tenu:begin -->\nplan\n<!-- tenu:end -->\nb", [(1, 1), (5, 5)]),
    ],
)
def test_a_note_is_cut_as_it_reads(text, spans):
    assert [(each.line, each.last_line) for each in read(text)] == spans


def test_a_comment_in_code_is_no_heading():
    assert [each.headings for each in read("# A\n```\n# b\n```\nc")] == [("A",), ("A",)]


@pytest.mark.parametrize("word", ["word ", "x"])
def test_a_long_line_is_cut_and_loses_nothing(word):
    texts = [each.text for each in read(word * 4000)]
    assert max(map(len, texts)) <= LONGEST
    assert "".join(texts).replace(" ", "") == word.strip() * 4000
