"""Take a task line apart into its mark, title and fields, knowing where each stands."""

import re
from typing import NamedTuple

from tenu.core.text import fold
from tenu.vault.escape import FIELD_EMOJI, unescape
from tenu.when.clock_times import read_times

EMOJI = {
    "due": "📅📆🗓",
    "scheduled": "⏳⌛",
    "start": "🛫",
    "created": "➕",
    "completion": "✅",
    "cancelled": "❌",
    "pri": "🔺⏫🔼🔽⏬",
    "every": "🔁",
    "id": "🆔",
    "dependson": "⛔",
    "oncompletion": "🏁",
}
_KEY_OF = {emoji: key for key, all_emoji in EMOJI.items() for emoji in all_emoji}
_KEY_OF |= {"priority": "pri", "repeat": "every", "projet": "project", "objectif": "goal"}
_KEY_OF |= {"estimate": "est", "estimation": "est", "context": "ctx", "contexte": "ctx"}
_KEY_OF |= {"priorite": "pri", "echeance": "due"}
_KEY_OF |= {"avant": "by", "creneau": "window", "fenetre": "window"}
_KEY_OF |= {"time spent": "spent", "passe": "spent", "temps passe": "spent"}

BULLET = r"[\s>]*+(?:(?:[-*+]|[0-9]{1,9}[.)])\s[\s>]*+)++"
_BOX = re.compile(rf"{BULLET}\[(.)\]\s++(?=\S)")
_LINK = r"\[\[[^\[\]]*+\]\]"
_AFTER_EMOJI = r"\ufe0f?\s*+"
_IDS_END = rf"(?=\s*+(?:$|[{FIELD_EMOJI}\[(#^<]))"
_FIELD = re.compile(
    rf"""(?=[\\`\[(<^{FIELD_EMOJI}])(?:
      \\. | `[^`]*+` | {_LINK}
    | \[\s*+([^\[\]():\\]{{1,40}}+)::\s*+((?:{_LINK}|[^\[\]])*+)\]
    | (?<!\w)\(\s*+([^\[\]():\\]{{1,40}}+)::\s*+((?:[^()]|\([^()]*+\))*+)\)
    | ([📅📆🗓⏳⌛🛫➕✅❌]){_AFTER_EMOJI}(
        (?:\[\[[0-9][^\[\]]*+\]\]|[0-9]{{1,4}}[-/.][0-9]{{1,2}}[-/.][0-9]++|[0-9]{{1,2}}/[0-9]++)
        (?:[\sT][0-9]{{1,2}}(?::[0-9]{{2}}(?::[0-9]{{2}})?|h[0-9]{{0,2}})(?:\s?[ap]m)?\b)?)
    | (?=([🔺⏫🔼🔽⏬]))(.\ufe0f?)
    | (🔁){_AFTER_EMOJI}(
        (?i:every|each|tous|toutes|chaque|le\s|freq|rrule|daily|weekly|monthly|yearly)
        [^{FIELD_EMOJI}\[(\#^<%]*+)
    | ([🆔⛔]){_AFTER_EMOJI}([\w-]++(?:\s*+,\s*+[\w-]++)*+){_IDS_END}
    | (🏁){_AFTER_EMOJI}((?i:keep|delete))\b
    | (<!--)\s*+t-([A-Za-z0-9-]{{1,40}}+)\s++-->
    | (?<!\S)(\^)([A-Za-z0-9-]++)(?=\s*+$)
    )""",
    re.VERBOSE,
)
_KEY_OF |= {"<!--": "anchor", "^": "block"}


class Field(NamedTuple):
    key: str
    """What it means, such as `due`."""
    label: str
    """How the line spells that: `📅`, `Due`. It is empty for the time that leads a line."""
    value: str
    start: int
    end: int
    value_start: int

    @property
    def is_emoji(self) -> bool:
        """Whether it is written with one of the Tasks plugin's emoji."""
        return len(self.label) == 1 and self.label in FIELD_EMOJI


class TaskLine(NamedTuple):
    text: str
    box: int
    """Where the mark is."""
    body: int
    """Where the text after the box begins."""
    fields: tuple[Field, ...]
    timed: bool

    @property
    def mark(self) -> str:
        """The character in the box."""
        return self.text[self.box]

    def field(self, key: str) -> Field | None:
        """Return the first field that has this meaning, if any."""
        return next((field for field in self.fields if field.key == key), None)

    def words(self) -> list[tuple[int, int]]:
        """Give the stretches of the line that are not fields, nor commas between two fields."""
        stretches, position = [], self.body
        for field in self.fields:
            if self.text[position : field.start].strip() not in ("", ","):
                stretches.append((position, field.start))
            position = field.end
        if self.text[position:].strip() not in ("", ","):
            stretches.append((position, len(self.text)))
        return stretches

    def title(self) -> str:
        """Return the line's words, without its fields."""
        return unescape(" ".join(" ".join(self.text[a:b] for a, b in self.words()).split()))


def read_line(text: str, *, timed: bool = False) -> TaskLine | None:
    """Take a task line apart, or return `None` if the text is not one.

    `timed` is for daily notes, where a time may lead the line.
    """
    if not (box := _BOX.match(text)):
        return None
    body = position = box.end()
    fields = []
    if timed and (times := read_times(text[body:])) and text[body + times.length :].strip():
        position = body + times.length
        fields.append(Field("time", "", text[body:position], body, position, body))
    for match in _FIELD.finditer(text, position):
        if group := match.lastindex:
            label, value = match[group - 1].strip(), match[group].rstrip()
            key = _KEY_OF.get(label) or _KEY_OF.get(fold(label), label.lower())
            end = match.start(group) + len(value) if label == "🔁" else match.end()
            fields.append(Field(key, label, value, match.start(), end, match.start(group)))
    return TaskLine(text, box.start(1), body, tuple(fields), timed)
