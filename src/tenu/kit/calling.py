"""What an operation may ask of the host that calls it, by the type of a parameter."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from tenu.core.errors import TenuError
from tenu.core.saying import Message

T = TypeVar("T")


class Strict:
    """The base of a request's body, which then refuses a misspelt field."""

    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012


class Listing(list[T]):
    """One page of a list."""

    total = 0


class Page(NamedTuple):
    """The part of a list that is asked for."""

    limit: int
    offset: int

    def of(self, items: list[T], total: int) -> list[T]:
        """Return these items as the page, out of `total` in all."""
        listing = Listing(items)
        listing.total = total
        return listing

    def cut(self, items: list[T]) -> list[T]:
        """Return the page of a whole list."""
        return self.of(items[self.offset : self.offset + self.limit], len(items))


class Host(NamedTuple):
    """What only a running server knows. The defaults are those of any other caller."""

    problems: Sequence[Message] = ()
    """Why the index may be behind the notes."""
    search_problem: Message | None = None
    overrider: Callable[[str], str | None] = lambda _: None
    """Names the flag or variable that comes before what `config.toml` says of a setting."""

    def require_settable(self, setting: str) -> None:
        """Refuse to store a setting that would have no effect."""
        if source := self.overrider(setting):
            raise TenuError("settings.overridden", source=source)


NO_HOST = Host()


@dataclass(frozen=True)
class Phrase(Strict):
    """A request in words, read as the terminal's command reads them."""

    text: str
