"""The last line of a generated part, by which any machine tells Tenu's lines from the person's.

It holds a checksum of each line as Tenu wrote it: `<!-- tenu:lines agreed 3fa2c1 09b7e4+90 -->`.
What follows a `+` is what ticking that line means, if it is not that its task is done.
"""

import re
import zlib
from collections.abc import Iterable, Mapping

from tenu.vault.managed import SIGN

AGREED = "agreed"
"""In a plan's stamp, this says that the person validated it."""
_STAMP = re.compile(rf"\s*{SIGN}lines ([^<>]*)-->\s*")


def checksum(text: str) -> str:
    """Return six hex digits that identify a line, whatever the spaces around it."""
    return f"{zlib.crc32(text.strip().encode()) & 0xFFFFFF:06x}"


def write_stamp(marks: Mapping[str, str]) -> str:
    """Return the stamp line for these checksums and their meanings."""
    words = (f"{key}+{meaning}" if meaning else key for key, meaning in marks.items())
    return f"{SIGN}lines {' '.join(words)} -->"


def mark_lines(lines: Iterable[str]) -> dict[str, str]:
    """Return the checksum of each line that is not blank, with no meaning attached."""
    return {checksum(text): "" for text in lines if text.strip()}


def read_stamps(lines: Iterable[str]) -> dict[str, str]:
    """Return the meaning of each checksum. A merge by a sync tool may have left two stamps."""
    stamps = filter(None, map(_STAMP.fullmatch, lines))
    words = (word.partition("+") for stamp in stamps for word in stamp[1].split())
    return {key: meaning for key, _, meaning in words}


def is_stamp(text: str) -> bool:
    """Tell whether a line is a stamp."""
    return bool(_STAMP.fullmatch(text))
