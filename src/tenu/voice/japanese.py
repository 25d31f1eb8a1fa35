"""Read Japanese into Kokoro's phonemes. A dictionary gives each word's sound, in katakana."""

import re
import unicodedata
from functools import cache
from typing import Any

# From the Kunrei spelling of Unicode's names, in order. A capital is a small kana.
_SOUNDS = (
    *(("TU", "ʔ"), ("si", "ɕi"), ("[zd]i", "ʥi"), ("ti", "ʨi"), ("ni", "ɲi"), ("hi", "çi")),
    *(("tu", "ʦu"), ("du", "zu"), ("hu", "ɸu"), ("z(?=[aeo])", "ʣ"), ("wo", "o")),
    *(("([kgbpmr])i", r"\1ʲi"), ("(?<![^ ])u (?=[AIEO])", "w"), ("[aiueo] Y?(?=[AIUEO])", "")),
    *(("(?<![^ ])n (?=[mbp])", "m "), ("(?<![^ ])n (?=[kg])", "ŋ "), ("(?<![^ ])n(?![^ ])", "ɴ")),
)
_LETTERS = str.maketrans("AIUEOugrwyー、。", "aiɯeoɯɡɾβjː,.", " Y")


def read_japanese(text: str) -> str:
    """Return the phonemes of a Japanese text, with its times and numbers spelt out."""
    text = re.sub(r"(\d\d?):(\d\d)", r"\1時\2分", unicodedata.normalize("NFKC", text))
    text = re.sub(r"\d{1,8}", lambda n: _numeral(int(n[0])), text.replace("時00分", "時"))
    return " ".join(_sound(word.feature.pron or word.surface) for word in _tagger()(text))


@cache
def _tagger() -> Any:
    import fugashi

    return fugashi.Tagger()


def _sound(word: str) -> str:
    if not re.search("[ぁ-ヿ、。]", word):
        return word.lower().replace("g", "ɡ")
    spelt = " ".join(map(_spell, word))
    for written, sound in _SOUNDS:
        spelt = re.sub(written, sound, spelt)
    return spelt.translate(_LETTERS)


def _spell(kana: str) -> str:
    name = re.fullmatch(r"\w+ANA LETTER (SMALL )?(\w+)", unicodedata.name(kana, ""))
    if not name:
        return kana
    return name[2] if name[1] else name[2].lower()


def _numeral(number: int) -> str:
    """The dictionary reads 十四時, and not 14時."""
    for size, sign in ((10_000, "万"), (1000, "千"), (100, "百"), (10, "十")):
        if number >= size:
            count, rest = divmod(number, size)
            before = _numeral(count) if count > 1 or sign == "万" else ""
            return before + sign + (_numeral(rest) if rest else "")
    return "零一二三四五六七八九"[number]
