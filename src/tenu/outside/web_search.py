"""Search through the person's own SearXNG."""

import json
from dataclasses import dataclass
from urllib.parse import urlencode

from tenu.core.errors import TenuError
from tenu.core.http import download
from tenu.core.text import one_line

MOST_RESULTS = 5
MOST_BYTES = 2_000_000


@dataclass(frozen=True)
class Result:
    title: str
    url: str
    text: str


def search_web(url: str, query: str) -> list[Result]:
    """Return the first results of a search on the SearXNG at `url`.

    No redirect is followed: the person agreed to this recipient alone.
    """
    address = f"{url}/search?{urlencode({'q': query, 'format': 'json'})}"
    try:
        results = json.loads(download(address, MOST_BYTES, redirects=False))["results"]
        return [
            Result(*(_text(each.get(name)) for name in ("title", "url", "content")))
            for each in results
            if each["url"].startswith(("https://", "http://"))
        ][:MOST_RESULTS]
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise TenuError("outside.not_searxng", url=url) from error


def _text(value: str | None) -> str:
    return one_line(value or "")[:600].encode(errors="replace").decode()
