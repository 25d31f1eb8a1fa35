"""Keep from another machine what the person typed about private things."""

from collections.abc import Callable, Sequence

from tenu.conversations.store import StoredTurn
from tenu.core.stems import count_words_in, key_words, split_words
from tenu.workspace import Workspace

SHORTEST_TELLING_WORD = 3


def public_filter(ws: Workspace) -> Callable[[StoredTurn], bool]:
    """Give the test of whether this workspace may see a turn.

    A reply may quote any note, and a command may name any task, so both are left out.
    """
    if not ws.veiled:
        return lambda _: True
    words = _private_words(ws)

    def is_public(turn: StoredTurn) -> bool:
        is_talk = turn.role == "user" and bool(turn.details.get("open"))
        return (is_talk or ws.may_quote(turn.text)) and not count_words_in(words, turn.text)

    return is_public


def public_sentences(ws: Workspace, sentences: Sequence[str]) -> list[str]:
    """Give those that name no private task, event or protected time."""
    words = _private_words(ws) if ws.veiled else []
    return [sentence for sentence in sentences if not count_words_in(words, sentence)]


def _private_words(ws: Workspace) -> list[str]:
    """Give the words of private titles, less those that a public title has too."""
    sql = "SELECT title FROM tasks UNION SELECT title FROM timed_lines"
    public = {title or "" for (title,) in ws.index.rows(sql)}
    private = {title or "" for (title,) in ws.whole.index.rows(sql)} - public
    words = {word for title in private for word in key_words(title)}
    words -= {*split_words(" ".join(public))}
    words |= {word for name in ws.privacy.times for word in key_words(name)}
    return [word for word in words if len(word) >= SHORTEST_TELLING_WORD]
