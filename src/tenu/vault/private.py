"""The folders, notes and headings that the person keeps from agents and from other machines."""

import re
from collections.abc import Collection, Sequence

from tenu.core.text import fold
from tenu.vault.managed import find_managed
from tenu.vault.note import Note
from tenu.vault.outline import Heading, read_outline

WHOLE_NOTE = range(2**31)
_UNDERLINE = re.compile(r" {0,3}(?:(=+)|-+)\s*")


def covers_path(names: Collection[str], path: str) -> bool:
    """A name covers every folder and note that is so called, at any depth."""
    return any(_path_key(name) in _path_key(path) for name in names)


def find_private(names: Collection[str], note: Note) -> list[range]:
    """Give the numbers of its private lines. A heading covers all that is under it."""
    if covers_path(names, note.path):
        return [WHOLE_NOTE]
    if names and find_managed(note.lines):
        return [WHOLE_NOTE]  # What is generated may quote any note.
    keys, text = {*map(_key, names)}, fold(" ".join(note.lines)) if names else ""
    if not any(key.partition(" ")[0] in text for key in keys):
        return []
    headings, spans = read_outline(note.lines).headings, []
    for heading in sorted([*headings, *_underlined(note.lines)]):
        if _key(heading.text) in keys:
            later = (h.line for h in headings if h.line > heading.line and h.level <= heading.level)
            spans.append(range(heading.line, next(later, WHOLE_NOTE.stop)))
    return spans


def public_text(names: Collection[str], note: Note) -> str:
    hidden = find_private(names, note)
    kept = (text for n, text in enumerate(note.lines, 1) if not any(n in span for span in hidden))
    return "\n".join(kept if hidden else note.lines)


def _underlined(lines: Sequence[str]) -> list[Heading]:
    """These may be no more than text above a rule, so they start a private part and end none."""
    matches = enumerate(map(_UNDERLINE.fullmatch, lines[1:]), 1)
    return [Heading(n, 1 if match[1] else 2, lines[n - 1]) for n, match in matches if match]


def _key(name: str) -> str:
    """ "🔒 **Santé** :" is "sante"."""
    return " ".join(re.findall(r"[^\W_]+", fold(name))) or fold(name.strip("# "))


def _path_key(path: str) -> str:
    parts = re.split(r"[/\\]", re.sub(r"(?i)\.md$", "", path))
    return f"/{'/'.join(_key(part) for part in parts if part.strip('*. '))}/"
