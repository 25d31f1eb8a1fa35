"""Write a timesheet as CSV, for a French or an English spreadsheet."""

import csv
import io
import re

from tenu.core.saying import Lang, say
from tenu.core.text import fold
from tenu.worklog.timesheet import Timesheet

# What a spreadsheet would run, or turn into a number, a date, a time or a truth value.
_NOT_TEXT = re.compile(r"[=+\-@].*|[\W\d_]+(?:e[+-]?\d+|[ap]m)?|true|false|vrai|faux")


def write_csv(sheet: Timesheet, lang: Lang, *, grouped: bool) -> bytes:
    """Return a row for each sitting or, if `grouped`, for each group."""
    heads = say(lang, "time.csv_heads").split("|")
    if grouped:
        rows = [[say(lang, f"time.by_{sheet.by}"), *heads[-2:]]]
        for group in sheet.groups:
            name = str(group.name) if sheet.by == "day" else _as_text(group.name)
            rows.append([name, *_lengths(group.minutes, lang)])
    else:
        rows = [heads]
        for each in sheet.sittings:
            start = f"{each.start:%H:%M}" if each.start else ""
            names = map(_as_text, (each.title, each.project, each.context))
            rows.append([str(each.day), start, *names, *_lengths(each.minutes, lang)])
    text = io.StringIO()
    # All is quoted, as a spreadsheet may be set to split at both commas and semicolons.
    csv.writer(text, delimiter=";" if lang == "fr" else ",", quoting=csv.QUOTE_ALL).writerows(rows)
    # Without a byte order mark, Excel does not take the file for UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _lengths(minutes: int, lang: Lang) -> list[str]:
    hours = f"{minutes / 60:.2f}"
    return [str(minutes), hours.replace(".", ",") if lang == "fr" else hours]


def _as_text(name: str | None) -> str:
    if name and _NOT_TEXT.fullmatch(fold(name)):
        return f"'{name}"
    return name or ""
