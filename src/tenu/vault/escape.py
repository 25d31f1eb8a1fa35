"""Write people's text into a note so that it stays text, and read it back."""

import re
from functools import cache

from tenu.core.text import one_line

FIELD_EMOJI = "📅📆🗓⏳⌛🛫➕✅❌🔺⏫🔼🔽⏬🔁🆔⛔🏁"
_CODE = r"(?P<code>`[^`]*+`)"


@cache
def _markup() -> re.Pattern[str]:
    return re.compile(
        rf"""{_CODE}
        | (?P<emoji>[{FIELD_EMOJI}])
        | (?<=:):                      # a field
        | (?<=%)%                      # a comment
        | <(?=[!/?A-Za-z%])            # a comment, an anchor or HTML
        | (?<!\S)\^                    # a block id
        | !(?=\[)                      # an image, which would load from elsewhere
        | \\(?=[\\:%<^!&`{FIELD_EMOJI}]|$) | &(?=\#) | `
        """,
        re.VERBOSE,
    )


def escape(text: str) -> str:
    """Give one line that renders as the text, and that no tool reads as a field or a comment."""

    def defuse(match: re.Match[str]) -> str:
        if match["code"]:
            return match[0]
        return f"&#{ord(match[0])};" if match["emoji"] else "\\" + match[0]

    return _markup().sub(defuse, one_line(text))


def unescape(text: str) -> str:
    if "\\" not in text and "&#" not in text:
        return text
    emoji = "|".join(str(ord(character)) for character in FIELD_EMOJI)
    return re.sub(
        rf"{_CODE}|\\(?P<plain>[\\:%<^!&`])|&#(?P<emoji>{emoji});",
        lambda match: match["code"] or match["plain"] or chr(int(match["emoji"])),
        text,
    )


def link_target(value: str) -> str:
    """Give the name that a value stands for: `Site` for `[[Projects/Site|the site]]`."""
    name = value.strip().removeprefix("[[").removesuffix("]]").partition("|")[0]
    if value.lstrip().startswith("[["):
        name = name.partition("#")[0].rpartition("/")[2].removesuffix(".md")
    return name.strip()
