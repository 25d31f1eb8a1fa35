"""What routes share: the caller's workspace, paging, and the check of a query's parameters."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import Depends, Query, Request, Response, params
from fastapi.dependencies.utils import get_flat_params

from tenu.api.users import Users
from tenu.core.errors import Invalid
from tenu.kit.calling import Host
from tenu.workspace import Workspace

FIRST_INDEX_SECONDS = 120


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


def users_of(request: Request) -> Users:
    """Return the users of the server that received a request."""
    users: Users = request.app.state.users
    return users


def _host(request: Request) -> Host:
    users, user = users_of(request), request.state.user
    watcher = users.watcher(user)
    problems = [watcher.problem] if watcher.problem else []
    return Host(problems, watcher.search_indexer.problem, partial(users.overriding_source, user))


def _workspace(request: Request) -> Iterator[Workspace]:
    users = users_of(request)
    users.watcher(request.state.user).ready.wait(FIRST_INDEX_SECONDS)
    with users.open(request.state.user) as ws:
        request.state.lang = ws.lang
        ws.index.check_mounted()
        yield ws


Ws = Annotated[Workspace, Depends(_workspace)]
HostOfRequest = Annotated[Host, Depends(_host)]


@dataclass(frozen=True)
class _Paging:
    request: Request
    response: Response
    limit: Annotated[int, Query(ge=1, le=1000)] = 100
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0

    def set_headers(self, total: int) -> None:
        """Put a list's length and the link to its next page in the response's headers."""
        self.response.headers["X-Total-Count"] = str(total)
        if self.offset + self.limit < total:
            following = self.request.url.include_query_params(offset=self.offset + self.limit)
            self.response.headers["Link"] = f'<?{following.query}>; rel="next"'


Paging = Annotated[_Paging, Depends()]
