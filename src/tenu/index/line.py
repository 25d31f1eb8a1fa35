"""Take a task line apart into its mark, title and fields, knowing where each stands."""

import re
import unicodedata
from typing import NamedTuple

from tenu.core.text import fold
from tenu.index.plugin_dates import Kind, find_spans
from tenu.index.syntax import PLAIN, Syntax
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
_KEY_OF |= {"priorite": "pri", "echeance": "due", "pour": "for"}
_KEY_OF |= {"avant": "by", "creneau": "window", "fenetre": "window"}
_KEY_OF |= {"time spent": "spent", "passe": "spent", "temps passe": "spent"}

BULLET = r"[\s>]*+(?>(?:(?:[-*+]|[0-9]{1,9}[.)])\s[\s>]*+)+)"
_BOX = re.compile(rf"{BULLET}\[(.)\]\s++(?=\S)")
_LINK = r"\[\[[^\[\]]*+\]\]"
_AFTER_EMOJI = r"\ufe0f?\s*+"
_IDS_END = rf"(?=\s*+(?:$|[{FIELD_EMOJI}\[(#^<]))"
_FIELD = re.compile(
    rf"""(?=[\\`\[(<^{FIELD_EMOJI}])(?:
      \\. | `[^`]*+` | {_LINK}
    | \[\s*+([^\[\]():\\]{{1,40}}+)::\s*+((?>(?:{_LINK}|[^\[\]])*))\]
    | (?<!\w)\(\s*+([^\[\]():\\]{{1,40}}+)::\s*+((?>(?:[^()]|\([^()]*+\))*))\)
    | ([📅📆🗓⏳⌛🛫➕✅❌]){_AFTER_EMOJI}(
        (?:\[\[[0-9][^\[\]]*+\]\]|[0-9]{{1,4}}[-/.][0-9]{{1,2}}[-/.][0-9]++|[0-9]{{1,2}}/[0-9]++)
        (?:[\sT][0-9]{{1,2}}(?::[0-9]{{2}}(?::[0-9]{{2}})?|h[0-9]{{0,2}})(?:\s?[ap]m)?\b)?)
    | (?=([🔺⏫🔼🔽⏬]))(.\ufe0f?)
    | (🔁){_AFTER_EMOJI}(
        (?i:every|each|tous|toutes|chaque|le\s|freq|rrule|daily|weekly|monthly|yearly)
        [^{FIELD_EMOJI}\[(\#^<%]*+)
    | ([🆔⛔]){_AFTER_EMOJI}([\w-]++(?>(?:\s*+,\s*+[\w-]++)*)){_IDS_END}
    | (🏁){_AFTER_EMOJI}((?i:keep|delete))\b
    | (<!--)\s*+t-([A-Za-z0-9-]{{1,40}}+)\s++-->
    | (?<!\S)(\^)([A-Za-z0-9-]++)(?=\s*+$)
    )""",
    re.VERBOSE,
)
_KEY_OF |= {"<!--": "anchor", "^": "block"}
# The Kanban plugin stores a card of several lines as one. Code and escaped signs are only text.
_LINE_BREAK = re.compile(r"(?P<literal>`[^`]*`|\\.)|<br ?/?>", re.IGNORECASE)
_KEY_OF_KIND = {"reminder": "reminder", "card_day": "due", "card_time": "time"}
_UNREAD = re.compile(rf"\\.|`[^`]*+`|{_LINK}")
_TAGS_BEFORE_A_TIME = re.compile(r"(?>(?:#[\w/-]++\s++)+)(?=[0-9]{1,2}:[0-9]{2})")
_CLOCK_WITH_COLON = re.compile(r"[0-9]:[0-9]{2}")


class Field(NamedTuple):
    key: str
    """What it means, such as `due`."""
    label: str
    """How the line spells that: `📅`, `Due`. It is empty for the time that leads a line."""
    value: str
    start: int
    end: int
    value_start: int
    kind: Kind | None = None
    """Set if the value is in a format of the Reminder or the Kanban plugin."""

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
    syntax: Syntax

    @property
    def mark(self) -> str:
        """The character in the box."""
        return self.text[self.box]

    def field(self, key: str) -> Field | None:
        """Return the first field that has this meaning, if any."""
        return next((field for field in self.fields if field.key == key), None)

    def lead_time(self) -> Field | None:
        """Return the time, or the range of times, that comes before the title."""
        return next((f for f in self.fields if f.key == "time" and not f.label), None)

    def of_kind(self, kind: Kind) -> Field | None:
        """Return the first field that is in this form of a plugin, if any."""
        return next((field for field in self.fields if field.kind == kind), None)

    def sole_moment(self) -> Field | None:
        """Return the field that is both the task's scheduled day and its due date, if one is.

        That is a reminder on a line with no other date, or the date of a card that has a time.
        Its plugin knows no other, so postponing the task moves it.
        """
        if self.field("scheduled"):
            return None
        if self.of_kind("card_time"):
            has_deadline = any(field.key == "due" and not field.kind for field in self.fields)
            return None if has_deadline else self.of_kind("card_day")
        if self.field("due") or self.field("time"):
            return None
        return self.of_kind("reminder")

    def passes_filter(self) -> bool:
        """Tell whether the global filter is anywhere in the text, as the Tasks plugin does."""
        body = unicodedata.normalize("NFC", self.text[self.body :])
        return unicodedata.normalize("NFC", self.syntax.global_filter) in body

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
        words = " ".join(self.text[a:b] for a, b in self.words())
        if "<" in words:
            words = _LINE_BREAK.sub(lambda found: found["literal"] or " ", words)
        return unescape(" ".join(words.split()))


def read_line(text: str, syntax: Syntax = PLAIN) -> TaskLine | None:
    """Take a task line apart, or return `None` if the text is not one."""
    if not (box := _BOX.match(text)):
        return None
    body = box.end()
    of_plugins = _read_plugin_dates(text, body, syntax)
    fields = _add_free(_read_usual_fields(text, body, of_plugins), of_plugins, text)
    if syntax.global_filter:
        fields = _add_free(fields, _read_filter(text, body, syntax.global_filter), text)
    if lead := _read_lead_time(text, body, fields, syntax):
        fields = _add_free(fields, [lead], text)
    return TaskLine(text, box.start(1), body, tuple(fields), syntax)


def _read_usual_fields(text: str, body: int, of_plugins: list[Field]) -> list[Field]:
    # Nothing closes the value of 🔁 or 🆔, which would run on into a plugin's date.
    stopped = text
    if of_plugins:
        starts = {field.start for field in of_plugins}
        stopped = "".join("#" if n in starts else letter for n, letter in enumerate(text))
    fields = []
    for match in _FIELD.finditer(stopped, body):
        if group := match.lastindex:
            label = match[group - 1].strip()
            value = text[match.start(group) : match.end(group)].rstrip()
            key = _KEY_OF.get(label) or _KEY_OF.get(fold(label), label.lower())
            end = match.start(group) + len(value) if label == "🔁" else match.end()
            fields.append(Field(key, label, value, match.start(), end, match.start(group)))
    return fields


def _read_plugin_dates(text: str, body: int, syntax: Syntax) -> list[Field]:
    fields = []
    for kind, start, end, value_start, value in find_spans(text, body, syntax):
        label = text[start:value_start].strip()
        fields.append(Field(_KEY_OF_KIND[kind], label, value, start, end, value_start, kind))
    return fields


def _read_filter(text: str, body: int, global_filter: str) -> list[Field]:
    """Find the filter where it is a whole word. In `#task/home`, it stays in the title."""
    forms = {re.escape(unicodedata.normalize(form, global_filter)) for form in ("NFC", "NFD")}
    found = [*re.compile(rf"(?<!\S)(?:{'|'.join(sorted(forms))})(?!\S)").finditer(text, body)]
    # A filter such as "TODO" may also be a word of the title.
    if found and not global_filter.startswith("#"):
        found = found[:1] if found[0].start() == body else found[-1:]
    return [Field("global filter", each[0], "", *each.span(), each.end()) for each in found]


def _read_lead_time(text: str, body: int, fields: list[Field], syntax: Syntax) -> Field | None:
    """Outside daily notes, read only Day Planner's form: `10:00 - 11:00`, with a scheduled date."""
    if not syntax.is_daily and not any(field.key == "scheduled" for field in fields):
        return None
    start = body
    if fields and fields[0].key == "global filter" and fields[0].start == body:
        start = len(text) - len(text[fields[0].end :].lstrip())
    if tags := _TAGS_BEFORE_A_TIME.match(text, start):
        start = tags.end()
    times = read_times(text[start:])
    if times is None or not text[start + times.length :].strip():
        return None
    end = start + times.length
    # With no such plugin, "9:30 train: book it" is more likely a title.
    is_block = _CLOCK_WITH_COLON.search(text, start, end) and (times.end or syntax.planner)
    if syntax.is_daily or is_block:
        return Field("time", "", text[start:end], start, end, start)
    return None


def _add_free(fields: list[Field], more: list[Field], text: str) -> list[Field]:
    """Add those that begin in no code or link and overlap no other field, in the line's order."""
    if not more:
        return fields
    unread = bytearray(len(text))
    for match in _UNREAD.finditer(text):
        unread[match.start() : match.end()] = b"\1" * len(match[0])
    taken = bytearray(len(text))
    kept = []
    for position, field in enumerate([*fields, *more]):
        is_new = position >= len(fields)
        if not is_new or not (unread[field.start] or any(taken[field.start : field.end])):
            taken[field.start : field.end] = b"\1" * (field.end - field.start)
            kept.append(field)
    return sorted(kept, key=lambda field: field.start)
