"""Being there, signing in, and hearing of changes."""

import asyncio
import time
from collections.abc import AsyncIterator

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse
from fastapi.sse import EventSourceResponse, ServerSentEvent

from tenu import __version__
from tenu.api import accounts
from tenu.api.errors import refusal
from tenu.api.guard import LOOPBACK_NAMES, cookie_name, token_of
from tenu.api.requests import household_of
from tenu.core.messages import Message

router = APIRouter()
COOKIE_SECONDS = 365 * 24 * 3600
TOKEN_CHECKED_EVERY = 5


@router.get("/api/health", openapi_extra={"security": []})
def health() -> dict[str, str]:
    return {"status": "ok", "version": __version__}


@router.get("/login", include_in_schema=False)
def login(request: Request, code: str = "") -> Response:
    """The one GET that changes anything, since it has to be a link. No workspace is touched."""
    household = household_of(request)
    with household.accounts() as db:
        token = accounts.trade_code(db, code, request.headers.get("user-agent", "browser"))
    if token is None and "text/html" in request.headers.get("accept", ""):
        # The browser may be signed in already. If it is not, the app says what to do.
        return RedirectResponse("/?link=spent", 303)
    if token is None:
        return refusal(401, Message("server.code_spent"), household.settings.lang)
    response = RedirectResponse("/", 303)
    response.set_cookie(
        cookie_name(request),
        token,
        max_age=COOKIE_SECONDS,
        httponly=True,
        samesite="lax",
        secure=request.url.scheme == "https" or request.url.hostname not in LOOPBACK_NAMES,
    )
    return response


@router.get("/api/events", response_class=EventSourceResponse)
async def events(request: Request) -> AsyncIterator[ServerSentEvent]:
    """`ready` comes first. Each `change` names `notes`, `state`, `backlog` or `notices`."""
    household, user = household_of(request), request.state.user
    watcher = await run_in_threadpool(household.watcher, user)
    seen, checked = dict(watcher.versions), time.monotonic()
    yield ServerSentEvent(event="ready", data={})
    while not watcher.stopped.is_set():
        await asyncio.sleep(0.1)
        if time.monotonic() - checked > TOKEN_CHECKED_EVERY:
            if await run_in_threadpool(household.identify, token_of(request)) != user:
                return
            checked = time.monotonic()
        if (now := dict(watcher.versions)) != seen:
            yield ServerSentEvent(
                event="change", data={"changed": [k for k in now if now[k] != seen[k]]}
            )
            seen = now
