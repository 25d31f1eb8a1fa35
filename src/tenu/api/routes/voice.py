"""Speech, and what it is made with."""

from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Form, Request, Response, UploadFile

from tenu.actions.door import submit
from tenu.actions.shapes import body_of, check_values
from tenu.actions.voice import SetVoice, changed_voice
from tenu.api.accounts import OWNER
from tenu.api.requests import Ws, household_of
from tenu.core.errors import TenuError
from tenu.core.messages import Lang
from tenu.views.receipts import Receipt
from tenu.voice import conversion, files
from tenu.voice.speaking import Script, speak, write_script

router = APIRouter()
MAX_UPLOAD_BYTES = 1_000_000_000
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


@dataclass(frozen=True)
class Speaking:
    text: str
    lang: Lang | None = None
    trying: Choices | None = None
    """Settings for this call alone."""


@router.get("/voice")
def voice(ws: Ws) -> Voices:
    settings = ws.settings
    chosen = Choices(**{each.name: getattr(settings, each.name) for each in fields(SetVoice)})
    voices = {str(tongue): names for tongue, names in files.list_voices(settings).items()}
    found = Voices(
        None, None, files.count_megabytes(settings), voices, chosen, bool(settings.rvc_url)
    )
    if not files.is_installed():
        return replace(found, missing="extra", message=ws.say("cli.needs_extra", extra="voice"))
    if not files.has_model(settings):
        return replace(found, missing="model", message=ws.say("voice.ask_download"))
    return found


@router.patch("/voice")
def voice_save(ws: Ws, request: Request, body: Choices) -> Receipt:
    action = check_values(SetVoice(**vars(body)))
    for name in changed_voice(ws, action):
        if source := household_of(request).overrider(request.state.user, name):
            raise TenuError("settings.overridden", source=source)
    return submit(ws, action)


@router.post("/voice/download")
def voice_download(ws: Ws) -> Voices:
    """Calling it is agreeing to reach Hugging Face. Meanwhile `GET /voice` counts megabytes."""
    files.download(ws.settings)
    return voice(ws)


@router.post("/tts", response_class=Response, responses={200: {"content": {"audio/wav": {}}}})
def tts(ws: Ws, body: Speaking) -> Response:
    """At most 5,000 characters. `X-Notice` says why the voice was not converted."""
    tried: dict[str, Any] = changed_voice(ws, check_values(body).trying or SetVoice())
    speech = speak(replace(ws.settings, **tried), body.text, body.lang)
    headers = {"X-Notice": quote(speech.notice.text(ws.lang))} if speech.notice else {}
    return Response(speech.wav, media_type="audio/wav", headers=headers)


@router.get("/conversations/{id}/turns/{number}/script")
def conversation_script(ws: Ws, id: str, number: int) -> Script:
    """The sentences of a reply, as they are to be spoken. Turns count from 0."""
    return write_script(ws, id, number)


@router.get("/voice/rvc-models")
def rvc_models(ws: Ws) -> list[str]:
    return conversion.list_models(ws.settings)


@router.post("/voice/rvc-models", max_body_size=MAX_UPLOAD_BYTES)
def rvc_upload(
    ws: Ws,
    request: Request,
    name: Annotated[str, Form()],
    pth: UploadFile,
    index: UploadFile | None = None,
) -> list[str]:
    """For the owner alone, as a `.pth` can run code on the RVC server."""
    if request.state.user != OWNER:
        raise TenuError("voice.owner_only")
    conversion.upload(ws.settings, name, pth.file, index.file if index and index.size else None)
    return rvc_models(ws)
