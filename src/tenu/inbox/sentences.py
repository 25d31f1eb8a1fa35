"""Cut a capture into sentences, each knowing the list or section that it stands in."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tenu.core.text import fold, one_line

_BULLET = re.compile(r"[\s>]*+(?:[-*+•–]|\d{1,3}[.)])\s++(?:\[(?P<mark>.)\]\s++)?")
_ACTIONS = re.compile(
    r"\W*(?:actions?(?: items?| points?| a mener)?|to[ -]?dos?|next steps|follow[ -]ups?|tasks"
    r"|a faire|taches|prochaines etapes|suites?(?: a donner)?)\W*"
)
_BREAK = re.compile(
    r"(?<!\bM\.)(?<!\b[DM]r\.)(?<!\bM(?:me|rs)\.)(?<=[.!?])\s(?=[A-ZÀ-Ý@*])|\s?;\s"
    # A second commitment in one sentence. What is short before a comma is rather its date.
    r"|(?:(?<=.{25}),|,? and|,? et)\s(?=I(?:['’]ll| will)\s|je (?:vais|dois|m['’]occupe)\s"
    r"|[A-ZÀ-Ý]\w{1,20} (?:will|va|doit|se charge|s['’]occupe)\s)"
)


class Sentence(NamedTuple):
    text: str
    listed_as_action: bool


def split_sentences(text: str) -> Iterator[Sentence]:
    in_actions = False
    for line in map(one_line, re.split(r"\r\n?|\n", text)):
        bullet = _BULLET.match(line)
        body = line[bullet.end() :] if bullet else line
        if not bullet and (
            _ACTIONS.fullmatch(fold(body)) or re.fullmatch(r"#+ .*|.{1,40}:\**", body)
        ):
            in_actions = bool(_ACTIONS.fullmatch(fold(body)))
        elif bullet and bullet["mark"] in ("x", "X", "-"):
            continue
        elif body:
            listed = bool(bullet and (in_actions or bullet["mark"]))
            for position, sentence in enumerate(_BREAK.split(body)):
                yield Sentence(sentence, listed and position == 0)
