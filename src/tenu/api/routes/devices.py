"""Routes about who is asking, and from which device."""

from dataclasses import replace

from fastapi import APIRouter, Request

from tenu.api import accounts
from tenu.api.guard import token_of
from tenu.api.requests import Paging, Ws, users_of
from tenu.reminders.delivery import claim, record_rung
from tenu.reminders.queries import Notice
from tenu.setup.queries.workspace import Identity

router = APIRouter()


@router.get("/workspace")
def workspace(request: Request) -> Identity:
    """Say who is signed in, with which vault. It answers even while the vault is away."""
    return users_of(request).identity(request.state.user)


@router.get("/devices")
def devices(request: Request, paging: Paging) -> list[accounts.Device]:
    """List the devices on which this user is signed in. The one that asks comes first."""
    with users_of(request).accounts() as db:
        found = accounts.list_devices(db, request.state.user)
        asking = accounts.find_device(db, token_of(request))
    if asking:
        others = [device for device in found if device.id != asking.id]
        found = [replace(asking, current=True), *others]
    paging.set_headers(len(found))
    return found[paging.offset : paging.offset + paging.limit]


@router.delete("/devices/{id}", status_code=204)
def device_revoke(request: Request, id: str) -> None:
    """Sign one of this user's devices out."""
    with users_of(request).accounts() as db:
        accounts.revoke_device(db, id, request.state.user)


@router.post("/notices/claim")
def notices_claim(ws: Ws, request: Request) -> list[Notice]:
    """Give the notices that this device has not shown yet. They stay pending for the others."""
    with users_of(request).accounts() as db:
        device = accounts.find_device(db, token_of(request))
    record_rung(ws)
    return claim(ws, f"app {device.id}" if device else "app")
