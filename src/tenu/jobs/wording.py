"""Read a job that is given in words: "every Friday at 4, list what clients still owe me"."""

import re
from typing import NamedTuple

from tenu.core.errors import TenuError
from tenu.core.text import fold, one_line
from tenu.jobs.reading import Timing, read_whole_timing
from tenu.workspace import Workspace

LONGEST_TIMING_WORDS = 14
SHORTEST_REQUEST_WORDS = 2
LONGEST_REQUEST = 2_000
_TO_TENU = (
    r"list|summari[sz]e|sum up|recap|(?:tell|give|show|send|write|draft|find) me|find out"
    r"|check (?:what|which|who|whether|if)|liste[sz]?|resume[sz]?|recapitule[sz]?|redigez?"
    r"|(?:dis|dites|donnez?|montrez?|fais|faites|ecris|ecrivez|preparez?|trouvez?)[- ]moi"
)
_POLITE = r"(?:(?:please|can you|could you|peux-tu|pouvez-vous|stp|svp) )*"
_FOR_WORDS = (
    r"draft|write|report|review|explain|compare|suggest|what|which|who|how|lister|resumer|rediger"
    r"|ecri\w+|bilan|point|expliqu\w+|propose[rz]?|suggere[rz]?|quel\w*|qui|combien"
)


class JobRequest(NamedTuple):
    text: str
    timing: Timing


def split_request(ws: Workspace, text: str) -> JobRequest | None:
    """Part a request from the words that say when, which stand at its start or at its end."""
    words = one_line(text).split()
    longest = min(LONGEST_TIMING_WORDS, len(words) - SHORTEST_REQUEST_WORDS)
    for count in range(longest, 0, -1):
        for when, rest in ((words[:count], words[count:]), (words[-count:], words[:-count])):
            if timing := _read_timing(ws, " ".join(when)):
                return JobRequest(" ".join(rest).strip(" ,:;"), timing)
    return None


def find_standing_request(ws: Workspace, message: str) -> JobRequest | None:
    """Return the job in a message that plainly asks Tenu to do something again and again."""
    if len(message) > LONGEST_REQUEST or not re.search(rf"\b(?:{_TO_TENU})\b", fold(message)):
        return None
    asked = split_request(ws, message)
    if not (asked and asked.timing.repeat and is_said_to_tenu(asked.text)):
        return None
    # "Show me my meetings on Fridays" asks now, about those days.
    is_timing_first = not one_line(message).startswith(asked.text)
    return asked if is_timing_first or asked.timing.at else None


def is_said_to_tenu(request: str) -> bool:
    """Tell whether a request is plainly Tenu's to do, where "call Marc" is the person's."""
    return bool(re.match(rf"{_POLITE}(?:{_TO_TENU})\b", fold(request)))


def asks_for_words(request: str) -> bool:
    """Tell whether a request asks for something to read, and not only for changes."""
    return "?" in request or bool(re.search(rf"\b(?:{_TO_TENU}|{_FOR_WORDS})\b", fold(request)))


def _read_timing(ws: Workspace, text: str) -> Timing | None:
    try:
        return read_whole_timing(text, ws.clock.wall(), ws.lang, ws.conventions.day_first)
    except TenuError:
        return None
