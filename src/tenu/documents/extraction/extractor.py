"""Start the process that parses files, give it one at a time, and stop it if one takes too long."""

import json
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from tenu.core.errors import TenuError
from tenu.documents.limits import MOST_SECONDS, Problem, Text

# With -P, a `docx.py` in the current folder is not taken for the library.
_COMMAND = (sys.executable, "-P", "-m", "tenu.documents.extraction.worker")
START_SECONDS = 60
_LOOK_SECONDS = 0.1


class Stopped(Exception):
    """The server is stopping, which says nothing of the file that was being read."""


class Extractor:
    """One process serves many files. It starts for the first, and after any that ends it."""

    def __init__(self, stopped: threading.Event | None = None) -> None:
        self._stopped = stopped or threading.Event()
        self._process: subprocess.Popen[bytes] | None = None
        # Windows cannot wait on a pipe for a limited time, so a thread does the waiting.
        self._listener = ThreadPoolExecutor(1)

    def extract(self, file: Path) -> Text:
        """Return a file's pages, or why they cannot be had."""
        process = self._process or self._start()
        assert process.stdin
        process.stdin.write(json.dumps(str(file)).encode() + b"\n")
        process.stdin.flush()
        answer = self._read_line(process, MOST_SECONDS)
        if answer is None or not answer.endswith(b"\n"):
            self._kill()
            # PDFium ends the process when it is refused memory.
            return Text(problem=Problem.TOO_SLOW if answer is None else Problem.TOO_HEAVY)
        pages, problem = json.loads(answer)
        return Text(tuple(pages), Problem(problem) if problem else None)

    def __enter__(self) -> "Extractor":
        return self

    def __exit__(self, *failure: object) -> None:
        self._kill()
        self._listener.shutdown()

    def _start(self) -> "subprocess.Popen[bytes]":
        pipe = subprocess.PIPE
        process = subprocess.Popen(_COMMAND, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        self._process = process
        if not self._read_line(process, START_SECONDS):
            self._kill()
            raise TenuError("documents.no_reader")
        return process

    def _read_line(self, process: "subprocess.Popen[bytes]", seconds: float) -> bytes | None:
        """Return `None` if no line came in time."""
        assert process.stdout
        line = self._listener.submit(process.stdout.readline)
        deadline = time.monotonic() + seconds
        while not wait([line], _LOOK_SECONDS).done:
            if self._stopped.is_set():
                raise Stopped
            if time.monotonic() > deadline:
                return None
        return line.result()

    def _kill(self) -> None:
        if self._process:
            # Leaving the block closes its pipes, and waits for it.
            with suppress(BrokenPipeError), self._process as process:
                process.kill()
            self._process = None
