"""Strip what decorates a sentence: citations, emoji and Markdown.

The rest of the guard sees only the stripped text, so no decoration can change a verdict.
"""

import re
import unicodedata

FEWEST_WORDS_IN_A_SENTENCE_CELL = 3

_NUMBERS = r"\d+(?: ?(?:[,;–-]|and|et) ?\d+)*"
_CITATION = re.compile(
    rf"\[(?:\^|sources? ?:? ?)?{_NUMBERS}\](?:\([^()\s]*\))?"
    rf"|\((?:see |voir |cf\. )?sources? ?:? ?\[?{_NUMBERS}\]?\)"
    r"|\[\^\w+\]|【[^【】]*】|[⁰¹²³⁴-⁹]+",
    re.IGNORECASE,
)
_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)")
_EMPHASIS = re.compile(r"[*`~]|(?<![^\W_])_+|_+(?![^\W_])|</?(?:b|i|u|em|strong|code|sup)>")
# The first two kinds are built on a letter, a digit or a punctuation mark, such as a keycap.
_EMOJI = re.compile(r"\d\ufe0f?\u20e3|[ℹ‼⁉〰〽]|:[a-z]+(?:_[a-z]+)+:")
_SYMBOL = re.compile(r"[^\w\s'’‘\"“”«»,;:!?.…()\[\]|—–-]")
_LINE_MARKERS = re.compile(r"^(?:\s|[—–-]|\d{1,3}[.)]\s|\[[ xX]\])+")


def strip_markup(sentence: str) -> list[str]:
    """Return the texts to judge: one for a sentence, or those in the cells of a table's row."""
    text = unicodedata.normalize("NFC", sentence)
    text = _EMPHASIS.sub("", text)
    text = _CITATION.sub(" ", text)
    text = _LINK.sub(r"\1", text)
    text = _EMOJI.sub(" ", text)
    text = _SYMBOL.sub(" ", text)
    cells = [_tidy(cell) for cell in text.split("|")]
    # A cell such as "Done" means nothing without the rest of its row.
    return [cell for cell in cells if _is_sentence(cell)] or [_tidy(" ".join(cells))]


def _tidy(text: str) -> str:
    """Drop a leading bullet, number or checkbox, and the spaces that stripping has left."""
    text = " ".join(_LINE_MARKERS.sub("", text).split())
    return re.sub(r" (?=[,;:!?.…])", "", text)


def _is_sentence(cell: str) -> bool:
    return len(cell.split()) >= FEWEST_WORDS_IN_A_SENTENCE_CELL or cell.endswith((".", "!", "?"))
