"""What routes share: the caller's workspace, paging, and routes made from actions."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import MISSING, dataclass, fields
from datetime import date
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Query, Request, Response, params
from fastapi.dependencies.utils import get_flat_params
from pydantic import AfterValidator, ConfigDict

from tenu.actions.door import submit
from tenu.actions.kinds import KINDS
from tenu.actions.shapes import body_of, check_values
from tenu.api.household import Household
from tenu.core.errors import Invalid
from tenu.core.messages import Message
from tenu.views.receipts import Receipt
from tenu.workspace import Workspace

T = TypeVar("T")
FIRST_INDEX_SECONDS = 120


class Strict:
    # A body that is no action's refuses a misspelt field too.
    __pydantic_config__ = ConfigDict(extra="forbid")


def refuse_unknown_parameters(request: Request) -> None:
    """Refuse a query parameter that the route does not take, lest a misspelt filter be ignored."""
    route = request.scope["route"]
    if not route.include_in_schema:
        return  # A link for people, to which a mail or chat program may have added its own.
    parameters = get_flat_params(route.dependant)
    known = [each.alias for each in parameters if isinstance(each.field_info, params.Query)]
    for name in request.query_params:
        if not known:
            raise Invalid("fields.no_parameters", name=name)
        if name not in known:
            raise Invalid("fields.unknown_parameter", name=name, names=known)


def household_of(request: Request) -> Household:
    household: Household = request.app.state.household
    return household


def watcher_problems(request: Request) -> list[Message]:
    problem = household_of(request).watcher(request.state.user).problem
    return [problem] if problem else []


def _workspace(request: Request) -> Iterator[Workspace]:
    household = household_of(request)
    household.watcher(request.state.user).ready.wait(FIRST_INDEX_SECONDS)
    with household.open(request.state.user) as ws:
        request.state.lang = ws.lang
        ws.index.check_mounted()
        yield ws


Ws = Annotated[Workspace, Depends(_workspace)]
Day = Annotated[date, AfterValidator(check_values)]


@dataclass(frozen=True)
class _Page:
    request: Request
    response: Response
    limit: Annotated[int, Query(ge=1, le=1000)] = 100
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0

    def of(self, items: list[T], total: int) -> list[T]:
        """A list is a plain array. Its length and its next page are in the headers."""
        self.response.headers["X-Total-Count"] = str(total)
        if self.offset + self.limit < total:
            following = self.request.url.include_query_params(offset=self.offset + self.limit)
            self.response.headers["Link"] = f'<?{following.query}>; rel="next"'
        return items

    def cut(self, items: list[T]) -> list[T]:
        return self.of(items[self.offset : self.offset + self.limit], len(items))


Page = Annotated[_Page, Depends()]


def expose(
    router: APIRouter,
    route: str,
    shape: type,
    *,
    around: Callable[[Workspace, Any], Receipt] = submit,
    **from_path: str,
) -> None:
    """Add a route, such as `POST /tasks/{id}/complete`, that submits one kind of action.

    `from_path` names the field that each path parameter fills. The other fields are the body,
    or the query of a DELETE.
    """
    method, path = route.split()
    types = {each.name: each.type for each in fields(shape)}
    body = body_of(shape, *from_path.values())

    def endpoint(ws: Workspace, body: object = None, **given: object) -> Receipt:
        values = {
            from_path[name]: (value,) if from_path[name] == "ids" else value
            for name, value in given.items()
        }
        return around(ws, check_values(shape(**values, **(vars(body) if body else {}))))

    def parameter(name: str, annotation: object, default: object = inspect.Parameter.empty) -> Any:
        return inspect.Parameter(
            name, inspect.Parameter.KEYWORD_ONLY, annotation=annotation, default=default
        )

    parameters = [parameter("ws", Ws)]
    parameters += [
        parameter(name, date if types[to] is date else str) for name, to in from_path.items()
    ]
    if method == "DELETE" and fields(body):
        parameters.append(parameter("body", Annotated[body, Depends()]))
    elif any(each.default is MISSING for each in fields(body)):
        parameters.append(parameter("body", body))
    elif fields(body):
        parameters.append(parameter("body", body | None, None))
    endpoint.__signature__ = inspect.Signature(parameters, return_annotation=Receipt)  # type: ignore[attr-defined]
    name = KINDS[shape].name + "_one" * bool({"ids", "receipt"} & {*from_path.values()})
    router.add_api_route(path, endpoint, methods=[method], name=name.replace(".", "_"))
