"""Search through the person's own SearXNG."""

import json
from dataclasses import dataclass
from urllib.parse import urlencode

from tenu.core.errors import TenuError
from tenu.core.http import host_of, request
from tenu.core.saying import Lang
from tenu.core.text import one_line

MOST_RESULTS = 5
MOST_BYTES = 2_000_000
_REFUSALS = {403: "outside.json_is_off", 429: "outside.limited"}


@dataclass(frozen=True)
class Result:
    title: str
    url: str
    text: str


def search_web(url: str, query: str, lang: Lang) -> list[Result]:
    """Return the first results of a search on the SearXNG at `url`.

    No redirect is followed: the person agreed to this recipient alone.
    """
    address = f"{url}/search?{urlencode({'q': query, 'format': 'json'})}"
    # Its limiter refuses a request that has no language or does not accept HTML. It also turns
    # away one that names a browser and lacks a browser's headers, so Tenu gives its own name.
    headers = {"Accept": "application/json, text/html;q=0.9", "Accept-Language": lang}
    response = request("GET", address, most_bytes=MOST_BYTES, headers=headers)
    if response.status_code in _REFUSALS:
        raise TenuError(_REFUSALS[response.status_code], url=url)
    if not response.is_success:
        raise TenuError("web.refused", host=host_of(url), status=response.status_code)
    try:
        results = json.loads(response.content)["results"]
        return [
            Result(*(_text(each.get(name)) for name in ("title", "url", "content")))
            for each in results
            if each["url"].startswith(("https://", "http://"))
        ][:MOST_RESULTS]
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise TenuError("outside.not_searxng", url=url) from error


def _text(value: str | None) -> str:
    return one_line(value or "")[:600].encode(errors="replace").decode()
