import pytest


def test_a_new_project_is_flagged_until_it_has_a_next_action(tenu, notes):
    notes["10 Projets/Old.md"] = "---\nstatut: Terminée\n---\n"
    tenu("projects", "add", "Site Web")
    assert [(p["path"], p["status"], p["no_next_action"]) for p in tenu("projects")] == [
        ("10 Projets/Site Web.md", "active", True),
        ("10 Projets/Old.md", "done", False),
    ]
    tenu("add", "First +site")
    tenu("add", "Second +site-web !high")
    site = tenu("projects")[0]
    assert (site["next_action"]["title"], site["no_next_action"]) == ("First", False)


def test_a_goal_counts_the_tasks_of_its_projects_and_its_own(tenu, notes):
    notes["Projects/A/Work.md"] = "- [x] a\n- [ ] b\n- [-] c\n"
    notes["B.md"] = '---\ntype: project\ngoal: "[[Vivre]]"\n---\n- [x] d\n'
    notes["C.md"] = "- [x] e [goal:: vivre]\n- [ ] f\n"
    measure = 'three "clients": paid\ntype: project'
    tenu("goals", "add", "Vivre", "--horizon", "2027-06", "--measure", measure, "--project", "a")
    (goal,) = tenu("goals")
    assert (goal["horizon"], goal["measure"]) == ("2027-06", measure.replace("\n", " "))
    assert (sorted(goal["projects"]), goal["progress"]) == (["A", "B"], 75)
    assert "75%" in tenu.run("goals").out


def test_a_goal_may_state_its_own_progress(tenu, notes):
    notes["Run.md"] = "---\ntype: objectif\nprogression: 40 %\n---\n"
    assert tenu("goals")[0]["progress"] == 40


@pytest.mark.parametrize("name", ["../out", "a/b", ".hidden", "[[x]]", "x" * 300, "site"])
def test_a_name_that_is_unfit_or_taken_is_refused(tenu, notes, name):
    notes["Projects/Site.md"] = "mine"
    assert tenu.run("projects", "add", name).code == 1
    assert notes.snapshot() == {"Projects/Site.md": b"mine"}


def test_an_ignored_note_or_folder_stays_listed_and_leaves_the_plan(tenu, notes):
    notes["Noise/Deep/A.md"] = "- [ ] a 📅 2026-10-09\n"
    notes["Noisette/Café.md"] = "- [ ] b 📅 2026-10-09\n"
    tenu("ignore", "noise/")
    assert tenu.planned() == ["09:00-09:45 b"]
    tenu("ignore", "cafe")
    assert (tenu("ignore"), tenu.planned()) == (["Noise", "Noisette/Café.md"], [])
    assert len(tenu("tasks")) == 2
    tenu("ignore", "Noise", "--clear")
    assert tenu.planned() == ["09:00-09:45 a"]
    assert tenu.run("ignore", "Nowhere").code == 1


@pytest.mark.parametrize(
    ("stated", "context"),
    [
        ("context: home", "home"),
        ("Contexte : @Maison", "Maison"),
        ('ctx: "@home" # evenings', "home"),
        ("context: [@home, @garden]", "home"),
        ("context:\n  - home", "home"),
        ("context: The landlord is selling, so we have to move", None),
        ("context:", None),
    ],
)
def test_a_project_may_name_a_context(tenu, notes, stated, context):
    notes["Projects/Flat.md"] = f"---\n{stated}\n---\n"
    assert tenu("projects")[0]["context"] == context


def test_a_project_is_added_with_its_context(tenu, notes):
    assert tenu.run("projects", "add", "Flat", "--context", "a: [b]").code == 1
    assert notes.snapshot() == {}
    tenu("projects", "add", "Flat", "--context", "@home")
    assert tenu("projects")[0]["context"] == "home"
    assert "Flat @home" in tenu.run("projects").out
