"""Routes that take the bytes of a file."""

from typing import Annotated

from fastapi import APIRouter, Body, Form, Request, UploadFile

from tenu.api.accounts import OWNER
from tenu.api.requests import Ws
from tenu.calendar.actions.subscribing import ImportEvents
from tenu.calendar.ics import decode_ics
from tenu.calendar.subscriptions import MAX_CALENDAR_BYTES
from tenu.core.errors import TenuError
from tenu.door.payloads import check_values
from tenu.door.receipts import Receipt
from tenu.door.submitting import submit
from tenu.voice import conversion

router = APIRouter()
MAX_UPLOAD_BYTES = 1_000_000_000


@router.post("/calendar/import-file", max_body_size=MAX_CALENDAR_BYTES)
def calendar_import_file(
    ws: Ws, name: str, file: Annotated[bytes, Body(media_type="text/calendar")]
) -> Receipt:
    """Import the events of a calendar file, as `tenu calendar import` does."""
    return submit(ws, check_values(ImportEvents(name, "\n".join(decode_ics(file, name)))))


@router.post("/voice/rvc-models", max_body_size=MAX_UPLOAD_BYTES)
def rvc_upload(
    ws: Ws,
    request: Request,
    name: Annotated[str, Form()],
    pth: UploadFile,
    index: UploadFile | None = None,
) -> list[str]:
    """Upload a voice model, and list the models.

    For the owner alone, as a `.pth` can run code on the RVC server.
    """
    if request.state.user != OWNER:
        raise TenuError("voice.owner_only")
    conversion.upload(ws.settings, name, pth.file, index.file if index and index.size else None)
    return conversion.list_models(ws.settings)
