"""Routes whose answer is more than JSON: a stream, sound, a file, or a header with a notice."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Response
from fastapi.sse import EventSourceResponse

from tenu.api.requests import Ws
from tenu.assistant.chat import check_message, converse
from tenu.assistant.procedures import ChatMessage
from tenu.assistant.replies import Update
from tenu.core.saying import Lang, joined
from tenu.door.payloads import check_values
from tenu.search import queries as searching
from tenu.search.scoring import Hit
from tenu.voice.actions import SetVoice, changed_voice
from tenu.voice.queries import Choices
from tenu.voice.speaking import speak
from tenu.worklog.queries import read_timesheet
from tenu.worklog.spreadsheet import write_csv
from tenu.worklog.timesheet import Grouping

router = APIRouter()
SEARCH_SECONDS = 2


def _start(ws: Ws, body: ChatMessage) -> Iterator[Iterator[Update]]:
    """A dependency can refuse before the stream begins, and is closed before the workspace."""
    check_message(ws, check_values(body).message, body.conversation_id, body.note)
    with closing(converse(ws, body.message, body.conversation_id, note=body.note)) as updates:
        yield updates


@router.post("/chat/stream", response_class=EventSourceResponse)
def chat_stream(updates: Annotated[Iterator[Update], Depends(_start)]) -> Iterator[Update]:
    """Send a message, and stream the reply as it is written.

    Closing the connection stops the reply. What was said and done by then is kept.
    """
    yield from updates


@router.get("/search")
def search(
    ws: Ws, response: Response, q: str, limit: Annotated[int, Query(ge=1, le=100)] = 10
) -> list[Hit]:
    """Search the notes, memory and past conversations.

    `X-Notice`, percent-encoded, says why there could be more to find.
    """
    hits, notices = searching.search(ws, q, limit, patience=SEARCH_SECONDS)
    if notices:
        response.headers["X-Notice"] = quote(joined(*notices).text(ws.lang), " ,:/'")
    return hits


@dataclass(frozen=True)
class Speaking:
    text: str
    lang: Lang | None = None
    trying: Choices | None = None
    """Settings for this call alone."""


@router.post("/tts", response_class=Response, responses={200: {"content": {"audio/wav": {}}}})
def tts(ws: Ws, body: Speaking) -> Response:
    """Speak a text, and give the sound as WAV.

    At most 5,000 characters. `X-Notice` says why the voice was not converted.
    """
    tried: dict[str, Any] = changed_voice(ws, check_values(body).trying or SetVoice())
    speech = speak(replace(ws.settings, **tried), body.text, body.lang)
    headers = {"X-Notice": quote(speech.notice.text(ws.lang))} if speech.notice else {}
    return Response(speech.wav, media_type="audio/wav", headers=headers)


@router.get("/time.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
def timesheet_csv(
    ws: Ws,
    first: date | None = None,
    last: date | None = None,
    by: Grouping | None = None,
    project: str | None = None,
    context: str | None = None,
    lang: Lang | None = None,
) -> Response:
    """Give the sittings of `GET /time` as CSV or, with `by`, its totals.

    `lang` is that of the spreadsheet, which decides the separator and the decimal mark.
    """
    check_values([first, last, project, context])
    sheet = read_timesheet(ws, first, last, by or "project", project, context)
    content = write_csv(sheet, lang or ws.lang, grouped=by is not None)
    headers = {"Content-Disposition": f'attachment; filename="time-{sheet.first}-{sheet.last}.csv"'}
    return Response(content, media_type="text/csv", headers=headers)
