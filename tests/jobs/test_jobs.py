import json
import plistlib
import random
import sys
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from tenu.cli.service import write_agent
from tenu.core.errors import TenuError
from tenu.jobs import runner, step_work
from tenu.jobs.job import BUILT_IN
from tenu.workspace import Workspace, resolve_settings


def ticked(tenu, now):
    tenu.set(now=now)
    return {job["id"]: job for job in json.loads(tenu.run("tick", "--json").out)["jobs"]}


@pytest.mark.parametrize("zone", ["America/Toronto", "Europe/Paris"])
def test_over_a_year_of_sleeps_no_occurrence_runs_twice_or_goes_unreported(tenu, monkeypatch, zone):
    monkeypatch.setattr(runner, "run_job", lambda ws, job, ask, afresh: ([], None))
    tenu.set(tz=zone, now="2026-01-01T00:00")
    for kind in BUILT_IN:
        tenu("schedule", "cancel", kind)
    tenu("schedule", "add", "calendars every day at 01:30 and pruning every day at 02:30")
    rng, local = random.Random(zone), ZoneInfo(zone)
    now, end = (datetime(year, 1, 1, tzinfo=local).astimezone(UTC) for year in (2026, 2027))
    runs, nights = {"j1": [], "j2": []}, set()
    while now < end:
        offsets = {(now + timedelta(hours=h)).astimezone(local).utcoffset() for h in (-4, 4)}
        soon = (
            now.astimezone(local).utcoffset() != (now + timedelta(5)).astimezone(local).utcoffset()
        )
        pause = 10 if len(offsets) > 1 else 120 if soon else rng.choice([20, 300, 900, 1440, 5000])
        now = min(now + timedelta(minutes=pause), end)
        with Workspace(resolve_settings({"now": now.isoformat()})) as ws:
            for ran in runner.run_due(ws):
                runs[ran.id].append((ws.clock.today(), ran.missed))
                nights |= {(ran.id, ws.clock.today(), ran.missed)} if len(offsets) > 1 else set()
    for own in runs.values():
        assert sum(1 + missed for _, missed in own) == 365
        assert any(missed > 1 for _, missed in own)
    changes = {"America/Toronto": ((3, 8), (11, 1)), "Europe/Paris": ((3, 29), (10, 25))}[zone]
    assert nights == {(id, date(2026, *day), 0) for id in runs for day in changes}


def test_two_processes_never_run_one_occurrence(tenu):
    outputs = [each.communicate()[0] for each in [tenu.spawn("tick", "--json") for _ in range(3)]]
    ran = [job["id"] for output in outputs for job in json.loads(output)["jobs"]]
    assert ran == ["pruning", "plan", "briefing"]


def test_a_failure_shows_in_today_and_is_tried_three_times(tenu, monkeypatch):
    def fail(ws):
        raise TenuError("web.too_slow", host="somewhere")

    monkeypatch.setitem(step_work.WORK_OF_STEP, "prune", fail)
    times = ("04:00", "04:04", "04:05", "04:20", "04:35", "06:00")
    tried = ["pruning" in ticked(tenu, f"2026-10-09T{at}") for at in times]
    assert tried == [True, False, True, False, True, False]
    assert "Pruning failed, in 3 attempts: somewhere" in tenu("today")["alerts"][0]["message"]
    monkeypatch.setitem(step_work.WORK_OF_STEP, "prune", id)
    tenu("schedule", "run", "pruning")
    assert tenu("today")["alerts"] == []


def test_a_run_that_was_interrupted_is_taken_up(tenu, monkeypatch):
    with monkeypatch.context() as dying:
        dying.setitem(step_work.WORK_OF_STEP, "create_plan", sys.exit)
        with pytest.raises(SystemExit):
            tenu.run("tick")
    assert list(ticked(tenu, "2026-10-09T08:01")) == ["plan", "briefing"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("briefing at 7", [("briefing", "2026-10-10T07:00")]),
        ("briefing à 18h", [("briefing", "2026-10-09T18:00")]),
        (
            "tous les lundis, le plan à 7h30 et le briefing à 8h",
            [("plan", "2026-10-12T07:30"), ("briefing", "2026-10-12T08:00")],
        ),
        (
            "weekly review on Sunday at 6pm; calendars every Tuesday and Thursday at 6:15",
            [("weekly", "2026-10-11T18:00"), ("calendars", "2026-10-13T06:15")],
        ),
    ],
)
def test_several_jobs_are_read_from_one_sentence(tenu, text, expected):
    tenu("schedule", "add", text)
    assert [
        (job["kind"], job["next_run"][:16]) for job in tenu("schedule")[len(BUILT_IN) :]
    ] == expected


@pytest.mark.parametrize(
    "text", ["write me a poem at 9", "briefing", "briefing on 2020-01-01 at 9:00"]
)
def test_no_job_is_a_free_prompt_or_has_no_future(tenu, text):
    assert (tenu.run("schedule", "add", text).code, len(tenu("schedule"))) == (1, len(BUILT_IN))


def test_jobs_are_changed_cancelled_mirrored_and_undone(tenu, notes):
    tenu("schedule", "set", "plan", "every weekday at 7:30")
    tenu("schedule", "cancel", "briefing")
    mirror = notes["99_Assistant/Schedule.md"]
    assert "- Morning proposal, every weekday, at 07:30" in mirror
    assert "- Briefing, turned off" in mirror
    assert {"plan", "briefing"}.isdisjoint(ticked(tenu, "2026-10-10T08:00"))
    tenu("undo")
    assert {"plan", "briefing"} <= ticked(tenu, "2026-10-12T07:30").keys()


def test_jobs_are_run_from_chat(tenu):
    def say(message):
        return tenu("chat", "-c", "last", message)

    say("schedule a briefing every Monday at 1pm and the deadline alerts tomorrow at 5pm")
    say("move the morning plan to 6:45")
    assert "Which one?" in say("cancel the briefing")["text"]
    assert not say("the first")["changed"]
    say("yes")
    assert say("list my jobs")["text"].splitlines()[:2] == [
        "- Morning proposal, every day, at 06:45",
        "- Briefing, turned off",
    ]
    assert [job["kind"] for job in tenu("schedule")[-2:]] == ["briefing", "deadlines"]


def test_briefings_are_complete_with_no_model_and_hold_no_task(tenu, notes, bl):
    notes["A.md"] = "- [ ] Thesis [est:: 40h] 📅 2026-10-12\n- [ ] Tax 📅 2026-10-01\n"
    notes["Daily/2026-10-09.md"] = "- 15:00 Dentist\n"
    tenu("remember", "The gate code is 4412")
    tenu("chat", "hello there")
    bl.add("Postage", "--status", "waiting_user", "--next", "Abroad?")
    ticked(tenu, "2026-10-09T17:00")
    for name in ("2026-10-09", "2026-W41"):
        text = notes[f"99_Assistant/Briefings/{name}.md"]
        for said in ("15:00 Dentist", "At risk: Thesis", "Postage: Abroad?", "hello there", "4412"):
            assert said in text
    assert "99_Assistant/Reviews/2026-W41.md" in notes.snapshot()
    assert len(tenu("tasks")) == 2


def test_a_models_opening_passes_the_guard(tenu, notes, model):
    notes["A.md"] = "- [ ] Tax 📅 2026-10-09\n"
    model.reply = "I have paid the tax for you. A calm day lies ahead."
    tenu("tick")
    assert (
        "> From the model: A calm day lies ahead.\n"
        in notes["99_Assistant/Briefings/2026-10-09.md"]
    )


def test_the_service_keeps_odd_paths_as_they_are(tenu, tmp_path):
    (vault := tmp_path / 'my "100%" $notes').mkdir()
    unit = Path(tenu("service", "install", "--vault", vault)["path"])
    assert unit == tmp_path / "user/config/systemd/user/tenu.service"
    assert f'"--vault={tmp_path}/my \\"100%%\\" $$notes"' in unit.read_text()
    agent = plistlib.loads(write_agent(["a <b>"], {}, Path("log")))
    assert (agent["ProgramArguments"], agent["StandardErrorPath"]) == (["a <b>"], "log")


def test_the_built_in_rules_follow_a_change_of_language(tenu):
    tenu("tick")
    assert {job["repeat"] for job in tenu("schedule", "--lang", "fr")} == {
        "tous les jours",
        "tous les vendredis",
    }
