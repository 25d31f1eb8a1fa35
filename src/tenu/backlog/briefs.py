"""`bl open`, `session` and `footer`: what a session should know, within a budget of tokens."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from .lines import describe_task
from .replies import Reply
from .selections import LATE, LIVE, OWN, URGENT_FIRST, VISIBLE, WAITING
from .store import Backlog
from .task import Task
from .tokens import estimate_tokens
from .values import clip, one_line, read_id

OPEN_TOKENS = 1_700
FOOTER_TOKENS = 400
MOST_LINES = 60


def register(
    backlog: Backlog, label: str | None = None, surface: str | None = None, url: str | None = None
) -> Reply:
    """Record a session's label, surface and URL, then list what is open."""
    backlog.query(
        "UPDATE sessions SET label = coalesce(:label, label), url = coalesce(:url, url),"
        " surface = coalesce(:surface, surface) WHERE id = :session",
        label=label and one_line(label),
        surface=surface and one_line(surface),
        url=url,
    )
    return show_open(backlog)


def show_open(backlog: Backlog, budget: int = OPEN_TOKENS) -> Reply:
    """List this session's open tasks, then the free ones, within `budget` tokens."""
    elsewhere = f"NOT {OWN} AND NOT {LIVE}"
    total, own, free, late, waiting = _count(backlog, OWN, elsewhere, LATE, WAITING)
    head = f"{total} open: {late} late, {waiting} waiting on the owner"
    lines = [f"{head}, {total - own - free} held by other sessions."]
    value: dict[str, object] = {"open": total, "late": late, "waiting": waiting}

    def line(task: Task) -> str:
        return f"- {describe_task(backlog, task)}"

    for key, title, where, count in (
        ("own", "This session's", OWN, own),
        ("elsewhere", "Unclaimed or stale, from elsewhere", elsewhere, free),
    ):
        share = budget * 2 // 3 if key == "own" and free else budget
        shown = _fit(_urgent(backlog, where) if count else (), line, share)
        budget -= sum(map(estimate_tokens, shown.values()))
        lines += [f"{title} ({len(shown)} of {count})", *shown.values()]
        value[key] = {"count": count, "ids": list(shown)}
    text = "\n".join(lines)
    return Reply(text, {**value, "text": text})


def footer(backlog: Backlog, exclude: Sequence[str] = ()) -> Reply:
    """Reply with the "Still open" line that ends an agent's answer."""
    numbers = filter(None, map(read_id, " ".join(exclude).replace(",", " ").split()))
    kept = f"number NOT IN ({','.join(map(str, numbers))})"
    _, own, others = _count(backlog, f"{OWN} AND {kept}", f"NOT {OWN} AND {kept}")

    def mention(task: Task) -> str:
        flag = " (waiting on you)" if task.status == "waiting_user" else ""
        return f"{task.id} {clip(task.title, 50)}{' (late)' if task.is_late(backlog.now) else flag}"

    shown = _fit(_urgent(backlog, f"{OWN} AND {kept}"), mention, FOOTER_TOKENS)
    text = f"Still open: {'; '.join(shown.values()) or 'nothing in this session'}"
    if len(shown) < own or others:
        more = f"; {others} elsewhere" if others else ""
        text += f" ({len(shown)} of {own + others}{more})"
    return Reply(text, {"text": text, "ids": list(shown), "own": own, "elsewhere": others})


def _count(backlog: Backlog, *conditions: str) -> Sequence[int]:
    """Count the visible tasks, then those that meet each condition, in one pass."""
    sums = ", ".join(f"coalesce(sum({condition}), 0)" for condition in conditions)
    return tuple(backlog.query(f"SELECT count(*), {sums} FROM tasks WHERE {VISIBLE}").fetchone())


def _urgent(backlog: Backlog, where: str) -> list[Task]:
    return backlog.select(f"{VISIBLE} AND {where} ORDER BY {URGENT_FIRST} LIMIT {MOST_LINES}")


def _fit(tasks: Sequence[Task], word: Callable[[Task], str], budget: int) -> dict[str, str]:
    shown = {}
    for task in tasks:
        text = word(task)
        budget -= estimate_tokens(text)
        if budget < 0:
            break
        shown[task.id] = text
    return shown
