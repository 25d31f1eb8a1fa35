import asyncio
import json
import sys
from functools import cache

import pytest

from bench.document_files import pdf, word
from tenu.documents.extraction.extractor import Extractor
from tenu.documents.limits import Problem, Text
from tenu.mcp.server import Server

LEASE = pdf("The flat is on Maple Street.", "The security deposit is 1,450 dollars.")
COMMAND = "tenu.documents.extraction.extractor._COMMAND"


def places(tenu, words):
    return [(hit["kind"], hit["path"], hit["line"]) for hit in tenu("search", words)]


@cache
def agents_server():
    return Server({}, ["memory", "inbox"])


def call(tool, **arguments):
    return asyncio.run(agents_server().call_tool(tool, arguments))


def test_a_result_and_a_citation_give_the_file_and_its_page(tenu, notes, parsed):
    notes["Home/Lease.pdf"] = LEASE
    notes["Spec.docx"] = word("Scope", "Colours", "The boiler is serviced in May.")
    notes["wifi.TXT"] = "The router is in the cellar."
    notes["~$Spec.docx"] = "Word's own lock"
    assert "tenu reindex" in tenu.run("search", "deposit").err
    assert tenu("reindex") == {"notes": 0, "tasks": 0, "documents": 3}
    assert places(tenu, "deposit") == [("document", "Home/Lease.pdf", 2)]
    assert places(tenu, "boiler") == [("document", "Spec.docx", 3)]
    assert places(tenu, "router") == [("document", "wifi.TXT", 1)]
    assert "Home/Lease.pdf, p. 2" in tenu.run("search", "deposit").out
    answer = tenu.run("chat", "how much is the security deposit?").out
    assert "1,450 dollars" in answer
    assert "Home/Lease.pdf, p. 2" in answer
    page = call("document_read", path="Home/Lease.pdf", page_number=2).structured_content
    assert page["text"] == "The security deposit is 1,450 dollars."
    assert page["link"] == f"{(notes.root / 'Home/Lease.pdf').as_uri()}#page=2"


def test_the_terminal_shows_a_page_and_opens_its_file(tenu, notes, parsed, monkeypatch):
    notes["Home/Lease.pdf"] = LEASE
    opened = []
    monkeypatch.setattr("click.launch", lambda file: opened.append(file) or 0)
    assert "1,450" in tenu("document", "lease", "--page", 2, "--open")["text"]
    assert opened == [str(notes.root / "Home/Lease.pdf")]
    assert "it has 2 pages" in tenu.run("document", "lease", "--page", 3).err
    notes["Old/Lease.pdf"] = LEASE
    assert "Old/Lease.pdf" in tenu.run("document", "lease").err


def test_only_new_bytes_are_parsed_and_nothing_stale_is_found(tenu, notes, parsed):
    notes["Lease.pdf"] = LEASE
    tenu("reindex")
    (notes.root / "Lease.pdf").rename(notes.root / "Flat.pdf")
    assert places(tenu, "deposit") == []
    tenu("reindex")
    assert (places(tenu, "deposit"), parsed) == ([("document", "Flat.pdf", 2)], ["Lease.pdf"])
    notes["Flat.pdf"] = pdf("The deposit was waived.")
    assert places(tenu, "deposit") == []
    tenu("reindex")
    assert places(tenu, "deposit") == [("document", "Flat.pdf", 1)]


def test_no_task_command_reads_a_document(tenu, notes, parsed, tmp_path):
    notes["Lease.pdf"] = LEASE
    for command in (["add", "Pay"], ["tasks"], ["plan"], ["today"], ["capture", "A thought"]):
        tenu(*command)
    assert (parsed, (tmp_path / "home/documents.sqlite3").exists()) == ([], False)


def test_check_names_each_file_that_was_not_read(tenu, notes, parsed, monkeypatch):
    monkeypatch.setattr("tenu.documents.upkeep.MOST_BYTES", 5_000)
    notes["Lease.pdf"] = LEASE
    notes["Lease (conflicted copy).pdf"] = LEASE
    notes["Passport.pdf"] = pdf("")
    notes["locked.pdf"] = pdf("Rent", locked=True)
    notes["cut.docx"] = b"PK"
    notes["big.txt"] = "rent " * 2_000
    assert {problem["path"]: problem["code"] for problem in tenu("check")} == {
        "Lease (conflicted copy).pdf": "vault.conflict_copy",
        "Passport.pdf": "documents.no_text",
        "locked.pdf": "documents.locked",
        "cut.docx": "documents.damaged",
        "big.txt": "documents.too_large",
    }
    assert places(tenu, "deposit") == [("document", "Lease.pdf", 2)]
    assert places(tenu, "passport") == [("document", "Passport.pdf", 1)]
    assert tenu.run("tasks").err == ""


def test_a_file_that_was_stopped_is_tried_again_only_by_reindex(tenu, notes, parsed, monkeypatch):
    notes["Lease.pdf"] = LEASE
    with monkeypatch.context() as patch:
        patch.setattr(Extractor, "extract", lambda *_: Text(problem=Problem.TOO_SLOW))
        tenu("check")
    assert "within 30 seconds" in tenu.run("check").out
    tenu("reindex")
    assert (tenu("check"), len(places(tenu, "deposit"))) == ([], 1)


def test_a_reader_that_crashes_or_cannot_start_stops_nothing_else(tenu, notes, monkeypatch):
    notes["Lease.pdf"] = LEASE
    monkeypatch.setattr(COMMAND, [sys.executable, "-c", ""])
    result = tenu.run("reindex")
    assert (result.code, "did not start" in result.err) == (0, True)
    monkeypatch.setattr(COMMAND, [sys.executable, "-c", "print(flush=True); input()"])
    assert [problem["code"] for problem in tenu("check")] == ["documents.too_heavy"]


def test_a_damaged_cache_is_made_again(tenu, notes, parsed, tmp_path):
    notes["Lease.pdf"] = LEASE
    tenu("reindex")
    (tmp_path / "home/documents.sqlite3").write_bytes(b"damaged" * 1000)
    assert places(tenu, "deposit") == []
    tenu("reindex")
    assert len(places(tenu, "deposit")) == 1


@pytest.mark.parametrize("by", ["tenu", "obsidian"])
def test_an_exclusion_applies_at_once(tenu, notes, parsed, by):
    notes["Old/Lease.pdf"] = LEASE
    tenu("reindex")
    assert len(places(tenu, "deposit")) == 1
    if by == "tenu":
        tenu("config", "set", "exclude", "Old")
    else:
        notes[".obsidian/app.json"] = json.dumps({"userIgnoreFilters": ["Old/"]})
    assert places(tenu, "deposit") == []
    assert call("document_read", path="Old/Lease.pdf").is_error
    notes["Old/cut.pdf"] = "%PDF"
    assert (tenu("check"), parsed) == ([], ["Lease.pdf"])


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("Health/Scan.txt", "Secret result"),
        ("health (1).txt", "Secret result"),
        ("Diary.txt", "Monday.\n2. Health\nSecret result"),
    ],
)
def test_a_private_document_reaches_no_agent(tenu, notes, parsed, path, text):
    notes[path] = f"{text}, due 20 October 2026."
    notes["Public.txt"] = "Public result"
    tenu("reindex")
    tenu("capture", notes.root / path)
    tenu("config", "set", "private", "Health")
    said = [
        call("memory_search", query="result"),
        call("document_read", path=path),
        call("inbox_triage"),
    ]
    told = " ".join(result.model_dump_json() for result in said)
    assert ("Public result" in told, "Secret" in told) == (True, False)
    assert places(tenu, "secret") == [("document", path, 1)]
    assert "Secret" in tenu("triage")[0]["summary"]


def test_the_name_of_a_private_document_reaches_no_agent(tenu, notes, parsed):
    notes["Health/Biopsy.pdf"] = pdf("")
    tenu("capture", notes.root / "Health/Biopsy.pdf")
    tenu("config", "set", "private", "Health")
    assert [problem["code"] for problem in tenu("check")] == ["documents.no_text"]
    said = [call("inbox_list"), call("inbox_triage"), call("memory_search", query="biopsy")]
    assert [result.is_error or "Biopsy" in result.model_dump_json() for result in said] == [
        False
    ] * 3


def test_the_server_reads_keeps_and_serves_only_documents(notes, serve, eventually):
    notes["page.txt"] = "<html><script>alert(1)</script></html>"
    notes[".hidden/key.txt"] = "Secret"
    notes["Note.md"] = "Secret"
    (notes.root.parent / "outside.txt").write_text("Secret")
    api = serve()
    kept = api.post("/api/inbox/document", params={"name": "../Bail é.pdf"}, content=LEASE)
    assert kept.json()["details"]["document"] == "Documents/Bail é.pdf"
    (hit,) = eventually(lambda: api.get("/api/search", params={"q": "deposit"}).json())
    assert (hit["path"], hit["line"]) == ("Documents/Bail é.pdf", 2)

    def fetch(path, **options):
        return api.get("/api/document/file", params={"path": path}, **options)

    file = fetch(hit["path"])
    assert (file.content, file.headers["content-type"]) == (LEASE, "application/pdf")
    assert eventually(lambda: fetch("page.txt").is_success)
    headers = fetch("page.txt").headers
    assert headers["content-type"] == "application/octet-stream"
    assert headers["content-disposition"].startswith("attachment")
    assert headers["x-content-type-options"] == "nosniff"
    for path in ("Note.md", ".hidden/key.txt", "../outside.txt", "a\0.txt"):
        assert fetch(path).status_code == 404
    assert fetch(hit["path"], headers={"Authorization": ""}).status_code == 401
    refused = api.post("/api/inbox/document", params={"name": "a.html"}, content=b"<p>")
    assert refused.json()["error"]["code"] == "documents.wrong_kind"
