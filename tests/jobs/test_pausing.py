"""Pausing jobs and reminders, and refusing a job that is already there."""

import pytest

from tenu.reminders.queries import list_pending
from tenu.workspace import Workspace, resolve_settings

PILLS = "- [ ] Take pills [ctx:: reminder] [due:: 2026-10-09T09:00] [every:: day]\n"
ZOE = "- [ ] Call Zoe [ctx:: reminder] [due:: 2026-10-10T10:00]\n"


def ran(tenu, now):
    tenu.set(now=now)
    return {job["id"]: job["missed"] for job in tenu("tick")["jobs"]}


def ringing(tenu, now):
    tenu.set(now=now)
    with Workspace(resolve_settings({})) as ws:
        ws.index.refresh()
        return [notice.title for notice in list_pending(ws) if notice.task_id]


@pytest.fixture
def one_job(tenu, monkeypatch):
    """Only the pruning does its work, as it must leave pauses alone."""
    from tenu.jobs import runner

    real = runner.run_job

    def run_job(ws, job, ask, afresh):
        return real(ws, job, ask) if job.kind == "pruning" else ([], None)

    monkeypatch.setattr(runner, "run_job", run_job)


def test_a_job_starts_again_on_its_day_and_owes_nothing(tenu, one_job):
    tenu("schedule", "pause", "briefing", "until", "Wednesday")
    tenu("schedule", "run", "pruning")
    assert "briefing" not in ran(tenu, "2026-10-13T12:00")
    assert "briefing" not in ran(tenu, "2026-10-14T06:00")
    assert ran(tenu, "2026-10-14T07:05")["briefing"] == 0


def test_a_resumed_job_waits_for_its_next_time_and_a_one_off_is_not_lost(tenu, one_job):
    tenu("schedule", "add", "calendars tomorrow at 6:00")
    for job in ("briefing", "j1"):
        tenu("schedule", "pause", job)
    assert not {"briefing", "j1"} & ran(tenu, "2026-10-20T12:00").keys()
    for job in ("briefing", "j1"):
        tenu("schedule", "resume", job)
    assert ran(tenu, "2026-10-20T12:01") == {"j1": 0}
    assert ran(tenu, "2026-10-21T07:05")["briefing"] == 0


def test_a_paused_morning_makes_no_proposal_until_the_pause_is_undone(tenu, notes):
    notes["A.md"] = "- [ ] Report 📅 2026-10-09\n"
    receipt = tenu("schedule", "pause", "plan")
    assert "create_plan" not in tenu("schedule", "run", "briefing")["steps"]
    tenu("undo", receipt["id"])
    assert "create_plan" in tenu("schedule", "run", "briefing")["steps"]


def test_a_reminder_rings_for_nothing_that_it_missed(tenu, notes):
    notes["A.md"] = PILLS + ZOE
    tenu("schedule", "pause", "pills")
    tenu("schedule", "pause", "call zoe until Tuesday")
    assert notes["A.md"] == PILLS + ZOE
    assert ringing(tenu, "2026-10-13T09:30") == []
    tenu("schedule", "resume", "pills")
    assert ringing(tenu, "2026-10-13T10:00") == ["Call Zoe"]
    assert sorted(ringing(tenu, "2026-10-14T09:00")) == ["Call Zoe", "Take pills"]


def test_a_pause_follows_its_reminder_and_silences_no_other(tenu, notes, one_job):
    notes["A.md"] = PILLS + PILLS.replace("09:00", "20:00")
    tenu("schedule", "pause", "A.md:1")
    tenu("done", "A.md:1")
    ran(tenu, "2026-10-10T08:00")
    notes["A.md"] = notes["A.md"].replace("pills", "vitamins", 1)
    assert ringing(tenu, "2026-10-10T21:00") == ["Take pills"]
    notes["A.md"] = ZOE
    assert ringing(tenu, "2026-10-10T21:00") == ["Call Zoe"]


@pytest.mark.parametrize(
    ("words", "error"),
    [
        ("briefing until banana", "does not say when the pause ends"),
        ("briefing until yesterday", "must end in the next five years"),
        ("pills until 2090-01-01", "must end in the next five years"),
        ("briefing through 9999-12-31", "does not say when the pause ends"),
        ("the dog", "No job or reminder fits"),
    ],
)
def test_a_pause_that_cannot_be_read_changes_nothing(tenu, notes, words, error):
    notes["A.md"] = PILLS
    assert error in tenu.run("schedule", "pause", words).err
    assert tenu("log") == []


def test_the_chat_pauses_and_resumes_in_both_languages(tenu, notes):
    notes["A.md"] = PILLS
    for message, said in [
        ("pause the briefing for two weeks", "paused until Fri 23 Oct 08:00: Briefing"),
        ("réactive le briefing", "Resumed: Briefing"),
        ("pas de briefing cette semaine", "paused until Mon 12 Oct: Briefing"),
        ("mets tous les travaux en pause jusqu'au 20 inclus", "until Wed 21 Oct: Morning"),
        ("resume all jobs", "Resumed: Morning proposal, Briefing"),
        ("stop reminding me to take pills until November", "is paused until Sun 1 Nov"),
        ("reprends le rappel pills", "Resumed the reminder"),
    ]:
        reply = tenu("chat", message)
        assert (said in reply["text"], len(reply["receipts"])) == (True, 1), reply["text"]


def test_the_api_pauses_by_the_wall_clock(tenu, notes, api):
    notes["A.md"] = PILLS
    id = api.get("/api/reminders").json()[0]["id"]
    api.post(f"/api/tasks/{id}/pause", json={"until": "2026-10-12"})
    api.post("/api/schedule/plan/pause", json={"until": "2026-10-12T04:00Z"})
    for path in ("/api/reminders", "/api/schedule"):
        assert api.get(path).json()[0]["paused_until"] == "2026-10-12T00:00:00"
    assert api.post("/api/schedule/plan/pause", json={"until": "9999-12-31T23:59Z"}).is_client_error


def test_a_job_that_would_run_at_the_same_times_as_another_is_refused(tenu):
    tenu("schedule", "add", "briefing every Monday at 13:00")
    for words in ("briefing daily at 7:05", "briefing tous les lundis à 13h"):
        assert "already there" in tenu.run("schedule", "add", words).err
    assert "twice" in tenu.run("schedule", "add", "plan at 13:00 and plan at 13:00").err
    assert "already there" in tenu.run("schedule", "set", "j1", "every day at 7:05").err
    tenu("schedule", "add", "briefing every Tuesday at 13:00")


def test_the_schedule_names_the_syncs(tenu, ws):
    ws.state.execute("INSERT INTO dav_accounts VALUES ('d1', 'https://dav.example', 'sam', 0)")
    assert "Calendars of sam, every 3 minutes" in tenu.run("schedule").out
