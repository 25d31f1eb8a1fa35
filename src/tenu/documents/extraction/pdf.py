"""Read the pages of a PDF file, with PDFium."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pypdfium2 as pdfium
from pypdfium2.raw import FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY

from tenu.documents.extraction.paragraphs import join_wrapped_lines
from tenu.documents.limits import MOST_PAGES, Problem, Unread

# PDFium puts this in place of the hyphen and line end that cut a word in two.
_CUT_WORD = "\x02"


def read_pdf(file: Path) -> Iterator[str]:
    """Yield the text of each page."""
    try:
        document = pdfium.PdfDocument(file)
    except pdfium.PdfiumError as error:
        is_locked = error.err_code in (FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY)
        raise Unread(Problem.LOCKED if is_locked else Problem.DAMAGED) from error
    with closing(document):
        if len(document) > MOST_PAGES:
            raise Unread(Problem.TOO_LONG)
        for page in document:
            with closing(page):
                text = page.get_textpage().get_text_bounded()
            yield join_wrapped_lines(text.replace(_CUT_WORD, ""))
