"""Search the notes, for the person's own model."""

from tenu.door.catalogue import Tool, query
from tenu.kit.sources import Source
from tenu.kit.tools.results import Found, Item
from tenu.search.queries import search
from tenu.vault.note import note_name
from tenu.workspace import Workspace

MOST_PASSAGES = 8
PATIENCE_SECONDS = 20


@query("search.in_words", tool=Tool("note_search", offered_to=("model",)))
def search_notes(ws: Workspace, query: str) -> Found:
    """Search the text of the person's notes, and what is remembered of them."""
    hits, notices = search(ws, query, 2 * MOST_PASSAGES, "chat", patience=PATIENCE_SECONDS)
    items = [
        Item(
            "passage",
            f"{note_name(hit.path)}: {hit.text}",
            source=Source(hit.kind, hit.path, hit.line, hit.text),
        )
        for hit in hits
        if hit.kind != "conversation"
    ]
    return Found(items[:MOST_PASSAGES], [notice.text(ws.lang) for notice in notices])
