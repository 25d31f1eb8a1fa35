"""The written forms are those that Moment.js 2.31 gives."""

from datetime import date, datetime, timedelta

import pytest

from tenu.vault.dated_names import read_daily_name, read_weekly_name
from tenu.vault.moment_formats.writing import write_formatted
from tenu.vault.obsidian import DatedNotes

NAMES = [
    ("YYYY/[W]ww/YYYY-MM-DD", "en", "2026-10-13", "2026/W42/2026-10-13"),
    ("gggg/[W]ww/YYYY-MM-DD", "en", "2026-12-29", "2027/W01/2026-12-29"),
    ("gggg/ww/MM-DD", "en", "2026-12-29", "2027/01/12-29"),
    ("GGGG-[W]WW-E", "en", "2027-01-03", "2026-W53-7"),
    ("gggg-[W]ww-e", "en", "2026-10-11", "2026-W42-0"),
    ("gggg-[W]ww-e", "fr", "2026-10-11", "2026-W41-6"),
    ("YYYY/[Week] w/dddd", "en", "2026-10-13", "2026/Week 42/Tuesday"),
    ("gggg/wo/dd", "fr", "2026-01-01", "2026/1re/je"),
    ("YYYY/[Q]Q/DDDD", "en", "2026-10-13", "2026/Q4/286"),
    ("YYYY/MM-MMMM/YYYY-MM-DD-ddd", "fr", "2026-02-03", "2026/02-février/2026-02-03-mar."),
    ("YYYY/Mo/Do", "en", "2026-11-22", "2026/11th/22nd"),
    ("YYYYMMDDHHmm", "en", "2026-10-13", "202610130000"),
    ("YYYY年M月D日", "en", "2026-10-13", "2026年10月13日"),
    (r"\D\a\y YY.MM.DD", "en", "2026-10-13", "Day 26.10.13"),
    ("LL", "en", "2026-10-13", "October 13, 2026"),
    ("LL", "fr", "2026-08-01", "1 août 2026"),
]


@pytest.mark.parametrize(("format", "lang", "day", "name"), NAMES)
def test_a_daily_note_has_its_own_day_in_any_format(format, lang, day, name):
    assert write_formatted(datetime.fromisoformat(day), format, lang) == name
    assert str(read_daily_name(f"Days/{name}.md", DatedNotes("Days", format), lang)) == day


@pytest.mark.parametrize(("format", "lang"), sorted({case[:2] for case in NAMES}))
def test_the_days_around_new_year_read_back(format, lang):
    for year in range(2020, 2028):
        for day in (datetime(year, 12, 26) + timedelta(offset) for offset in range(12)):
            path = f"{write_formatted(day, format, lang)}.md"
            read = read_daily_name(path, DatedNotes("", format), lang)
            # A week's number with the day's own year can name two days, a year apart.
            assert write_formatted(datetime(*read.timetuple()[:3]), format, lang) == path[:-3]
            assert read == day.date() or "[Week]" in format


@pytest.mark.parametrize(
    ("format", "path", "day"),
    [
        ("YYYY/MM-MMMM/DD dddd", "2026/03-März/05 Donnerstag.md", date(2026, 3, 5)),
        ("D MMMM YYYY", "3 fe\u0301vrier 2026.md", date(2026, 2, 3)),
        ("YYYY/[W]ww/YYYY-MM-DD", "Moved/2026-10-13.md", date(2026, 10, 13)),
        ("YYYY/[W]ww/YYYY-MM-DD", "2026/W42/Notes.md", None),
        ("YYYY/MM/DD", "2026/02/30.md", None),
        ("YYYY/DDDD", "2026/366.md", None),
        ("YYYY-[W]ww", "2026-W42.md", None),
    ],
)
def test_other_languages_and_names_that_are_no_day(format, path, day):
    assert read_daily_name(path, DatedNotes("", format), "en") == day


def test_a_week_begins_on_the_day_that_its_language_says():
    weeks = DatedNotes("", "gggg-[W]ww")
    assert read_weekly_name("2026-W42.md", weeks, "en") == date(2026, 10, 11)
    assert read_weekly_name("2026-W42.md", weeks, "fr") == date(2026, 10, 12)
