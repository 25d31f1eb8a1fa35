import pytest


@pytest.fixture
def monday(tenu):
    """Monday 12 October 2026, at 07:30 in Paris."""
    tenu.set(now="2026-10-12T07:30", tz="Europe/Paris")


@pytest.fixture
def sittings(tenu):
    """The week plan's blocks of work whose titles begin so, as `12 09:00-12:00`."""

    def read(title=""):
        blocks = [block for day in tenu("week")["days"] for block in day["blocks"]]
        own = [b for b in blocks if b["kind"] == "task" and b["title"].startswith(title)]
        return [f"{b['start'][8:10]} {b['start'][11:16]}-{b['end'][11:16]}" for b in own]

    return read


@pytest.fixture
def shortfalls(tenu):
    """The minutes by which each deadline of the week plan fails, by title."""
    return lambda: {each["title"]: each["short_min"] for each in tenu("week")["deadlines"]}
