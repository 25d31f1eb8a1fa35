"""Time `POST /api/tts` against a bare call of the model. KOKORO is the folder that has it."""

import io
import tempfile
import time
import wave
from pathlib import Path

import numpy as np
from harness import Row, environment, main, ratio, side_by_side
from server import running
from voices import make_voices

from tenu.voice.kokoro import RATE, load_model, read_phonemes

REPLY = (
    "You have three things planned for this morning.",
    "The first is to call the framer about the large print, before the studio opens.",
    "After lunch, there is time for the invoice and for the insurance.",
)


def measure(kokoro: Path) -> list[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        (vault := Path(scratch, "vault")).mkdir()
        model = load_model(folder := make_voices(Path(scratch), kokoro))
        style = np.fromfile(folder / "voices/af_one.bin", "<f4")[None, :256]
        tokens = [model.tokenizer.tokenize(read_phonemes(each, "af_one")) for each in REPLY]

        def bare(number: int) -> float:
            given = {"input_ids": [[0, *tokens[number], 0]], "style": style, "speed": [1.0]}
            return model.sess.run(None, given)[0].size / RATE

        with running(environment(vault) | {"TENU_VOICE_FOLDER": scratch}) as (client, _):

            def served(number: int) -> float:
                response = client.post("/api/tts", json={"text": REPLY[number]}, timeout=120)
                with wave.open(io.BytesIO(response.raise_for_status().content)) as wav:
                    return wav.getnframes() / RATE

            def timed(make, count):
                started, spoken = time.perf_counter(), sum(map(make, range(count)))
                return (time.perf_counter() - started) / (spoken if count > 1 else 1)

            cold, _ = timed(served, 1), bare(0)
            trials = {
                (make.__name__, count): lambda make=make, count=count: timed(make, count)
                for make in (served, bare)
                for count in (1, len(REPLY))
            }
            took = side_by_side(trials, 5)
    return [
        ("Time to first sound", ratio(took["served", 1], took["bare", 1]), "1.2×"),
        ("The same when the model is still to load", f"{cold:.1f} s", ""),
        ("Work for each second of speech", ratio(took["served", 3], took["bare", 3]), "1.2×"),
    ]


if __name__ == "__main__":
    main(__doc__, measure)
