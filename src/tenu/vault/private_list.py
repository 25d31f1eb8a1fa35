"""The list of private names, which is kept with the vault so that every machine has it.

It is stored three times: in a note, which every sync tool carries; in a hidden file, which is
found whatever Tenu's folder is called; and in the home, in case the vault's copies are lost.
Each name has a version, odd while it is private and even once it is struck out, and the highest
version wins. So a copy that is older, or gone, can never shorten the list.
"""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tenu.core.text import fold
from tenu.vault.escape import escape, unescape
from tenu.vault.messages import MESSAGES

HIDDEN_COPY = ".tenu/Private list.md"
_NOTE_NAMES = tuple(fold(name).removesuffix(".md") for name in MESSAGES["notes.private_file"])
_ITEM = re.compile(
    r"\s*(?:[-*+•–]|\d+[.)])\s+(?:\[.\]\s+)?(?P<name>.*?)"
    r"\s*(?:<!--\stenu:(?P<version>\d{1,9})\s-->\s*)?"
)
_WIKILINK = re.compile(r"!?\[\[([^]|]+)(?:\|[^]]*)?\]\]")
_MARKDOWN_LINK = re.compile(r"!?\[[^]]*\]\(<?([^>]+)>?\)")


class Entry(NamedTuple):
    version: int
    name: str

    @property
    def is_private(self) -> bool:
        """Tell whether the name is private now, and not struck out."""
        return self.version % 2 == 1

    def made(self, *, private: bool) -> "Entry":
        """Return the entry made private or struck out, one version on if that changes it."""
        return self if self.is_private == private else Entry(self.version + 1, self.name)


Entries = Mapping[str, Entry]
"""By the folded name."""


def _is_list(name: str) -> bool:
    """Tell of a file's name. Copies that sync tools make of the note count too."""
    return fold(name).lstrip(".").startswith(_NOTE_NAMES)


def find_copies(root: Path, folder: str) -> list[Path]:
    """Return the files of the vault that hold the list."""
    found = []
    for place in (root / folder, (root / HIDDEN_COPY).parent):
        names = sorted(os.listdir(place)) if place.is_dir() else []
        found += [place / name for name in names if _is_list(name)]
    return found


def read_entries(files: Iterable[Path]) -> tuple[Entries, list[Path]]:
    """Merge the copies. Also give those that are there and cannot be read."""
    lines, unreadable = [], []
    for file in files:
        try:
            # iCloud leaves such a placeholder for a file that it has not downloaded.
            if file.suffix == ".icloud":
                unreadable.append(file)
            else:
                lines += file.read_text("utf-8-sig").splitlines()
        except FileNotFoundError:
            continue
        except (OSError, UnicodeDecodeError):
            unreadable.append(file)
    return parse_entries(lines), unreadable


def parse_entries(lines: Iterable[str]) -> Entries:
    """Read the list from lines of its copies. A name typed with no version is made private."""
    entries: dict[str, Entry] = {}
    typed = []
    for item in filter(None, map(_ITEM.fullmatch, lines)):
        name = _read_name(item["name"].removeprefix("~~").removesuffix("~~"))
        is_struck = item["name"].startswith("~~")
        if name and item["version"]:
            entry = Entry(int(item["version"]), name).made(private=not is_struck)
            entries[fold(name)] = max(entry, entries.get(fold(name), entry))
        elif name and not is_struck:
            typed.append(name)
    return with_names(entries, typed)


def _read_name(written: str) -> str:
    """A link, as an editor completes it, names what it leads to and not what it shows."""
    name = unescape(written).strip()
    if link := _WIKILINK.fullmatch(name):
        target = link[1]
    elif link := _MARKDOWN_LINK.fullmatch(name):
        from urllib.parse import unquote

        target = unquote(link[1])
    else:
        return name
    note, *places = target.split("#")
    headings = [place for place in places if place and not place.startswith("^")]
    return (headings[-1] if headings else note).strip()


def with_names(entries: Entries, names: Iterable[str]) -> Entries:
    """Make these names private too."""
    changed = dict(entries)
    for name in names:
        changed[fold(name)] = changed.get(fold(name), Entry(0, name)).made(private=True)
    return changed


def with_only(entries: Entries, names: Sequence[str]) -> Entries:
    """Make these names private, and strike out every other."""
    wanted = {*map(fold, names)}
    struck = {key: entry.made(private=key in wanted) for key, entry in entries.items()}
    return with_names(struck, names)


def private_names(entries: Entries) -> tuple[str, ...]:
    """Return the names that are not struck out."""
    return tuple(entry.name for entry in entries.values() if entry.is_private)


def write_entries(entries: Entries) -> list[str]:
    """Return the list as lines of a note, each with its version in a comment."""
    lines = []
    for entry in entries.values():
        name = escape(entry.name) if entry.is_private else f"~~{escape(entry.name)}~~"
        lines.append(f"- {name} <!-- tenu:{entry.version} -->")
    return lines
