"""Read the pages of a Word file, with python-docx.

Such a file has no fixed pages. Word records where each began when it last laid the text out. In a
file from another program, only the breaks that its writer asked for are known.

The XML is walked here, as python-docx's own `text` leaves out tracked insertions, the fields of a
form, and text boxes.
"""

import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from tenu.core.text import one_line
from tenu.documents.limits import MOST_MEMORY_BYTES, Problem, Unread

Element = Any

# Word encrypts a file by wrapping it in its older format, as a stream of this name.
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_SIGNS = {qn("w:tab"): " ", qn("w:ptab"): " ", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_NOT_SHOWN = {
    *map(qn, ("w:del", "w:moveFrom", "w:pPr", "w:rPr")),
    # It repeats a text box, for older programs.
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
}
_OFF = ("0", "false", "off")


def read_word(file: Path) -> Iterator[str]:
    """Yield the text of each page. Headers and footers are on the first."""
    _check_archive(file)
    document = docx.Document(str(file))
    pages = _Pages(_read_footnotes(document))
    pages.add(document.element.body)
    margins = _read_parts(document, RELATIONSHIP_TYPE.HEADER, RELATIONSHIP_TYPE.FOOTER)
    first, *others = pages.texts()
    yield "\n".join(filter(None, [first, *dict.fromkeys(map(_text_of, margins))]))
    yield from others


class _Pages:
    """The text of some elements, gathered in their order."""

    def __init__(self, footnotes: dict[str, str]) -> None:
        self._footnotes = footnotes
        self._pieces: list[list[str]] = [[]]
        self._notes: list[list[str]] = [[]]
        self._is_page_blank = True
        self._row_began_on: int | None = None
        """The page on which the table row that is being read began."""

    def texts(self) -> list[str]:
        """Return each page, with a paragraph or a table's row on each line."""
        pages = []
        for pieces, notes in zip(self._pieces, self._notes, strict=True):
            lines = map(one_line, [*"".join(pieces).split("\n"), *notes])
            pages.append("\n".join(filter(None, (line.strip("| ") for line in lines))))
        return pages

    def add(self, element: Element) -> None:
        """Take in an element and all that it holds."""
        tag = element.tag
        if tag == qn("w:t"):
            self._write(element.text or "")
        elif tag in _SIGNS:
            self._write(_SIGNS[tag])
        elif tag == qn("w:br") and element.get(qn("w:type")) == "page":
            self._turn_page()
        elif tag == qn("w:br"):
            self._write("\n")
        elif tag == qn("w:lastRenderedPageBreak"):
            self._turn_page_unless_just_turned()
        elif tag == qn("w:footnoteReference"):
            self._notes[-1].append(self._footnotes.get(element.get(qn("w:id")), ""))
        elif tag == qn("w:p"):
            self._add_paragraph(element)
        elif tag == qn("w:tr"):
            self._add_row(element)
        elif tag not in _NOT_SHOWN:
            self._add_children(element)
        if tag == qn("w:tc"):
            self._write(" | ")

    def _add_children(self, element: Element) -> None:
        for child in element:
            self.add(child)

    def _add_paragraph(self, paragraph: Element) -> None:
        before = paragraph.find(f"{qn('w:pPr')}/{qn('w:pageBreakBefore')}")
        if before is not None and before.get(qn("w:val")) not in _OFF:
            self._turn_page_unless_just_turned()
        self._add_children(paragraph)
        self._write("\n")
        if _ends_page_with_its_section(paragraph):
            self._turn_page_unless_just_turned()

    def _add_row(self, row: Element) -> None:
        outer, self._row_began_on = self._row_began_on, len(self._pieces)
        self._add_children(row)
        self._row_began_on = outer
        self._write("\n")

    def _write(self, text: str) -> None:
        is_in_row = self._row_began_on is not None
        self._pieces[-1].append(text.replace("\n", " ") if is_in_row else text)
        self._is_page_blank = self._is_page_blank and not text.strip("| \n")

    def _turn_page_unless_just_turned(self) -> None:
        """Word records a break again after one that was asked for, and in each cell of a row."""
        turned_in_this_row = self._row_began_on not in (None, len(self._pieces))
        if not (self._is_page_blank or turned_in_this_row):
            self._turn_page()

    def _turn_page(self) -> None:
        self._pieces.append([])
        self._notes.append([])
        self._is_page_blank = True


def _check_archive(file: Path) -> None:
    if not zipfile.is_zipfile(file):
        raise Unread(Problem.LOCKED if _ENCRYPTED in file.read_bytes() else Problem.DAMAGED)
    # python-docx unpacks every part at once, and not every system enforces a limit on memory.
    with zipfile.ZipFile(file) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_MEMORY_BYTES / 4:
            raise Unread(Problem.TOO_HEAVY)


def _ends_page_with_its_section(paragraph: Element) -> bool:
    """How a section starts is written at its end, so it is the next one that says."""
    if paragraph.find(f"{qn('w:pPr')}/{qn('w:sectPr')}") is None:
        return False
    start = paragraph.xpath("following::w:sectPr[1]/w:type/@w:val")
    return start not in (["continuous"], ["nextColumn"])


def _read_parts(document: Any, *kinds: str) -> list[Element]:
    links = (link for link in document.part.rels.values() if link.reltype in kinds)
    return [parse_xml(link.target_part.blob) for link in links if not link.is_external]


def _read_footnotes(document: Any) -> dict[str, str]:
    parts = _read_parts(document, RELATIONSHIP_TYPE.FOOTNOTES)
    return {note.get(qn("w:id")): _text_of(note) for part in parts for note in part}


def _text_of(element: Element) -> str:
    pages = _Pages({})
    pages.add(element)
    return "\n".join(pages.texts())
