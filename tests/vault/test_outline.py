from hypothesis import given, settings
from hypothesis import strategies as st

from tenu.vault.outline import Outline, parse_blocks, read_outline

LINES = [
    *["", "", " ", "text", "- [ ] a", "- [ ] a", "* b", "-", "- - -", "- 1. c", "2. d", "1. e"],
    *["  - [ ] f", "\t- g", "      - h", "  text", "> - [ ] i", "> text", "# H", "## H #", "#tag"],
]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(LINES), max_size=9))
def test_skipping_the_parser_for_lone_lines_changes_nothing(lines):
    parsed = Outline()
    code = parse_blocks("\n".join(lines), parsed)
    items = [item for item in parsed.items if item.line not in code]
    assert read_outline(lines) == Outline(items, parsed.headings)
