"""The folder that holds the model and its voices, as Hugging Face lays them out."""

import os
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path

from tenu.core.errors import TenuError
from tenu.core.settings import Settings
from tenu.voice.wording import VoiceLanguage

SOURCE = "onnx-community/Kokoro-82M-v1.0-ONNX"
MODEL = "onnx/model.onnx"
# A voice's name starts with its language.
_LETTERS: dict[VoiceLanguage, str] = {"en": "ab", "fr": "f", "ja": "j"}
_USUAL = ("af_heart", "ff_siwis", "jf_alpha")


def folder_of(settings: Settings) -> Path:
    """Return the folder of the speech model and its voices."""
    return settings.voice_folder or user_data_path("tenu") / "voice"


def is_installed() -> bool:
    """Tell whether the libraries of the `voice` extra are installed."""
    return all(map(find_spec, ("kokoro_onnx", "fugashi")))


def has_model(settings: Settings) -> bool:
    """Tell whether the speech model has been downloaded."""
    return (folder_of(settings) / MODEL).is_file()


def check_installed() -> None:
    """Raise an error that names the `voice` extra, if it is not installed."""
    if not is_installed():
        raise TenuError("cli.needs_extra", extra="voice")


def list_voices(settings: Settings) -> dict[VoiceLanguage, list[str]]:
    """Return the voices that are present, by language, with each one's default first."""
    names = sorted(path.stem for path in folder_of(settings).glob("voices/[!.]*.bin"))
    names.sort(key=lambda name: name not in _USUAL)
    return {language: [n for n in names if n[0] in own] for language, own in _LETTERS.items()}


def count_megabytes(settings: Settings) -> int:
    """Return the size of the model's folder, including a download under way."""
    files = (path for path in folder_of(settings).rglob("*") if path.is_file())
    return sum(path.stat().st_size for path in files) // 10**6


def download(settings: Settings) -> None:
    """Fetch the speech model and its voices from Hugging Face.

    Only call this once the person has agreed.
    """
    check_installed()
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import snapshot_download

    wanted = [MODEL, f"voices/[{''.join(_LETTERS.values())}]*.bin"]
    try:
        snapshot_download(SOURCE, local_dir=folder_of(settings), allow_patterns=wanted, token=False)
    except Exception as error:  # It passes on the errors of two HTTP libraries, and of Rust.
        raise TenuError("voice.download_failed", cause=str(error).partition("\n")[0]) from error
    if not has_model(settings):
        raise TenuError("web.unreachable", host="huggingface.co")
