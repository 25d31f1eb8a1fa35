"""Read the day, or the week, that a note's name stands for."""

import unicodedata
from collections.abc import Iterator
from datetime import date

from tenu.core.saying import Lang
from tenu.core.text import fold
from tenu.vault.moment_formats.reading import Parts, match_format, to_day, to_week
from tenu.vault.obsidian import DatedNotes


def read_daily_name(path: str, notes: DatedNotes, lang: Lang) -> date | None:
    """Return the day that the path names. A week in the format is only a place to file it."""
    days = (to_day(parts, lang) for parts in _match(path, notes, lang))
    return next(filter(None, days), None)


def read_weekly_name(path: str, notes: DatedNotes, lang: Lang) -> date | None:
    """Return the first day of the week that the path names."""
    days = (to_day(parts, lang) or to_week(parts, lang) for parts in _match(path, notes, lang))
    return next(filter(None, days), None)


def _match(path: str, notes: DatedNotes, lang: Lang) -> Iterator[Parts]:
    """Try the whole format, then only its file name, for a note that was moved."""
    if notes.folder and not fold(path).startswith(fold(notes.folder) + "/"):
        return
    names = unicodedata.normalize("NFC", path)[: -len(".md")].split("/")
    whole = notes.format.removesuffix(".md")
    for format in dict.fromkeys((whole, whole.rpartition("/")[2])):
        for first in range(len(names)):
            if parts := match_format("/".join(names[first:]).strip(), format, lang):
                yield parts
