import pytest

LOG = "99_Assistant/Time/2026-10.md"


@pytest.fixture(autouse=True)
def monday(tenu, isolated, notes):
    """Monday 12 October 2026, at 09:00 in Paris, with two tasks."""
    tenu.set(now="2026-10-12T09:00", tz="Europe/Paris")
    notes["A.md"] = "- [ ] Report [est:: 2h] [project:: Site] [ctx:: desk]\n- [ ] Mail\n"


@pytest.fixture
def at(tenu):
    """Move the clock to `10:30` on that Monday, or to any `2026-10-13T08:00`."""
    return lambda when: tenu.set(now=when if "T" in when else f"2026-10-12T{when}")


@pytest.fixture
def logged(tenu):
    """The year's sittings, as `10-12 Report 40`."""

    def read():
        sittings = tenu("time", "2026")["sittings"]
        return [f"{each['day'][5:]} {each['title']} {each['minutes']}" for each in sittings]

    return read


@pytest.fixture
def spent(tenu):
    return lambda title: tenu.task(title)["spent_min"]


@pytest.fixture
def correct(notes):
    """Replace some text in October's log, as in an editor."""

    def replace(old, new):
        assert old in notes[LOG]
        notes[LOG] = notes[LOG].replace(old, new, 1)

    return replace
