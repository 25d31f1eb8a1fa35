"""Run Kokoro. One sentence is made at a time, as the model already takes every core."""

import io
import os
import tempfile
import threading
import wave
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from tenu.core.errors import Invalid, TenuError
from tenu.voice.files import MODEL
from tenu.voice.japanese import read_japanese

RATE = 24_000
PAUSE_SECONDS = 0.25
_ACCENTS = {"a": "en-us", "b": "en-gb", "f": "fr-fr"}
_turn = threading.Lock()


def synthesize(folder: Path, sentence: str, voice: str, speed: float) -> bytes:
    """Return a sentence's sound as 16-bit samples, which end in a pause."""
    with _turn:
        model, style = load_model(folder), _load_style(folder / "voices" / f"{voice}.bin")
        if not (phonemes := model.tokenizer.known(read_phonemes(sentence, voice)).strip()):
            return b""
        samples, _ = model.create(phonemes, style, speed, is_phonemes=True)
    samples = np.pad(np.clip(samples, -1, 1), (0, int(RATE * PAUSE_SECONDS / speed)))
    return bytes((samples * 32767).astype("<i2").tobytes())


def write_wav(parts: Sequence[bytes]) -> bytes:
    """Join runs of samples into one mono WAV file."""
    with wave.open(file := io.BytesIO(), "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
        wav.writeframes(b"".join(parts))
    return file.getvalue()


def read_phonemes(sentence: str, voice: str) -> str:
    """Return a sentence's phonemes, in the language of the voice.

    The model must be loaded, as that is what finds eSpeak.
    """
    if voice[0] not in _ACCENTS:
        return read_japanese(sentence)
    return " ".join(_espeak(_ACCENTS[voice[0]]).phonemize([sentence], strip=True))


@cache
def load_model(folder: Path) -> Any:
    """Load Kokoro from its folder, once for each process."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from kokoro_onnx import Kokoro

    # It wants an archive of voices, where Hugging Face has a file for each.
    with tempfile.TemporaryDirectory() as scratch:
        np.save(none := Path(scratch, "none.npy"), [])
        try:
            return Kokoro(str(folder / MODEL), str(none))
        except Exception as error:  # ONNX Runtime's errors share no other base.
            raise TenuError("voice.damaged", path=folder / MODEL) from error


@cache
def _load_style(path: Path) -> Any:
    if not (values := np.fromfile(path, "<f4")).size or values.size % 256:
        raise Invalid("voice.damaged", path=path)
    return values.reshape(-1, 1, 256)


@cache
def _espeak(accent: str) -> Any:
    """kokoro-onnx's own would read out the "(en)" that eSpeak puts around a borrowed word."""
    from phonemizer.backend import EspeakBackend

    return EspeakBackend(
        accent, preserve_punctuation=True, with_stress=True, language_switch="remove-flags"
    )
