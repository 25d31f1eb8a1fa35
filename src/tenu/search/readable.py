"""Show a note's text as it reads, without the syntax of Markdown and of its plugins."""

import re
from collections.abc import Collection, Iterator

from tenu.core.saying import Lang, Message
from tenu.core.text import one_line
from tenu.index.line import read_line

_DATED = {
    "due": "search.field.due",
    "scheduled": "search.field.scheduled",
    "start": "search.field.start",
    "completion": "search.field.done",
    "cancelled": "search.field.cancelled",
}
_FOR_MACHINES = ("anchor", "block", "id", "dependson", "oncompletion", "created", "pri")
_BOX = "- [ ] "
_OPENING = re.compile(r"([\s>]*+)(?:([-*+]\s++)|(\d{1,9}[.)]\s++))?(?:\[(.)\]\s++)?(?:#{1,6}\s)?")
_MARKUP = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"<!--.*?-->|%%.*?%%|\[![\w-]++\][+-]?|</?(?:br|b|i|u|mark|span|sub|sup)\b[^<>]*+>", " "),
        (r"!?\[\[(?:[^\[\]|]*+\|)?([^\[\]]*+)\]\]", r"\1"),
        (r"!?\[([^\[\]]++)\]\([^()\s]*+\)", r"\1"),
        (r"@@?\{([^{}]*+)\}", r"\1"),
        (r"\(@(\d[^()]*+)\)", r"(\1)"),
        (r"(?<=[\w*])::(?=\s)", ":"),
        (r"(?<!\w)(\*\*|__|==|\*|_)(?=\S)(.+?)(?<=\S)\1(?!\w)", r"\2"),
    )
]
_ITEM = re.compile(r"(\s*+)(?:-|\d++[.)]) ")
_LABELLED = re.compile(r"[^:]{1,30}: ")
_CODE = re.compile(r"`([^`]++)`")
_CELL_EDGE = re.compile(r"(?<!\\)\|(?![^\[\]]*+\]\])")


def readable(text: str, lang: Lang, literal: Collection[str] = ()) -> str:
    """Return a passage's lines in plain words. A table's cells get their columns' names.

    The lines in `literal` were escaped in their note, so what looks like syntax there is text.
    """
    return "\n".join(filter(str.strip, _read_lines(text.split("\n"), lang, literal)))


def readable_paragraph(text: str, lang: Lang, literal: Collection[str] = ()) -> str:
    """Return the same on one line, as in "To pack: tent; stove"."""
    said, former_depth = "", -1
    for line in readable(text, lang, literal).split("\n"):
        item = _ITEM.match(line)
        depth = len(item[1]) if item else -1
        if said and not said.endswith((":", ".", "!", "?", ",", ";")):
            if depth > former_depth:
                said += ":"
            elif former_depth >= 0 or _LABELLED.match(line):
                said += ";"
        said += " " + line.strip().removeprefix("- ")
        former_depth = depth
    return one_line(said.removeprefix(" "))


def _read_lines(lines: list[str], lang: Lang, literal: Collection[str]) -> Iterator[str]:
    header: list[str] = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if line.strip() in literal:
            yield line
            continue
        if not line.lstrip().startswith("|"):
            header = []
            yield _read_line(line, lang)
            continue
        cells = [_plain(cell) for cell in _CELL_EDGE.split(line.strip())[1:]]
        if not header and following.lstrip().startswith("|"):
            header = cells
            continue
        names = [*header, *[""] * len(cells)]
        named = (
            f"{name}: {cell}" if name else cell
            for name, cell in zip(names, cells, strict=False)
            if cell
        )
        yield "- " + " · ".join(named)


def _read_line(line: str, lang: Lang) -> str:
    opening = _OPENING.match(line)
    assert opening
    margin, bullet, number, mark = opening.groups()
    body = line[opening.end() :]
    details = {}
    if mark in ("x", "X"):
        details["completion"] = Message("search.field.done", value="").text(lang).strip()
    # Fields are found in any line as they are in a task's.
    if task := read_line(_BOX + body):
        body = " ".join(task.text[start:end].strip() for start, end in task.words())
        for field in task.fields:
            if field.key in _DATED and field.value:
                details[field.key] = Message(_DATED[field.key], value=field.value).text(lang)
            elif field.value and field.key not in _FOR_MACHINES:
                details[field.key] = (
                    field.value if field.is_emoji else f"{field.label}: {field.value}"
                )
    said = ", ".join(detail.strip() for detail in details.values())
    if body and said:
        said = f"({said})"
    start = margin.replace(">", "") + "- " if bullet else number or ""
    return start + _plain(f"{body} {said}")


def _plain(text: str) -> str:
    """Code is kept as it is, without its backticks."""
    pieces = _CODE.split(text)
    for at in range(0, len(pieces), 2):
        for pattern, replacement in _MARKUP:
            pieces[at] = pattern.sub(replacement, pieces[at])
    return one_line("".join(pieces))
