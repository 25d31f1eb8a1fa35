import io
import wave
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tenu.conversations.store import StoredTurn, add_turn, start_conversation
from tenu.voice import files
from tenu.voice.kokoro import load_model, read_phonemes


def seconds_of(data):
    with wave.open(io.BytesIO(data)) as wav:
        assert wav.getparams()[:3] == (1, 2, 24_000)
        samples = np.frombuffer(wav.readframes(wav.getnframes()), "<i2") / 32768
    assert samples.std() > 0.005
    return len(samples) / 24_000


def test_the_real_model_speaks_for_as_long_as_the_text_and_the_speed_ask(kokoro, api):
    longer = "Good morning, you have three things to do today."
    bodies = [
        {"text": "Good morning."},
        {"text": longer},
        {"text": longer, "trying": {"voice_speed": 2}},
        {"text": "Bonjour à tous."},
        {"text": "東京は晴れです。"},
    ]
    with ThreadPoolExecutor(2) as pool:
        answers = pool.map(lambda body: api.post("/api/tts", json=body, timeout=120), bodies)
    short, long, fast, *others = (seconds_of(each.content) for each in answers)
    assert 1.5 * short < long
    assert 0.35 * long < fast < 0.75 * long
    assert all(0.5 < each < 5 for each in others)
    assert load_model.cache_info().misses == 1
    assert api.get("/api/voice").json()["settings"]["voice_speed"] == 1
    assert "(" not in read_phonemes("Le meeting du week-end", "ff_three")


def test_the_commands_write_a_file_or_play_each_sentence(kokoro, tenu, tmp_path, monkeypatch):
    tenu("say", "Hello.", "--out", tmp_path / "a.wav")
    assert seconds_of((tmp_path / "a.wav").read_bytes()) > 0.3
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "--out" in tenu.run("say", "Hi.").err
    (player := tmp_path / "aplay").write_text(f'#!/bin/sh\n/bin/cp "$2" {tmp_path}/$$.played')
    player.chmod(0o700)
    shown = tenu.run("briefing", "--speak").out
    heard = [seconds_of(path.read_bytes()) for path in tmp_path.glob("*.played")]
    assert len(heard) >= len([line for line in shown.splitlines() if line]) > 0


def test_only_present_voices_are_listed_and_a_saved_one_holds_at_once(kokoro, api, tenu):
    assert tenu("voices") == {"en": ["af_one", "bf_two"], "fr": ["ff_three"], "ja": ["jf_four"]}
    assert api.patch("/api/voice", json={"voice_speed": 9}).status_code == 422
    api.patch("/api/voice", json={"voice_en": "../gone", "voice_speed": 1.5}).raise_for_status()
    assert "no voice for “../gone”" in api.post("/api/tts", json={"text": "Hi."}).text
    tenu("undo")
    assert api.get("/api/voice").json()["settings"]["voice_speed"] == 1


@pytest.mark.parametrize(("text", "status"), [("a" * 5001, 413), ("https://example.org", 422)])
def test_too_much_or_nothing_to_say_is_refused(kokoro, api, text, status):
    assert api.post("/api/tts", json={"text": text}).status_code == status


def test_what_is_missing_is_named_and_nothing_is_downloaded_unasked(api, tenu, monkeypatch):
    monkeypatch.setattr(files, "download", pytest.fail)
    assert "tenu voices --download" in tenu.run("say", "Hello").err
    monkeypatch.setattr(files, "find_spec", lambda name: None)
    assert "'.[voice]'" in tenu.run("say", "Hello").err
    assert api.get("/api/voice").json()["missing"] == "extra"


def test_a_claim_in_a_hubs_answer_is_not_spoken(api, ws):
    start_conversation(ws.state, ws.clock, "own", "Why?")
    text = "The boiler is old. I have added the task to your list."
    for turn in (StoredTurn("user", "Why?", {}), StoredTurn("assistant", text, {"from": "hub"})):
        add_turn(ws.state, ws.clock, "own", turn, searchable=False)
    script = api.get("/api/conversations/own/turns/1/script").json()
    assert script == {"lang": "en", "sentences": ["The boiler is old."]}
