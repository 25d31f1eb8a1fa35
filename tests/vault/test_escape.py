"""Other people's text is inert in Obsidian, and reads back as the same words."""

import json
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenu.core.text import one_line
from tenu.door.submitting import submit
from tenu.index.line import read_line
from tenu.memory.facts import read_facts, write_fact
from tenu.notes.actions.sections import AddToNote
from tenu.review.actions.briefing import WriteBriefing
from tenu.review.actions.review import WriteWeekReview
from tenu.steps.actions import AddStepPlan, NewStep
from tenu.tasks.actions.projects import AddGoal
from tenu.tasks.actions.writing import AddTask
from tenu.vault import escape as escaping
from tenu.vault import passages
from tenu.vault.front_matter import read_properties
from tenu.vault.note import Note
from tests.vault.plugins import find_live, shown

PIECES = [
    *"a1 :[]()<>!-+*_~%^`\\&#;=$|\t\ufeff€📅",
    *("`$=a`", "`= a`", "`a`", "```", "~~~", "dataviewjs", "python", "    ", "[ ] ", "1. "),
    *("<%", "<%+", "%>", "[k:: ", "::", "![a](u)", "![[a]]", "[a](", "<img>", "<!-- tenu:a -->"),
    *("&lt;", "&#96;", "&#8288;"),
]
LINE = st.lists(st.sampled_from(PIECES), max_size=10).map("".join)
TEXT = st.lists(LINE | st.sampled_from(["```", "```python", "```tasks", ""]), max_size=6)
many = settings(max_examples=500)

HOSTILE = (
    r"Gala `$=dv.el()` `= this.x` <%* run() %> <%+ 1 %> ![p](https://example.org/p.png) ![[Diary]]"
    r" <img src=x> [k:: `$=1`] %%x%% <!-- tenu:end --> C:\\share\ &lt; ⏫ end"
)
FENCED = "```dataviewjs\ndv.run()\n```\n~~~tasks\nfilter by function go()\n~~~\n\n    $=dv.run()"


@many
@given(LINE)
def test_a_line_is_inert_and_reads_back(text):
    for escape in (escaping.escape, escaping.escape_item):
        written = escape(text)
        assert find_live(f"> - {written} · `j1`") == []
        assert escaping.unescape(written) == one_line(text)


@many
@given(TEXT.map("\n".join), st.booleans())
def test_a_text_of_many_lines_is_inert_and_reads_back(text, keep_fences):
    lines = escaping.escape_lines(text, keep_fences=keep_fences)
    assert find_live("\n".join(lines)) == []
    assert "\n".join(passages.unescape_lines(lines)) == text


@many
@given(LINE.map(lambda text: f"{text} word"), LINE)
def test_a_fact_and_its_source_are_inert_and_read_back(text, source):
    line = write_fact(text, date(2026, 10, 9), source)
    (fact,) = read_facts(Note("M.md", ("# Memory", "## Knowledge", line)))
    assert (find_live(line), read_line(line), fact.text) == ([], None, one_line(text))
    assert (fact.source or "") == one_line(source.replace("[", "").replace("]", ""))


@given(LINE.map(lambda text: f"a{text}z"))
def test_a_property_is_inert_when_a_table_renders_it_and_reads_back(text):
    quoted = escaping.escape_property(json.dumps(one_line(text), ensure_ascii=False))
    assert [each for each in find_live(json.loads(quoted)) if each != "%%"] == []
    lines = ["---", f"measure: {quoted}", "---"]
    assert read_properties(lines, ["measure"]) == {"measure": (one_line(text),)}


def test_obsidian_shows_the_same_words():
    text = r"`$=a` <%* b %> <%+ c %> <b> [k:: v] a::b %%x%% C:\\share\ &lt; 📅 ~~~"
    assert shown(escaping.escape(text)) == shown(escaping.escape_value(text)) == text


def test_harmless_markdown_is_written_as_it_is():
    text = (
        "## Plan\n- **Run** `make test`, see [[Site]] #work\n  - R&D: 3 < 4\n```python\nf(1)\n```"
    )
    assert escaping.escape_lines(text, keep_fences=True) == text.split("\n")


def test_lines_that_the_first_release_wrote_read_as_before(tenu, notes):
    notes["A.md"] = r"- [ ] a\=b \[c\] [due:\: x] `<% \: %>` \<b> \![i](u) &#128197; \&#96; \\" "\n"
    notes["99_Assistant/Memory.md"] = "# Memory\n## Knowledge\n" r"- \\<b> is bold" "\n" r"- \# one"
    (task,) = tenu("tasks")
    assert task["title"] == r"a\=b \[c\] [due:: x] `<% \: %>` <b> ![i](u) 📅 &#96; " + "\\"
    facts = read_facts(Note.decode("M.md", notes["99_Assistant/Memory.md"].encode()))
    assert task["id"] == "6dvp4hkw"
    assert {fact.id: fact.text for fact in facts} == {
        "f29e7df2": "<b> is bold",
        "f647c611": "# one",
    }


def live_in(notes):
    found = {path: find_live(data.decode()) for path, data in notes.snapshot().items()}
    return {path: live for path, live in found.items() if live and path.endswith(".md")}


def hits(tenu, words):
    return [hit["text"] for hit in tenu("search", words)]


def test_an_invitation_is_inert_in_the_plan_and_the_briefing(tenu, notes, ws):
    summary = HOSTILE.replace("\\", "\\\\").replace(";", "\\;")
    event = f"UID:1\nDTSTART:20261009T150000Z\nDTEND:20261009T160000Z\nSUMMARY:{summary}"
    notes["99_Assistant/Calendar.ics"] = (
        f"BEGIN:VCALENDAR\nBEGIN:VEVENT\n{event}\nEND:VEVENT\nEND:VCALENDAR\n"
    )
    assert HOSTILE in [block["title"] for block in tenu("plan")["blocks"]]
    submit(ws, WriteBriefing("day", HOSTILE))
    for folder in ("Plans", "Briefings"):
        assert "Gala" in notes[f"99_Assistant/{folder}/2026-10-09.md"]
    assert live_in(notes) == {}


def test_an_agents_task_is_inert_in_its_note_the_plan_and_the_review(tenu, notes, ws):
    name, today = "`$=who()` <img src=x>", date(2026, 10, 9)
    submit(ws, AddTask(HOSTILE, due=today, context=name), "agent")
    submit(ws, AddTask("Wait", waiting=name), "agent")
    tenu("plan")
    assert (tenu.task(HOSTILE)["context"], tenu.task("Wait")["waiting"]) == (name, name)
    tenu("block", tenu.id("Wait"), HOSTILE)
    assert tenu.task("Wait")["blocked_by"] == HOSTILE
    tenu("done", tenu.id(HOSTILE))
    submit(ws, WriteWeekReview(today))
    assert live_in(notes) == {}
    assert any(HOSTILE in text for text in hits(tenu, "gala"))


def test_a_capture_is_inert_in_its_note_and_reads_back_in_search_chat_and_app(tenu, notes, serve):
    tenu("capture", f"Idea: {HOSTILE}\n\n{FENCED}")
    (decision,) = tenu("approve", tenu("triage")[0]["id"])
    path = decision["receipt"]["details"]["path"]
    assert (live_in(notes), "`" in path) == ({}, False)
    assert f"Idea: {HOSTILE}" in hits(tenu, "gala share")
    assert hits(tenu, "dataviewjs")[0].startswith("```dataviewjs\ndv.run()")
    assert HOSTILE in tenu("chat", "search for gala share")["text"]
    lines = serve().get("/api/note", params={"path": path, "line": 1}).json()["lines"]
    assert "\n".join(lines[2:]) == f"Idea: {HOSTILE}\n\n{FENCED}"


def test_additions_facts_step_plans_and_goals_are_inert_and_read_back(tenu, notes, ws):
    notes["A.md"] = "# A\n"
    ws.index.refresh(["A.md"])
    for text in (f"# {HOSTILE}", FENCED):
        submit(ws, AddToNote("A.md", "Kept `$=x`", text))
    tenu("remember", f"<b> {HOSTILE}")
    submit(ws, AddStepPlan(HOSTILE, (NewStep(HOSTILE),), HOSTILE, read=("$=x.md",)))
    submit(ws, AddGoal("Fit", measure="<%* x %> `$=y` ![p](u)"))
    assert live_in(notes) == {}
    assert notes["A.md"].count("Kept") == 1
    assert {f"# {HOSTILE}", f"<b> {HOSTILE}"} <= {*hits(tenu, "gala share")}
    assert tenu("goals")[0]["measure"] == "<%* x %> `$=y` ![p](u)"


@pytest.mark.parametrize("fence", ["```", "~~~"])
def test_the_persons_own_code_is_searched_as_it_is(tenu, notes, fence):
    notes["A.md"] = f"{fence}\nmount \\\\share\\: &#96;\n{fence}\n"
    assert hits(tenu, "mount") == ["mount \\\\share\\: &#96;"]
