"""Answer with no model: quote the passage that fits best, or say that none fits well."""

from collections.abc import Sequence
from contextlib import suppress

from tenu.assistant.context import source_of
from tenu.core.errors import TenuError
from tenu.core.saying import Message
from tenu.index.line import read_line
from tenu.kit.replying import Parts, Quote
from tenu.kit.sources import Source
from tenu.notes.queries import read_indexed
from tenu.search.readable import readable_paragraph
from tenu.search.scoring import Hit
from tenu.vault.escape import unescape_line
from tenu.workspace import Workspace

MOST_QUOTED = 3
LONGEST_QUOTE = 700
CLOSE_IN_MEANING = 0.55
FITS_WELL = 0.5
FITS_AT_ALL = 0.25
NEARLY_AS_GOOD = 0.8
"""A further passage is quoted only with this share of the best one's score."""


def fits_well(hit: Hit) -> bool:
    """Tell whether a result accounts for most of the question, by its words or its meaning."""
    return hit.fit > FITS_WELL or (hit.likeness or 0) >= CLOSE_IN_MEANING


def choose_quotes(hits: Sequence[Hit]) -> list[Hit]:
    """Return the best result and those that come close to it, of those that fit at all.

    A past message is left out, as it would pass for a note.
    """
    notes = [hit for hit in hits if hit.kind != "conversation"]
    fitting = [hit for hit in notes if fits_well(hit) or _is_close(hit)]
    return [hit for hit in fitting[:MOST_QUOTED] if hit.score >= NEARLY_AS_GOOD * fitting[0].score]


def _is_close(hit: Hit) -> bool:
    """One shared word and nothing else is chance."""
    return hit.fit >= FITS_AT_ALL and len(hit.reasons) > 1


def quote_hits(ws: Workspace, chosen: Sequence[Hit]) -> Parts:
    """Quote these results, after a warning if none of them fits well."""
    if not any(map(fits_well, chosen)):
        yield Message("chat.only_close")
    for number, hit in enumerate(chosen, 1):
        text = _read_out(ws, source_of(hit))
        # Out of its note, "pw: tortue" needs its heading, "Wifi".
        if hit.kind == "note" and hit.heading and hit.heading not in text:
            text = f"{readable_paragraph(hit.heading, ws.lang)} › {text}"
        yield _quote(number, text)
        yield source_of(hit)


def quote_sources(ws: Workspace, found: Sequence[Source]) -> Parts:
    """Quote the first few sources, as they come."""
    quotable = [source for source in found if source.kind != "conversation"]
    for number, source in enumerate(quotable[:MOST_QUOTED], 1):
        yield _quote(number, _read_out(ws, source))
        yield source


def _read_out(ws: Workspace, source: Source) -> str:
    """What Tenu escaped as it wrote a note is the person's text, and is quoted whole."""
    literal = set()
    with suppress(TenuError):
        for line in read_indexed(ws, source.path).lines:
            if unescape_line(line) != line and not read_line(line):
                literal.add(unescape_line(line).strip())
    return readable_paragraph(source.text, ws.lang, literal)


def _quote(number: int, text: str) -> Quote:
    if len(text) > LONGEST_QUOTE:
        text = text[:LONGEST_QUOTE].rsplit(" ", 1)[0] + " …"
    return Quote(Message("chat.quoted", n=number, text=text))
