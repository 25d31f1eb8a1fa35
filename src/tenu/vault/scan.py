"""Walk a vault and list its notes without opening them."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from tenu.core.text import fold
from tenu.vault.copy_names import is_conflict_copy

DOCUMENT_SUFFIXES = (".pdf", ".docx", ".txt")


class Listing(NamedTuple):
    notes: dict[str, os.stat_result]
    skipped: dict[str, str]
    """The key of a message, for each path that the person should know was left out."""


def list_notes(
    root: Path,
    excluded: Iterable[str],
    only: Collection[str] | None,
    is_hidden: Callable[[str], bool] | None = None,
) -> Listing:
    """Return the notes under `root` with their file status, and the paths that were skipped.

    `only` keeps the walk to some notes and folders. `is_hidden` leaves out more: it is asked of
    each file, and of each folder with a `/` after it.
    """
    return _walk(root, excluded, only, is_hidden, documents=False)


def list_documents(root: Path, is_hidden: Callable[[str], bool]) -> dict[str, os.stat_result]:
    """Return the PDF, Word and plain text files under `root`, with their file status."""
    return _walk(root, (), None, is_hidden, documents=True).notes


def is_document(path: str) -> bool:
    """Tell whether a path names a PDF, Word or plain text file."""
    name = path.rpartition("/")[2]
    # Word keeps a file whose name starts so beside each one that is open.
    return name.lower().endswith(DOCUMENT_SUFFIXES) and not name.startswith("~$")


def _walk(
    root: Path,
    excluded: Iterable[str],
    only: Collection[str] | None,
    is_hidden: Callable[[str], bool] | None,
    *,
    documents: bool,
) -> Listing:
    listing = Listing({}, {})
    on_the_way = {folder for path in only or () for folder in _folders_above(path)}
    left_out = {fold(path).strip("/") for path in excluded}
    seen = {root}
    folders = [(str(root), "")]
    while folders:
        folder, prefix = folders.pop()
        for entry in _entries(folder, prefix, listing):
            path = prefix + entry.name
            if only is not None and path not in on_the_way and not is_within(path, only):
                continue
            if left_out and fold(path) in left_out:
                continue
            try:
                if is_hidden and is_hidden(path + "/" if entry.is_dir() else path):
                    continue
                if entry.is_symlink() and not _leads_somewhere_new(entry, root, seen):
                    continue
                if entry.is_dir():
                    folders.append((entry.path, path + "/"))
                elif documents:
                    if is_document(entry.name) and entry.is_file():
                        listing.notes[path] = entry.stat()
                elif entry.name[-3:].lower() == ".md" and entry.is_file():
                    if is_conflict_copy(path):
                        listing.skipped[path] = "vault.conflict_copy"
                    else:
                        listing.notes[path] = entry.stat()
            except FileNotFoundError:
                continue  # deleted since the folder was read
            except OSError:
                listing.skipped[path] = "vault.unreadable"
    return listing


def is_within(path: str, others: Collection[str]) -> bool:
    """Tell whether a path is one of `others`, or lies in a folder that is."""
    return path in others or any(folder in others for folder in _folders_above(path))


def _folders_above(path: str) -> Iterator[str]:
    while path := path.rpartition("/")[0]:
        yield path


def _entries(folder: str, prefix: str, listing: Listing) -> Iterator[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as found:
            entries = sorted(found, key=lambda entry: entry.name)
    except OSError:
        if not prefix:
            raise
        listing.skipped[prefix] = "vault.unreadable"
        return
    for entry in entries:
        if entry.name.startswith("."):
            continue
        if entry.name.isascii() or not re.search("[\ud800-\udfff]", entry.name):
            yield entry
        else:
            shown = os.fsencode(entry.name).decode(errors="replace")
            listing.skipped[prefix + shown] = "vault.name_not_utf8"


def _leads_somewhere_new(link: os.DirEntry[str], root: Path, seen: set[Path]) -> bool:
    """Follow a link only to what the walk would not reach anyway, so nothing counts twice."""
    target = Path(os.path.realpath(link.path))
    if root.is_relative_to(target):
        return False
    for known in seen:
        if target.is_relative_to(known) and not any(
            part.startswith(".") for part in target.relative_to(known).parts
        ):
            return False
    seen.add(target)
    return True
