"""Search, memory and the model."""

from dataclasses import dataclass
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Query, Request, Response

from tenu.actions.forgetting import Forget
from tenu.actions.gaps import AnswerGap, DeclineGap
from tenu.actions.memory import Remember, ResetWeights
from tenu.actions.memory_note import SaveMemory
from tenu.actions.remembering import forget_fact, offer_fact
from tenu.actions.shapes import body_of, check_values
from tenu.api.requests import Strict, Ws, expose, household_of
from tenu.core.messages import joined
from tenu.memory.weights import Profile
from tenu.search.query import Hit
from tenu.views import search as searching
from tenu.views.cards import Card
from tenu.views.doctor import Tokens, count_tokens
from tenu.views.gaps import Gaps, find_gaps
from tenu.views.memory import Memory, view_memory
from tenu.views.notes import Extract, extract
from tenu.views.receipts import Receipt
from tenu.views.search_upkeep import SearchHealth, check_search

router = APIRouter()
NewFact: Any = body_of(Remember, "replaces")
PATIENCE_SECONDS = 2


@dataclass(frozen=True)
class Use(Strict):
    path: str
    line: int
    profile: Profile = "search"


@dataclass(frozen=True)
class ModelStatus:
    model: str | None
    tokens: Tokens
    search: SearchHealth
    problem: str | None
    """Why vectors are not being made."""


@dataclass(frozen=True)
class Offered:
    """It was done, or it waits."""

    receipt: Receipt | None
    card: Card | None


@router.get("/search")
def search(
    ws: Ws, response: Response, q: str, limit: Annotated[int, Query(ge=1, le=100)] = 10
) -> list[Hit]:
    """`X-Notice`, percent-encoded, says why there could be more to find."""
    hits, notices = searching.search(ws, q, limit, patience=PATIENCE_SECONDS)
    if notices:
        response.headers["X-Notice"] = quote(joined(*notices).text(ws.lang), " ,:/'")
    return hits


@router.post("/search/used", status_code=204)
def search_used(ws: Ws, body: Use) -> None:
    """Tell that a result was opened, which the weights of memory learn from."""
    searching.count_use(ws, body.path, body.line, body.profile)


@router.get("/note")
def note(ws: Ws, path: str, line: Annotated[int, Query(ge=1, le=10**9)] = 1) -> Extract:
    return extract(ws, path, line)


@router.get("/model")
def model(ws: Ws, request: Request) -> ModelStatus:
    problem = household_of(request).watcher(request.state.user).reader.problem
    name = ws.settings.llm_model if ws.settings.llm_url else None
    said = problem.text(ws.lang) if problem else None
    return ModelStatus(name, count_tokens(ws), check_search(ws), said)


@router.get("/memory")
def memory(ws: Ws) -> Memory:
    return view_memory(ws)


@router.post("/memory")
def memory_add(ws: Ws, body: NewFact) -> Offered:
    result = offer_fact(ws, check_values(Remember(**vars(body))), "person")
    return Offered(result, None) if isinstance(result, Receipt) else Offered(None, result)


@router.get("/memory/gaps")
def memory_gaps(ws: Ws) -> Gaps:
    return find_gaps(ws)


expose(router, "PUT /memory", SaveMemory)
expose(router, "DELETE /memory/facts/{id}", Forget, around=forget_fact, id="fact")
expose(router, "POST /memory/weights/reset", ResetWeights)
expose(router, "POST /memory/gaps/answer", AnswerGap)
expose(router, "POST /memory/gaps/decline", DeclineGap)
