"""Reduce French and English words to the stems by which they are compared."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from tenu.core.saying import Lang
from tenu.core.text import fold

_SMALL_WORDS = {
    "en": """
        a about after all also am an and any are as at be been before being both but by can could d
        did do does doing during each for from had has have having he her here hers him his how i if
        in into is it its just ll m me might more most much my no not of on or other our over re s
        she should so some such t than that the their them then there these they this those to too
        us ve very was we were what when where which while who whom whose why will with would you
        your
    """,
    "fr": """
        a afin ai ainsi alors apres as au auquel aura aurait aussi aux avaient avait avant avec avez
        avoir avons ayant c ca ce ceci cela celle celles celui ces cet cette ceux chez combien comme
        comment d dans de depuis des doit donc dont du duquel durant elle elles en entre es est et
        etaient etait etant etre eu eux faire fait font furent fut il ils j je jusqu l la laquelle
        le lequel les lesquelles lesquels leur leurs lors lorsqu lorsque lui m ma mais me mes moi
        mon n ne nos notre nous on ont ou par parmi pas pendant peut peuvent plus pour pourquoi qu
        quand que quel quelle quelles quels qui quoi s sa sans se selon sera serait ses si soit son
        sont sous suis sur t ta te tes toi ton tous tout toute toutes tres tu un une va vers vos
        votre vous y
    """,
}
STOP_WORDS = {lang: frozenset(words.split()) for lang, words in _SMALL_WORDS.items()}
# The French stemmer knows these endings by their accents, which folding took.
_ACCENTED = {"ee": "ée", "ees": "ées", "iere": "ière", "ieres": "ières", "erent": "èrent"}
_ENDING = re.compile(rf"(?<=\w\w\w)(?:{'|'.join(_ACCENTED)})$")
_WORD = re.compile(r"[^\W_]+")
LONGEST_WORD = 40


def split_words(text: str) -> list[str]:
    """Return a text's words, without case or accents."""
    return _WORD.findall(fold(text).replace("œ", "oe").replace("æ", "ae"))


def language_of_words(words: Sequence[str]) -> Lang | None:
    """Return the language whose small words are the most frequent here, if either."""
    en, fr = (sum(map(STOP_WORDS[lang].__contains__, words)) for lang in ("en", "fr"))
    if en == fr:
        return None
    return "en" if en > fr else "fr"


def key_words(text: str) -> list[str]:
    """Give its words without the small ones of its language: "son" and "pour" are English too."""
    words = split_words(text)
    lang = language_of_words(words)
    small = STOP_WORDS[lang] if lang else STOP_WORDS["en"] | STOP_WORDS["fr"]
    return list(dict.fromkeys(word for word in words if word not in small))


@lru_cache(100_000)
def stem(word: str, lang: Lang) -> str:
    """Return a word's stem in one language."""
    if len(word) < 4 or len(word) > LONGEST_WORD or not word.isalpha():
        return word[:LONGEST_WORD]
    if lang == "fr":
        word = _ENDING.sub(lambda ending: _ACCENTED[ending[0]], word)
    return fold(_stemmer(lang).stemWord(word))


def stems(word: str) -> set[str]:
    """Return a word's stems in both languages.

    A query is too short to tell its language, so it stands for both.
    """
    return {stem(word, "en"), stem(word, "fr")}


def count_words_in(words: Sequence[str], text: str) -> int:
    """Count the words that the text holds, in any of their forms."""
    own = {stem for word in split_words(text) for stem in stems(word)}
    return sum(bool(stems(word) & own) for word in words)


def _stemmer(lang: Lang) -> Any:
    """A new one each time: it keeps its word in itself, so threads cannot share it."""
    import snowballstemmer

    return snowballstemmer.stemmer({"en": "english", "fr": "french"}[lang])
