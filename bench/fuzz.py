"""Fuzz the task-line, date and repeat parsers for a minute, with atheris.

An input fails if it crashes one, or if eight times more of it takes over twenty times as long.
"""

import sys
import time
from datetime import datetime

import atheris

with atheris.instrument_imports(include=["tenu.when", "tenu.tasks"]):
    from tenu.index.line import read_line
    from tenu.when.dates.finding import find_when
    from tenu.when.repeat.finding import find_repeat, read_repeat

NOW = datetime(2026, 10, 9, 8)
_KNOWN = """
every each tous les chaque le the on in dans at à de du of next prochain last dernier until
day jour week semaine month mois year Monday lundi March mars tomorrow demain before avant
1 2 31 29 0 1er 3rd 9999 2026-10-09 12/11 14h 9:30 pm h min - , . / : [ ] ( ) [[ ]] ` <!--
--> [due:: [repeat:: 📅 🔁 ⏳ #tag ^id t-a1 FREQ=DAILY; BYDAY=MO
"""
WORDS = _KNOWN.split()


def parse(text: str) -> float:
    started = time.process_time()
    read_line(f"- [ ] {text}")
    find_when(text, NOW, "en")
    find_when(text, NOW, "fr")
    find_repeat(text)
    read_repeat(text)
    return time.process_time() - started


def try_input(data: bytes) -> None:
    """A low byte is a word that the parsers know, with or without a space."""
    known = (WORDS[byte % len(WORDS)] + " " * (byte < 2 * len(WORDS)) for byte in data)
    parse(data.decode(errors="ignore"))
    parse(text := "".join(known))
    if data and sum(data) % 128 == 0:
        short = text * (1 + 300 // len(text))
        if all(parse(short * 8) > 20 * parse(short) + 0.01 for _ in range(3)):
            raise TimeoutError(text)


if __name__ == "__main__":
    atheris.Setup(
        [sys.argv[0], "-max_total_time=60", "-max_len=40", "-len_control=0", *sys.argv[1:]],
        try_input,
    )
    atheris.Fuzz()
