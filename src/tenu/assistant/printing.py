"""Print a reply at the terminal, so that whose words are whose shows even with no colour."""

import click

from tenu.conversations.queries import Author, Reply
from tenu.core.text import printable
from tenu.kit.session import Session

_MARGINS: dict[Author, str] = {"code": "", "note": "", "model": "│ "}


class ReplyPrinter:
    """Draws a reply a piece at a time. The model's lines have a heading and a margin."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._by: Author | None = None
        self._is_at_line_start = True

    def print_step(self, text: str) -> None:
        """Print what is under way, on a line of its own."""
        click.secho(text if self._is_at_line_start else f"\n{text}", dim=True)
        self._is_at_line_start = True

    def draw(self, text: str, by: Author) -> str:
        """Return the next piece of the reply's text, as it is printed."""
        drawn = ""
        for number, line in enumerate(clean(text).split("\n")):
            if number:
                drawn, self._is_at_line_start = f"{drawn}\n", True
            if not line:
                continue
            if by == "model" and self._by != "model":
                drawn += click.style(self._session.say("chat.model_writes"), dim=True) + "\n"
            if self._is_at_line_start:
                drawn += click.style(_MARGINS[by], dim=True)
            drawn += click.style(
                line, italic=by == "model" or None, fg="blue" if by == "note" else None
            )
            self._by, self._is_at_line_start = by, False
        return drawn


def draw_reply(session: Session, reply: Reply) -> str:
    """Return the text of a stored reply, as it is printed."""
    printer = ReplyPrinter(session)
    pieces = (printer.draw(f"{each.text}\n", each.by) for each in reply.segments)
    return "".join(pieces).rstrip("\n") or clean(reply.text)


def clean(text: str) -> str:
    """Return text with no character that a terminal would obey, but its line ends."""
    return "\n".join(map(printable, text.split("\n")))
