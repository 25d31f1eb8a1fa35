import pytest

PROFILE = "99_Assistant/Profile.md"
TIME = """\
## Time
- Hours @home, @Garden: 18:30-21:00; Sat-Sun 10:00-18:00
- Hours: 9:00-17:00
- Hours @bar: Fri 22:00-02:00
- Hours @gym: whenever
- Capacity @home: 2h
"""


@pytest.fixture(autouse=True)
def profile(notes):
    notes[PROFILE] = TIME


def save(api, **body):
    return api.patch("/api/routine", json=body)


def test_the_week_lists_each_context_apart_from_the_working_hours(api):
    week = api.get("/api/routine").json()
    assert (week["hours"], week["capacity"]) == ("9:00-17:00", "")
    home, garden, bar, gym = week["contexts"]
    assert (home["name"], garden["name"]) == ("home", "Garden")
    assert home["days"] == [["18:30-21:00"]] * 5 + [["10:00-18:00"]] * 2
    assert bar["days"][4:6] == [["22:00-02:00"], []]
    assert gym == {"name": "gym", "hours": "whenever", "days": [[]] * 7}


def test_saving_the_working_week_keeps_the_lines_of_contexts(api, notes):
    save(api, hours="8:00-16:00", capacity="5h").raise_for_status()
    assert notes[PROFILE] == TIME.replace("9:00-17:00", "8:00-16:00") + "- Capacity: 5h\n"


def test_a_contexts_hours_are_changed_added_and_removed_in_one_receipt(api, notes, tenu):
    contexts = {"@garden": "Sat 9h-12h", "bar": "", "deep work": "6:00-8:00", "none yet": ""}
    save(api, contexts=contexts).raise_for_status()
    assert notes[PROFILE].splitlines()[1:] == [
        "- Hours @home: 18:30-21:00; Sat-Sun 10:00-18:00",
        "- Hours @garden: Sat 9h-12h",
        "- Hours: 9:00-17:00",
        "- Hours @gym: whenever",
        "- Capacity @home: 2h",
        '- Hours @"deep work": 6:00-8:00',
    ]
    assert api.get("/api/routine").json()["contexts"][-1]["days"][0] == ["06:00-08:00"]
    tenu("undo")
    assert notes[PROFILE] == TIME


@pytest.mark.parametrize(
    "body",
    [
        {"contexts": {"home": "evenings"}},
        {"contexts": {"": "9:00-10:00"}},
        {"contexts": {"a: b": "9:00-10:00"}, "hours": "8:00-16:00"},
        {"hours": "18:30-21:00 @home"},
    ],
)
def test_hours_that_cannot_be_read_are_refused(api, notes, body):
    assert save(api, **body).status_code in (400, 422)
    assert notes[PROFILE] == TIME
