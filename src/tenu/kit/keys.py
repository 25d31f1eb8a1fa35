"""Read an answer of one key at the terminal."""

from collections.abc import Collection, Sequence

import click

from tenu.kit.session import Session


def read_key(
    session: Session,
    keys: str,
    meanings: Sequence[str],
    allowed: Collection[str] | None = None,
    on_enter: str | None = None,
) -> str:
    """Wait for a key, and return its meaning. The message `keys` has a letter for each meaning."""
    by_key = dict(zip(session.say(keys).split(), meanings, strict=True))
    while True:
        key = click.getchar().lower()
        if not key:
            raise click.Abort  # The terminal has gone.
        if on_enter and key in "\r\n":
            return on_enter
        if by_key.get(key) in (allowed or meanings):
            return by_key[key]
