"""Read a stripped sentence as words, and give each word its shape.

In a shape, a word gives way to its kind: "I've moved the call" and "I have deleted the rest" both
begin `i have DONE the`. What is learnt of one verb then holds for the others of its kind.
"""

import re

from tenu.core.text import fold
from tenu.llm.guard import english, french

UNKNOWN = "-"
"""The shape of a word of no kind. A telling ending is added to it, as in `-ed`."""
QUOTATION = "xq"
"""The word that stands for a quotation."""

_QUOTED = re.compile(r"\"[^\"]*\"|“[^”]*”|«[^»]*»|(?<!\w)['‘][^'’]{12,}['’](?!\w)")
_SAME_AS = english.SAME_AS | french.SAME_AS
_PHRASES = "|".join(map(re.escape, _SAME_AS))
_PHRASE = re.compile(rf"(?:\b|(?=n't))(?:{_PHRASES})\b")
_SHAPES: dict[str, str] = {
    **{
        word: kind
        for language in (french, english)
        for kind, words in language.KINDS.items()
        for word in words.split()
    },
    **{word: word for word in f"{english.GRAMMAR} {french.GRAMMAR} {QUOTATION} , : ? !".split()},
    **french.SAME_SHAPE,
}


def split_words(text: str) -> list[str]:
    """Return the folded words of a text and its main punctuation, with short forms spelt out."""
    # A final é is hidden from folding, as it tells a French participle.
    hidden = re.sub(r"[éÉ](?=e?s?\b)", "\x01", text)
    folded = fold(hidden).replace("\x01", "é")
    folded = re.sub(r"(?<=\d)[:.,](?=\d)", "", folded)
    folded = re.sub(r"[;—–(]| - |\.(?= \w)", ",", folded)
    spelt_out = _PHRASE.sub(lambda found: _SAME_AS[found[0]], folded)
    return re.findall(r"'s\b|\w+|[,:?!]", spelt_out)


def is_only_quotation(text: str) -> bool:
    """Tell whether a text has no words outside quotation marks."""
    return not re.search(r"[^\W\d]{2}", _QUOTED.sub("", text))


def own_words(text: str) -> list[str]:
    """Return the words that the speaker answers for. A quotation with no lead-in is theirs."""
    if is_only_quotation(text):
        return split_words(text)
    return split_words(_QUOTED.sub(f" {QUOTATION} ", text))


def shape_of(word: str) -> str:
    """Return a word's kind, the word itself if it is grammar, or else only its ending."""
    if word in _SHAPES:
        return _SHAPES[word]
    if word[0].isdigit():
        return "YEAR" if re.fullmatch(r"(1[0-9]|20)\d\d", word) else "0"
    for ending in (*english.ENDINGS, *french.ENDINGS):
        if word.endswith(ending):
            return UNKNOWN + ending
    return UNKNOWN
