"""Run one read-only program, with known options, on files inside the allowed folders."""

import os
import re
import shlex
import subprocess
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from tenu.core.errors import Invalid

SECONDS = 10
MOST_BYTES = 20_000


class _Program(NamedTuple):
    flags: str
    valued: tuple[str, ...] = ()
    """Options that take a word, which is never a file."""


# None of these options writes, runs another program, reads a list of files, or follows links.
PROGRAMS = {
    "cat": _Program("n"),
    "du": _Program("ahsc"),
    "find": _Program("", ("-name", "-iname", "-type", "-maxdepth", "-mtime", "-size")),
    "grep": _Program("cEFhHilnorvw", ("-e", "-m", "-A", "-B", "-C")),
    "head": _Program("", ("-n", "-c")),
    "ls": _Program("1aAdFhlrRSt"),
    "pwd": _Program(""),
    "tail": _Program("", ("-n", "-c")),
    "wc": _Program("clmw"),
}


@dataclass(frozen=True)
class Ran:
    output: str
    code: int
    ending: Literal["ran", "cut", "timed_out"]


def read_command(line: str) -> tuple[str, ...]:
    """Split a command line into words.

    No shell ever sees it. Its syntax is still refused, as it would not do what it says.
    """
    if syntax := re.search(r"[|&;<>$`(){}*?~\n]", re.sub(r"'[^']*'|\"[^\"$`]*\"", "", line)):
        raise Invalid("outside.shell_syntax", sign=syntax[0].strip() or "↵")
    try:
        return tuple(shlex.split(line))
    except ValueError as error:
        raise Invalid("outside.shell_syntax", sign="'") from error


def check(words: Sequence[str], folder: Path, allowed: Sequence[Path]) -> None:
    """Refuse an unknown program or option, and any path outside the allowed folders."""
    if not words or words[0] not in PROGRAMS or not all(word.isprintable() for word in words):
        raise Invalid("outside.program", name=" ".join(words[:1]), names=list(PROGRAMS))
    for name in (".", *_files(words)):
        if not any(Path(os.path.realpath(folder / name)).is_relative_to(root) for root in allowed):
            raise Invalid("outside.folder", path=name)


def run(words: Sequence[str], folder: Path) -> Ran:
    """Run a command that `check` accepted, within limits of time and output."""
    # No search of a path, which on Windows would begin in the current folder.
    program = next(filter(Path.exists, [Path("/bin", words[0])]), Path("/usr/bin", words[0]))
    with subprocess.Popen(
        [program, *words[1:]],
        cwd=folder,
        env={name: os.environ[name] for name in ("LANG", "LC_ALL", "TZ") if name in os.environ},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        timer = threading.Timer(SECONDS, process.kill)
        timer.start()
        data = process.stdout.read(MOST_BYTES + 1) if process.stdout else b""
        if cut := len(data) > MOST_BYTES:
            process.kill()
        code = process.wait()
        timer.cancel()
    output = data[:MOST_BYTES].decode(errors="replace").rstrip()
    if cut:
        return Ran(output, code, "cut")
    return Ran(output, code, "timed_out" if code < 0 else "ran")


def _files(words: Sequence[str]) -> Iterator[str]:
    """Every word that is no option is held to be a file, even grep's pattern."""
    program, rest = PROGRAMS[words[0]], iter(words[1:])
    for word in rest:
        if word in program.valued:
            # Some systems read what follows a file as more files, so a value is checked as one.
            yield next(rest, "")
        elif not word.startswith("-"):
            yield word
        elif words[0] in ("head", "tail") and word[1:].isdecimal():
            continue  # A count of lines, as in `head -20`.
        elif word == "-" or not {*word[1:]} <= {*program.flags}:
            options = [*(f"-{flag}" for flag in program.flags), *program.valued]
            raise Invalid("outside.option", option=word, name=words[0], options=options or "-")
