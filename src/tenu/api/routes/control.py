"""Receipts, runs and devices."""

from fastapi import APIRouter, Request

from tenu.actions.runs import cancel_run, carry_on
from tenu.actions.undo import Undo
from tenu.api import accounts
from tenu.api.requests import Page, Ws, expose, household_of
from tenu.views.receipts import Receipt, list_receipts, read_receipt
from tenu.views.runs import Run, find_run, list_runs

router = APIRouter()


@router.get("/receipts")
def receipts(ws: Ws, page: Page) -> list[Receipt]:
    total = ws.state.execute("SELECT count(*) FROM receipts WHERE finished").fetchone()[0]
    return page.of(list_receipts(ws, page.limit, page.offset), total)


@router.get("/receipts/{id}")
def receipt(ws: Ws, id: str) -> Receipt:
    return read_receipt(ws, id)


@router.get("/runs")
def runs(ws: Ws, page: Page) -> list[Run]:
    total = ws.state.execute("SELECT count(*) FROM runs").fetchone()[0]
    return page.of(list_runs(ws, page.limit, page.offset), total)


@router.get("/runs/{id}")
def run(ws: Ws, id: str) -> Run:
    return find_run(ws, id)


@router.post("/runs/{id}/cancel")
def run_cancel(ws: Ws, id: str) -> Run:
    return cancel_run(ws, id)


@router.post("/runs/{id}/resume")
def run_resume(ws: Ws, id: str) -> Run:
    return carry_on(ws, find_run(ws, id).id)


@router.get("/devices")
def devices(request: Request, page: Page) -> list[accounts.Device]:
    with household_of(request).accounts() as db:
        return page.cut(accounts.list_devices(db, request.state.user))


@router.delete("/devices/{id}", status_code=204)
def device_revoke(request: Request, id: str) -> None:
    with household_of(request).accounts() as db:
        accounts.revoke_device(db, id, request.state.user)


expose(router, "POST /undo", Undo)
expose(router, "POST /receipts/{id}/undo", Undo, id="receipt")
