"""The process that parses files. Each line that it reads is a path, and each answer is JSON."""

import faulthandler
import json
import os
import sys
from contextlib import suppress
from pathlib import Path

from tenu.documents.extraction.pdf import read_pdf
from tenu.documents.extraction.plain_text import read_plain_text
from tenu.documents.extraction.word import read_word
from tenu.documents.limits import (
    MOST_CHARACTERS,
    MOST_MEMORY_BYTES,
    MOST_PAGES,
    MOST_SECONDS,
    Problem,
    Text,
    Unread,
)

_READERS = {".pdf": read_pdf, ".docx": read_word}


def extract(file: Path) -> Text:
    """Return a file's pages, or why they cannot be had."""
    pages, characters = [], 0
    try:
        for page in _READERS.get(file.suffix.lower(), read_plain_text)(file):
            pages.append(page)
            characters += len(page)
            if len(pages) > MOST_PAGES or characters > MOST_CHARACTERS:
                return Text(problem=Problem.TOO_LONG)
    except Unread as error:
        return Text(problem=error.problem)
    except MemoryError:
        return Text(problem=Problem.TOO_HEAVY)
    except Exception:  # noqa: BLE001 (A parser may raise anything at a file that is not sound.)
        return Text(problem=Problem.DAMAGED)
    if not any(character.isalnum() for page in pages for character in page):
        return Text(problem=Problem.NO_TEXT)
    return Text(tuple(pages))


def main() -> None:
    """Say that the parsers are loaded, then answer until the input is closed."""
    _limit_resources()
    print(flush=True)
    for line in sys.stdin:
        # If Tenu was killed, nothing else would stop a parser that never returns.
        faulthandler.dump_traceback_later(2 * MOST_SECONDS, exit=True)
        print(json.dumps(extract(Path(json.loads(line)))), flush=True)
        faulthandler.cancel_dump_traceback_later()


def _limit_resources() -> None:
    if sys.platform == "win32":
        return
    import resource

    with suppress(OSError, ValueError):
        os.nice(5)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A dump would hold the document.
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY_BYTES, MOST_MEMORY_BYTES))


if __name__ == "__main__":
    main()
