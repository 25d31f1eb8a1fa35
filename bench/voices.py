"""A Kokoro folder with made-up voices, for benchmarks and for tests."""

from pathlib import Path

import numpy as np

from tenu.voice.files import MODEL


def make_voices(folder: Path, kokoro: Path) -> Path:
    """Each is a seeded style vector: it gives speech, in nobody's voice."""
    for name in ("onnx", "voices"):
        (folder / name).mkdir()
    (folder / MODEL).symlink_to(kokoro.resolve() / MODEL)
    for seed, name in enumerate(("af_one", "bf_two", "ff_three", "jf_four")):
        style = np.random.default_rng(seed).normal(0, 0.1, 256).astype("<f4")
        np.tile(style, 510).tofile(folder / "voices" / f"{name}.bin")
    return folder
