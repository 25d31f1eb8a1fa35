"""What works, what is missing, and the command that mends it."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass

from tenu.core.errors import TenuError
from tenu.door.catalogue import query
from tenu.kit.calling import Host
from tenu.kit.problems import gather_problems
from tenu.llm.dialects import Ollama
from tenu.llm.server import same_model
from tenu.search.upkeep import SearchHealth, check_search, read_changes
from tenu.workspace import Workspace


@dataclass(frozen=True)
class Check:
    name: str
    ok: bool
    message: str
    fix: str | None = None


@dataclass(frozen=True)
class Tokens:
    """Today's. `spent` is what counts against the budget."""

    spent: int
    budget: int
    by_job: dict[str, int]


def examine(ws: Workspace) -> list[Check]:
    """Check the vault, the state, the models and the search index."""
    is_damaged = ws.check_state()
    state = ws.say("doctor.state_damaged" if is_damaged else "doctor.state")
    read_changes(ws, patience=2)
    unread, search = len(gather_problems(ws)), check_search(ws)
    behind = search.notes_to_read or search.vectors_to_make
    counts = vars(search) | {"vectors_to_make": search.vectors_to_make or 0}
    said = ws.say("doctor.search", **counts)
    return [
        _check("vault", ws.say("doctor.vault", root=ws.vault.root, n=unread), unread, "tenu check"),
        _check("state", state, is_damaged, "tenu repair"),
        *_check_models(ws),
        _check("search", said, behind, "tenu reindex"),
    ]


def count_tokens(ws: Workspace) -> Tokens:
    """Return the tokens that models have used today, and the budget."""
    return Tokens(ws.models.spent(), ws.settings.llm_budget, ws.models.meter.by_job())


def _check_models(ws: Workspace) -> Iterator[Check]:
    settings = ws.settings
    try:
        server = ws.models.server
        listed = server.list_models()
    except TenuError as error:
        yield _failure(ws, "server", error)
        return
    yield Check("server", True, ws.say("doctor.reachable", url=settings.llm_url))
    in_use = (settings.llm_model, *settings.llm_jobs.values(), settings.embed_model)
    for model in dict.fromkeys(in_use):
        try:
            server.require_allowed(model)
        except TenuError as error:
            yield _failure(ws, model, error)
            continue
        missing = not any(same_model(model, name) for name in listed)
        setting = "embed_model" if model == settings.embed_model else "llm_model"
        pull = isinstance(server.dialect, Ollama)
        fix = f"ollama pull {shlex.quote(model)}" if pull else f"tenu config set {setting} NAME"
        key = "doctor.model_missing" if missing else "doctor.model"
        yield _check(model, ws.say(key, model=model, others=[*listed] or "-"), missing, fix)
    tokens = count_tokens(ws)
    said = ws.say("doctor.tokens", spent=tokens.spent, budget=tokens.budget)
    yield _check("tokens", said, tokens.spent >= tokens.budget, "tenu config set llm_budget N")


def _check(name: str, message: str, wrong: object, fix: str) -> Check:
    return Check(name, not wrong, message, fix if wrong else None)


def _failure(ws: Workspace, name: str, error: TenuError) -> Check:
    url = ws.settings.llm_url or ""
    match error.message.key:
        case "llm.off":
            fix = "tenu config set llm_url http://127.0.0.1:11434"
            return Check(name, False, ws.say("doctor.off"), fix)
        case "llm.unreachable":
            fix = "tenu config set llm_url URL" if url.endswith("/v1") else "ollama serve"
            return Check(name, False, ws.say("doctor.unreachable", url=url), fix)
        case "llm.elsewhere":
            said = ws.say("doctor.elsewhere", **error.message.values)
            return Check(name, False, said, "tenu config set llm_remote true")
    return Check(name, False, error.message.text(ws.lang), "tenu config set llm_url URL")


@dataclass(frozen=True)
class ModelStatus:
    model: str | None
    tokens: Tokens
    search: SearchHealth
    problem: str | None
    """Why vectors are not being made."""


@query("model", "GET /model")
def describe_model(ws: Workspace, host: Host) -> ModelStatus:
    """Give the model's name, the tokens spent today, and how far the search index is."""
    name = ws.settings.llm_model if ws.settings.llm_url else None
    problem = host.search_problem.text(ws.lang) if host.search_problem else None
    return ModelStatus(name, count_tokens(ws), check_search(ws), problem)
