import os
import signal
import sys
from itertools import count

import pytest

from bench.hubs import order
from tenu.missions.sending import send

DYING = """
import os, signal, sys
from tenu.missions import collecting, sending
from tenu.missions.client import Client
from tenu.workspace import Workspace, resolve_settings

left, doing = int(sys.argv[1]), sys.argv[2]

def mortal(function):
    def count():
        global left
        if (left := left - 1) < 0:
            os.kill(os.getpid(), signal.SIGKILL)
    return lambda *given, **named: (function(*given, **named), count())[0]

with Workspace(resolve_settings({})) as ws:
    skill = sending.find_skill(ws, "assistant")
    Client.call = mortal(Client.call)
    for module in (sending, collecting):
        for name in {*vars(module)} & {
            "_log", "add_entry", "update_entry", "add_turn", "_write", "propose", "post_notice"
        }:
            setattr(module, name, mortal(getattr(module, name)))
    if doing == "send":
        sending.send(ws, sending.give_consent(ws, skill, "Why?", {}))
    else:
        collecting.collect(ws)
"""


def turns(tenu, id):
    return [turn["text"] for turn in tenu("conversations", id)["turns"]]


def test_an_answer_comes_home_as_a_conversation_with_one_card(hub, agree, ws, tenu, model):
    model.reply, request = "About zanzibar.", "zanzibar " * 10 + "\nin full"
    send(ws, agree(request))
    assert tenu("mission")["missions"][0]["status"] == "queued"
    hub.work()
    for _ in range(2):
        tenu("tick")
    (mission,) = tenu("mission")["missions"]
    assert turns(tenu, mission["conversation_id"]) == [request, "About zanzibar."]
    assert len(mission["title"]) <= 60
    assert [card["type"] for card in tenu("approvals")] == ["mission"]
    assert not hub.holds("zanzibar")


def test_a_failed_and_a_cancelled_mission_each_say_so(hub, agree, ws, tenu, model):
    send(ws, agree("Fail"))
    id = send(ws, agree("Cancel")).id
    assert [tenu("mission", "cancel", id[:8])["outcome"] for _ in range(2)] == [
        "asked",
        "already_finished",
    ]
    model.faults = [(500, b"")] * 5
    hub.work()
    said = {m["title"]: turns(tenu, m["conversation_id"])[1] for m in tenu("mission")["missions"]}
    assert said["Cancel"].startswith("The mission was cancelled")
    assert said["Fail"].startswith("The mission failed")


def test_one_from_another_device_is_listed_and_never_collected(hub, tenu):
    hub.call("POST", "/assignments", order("zanzibar"))
    hub.work()
    assert "started on another device" in tenu.run("mission").out
    assert hub.holds("zanzibar")


def test_rows_outlast_a_silent_hub_which_is_given_up_after_seven_days(hub, agree, ws, tenu):
    send(ws, agree("Why?"))
    tenu.set(hub_token="revoked")
    listed = tenu("mission")
    assert (listed["missions"][0]["status"], "may be old" in listed["problem"]) == ("queued", True)
    tenu.set(now="2026-10-16T09:00")
    assert "no longer answers" in turns(tenu, tenu("mission")["missions"][0]["conversation_id"])[1]


@pytest.mark.parametrize("doing", ["send", "collect"])
def test_a_kill_after_any_step_gives_one_mission_and_one_conversation_or_not_sent(
    hub, agree, ws, tenu, doing
):
    for steps in count():
        if doing == "collect":
            send(ws, agree("Why?"))
            hub.work()
        command = [sys.executable, "-c", DYING, str(steps), doing]
        status = os.spawnv(os.P_WAIT, sys.executable, command)
        hub.work()
        listed = tenu("mission")["missions"]
        sent = [each for each in listed if each["status"] != "not_sent"]
        rows = hub.call("GET", "/assignments").json()
        assert [turns(tenu, each["conversation_id"]) for each in sent] == [
            ["Why?", "Hello."]
        ] * len(rows)
        assert len(tenu("conversations")) == len(tenu("approvals")) == len(rows)
        assert all("plaintextDroppedAt" in row for row in rows)
        if status != -signal.SIGKILL:
            break
    assert (status, steps) == (0, {"send": 4, "collect": 10}[doing])
    assert len(listed) - len(sent) == (doing == "send")


def test_each_is_announced_as_it_ended(hub, agree, ws, tenu, model, serve):
    tenu.set(lang="fr")
    send(ws, agree("Un"))
    hub.work()
    send(ws, agree("Deux"))
    tenu("mission", "cancel", send(ws, agree("Trois")).id[:8])
    model.faults = [(500, b"")] * 5
    hub.work()
    tenu("tick")
    said = {
        "Une mission est terminée : Un",
        "Une mission a échoué : Deux",
        "Une mission a été annulée : Trois",
    }
    assert {card["summary"] for card in tenu("approvals") if card["type"] == "mission"} == said
    notices = serve().post("/api/notices/claim").json()
    assert {f"{notice['title']} : {notice['body']}" for notice in notices} == said
