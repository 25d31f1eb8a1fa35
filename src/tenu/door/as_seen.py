"""Refuse a change to a field that no longer holds what the person saw in it."""

from collections.abc import Mapping

from tenu.core.errors import Conflict, Invalid
from tenu.core.plain import to_plain
from tenu.core.saying import Message

Seen = dict[str, str | int | None]
"""Values by the name of their field, as JSON gave them to the caller."""


def require_as_seen(
    seen: Seen | None, current: Mapping[str, object], wanted: Mapping[str, object]
) -> None:
    """Raise a conflict that gives both values, if a field in `seen` has changed since.

    Fields that `seen` does not name are not compared, so changes to different fields merge.
    A field that someone else has already set to the wanted value is no conflict.
    """
    for name, value in (seen or {}).items():
        if name not in current:
            raise Invalid("cards.unknown_field", name=name, names=list(current))
        now = current[name]
        # A time is "14:00" in a receipt, and "14:00:00" in a list.
        unchanged = value in (to_plain(now), str(now))
        already_as_wanted = name in wanted and wanted[name] == now
        if not (unchanged or already_as_wanted):
            raise Conflict(
                "fields.changed_since",
                field=name_field(name),
                now=quote_value(now),
                yours=quote_value(wanted.get(name, value)),
            )


def name_field(name: str) -> Message:
    """Return what people call a field of a task or of an event."""
    return Message(f"fields.name_{name}")


def quote_value(value: object) -> Message:
    """Return a field's value in quotation marks, or the word for an empty field."""
    if value is None:
        return Message("fields.empty")
    return Message("tasks.quoted", title=value)
