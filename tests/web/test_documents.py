from playwright.sync_api import expect

from bench.document_files import pdf
from tests.web.toasts import toast

LEASE = pdf("The flat is on Maple Street.", "The security deposit is 1,450 dollars.")
DROP = """(bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "Lease.pdf"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_a_dropped_document_is_kept_found_and_opened_at_its_page(visit, notes, eventually):
    page = visit("/decisions")
    expect(page.get_by_text("The inbox is empty.")).to_be_visible()
    page.evaluate(DROP, [*LEASE])
    expect(toast(page, "Kept Documents/Lease.pdf")).to_be_visible()
    assert notes.snapshot()["Documents/Lease.pdf"] == LEASE
    assert eventually(lambda: page.request.get("/api/search?q=deposit").json())

    page.keyboard.press("Control+k")
    page.get_by_role("combobox").fill("deposit")
    page.get_by_role("option", name="Documents/Lease.pdf, p. 2").click()
    dialog = page.get_by_role("dialog", name="Documents/Lease.pdf")
    expect(dialog).to_contain_text("1,450 dollars")
    address = "/api/document/file?path=Documents%2FLease.pdf#page=2"
    expect(dialog.get_by_role("link", name="Open the PDF")).to_have_attribute("href", address)
    dialog.get_by_role("button", name="Previous page").click()
    expect(dialog).to_contain_text("Maple Street")
