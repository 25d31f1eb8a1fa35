"""The hub's routes. No error repeats what was sent."""

from collections.abc import Callable
from typing import Annotated, Any
from uuid import UUID

from fastapi import Body, Depends, FastAPI, Header, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException as AnyHTTPException

from tenu.core.listening import NO_TELEMETRY
from tenu.hub import missions, sealed, tables
from tenu.hub.accounts import identify, list_granted
from tenu.hub.hub import Hub
from tenu.wire.missions import UNFINISHED, Policy, Row, Skill, to_wire
from tenu.wire.sealed import Sealed

MAX_BODY_BYTES = 4_000_000


def create_app(hub: Hub, enqueue: Callable[[str], None]) -> FastAPI:
    """Build the hub's web app. `enqueue` is called with the id of each mission to run."""
    app = FastAPI(openapi_url=None, telemetry=NO_TELEMETRY, max_body_size=MAX_BODY_BYTES)
    for kind in (missions.Refused, RequestValidationError, AnyHTTPException):
        app.add_exception_handler(kind, _refuse)

    def caller(authorization: Annotated[str, Header()] = "") -> str:
        scheme, _, token = authorization.partition(" ")
        if scheme.lower() != "bearer" or not (user := identify(hub, token)):
            raise HTTPException(401, "unauthorized")
        return user

    User = Annotated[str, Depends(caller)]

    def own_row(user: User, id: str) -> Row:
        try:
            row = missions.read_row(hub, user, str(UUID(id)))
        except ValueError:
            row = None
        if not row:
            raise HTTPException(404, "not_found")
        return row

    Own = Annotated[Row, Depends(own_row)]

    @app.get("/api/health")
    def health() -> Any:
        return {"status": "ok"}

    @app.get("/api/assignments/skills")
    def skills(user: User) -> Any:
        granted = ((name, hub.skills[name]) for name in list_granted(hub, user))
        return [
            to_wire(Skill(name, each.display_name, each.mode, each.types)) for name, each in granted
        ]

    @app.get("/api/assignments/policy")
    def policy(user: User) -> Any:
        return to_wire(Policy(hub.settings.hub_keep_hours, hub.settings.hub_keep_days))

    @app.post("/api/assignments")
    def create(
        user: User,
        body: Annotated[dict[str, Any], Body()],
        idempotency_key: Annotated[str | None, Header(max_length=200)] = None,
    ) -> Any:
        enqueue(id := missions.create(hub, user, body, idempotency_key))
        return {"id": id}

    @app.get("/api/assignments")
    def rows(
        user: User,
        skip: Annotated[int, Query(ge=0, le=10**9)] = 0,
        limit: Annotated[int, Query(ge=1)] = 50,
    ) -> Any:
        return [*map(to_wire, missions.list_rows(hub, user, skip, min(limit, 200)))]

    @app.get("/api/assignments/{id}")
    def row(found: Own) -> Any:
        return to_wire(found)

    @app.post("/api/assignments/{id}/cancel", status_code=204)
    def cancel(user: User, found: Own) -> None:
        if not missions.cancel(hub, user, str(found.id)):
            raise HTTPException(404, "not_found")

    @app.post("/api/assignments/{id}/collect", status_code=204)
    def collect(found: Own) -> None:
        if found.status in UNFINISHED:
            raise HTTPException(409, "still_running")
        missions.drop_text(hub, tables.missions.c.id == str(found.id))

    @app.post("/api/conversations", status_code=204)
    def push(user: User, records: list[Sealed]) -> None:
        sealed.store(hub, user, records)

    @app.get("/api/conversations")
    def pull(user: User, after: Annotated[int, Query(ge=0, le=10**15)] = 0) -> list[Sealed]:
        return sealed.read_after(hub, user, after)

    return app


def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, AnyHTTPException):
        return JSONResponse({"error": error.detail}, error.status_code)
    code = error.args[0] if isinstance(error, missions.Refused) else "invalid_input"
    return JSONResponse({"error": code}, 400)
