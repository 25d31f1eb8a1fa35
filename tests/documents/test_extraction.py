import io
import threading
import unicodedata
import zipfile

import docx
import pytest
from docx.enum.section import WD_SECTION
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from bench.document_files import pdf, saved, slow_pdf, word
from tenu.documents.extraction.extractor import Extractor, Stopped
from tenu.documents.extraction.worker import extract
from tenu.documents.limits import Problem, Text
from tenu.documents.passages import LONGEST, cut_page

CLAUSE = (
    "The tenant must pay the security deposit to the landlord, by transfer or by cheque, before 25"
    " October 2026, and Maple Homes then has ten days in which to send a receipt for it."
)
FRENCH = "Échéance : le 3 février.\nL’œuvre coûte 1 200 €."
RENDERED = "<w:r><w:lastRenderedPageBreak/></w:r>"


@pytest.fixture
def read(tmp_path):
    def read(name, data):
        (tmp_path / name).write_bytes(data)
        return extract(tmp_path / name)

    return read


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def word_of(*elements):
    document = docx.Document()
    body = parse_xml(f"<w:body {nsdecls('w')}>{''.join(elements)}</w:body>")
    document.element.body[:0] = [*body]
    return saved(document)


def test_a_pdf_gives_each_page_with_its_paragraphs_whole(read):
    pages = (f"Deposit\n{CLAUSE}\nTotal: 1,450", "", FRENCH)
    assert read("A.PDF", pdf(*pages)) == Text(pages)


def test_a_word_that_a_line_end_cut_is_whole_again(read):
    assert read("a.pdf", pdf("The manage-\nment agrees.")).pages == ("The management agrees.",)


@pytest.mark.parametrize(
    "data",
    [
        *(FRENCH.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        b"\xfe\xff" + FRENCH.encode("utf-16-be"),
        FRENCH.replace("\n", "  \r\n").encode() + b"\r\n\r\n",
        FRENCH.replace("\n", "\r").encode(),
        unicodedata.normalize("NFD", FRENCH).encode(),
    ],
    ids=range(8),
)
def test_a_text_file_reads_the_same_however_it_was_saved(read, data):
    assert read("a.txt", data) == Text((FRENCH,))


@pytest.mark.parametrize(
    "text", ["Léa", "家賃は月末です。", "Аренда 5 мая", "a ─┼─►◄ é §§ ¤¤ ~~ || Ã", "a\x1b[0m b\x07"]
)
def test_any_utf8_is_read_as_such(read, text):
    assert read("a.txt", text.encode()).pages == (
        " ".join(text.replace("\x1b", " ").replace("\x07", "").split()),
    )


def test_a_text_file_has_a_page_every_sixty_lines_and_at_a_form_feed(read):
    lines = [f"Line {number}." for number in range(61)]
    pages = read("a.txt", "\n".join(lines).encode() + b"\fEnd.").pages
    assert pages == ("\n".join(lines[:60]), "Line 60.", "End.")


def test_a_word_file_gives_what_word_shows(read):
    cell = "<w:tc><w:p>{}</w:p></w:tc>".format
    data = word_of(
        f"<w:p>{run('Rent is ')}<w:del>{run('900')}</w:del><w:ins>{run('950')}</w:ins></w:p>",
        f"<w:sdt><w:sdtContent><w:p>{run('A field')}</w:p></w:sdtContent></w:sdt>",
        f"<w:tbl><w:tr>{cell(run('Due'))}{cell(run('3 May'))}</w:tr></w:tbl>",
    )
    document = docx.Document(io.BytesIO(data))
    document.sections[0].footer.paragraphs[0].text = "Maple Homes"
    page = "Rent is 950\nA field\nDue | 3 May\nMaple Homes"
    assert read("a.docx", saved(document)).pages == (page,)


def test_a_word_page_is_counted_once_however_its_break_is_recorded(read):
    cell = f"<w:tc><w:p>{run('Three')}{RENDERED}{run('Four')}</w:p></w:tc>"
    data = word_of(
        f"<w:p>{run('One')}<w:r><w:br w:type='page'/></w:r></w:p>",
        f"<w:p>{RENDERED}{run('Two')}</w:p>",
        f"<w:p><w:pPr><w:pageBreakBefore/></w:pPr>{RENDERED}</w:p>",
        f"<w:tbl><w:tr>{cell}{cell}</w:tr></w:tbl>",
    )
    assert [page[:3] for page in read("a.docx", data).pages] == ["One", "Two", "Thr", "Fou"]


@pytest.mark.parametrize(("start", "pages"), [(WD_SECTION.NEW_PAGE, 2), (WD_SECTION.CONTINUOUS, 1)])
def test_a_section_starts_a_page_unless_it_is_continuous(read, start, pages):
    document = docx.Document()
    document.add_paragraph("One")
    document.add_section(start)
    document.add_paragraph("Two")
    assert len(read("a.docx", saved(document)).pages) == pages


def swelling_word():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("word/document.xml", "")
        archive.filelist[0].file_size = 10**9
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "make", "problem"),
    [
        ("scan.pdf", lambda: pdf("", ""), Problem.NO_TEXT),
        ("locked.pdf", lambda: pdf("Rent", locked=True), Problem.LOCKED),
        ("cut.pdf", lambda: pdf("Rent")[:200], Problem.DAMAGED),
        ("long.pdf", lambda: pdf(*[""] * 2001), Problem.TOO_LONG),
        (
            "locked.docx",
            lambda: b"\xd0\xcf" + "EncryptedPackage".encode("utf-16-le"),
            Problem.LOCKED,
        ),
        ("cut.docx", lambda: word("Rent")[:2000], Problem.DAMAGED),
        ("swelling.docx", swelling_word, Problem.TOO_HEAVY),
        ("binary.txt", lambda: bytes(range(256)), Problem.DAMAGED),
        ("long.txt", lambda: b"rent " * 700_000, Problem.TOO_LONG),
        ("empty.txt", lambda: b"", Problem.NO_TEXT),
    ],
)
def test_a_file_that_cannot_be_read_says_why(read, name, make, problem):
    assert read(name, make()) == Text(problem=problem)


def test_passages_are_bounded_and_lose_no_word():
    page = "\n".join(["Deposit", CLAUSE, " ".join([CLAUSE] * 9), "word " * 400 + "end"])
    passages = [*cut_page(page)]
    assert passages[0] == f"Deposit\n{CLAUSE}"
    assert max(map(len, passages)) <= LONGEST + 150
    assert " ".join(passages).split() == page.split()


def test_a_slow_file_is_stopped_and_the_next_is_read(tmp_path, monkeypatch):
    (tmp_path / "slow.pdf").write_bytes(slow_pdf())
    (tmp_path / "é.pdf").write_bytes(pdf("Rent"))
    (tmp_path / "docx.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    stopped = threading.Event()
    with Extractor(stopped) as extractor:
        with monkeypatch.context() as patch:
            patch.setattr("tenu.documents.extraction.extractor.MOST_SECONDS", 0.1)
            assert extractor.extract(tmp_path / "slow.pdf").problem == Problem.TOO_SLOW
        assert extractor.extract(tmp_path / "é.pdf") == Text(("Rent",))
        stopped.set()
        with pytest.raises(Stopped):
            extractor.extract(tmp_path / "slow.pdf")
