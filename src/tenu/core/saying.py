"""The means of saying a message, in English or French.

A key such as `vault.missing` is in the `messages.py` of the package that its prefix leads to.
With `.asked` after it, it words on a card what its receipt would say was done.
A placeholder may carry a format: `{n:task|tasks}` counts, `{minutes:duration}` reads as
"1h30", and a date reads as "Fri 9 Oct", or in full with `{day:long}`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import cache
from string import Formatter
from typing import Any, Literal, cast

from tenu.core.packages import load_part, package_of

Lang = Literal["en", "fr"]


@dataclass(frozen=True, init=False)
class Message:
    """Something to say, from code that does not know the reader's language."""

    key: str
    values: dict[str, object]

    def __init__(self, key: str, /, **values: object) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "values", values)

    def text(self, lang: Lang) -> str:
        """Return the message in a language."""
        return say(lang, self.key, **self.values)


def joined(*sentences: object) -> Message:
    """Make one message of several, or of text that is already in the reader's language."""
    return Message("log.sentences", parts=sentences)


def listed(*lines: Message) -> Message:
    """Make one message of several, each on a line of its own."""
    return Message("log.lines", parts=lines)


def followed_by(message: Message, remarks: Sequence[Message]) -> Message:
    """Add sentences to a message: on its line, or below it if it is a list."""
    if message.key == "log.lines":
        return listed(*cast(Sequence[Message], message.values["parts"]), *remarks)
    return joined(message, *remarks)


def as_request(receipt: Message) -> Message:
    """Word what a receipt would say as something that is only asked for."""
    if receipt.key == "log.lines":
        return listed(*map(as_request, cast(Sequence[Message], receipt.values["parts"])))
    if receipt.key == "log.sentences":
        first, *remarks = cast(Sequence[object], receipt.values["parts"])
        if isinstance(first, Message):
            return joined(as_request(first), *(_asked(each) or each for each in remarks))
    return _asked(receipt) or Message("cards.would", summary=receipt)


def say(lang: Lang, key: str, /, **values: object) -> str:
    """Return the message that has this key, in a language, with its values filled in."""
    text = _messages_of(key)[key][lang == "fr"]
    said = _Wording(lang).vformat(text, (), values) if "{" in text else text
    # A sentence that ends on "oct." needs no second stop.
    return said[:-1] if text.endswith("}.") and said.endswith("..") else said


def format_duration(minutes: int) -> str:
    """Return a length as "45 min", "2h" or "1h30"."""
    hours, rest = divmod(minutes, 60)
    if not hours:
        return f"{rest} min"
    return f"{hours}h{rest:02}" if rest else f"{hours}h"


def format_day(day: date, lang: Lang, length: str = "short") -> str:
    """Return a day as "Fri 9 Oct", or in full with its year if `length` is "long"."""
    weekday = say(lang, f"dates.{length}_weekdays").split()[day.weekday()]
    month = say(lang, f"dates.{length}_months").split()[day.month - 1]
    number = "1er" if (lang, day.day) == ("fr", 1) else day.day
    return f"{weekday} {number} {month}" + (f" {day.year}" if length == "long" else "")


def _asked(said: object) -> Message | None:
    if isinstance(said, Message) and f"{said.key}.asked" in _messages_of(said.key):
        return Message(f"{said.key}.asked", **said.values)
    return None


def _messages_of(key: str) -> dict[str, tuple[str, str]]:
    return _load_messages(key.partition(".")[0])


@cache
def _load_messages(prefix: str) -> dict[str, tuple[str, str]]:
    (module,) = load_part(package_of(prefix) or prefix, "messages")
    return cast(dict[str, tuple[str, str]], module.MESSAGES)


class _Wording(Formatter):
    def __init__(self, lang: Lang) -> None:
        self.lang = lang

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Message):
            return value.text(self.lang)
        if isinstance(value, datetime | time):
            return f"{value:%H:%M}"
        if isinstance(value, date):
            return format_day(value, self.lang, format_spec or "short")
        if format_spec == "lines":
            return "\n".join(self.format_field(item, "").replace("\n", " ") for item in value)
        if isinstance(value, list | tuple):
            separator = " " if format_spec == "sentences" else ", "
            return separator.join(self.format_field(item, "") for item in value)
        if format_spec == "duration":
            return format_duration(value)
        if "|" in format_spec:
            one, several = format_spec.split("|")
            singular = value == 1 or (value == 0 and self.lang == "fr")
            return f"{value} {one if singular else several}"
        return format(value, format_spec)


Tell = Callable[[Message], None]
"""Receives what the person should know of, beside the answer that they asked for."""


def tell_nobody(message: Message) -> None:
    """Drop a message, for a caller with nobody to tell."""
