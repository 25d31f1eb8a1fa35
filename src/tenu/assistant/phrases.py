"""Match a message without regard to case or accents, and give back the person's own words."""

import re
from functools import lru_cache

from tenu.core.text import fold, one_line

_BEFORE = (
    r"(?:(?:hey|hi|hello|ok|okay|so|now|tenu|please|just|(?:can|could|would|will) you|go ahead and"
    r"|i(?: would|'d) like (?:you )?to|i (?:want|need) you to|bonjour|salut|alors|bon|stp|svp"
    r"|s'il (?:te|vous) plait|merci de|veuillez|(?:peux|pourrais)[ -]tu|(?:pouvez|pourriez)[ -]vous"
    r"|(?:est-ce que )?(?:tu peux|tu pourrais|vous pouvez)|je (?:voudrais|veux)"
    r"|j'aimerais)\b[ ,!]*)*"
)
_AFTER = r"(?:[ ,]+(?:please|thanks|thank you|for me|stp|svp|s'il (?:te|vous) plait|merci))*[ .!?]*"


def flatten(text: str) -> str:
    """Remove case and accents as `fold` does, but keep each character in its place."""
    return text.lower() if text.isascii() else "".join(map(_flat, text))


def match(pattern: str, text: str) -> dict[str, str] | None:
    """Match the whole text, and give the named groups that took part."""
    if not (found := re.fullmatch(pattern, flatten(text), re.DOTALL)):
        return None
    spans = {name: found.span(name) for name in found.groupdict()}
    return {name: text[start:stop].strip() for name, (start, stop) in spans.items() if start >= 0}


def fits(pattern: str, text: str) -> bool:
    """Tell whether the whole text matches."""
    return match(pattern, text) is not None


def first_match(patterns: tuple[str, ...], text: str) -> dict[str, str] | None:
    """Return the named groups of the first pattern that matches the whole text."""
    return next((found for p in patterns if (found := match(p, text)) is not None), None)


def has(pattern: str, text: str) -> bool:
    """Tell whether whole words of the text match."""
    return bool(re.search(rf"(?<![\w-])(?:{pattern})(?![\w-])", flatten(text)))


def bare(text: str) -> str:
    """Give a message on one line, without the courtesies around it."""
    line = one_line(text)
    start = re.match(_BEFORE, flatten(line)).end()  # type: ignore[union-attr]
    tail = max(start, len(line) - 60)
    stop = re.search(f"{_AFTER}$", flatten(line[tail:])).start()  # type: ignore[union-attr]
    return line[start : tail + stop] or line


def unquote(text: str) -> str:
    """Return a text without the quotation marks around it."""
    quoted = re.fullmatch(r"\s*[\"“«'‘`]\s*([^\"“”«»]*?)\s*[\"”»'’`]\s*", text)
    return quoted[1] if quoted else text.strip()


@lru_cache(4096)
def _flat(character: str) -> str:
    return (fold(character) or " ")[0]
