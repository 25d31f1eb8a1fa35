"""The Python calls that the manual of the first release shows."""

from datetime import date, datetime, time

from tenu.when import find_when
from tenu.when.repeat import carry_repeat, find_repeat, read_repeat


def test_find_when_gives_the_date_the_time_and_their_words():
    found = find_when("Call Sam tomorrow at 3pm", datetime(2026, 10, 12, 7, 30), "en")
    assert (found.date, found.time, found.dated) == (date(2026, 10, 13), time(15), True)
    assert (tuple(found.span), len(found.spans)) == ((9, 24), 1)


def test_repeat_rules_are_found_read_and_carried():
    rule = read_repeat("every Tuesday")
    assert (rule.first(date(2026, 10, 12)), rule.when_done) == (date(2026, 10, 13), False)
    assert rule.after(date(2026, 10, 13)) == date(2026, 10, 20)
    assert tuple(find_repeat("Bins every Tuesday")) == (5, 18)
    assert carry_repeat("every Tuesday", date(2026, 10, 13)) == "every Tuesday"
