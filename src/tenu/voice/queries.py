"""What speech is made with, and what a reply would sound like."""

from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from tenu.door.catalogue import query
from tenu.door.payloads import body_of
from tenu.voice import conversion, files
from tenu.voice.actions import SetVoice
from tenu.voice.speaking import Script, write_script
from tenu.workspace import Workspace

Choices: Any = body_of(SetVoice)


@dataclass(frozen=True)
class Voices:
    missing: Literal["extra", "model"] | None
    message: str | None
    """How to get what is missing."""
    megabytes: int
    voices: dict[str, list[str]]
    settings: Choices
    has_rvc: bool


@query("voice", "GET /voice")
def describe_voices(ws: Workspace) -> Voices:
    """Give the voices, the chosen settings, and what is missing for speech."""
    settings = ws.settings
    chosen = Choices(**{each.name: getattr(settings, each.name) for each in fields(SetVoice)})
    voices = {str(language): names for language, names in files.list_voices(settings).items()}
    found = Voices(
        None, None, files.count_megabytes(settings), voices, chosen, bool(settings.rvc_url)
    )
    if not files.is_installed():
        return replace(found, missing="extra", message=ws.say("cli.needs_extra", extra="voice"))
    if not files.has_model(settings):
        return replace(found, missing="model", message=ws.say("voice.ask_download"))
    return found


@query("conversation.script", "GET /conversations/{id}/turns/{number}/script")
def read_script(ws: Workspace, id: str, number: int) -> Script:
    """Give the sentences of a reply, as they are to be spoken. Turns count from 0."""
    return write_script(ws, id, number)


@query("rvc_models", "GET /voice/rvc-models")
def list_rvc_models(ws: Workspace) -> list[str]:
    """List the models of the RVC server."""
    return conversion.list_models(ws.settings)
