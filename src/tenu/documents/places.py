"""Name a page of a document, and link to it."""

import os
import sys
from pathlib import Path

from tenu.core.text import one_line
from tenu.vault.scan import is_document


def name_page(path: str, page: int) -> str:
    """Return a place as people write it, in English as in French."""
    return f"{path}, p. {page}"


def link_to(root: Path, path: str, page: int) -> str:
    """Return the address of a document on this machine. Only a PDF's can name a page."""
    address = (root / path).as_uri()
    return f"{address}#page={page}" if path.lower().endswith(".pdf") else address


def show_place(root: Path, path: str, line: int) -> str:
    """Return a note's line or a document's page for the terminal, where the second is a link."""
    if not is_document(path):
        return one_line(f"{path}:{line}")
    name = one_line(name_page(path, line))
    if not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        return name
    return f"\x1b]8;;{link_to(root, path, line)}\x1b\\{name}\x1b]8;;\x1b\\"
