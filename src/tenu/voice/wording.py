"""Turn written text into what a person would say, a sentence at a time."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from typing import Literal

from markdown_it import MarkdownIt

from tenu.core.saying import Lang, format_day, say
from tenu.llm.sentences import cut_sentences

VoiceLanguage = Literal["en", "fr", "ja"]

_JAPANESE = re.compile(r"[ぁ-ヿ一-鿿]")
_SILENT = re.compile(
    r"<!--.{0,200}?-->|\[\d+\]|^\[.\] |\b[a-z]{2,20}://\S*[^\s.,;)]|\bwww\.\S*[^\s.,;)]"
    r"|(?<!\S)\^[\w-]+|\[\[[^\[\]|]{1,200}\||[\[\]#=]|:(?=: )"
)
_ID = re.compile(r"\b(?:t-(?=[a-z]*\d)[a-z\d]{4,}|(?=[a-z\d]{6,16}\b)[a-z]*\d+[a-z]+[a-z\d]*)\b")
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th|[èe]mes?|[a-z]{1,4})")
_CLOCK = r"\b([01]?\d|2[0-3]):([0-5]\d)\b"
_UNSPOKEN = ("So", "Cc", "Cs")
"""Unicode's categories for symbols such as emoji, for controls and for surrogates."""


def choose_language(text: str, lang: Lang) -> VoiceLanguage:
    """Return "ja" for a text with Japanese characters, and else `lang`."""
    return "ja" if _JAPANESE.search(text) else lang


def spoken_sentences(text: str, lang: Lang) -> list[str]:
    """Return a text's sentences as they are said: no markup or ids, dates and times in words."""
    lines = []
    for line in _read_markdown(unicodedata.normalize("NFC", text)).splitlines():
        line = _SILENT.sub("", line)
        if not _JAPANESE.search(line):
            line = _spell_times(_spell_dates(line, lang), lang)
        line = _ID.sub(lambda id: id[0] if _ORDINAL.fullmatch(id[0]) else "", line)
        line = "".join(each for each in line if unicodedata.category(each) not in _UNSPOKEN)
        line = re.sub(r" (?=[.,])", "", " ".join(re.sub(r"\(\s?\)", "", line).split()))
        lines += re.split(r"(?<=[。！？])", line)
    sentences = (each.strip() for line in lines for each in cut_sentences([line]))
    return [each for each in sentences if any(map(str.isalnum, each))]


def _read_markdown(text: str) -> str:
    """A block of code is left out, and a link keeps its words."""
    said = []
    for block in MarkdownIt("js-default").parse(re.sub(r"(?m)^[ \t]+", "", text)):
        for part in block.children or ():
            said.append("\n" if part.type.endswith("break") else part.content)
        said.append("\n")
    return "".join(said).replace("\t", " ")


def _spell_dates(line: str, lang: Lang) -> str:
    def spell(written: re.Match[str]) -> str:
        with suppress(ValueError):
            return format_day(date.fromisoformat(written[1]), lang, "long") + " " * bool(written[2])
        return written[0]

    line = re.sub(r"\b(\d{4}-\d\d-\d\d)(?:\b|(T))", spell, line)
    # Only beside a number: "Sun" and "Jan" are also a star and a person.
    for names, where in (
        ("weekdays", r"\b{}(?= \d)"),
        ("months", r"(?:(?<=\d )|(?<=1er )){}(?!\w)"),
    ):
        short, long = (say(lang, f"dates.{each}_{names}").split() for each in ("short", "long"))
        for written, spoken in zip(short, long, strict=True):
            line = re.sub(where.format(re.escape(written)), spoken, line)
    if lang == "en":
        months = say(lang, "dates.long_months").replace(" ", "|")
        line = re.sub(
            rf"\b(\d\d?) ({months})\b", lambda on: f"the {_rank(int(on[1]))} of {on[2]}", line
        )
    return line


def _rank(day: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
    return f"{day}th" if 10 <= day < 20 else f"{day}{ending}"


def _spell_times(line: str, lang: Lang) -> str:
    line = re.sub(r"(?<=\d:\d\d) ?[-–] ?(?=\d\d?:\d\d)", " to " if lang == "en" else " à ", line)
    line = re.sub(r"\b(\d+) ?min\b", lambda n: f"{n[1]} minute{'s' * (n[1] != '1')}", line)
    hours = r"\b(\d\d?) ?h(?: ?([0-5]\d))?\b"
    if lang == "fr":
        return re.sub(hours, _french_time, re.sub(_CLOCK, _french_time, line))
    line = re.sub(rf"{_CLOCK}(?! ?[aApP]\.?[mM]\b)", _english_time, line)
    return re.sub(hours, _english_length, line)


def _french_time(written: re.Match[str]) -> str:
    hour, minute = int(written[1]), int(written[2] or 0)
    named = {0: "minuit", 1: "une heure", 21: "vingt et une heures"}.get(hour, f"{hour} heures")
    return f"{named} {minute}" if minute else named


def _english_time(written: re.Match[str]) -> str:
    hour, minute = int(written[1]), int(written[2])
    if not (hour % 12 or minute):
        return "noon" if hour else "midnight"
    past = f" {minute}" if minute else ""
    if 0 < minute < 10:
        past = f" oh{past}"
    return f"{hour % 12 or 12}{past} {'AM' if hour < 12 else 'PM'}"


def _english_length(written: re.Match[str]) -> str:
    hours, minutes = int(written[1]), int(written[2] or 0)
    named = "1 hour" if hours == 1 else f"{hours} hours"
    return f"{named} {minutes}" if minutes else named
