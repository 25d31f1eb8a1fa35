"""Whose workspace this is, its settings, and its index."""

from typing import Any

from fastapi import APIRouter, Request

from tenu.actions.door import submit
from tenu.actions.language import SetLanguage
from tenu.actions.profile import SetRoutine
from tenu.actions.runs import carry_on, start_run
from tenu.actions.shapes import body_of
from tenu.api.requests import Ws, expose, household_of, watcher_problems
from tenu.core.errors import TenuError
from tenu.core.settings import describe_settings
from tenu.views.receipts import Receipt
from tenu.views.runs import Run
from tenu.views.setup import (
    Identity,
    IndexHealth,
    WorkingWeek,
    check_index,
    describe_week,
    list_own_notes,
)

router = APIRouter()
Language: Any = body_of(SetLanguage)


@router.get("/workspace")
def workspace(request: Request) -> Identity:
    """It answers even while the vault is away."""
    return household_of(request).identity(request.state.user)


@router.get("/workspace/notes")
def own_notes(ws: Ws) -> list[str]:
    return list_own_notes(ws)


@router.get("/settings")
def settings(ws: Ws) -> dict[str, Any]:
    """Those that name paths and addresses are changed from the CLI alone."""
    return describe_settings(ws.settings) | {"tz": ws.clock.zone.key, "home": None}


@router.put("/settings/lang")
def settings_language(ws: Ws, request: Request, body: Language) -> Receipt:
    if source := household_of(request).overrider(request.state.user, "lang"):
        raise TenuError("settings.overridden", source=source)
    return submit(ws, SetLanguage(body.lang))


@router.get("/routine")
def routine(ws: Ws) -> WorkingWeek:
    return describe_week(ws)


@router.get("/index")
def index(ws: Ws, request: Request) -> IndexHealth:
    return check_index(ws, watcher_problems(request))


@router.post("/reindex")
def reindex(ws: Ws) -> Run:
    return carry_on(ws, start_run(ws, "reindex", ["vault"]))


expose(router, "PATCH /routine", SetRoutine)
