"""Routes for the health check, signing in and out, and the stream of change events."""

import asyncio
import time
from collections.abc import AsyncIterator
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse
from fastapi.sse import EventSourceResponse, ServerSentEvent

from tenu import __version__
from tenu.api import accounts
from tenu.api.errors import refusal
from tenu.api.guard import EVENTS_PATH, LOOPBACK_NAMES, cookie_name, token_of
from tenu.api.requests import users_of
from tenu.core.errors import TenuError
from tenu.core.saying import Message

router = APIRouter()
COOKIE_SECONDS = 365 * 24 * 3600
ARRIVED_COOKIE = "tenu-arrived"
"""It tells the app who has just signed in, before that draws what it kept of anyone else."""
TOKEN_CHECKED_EVERY = 5


@router.get("/api/health", openapi_extra={"security": []})
def health() -> dict[str, str]:
    """Say that the server is up, and give its version. It needs no token."""
    return {"status": "ok", "version": __version__}


@router.get("/login", include_in_schema=False)
def login(request: Request, code: str = "") -> Response:
    """Sign a browser in with the code of a link.

    It is the one GET that changes anything, since it has to be a link. No workspace is touched.
    """
    users = users_of(request)
    with users.accounts() as db:
        token = accounts.trade_code(db, code, request.headers.get("user-agent", "browser"))
        device = accounts.find_device(db, token) if token else None
        if device:
            # The former cookie is about to be replaced, so nothing should answer to it any more.
            accounts.revoke_token(db, request.cookies.get(cookie_name(request), ""))
    if token is None and "text/html" in request.headers.get("accept", ""):
        # The app says so, and names whoever is still signed in. To sign them out here would let
        # any site do it with a link.
        return RedirectResponse("/?link=spent", 303)
    if token is None or device is None:
        return refusal(401, Message("server.code_spent"), users.settings.lang)
    response = RedirectResponse("/", 303)
    secure = request.url.scheme == "https" or request.url.hostname not in LOOPBACK_NAMES
    set_cookie = partial(response.set_cookie, max_age=COOKIE_SECONDS, samesite="lax", secure=secure)
    set_cookie(cookie_name(request), token, httponly=True)
    set_cookie(ARRIVED_COOKIE, users.person_of(device.user))
    return response


@router.post("/api/sign-out", status_code=204)
def sign_out(request: Request, response: Response) -> None:
    """Sign out the device that asks."""
    with users_of(request).accounts() as db:
        if accounts.find_device(db, token_of(request)) is None:
            raise TenuError("server.not_a_device")
        accounts.revoke_token(db, token_of(request))
    response.delete_cookie(cookie_name(request))


@router.get(EVENTS_PATH, response_class=EventSourceResponse)
async def events(request: Request, person: str = "") -> AsyncIterator[ServerSentEvent]:
    """Stream an event each time that something changes.

    `ready` comes first. Each `change` names `notes`, `state`, `backlog` or `notices`.

    `person` stands for the header `Tenu-Person`.
    """
    users, user = users_of(request), request.state.user
    watcher = await run_in_threadpool(users.watcher, user)
    seen, checked = dict(watcher.versions), time.monotonic()
    yield ServerSentEvent(event="ready", data={})
    while not watcher.stopped.is_set():
        await asyncio.sleep(0.1)
        if time.monotonic() - checked > TOKEN_CHECKED_EVERY:
            if await run_in_threadpool(users.identify, token_of(request)) != user:
                return
            checked = time.monotonic()
        now = dict(watcher.versions)
        if changed := [kind for kind in now if now[kind] != seen[kind]]:
            yield ServerSentEvent(event="change", data={"changed": changed})
            seen = now
