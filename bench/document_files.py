"""Build PDF and Word files, sound and not, for the tests and for `documents.py`."""

import io
import textwrap
import zlib
from collections.abc import Sequence

import docx

_FONT = b"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>"
_PAGE = b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents %d 0 R /Resources %s >>"
_WITH_FONT = b"<< /Font << /F 3 0 R >> >>"


def pdf(*pages: str, locked: bool = False) -> bytes:
    """Give a PDF with these pages, whose paragraphs are wrapped. A blank page is like a scan."""
    objects = []
    for number, page in enumerate(pages):
        objects += [_PAGE % (5 + 2 * number, _WITH_FONT), _stream(_draw(page))]
    # No password opens it, as these are not the hashes of any.
    lock = b"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <%s> /U <%s> >>" % ((b"ab" * 32,) * 2)
    return _assemble(objects, len(pages), lock if locked else b"")


def slow_pdf(pages: int = 1_900) -> bytes:
    """Give a small PDF whose pages all share one drawing, 50 MB of commands that draw nothing."""
    drawing = 4 + 2 * pages
    objects = [_PAGE % (drawing, _WITH_FONT), b"null"] * pages
    return _assemble([*objects, _stream(b"q Q\n" * 12_500_000)], pages)


def swelling_pdf(depth: int = 12) -> bytes:
    """Give a PDF of a few kB, in which each drawing holds the next one ten times."""
    uses = b"<< /Font << /F 3 0 R >> /XObject << /X %d 0 R >> >>"
    form = b"/Subtype /Form /BBox [0 0 612 792] /Resources "
    objects = [_PAGE % (5, uses % 6), _stream(b"/X Do")]
    objects += [_stream(b"/X Do " * 10, form + uses % (7 + level)) for level in range(depth)]
    return _assemble([*objects, _stream(_draw("Again"), form + _WITH_FONT)], 1)


def word(*pages: str) -> bytes:
    """Give a Word file with a paragraph for each line, and a break between the pages."""
    document = docx.Document()
    for number, page in enumerate(pages):
        if number:
            document.add_page_break()
        for line in page.splitlines():
            document.add_paragraph(line)
    return saved(document)


def saved(document: "docx.document.Document") -> bytes:
    """Give the bytes of a Word document."""
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def _draw(page: str) -> bytes:
    lines = [line for paragraph in page.splitlines() for line in textwrap.wrap(paragraph, 90)]
    shown = b"".join(b"<%s> Tj T* " % line.encode("cp1252").hex().encode() for line in lines)
    return b"BT /F 10 Tf 13 TL 60 740 Td %s ET" % shown


def _stream(content: bytes, keys: bytes = b"") -> bytes:
    packed = zlib.compress(content)
    head = b"<< %s /Filter /FlateDecode /Length %d >>" % (keys, len(packed))
    return b"%s\nstream\n%s\nendstream" % (head, packed)


def _assemble(objects: Sequence[bytes], pages: int, trailer: bytes = b"") -> bytes:
    """The objects are numbered from 4, and every other one of the first is a page."""
    kids = b" ".join(b"%d 0 R" % (4 + 2 * number) for number in range(pages))
    tree = b"<< /Type /Pages /Count %d /Kids [%s] >>" % (pages, kids)
    data, table = bytearray(b"%PDF-1.4\n"), [b"0000000000 65535 f \n"]
    for number, body in enumerate([b"<< /Type /Catalog /Pages 2 0 R >>", tree, _FONT, *objects], 1):
        table.append(b"%010d 00000 n \n" % len(data))
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    end = b"trailer\n<< /Size %d /Root 1 0 R %s >>\nstartxref\n%d\n%%%%EOF\n"
    index = b"xref\n0 %d\n%s" % (len(table), b"".join(table))
    return bytes(data + index + end % (len(table), trailer, len(data)))
