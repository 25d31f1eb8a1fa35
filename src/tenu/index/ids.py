"""Give each task of a note an id that outlasts its moving and its being ticked."""

import hashlib
import unicodedata
from collections.abc import Sequence

from tenu.index.line import TaskLine

# No i, l, o or u, which are misread or spell words. Eight of these keep 100,000 tasks apart.
_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_LENGTH = 8
_NOT_IDENTITY = ("completion", "cancelled", "anchor")


def assign_ids(path: str, lines: Sequence[TaskLine]) -> list[str]:
    """Return each task line's id: its anchor, else a digest of its path and text."""
    anchors = [line.field("anchor") for line in lines]
    ids = [anchor.value.lower() if anchor else "" for anchor in anchors]
    anchored = set(ids)
    # A successor goes above its finished twin, so repeating lines are ranked from the bottom.
    order = sorted(range(len(lines)), key=lambda n: -n if lines[n].field("every") else n)
    ranks: dict[str, int] = {}
    for n in order:
        identity = unicodedata.normalize("NFC", f"{path}\n{_identity(lines[n])}")
        while not ids[n]:
            rank = ranks[identity] = ranks.get(identity, -1) + 1
            if (candidate := _digest(f"{identity}\n{rank}")) not in anchored:
                ids[n] = candidate
    return ids


def find_rivals(line: TaskLine, texts: Sequence[str]) -> set[int]:
    """Return the numbers of the lines that may bear on a task's id, its own included.

    They are those that have all its words, and those that may have an anchor.
    """
    whole = unicodedata.normalize("NFC", "\n".join(texts))
    words = unicodedata.normalize("NFC", _identity(line)).split()
    rarest = min(words, key=whole.count, default="")
    return {
        number
        for number, text in enumerate(whole.split("\n"), start=1)
        if "<!--" in text or (rarest in text and all(word in text for word in words))
    }


def make_id(text: str) -> str:
    """Return the id that a text gives, for a task that has no line."""
    return _digest(unicodedata.normalize("NFC", text))


def _identity(line: TaskLine) -> str:
    pieces, position = [], line.body
    for field in line.fields:
        if field.key in _NOT_IDENTITY:
            pieces.append(line.text[position : field.start])
            position = field.end
    return " ".join(" ".join([*pieces, line.text[position:]]).split())


def _digest(text: str) -> str:
    digest = hashlib.blake2s(text.encode(), digest_size=_LENGTH).digest()
    return "".join([_ALPHABET[byte % len(_ALPHABET)] for byte in digest])
