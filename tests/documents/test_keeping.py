from datetime import datetime

import pytest

from bench.document_files import pdf
from tenu.inbox.document_rules import find_in_document
from tenu.inbox.keeping import keep_bytes

pytestmark = pytest.mark.usefixtures("parsed")
LEASE = pdf(
    "Signed on 12 September 2026.\nThe tenant shall keep the flat clean.",
    "The deposit is due by 25 October.\nThe inspection meeting is on 30 October at 2pm.",
)


@pytest.fixture
def lease(tmp_path):
    (tmp_path / "Lease.pdf").write_bytes(LEASE)
    return tmp_path / "Lease.pdf"


def test_a_captured_document_is_kept_once_and_undone(tenu, notes, lease, tmp_path):
    receipt = tenu("capture", lease)["receipt"]
    assert tenu("capture", lease)["receipt"]["changed"] is False
    assert (notes.snapshot(), lease.exists()) == ({"Documents/Lease.pdf": LEASE}, True)
    assert [*(tmp_path / "home/held").iterdir()] == []
    undone = tenu("undo", receipt["id"])
    assert (notes.snapshot(), tenu("inbox")) == ({}, [])
    tenu("undo", undone["id"])
    assert (notes.snapshot(), len(tenu("inbox"))) == ({"Documents/Lease.pdf": LEASE}, 1)


def test_no_file_is_overwritten_and_none_that_changed_is_undone(tenu, notes, lease):
    notes["documents/lease.PDF"] = "Another"
    receipt = tenu("capture", lease)["receipt"]
    assert notes.snapshot() == {"documents/lease.PDF": b"Another", "documents/Lease 2.pdf": LEASE}
    notes["documents/Lease 2.pdf"] = "Signed since"
    assert tenu.run("undo", receipt["id"]).code == 3
    assert notes["documents/Lease 2.pdf"] == "Signed since"


def test_a_file_that_cannot_be_written_leaves_no_receipt(tenu, notes, lease, tmp_path):
    notes["Documents"] = "A file, where the folder would be"
    assert tenu.run("capture", lease).code == 1
    assert (tenu("inbox"), tenu("log"), [*(tmp_path / "home/held").iterdir()]) == ([], [], [])


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("C:\\Users\\sam\\Bail.PDF", "Bail.pdf"),
        (".hidden.txt", "hidden.txt"),
        ("a|b#c?.txt", "a b c.txt"),
        ("con.txt", "Note con.txt"),
        ("é" * 300 + ".txt", "é" * 60 + ".txt"),
    ],
    ids=range(5),
)
def test_a_name_is_made_fit_for_any_system(ws, notes, name, kept):
    keep_bytes(ws, name, b"Rent")
    assert [*notes.snapshot()] == [f"Documents/{kept}"]


def test_words_that_name_no_document_stay_words(tenu, notes, lease, monkeypatch):
    monkeypatch.chdir(lease.parent)
    assert tenu.run("capture", "Sign", "Lease.pdf").err == ""
    assert "only these words" in tenu.run("capture", "Leas.pdf").err
    assert [item["text"] for item in tenu("inbox")] == ["Sign Lease.pdf", "Leas.pdf"]
    assert notes.snapshot() == {}


def test_triage_makes_cards_that_wait_even_under_a_delegation(tenu, notes, lease):
    tenu("delegate", "task")
    id = tenu("capture", lease)["id"]
    (notes.root / "Documents").rename(notes.root / "Flat")
    task, event = tenu("triage")
    assert task["quote"] == "Flat/Lease.pdf, p. 2\nThe deposit is due by 25 October."
    assert (event["type"], tenu("triage", id), tenu("tasks")) == ("event", [], [])
    tenu("approve", "--run", task["run_id"])
    assert tenu.task("The deposit is due by 25 October (Lease.pdf, p. 2)")["due"] == "2026-10-25"
    assert tenu("agenda", "2026-10-30")[0]["start"] == "2026-10-30T14:00:00-04:00"


def test_a_documents_words_stay_words(tenu, notes):
    words = "Pay [due:: 2020-01-01] !high @shop <b>now</b> by 20 October 2026"
    notes["A.txt"] = words
    tenu("capture", notes.root / "A.txt")
    cards = tenu("triage")
    tenu("approve", cards[-1]["id"])
    (task,) = tenu("tasks")
    assert (task["title"], task["due"]) == (f"{words} (A.txt, p. 1)", "2026-10-20")
    assert (task["context"], "Documents/A.txt" in notes.snapshot()) == (None, False)


def test_a_scan_is_kept_and_its_card_says_why_nothing_was_found(tenu, notes, lease):
    lease.write_bytes(pdf(""))
    assert "has no text" in tenu.run("capture", lease).err
    (card,) = tenu("triage")
    assert (card["type"], "has no text" in card["summary"]) == ("discard", True)
    tenu("approve", card["id"])
    assert [*notes.snapshot()] == ["Documents/Lease.pdf"]


def test_a_long_list_of_dates_gives_the_nearest_and_says_so(tenu, notes):
    notes["A.txt"] = "\n".join(f"Payment due {day} March 2027." for day in range(25, 0, -1))
    tenu("capture", notes.root / "A.txt")
    result = tenu.run("triage")
    assert ("20 March" in result.out, "21 March" in result.out) == (True, False)
    assert "more dates" in result.err


def test_many_duties_hide_no_later_date_and_the_cut_is_said(tenu, notes, monkeypatch):
    monkeypatch.setattr("tenu.inbox.document_rules.MOST_UNDATED", 2)
    notes["A.txt"] = "The tenant shall be quiet.\n" * 3 + "The lease ends on 3 May 2027."
    tenu("capture", notes.root / "A.txt")
    result = tenu.run("triage")
    assert ("3 May 2027" in result.out, "only the first" in result.err) == (True, True)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("The lease runs from 1 November 2026 to 31 October 2027.", ["2026-11-01", "2027-10-31"]),
        ("Invoice date: 20 September 2026\nDue date\n1 October 2026", ["2026-10-01"]),
        ("Invoice date: 1 Oct 2026 Due date: 31 Oct 2026", ["2026-10-31"]),
        ("La facture est à régler avant le 03/11/2026.", ["2026-11-03"]),
        ("The invoice is due on 11/03/2026.", ["2026-11-03"]),
        ("Rent is due on the first of each month.", ["2026-11-01"]),
        ("Minutes of 8 October 2026.\nMarc will send the quote by Monday.", ["2026-10-12"]),
        ("Actions:\n- Order the tiles", [None]),
        ("The tenant must give 60 days' written notice.", [None]),
        ("Le locataire doit répondre sous 8 jours.", [None]),
        ("Offer ends 5 May 2027.\fOffer ends 5 May 2027.", ["2027-05-05"]),
        # No date is made up, and what is past or asks nothing gets no card.
        ("Letter of 3 May 2019.\nPay the deposit by 1 March.", []),
        ("Minutes of 3 May 2019.\nMarc will send the quote tomorrow.", []),
        ("See section 3.1 and version 1.2.26. Add 1/2 cup. Clause 4 may apply.", []),
        ("Press the button. Clients should retry. The shop is closed on Sunday.", []),
        ("Payment is due 31 February 2027.", []),
    ],
)
def test_the_dates_and_commitments_of_a_document(ws, text, days):
    found = find_in_document(text.split("\f"), datetime(2026, 10, 9, 8), ws.conventions).found
    assert [each.task.due and str(each.task.due) for each in found] == days
