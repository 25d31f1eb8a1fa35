"""Keep from another machine what the person typed about private things."""

import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from tenu.conversations.store import title_of
from tenu.core.stems import key_words, split_words, stems
from tenu.workspace import Workspace

SHORTEST_TELLING_WORD = 3


def sql_functions(ws: Workspace) -> dict[str, Callable[..., Any]]:
    """Return the functions by which `redaction.tables` filters turns and conversations."""
    stems_at = lru_cache(1)(lambda revision: _private_stems(ws))

    def is_public_turn(role: str, text: str, details: str) -> bool:
        # A reply may quote any note, and a command may name any task.
        is_talk = role == "user" and json.loads(details).get("open")
        if not (is_talk or ws.may_quote(text)):
            return False
        return stems_at(ws.index.revision()).isdisjoint(_stems_of(text))

    return {"is_public_turn": is_public_turn, "title_of": title_of}


def public_sentences(ws: Workspace, sentences: Sequence[str]) -> list[str]:
    """Return the sentences that name no private task, event or protected time."""
    private = _private_stems(ws) if ws.is_shared else set()
    return [sentence for sentence in sentences if private.isdisjoint(_stems_of(sentence))]


def _stems_of(text: str) -> set[str]:
    return {stem for word in split_words(text) for stem in stems(word)}


def _private_stems(ws: Workspace) -> set[str]:
    """Return the stems of the words of private titles, less words that a public title has too."""
    sql = "SELECT title FROM tasks UNION SELECT title FROM timed_lines"
    public = {title or "" for (title,) in ws.index.rows(sql)}
    private = {title or "" for (title,) in ws.whole.index.rows(sql)} - public
    words = {word for title in private for word in key_words(title)}
    words -= {*split_words(" ".join(public))}
    words |= {word for name in ws.privacy.times for word in key_words(name)}
    return {stem for word in words if len(word) >= SHORTEST_TELLING_WORD for stem in stems(word)}
