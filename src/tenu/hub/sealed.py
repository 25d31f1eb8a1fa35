"""Hold encrypted conversations for a user's devices. The hub has no key to them."""

import base64

import sqlalchemy as sa

from tenu.hub.accounts import next_sequence_number
from tenu.hub.hub import Hub
from tenu.hub.missions import Refused
from tenu.hub.tables import sealed
from tenu.wire.sealed import FORMAT, MOST_AT_ONCE, Sealed

_SHORTEST = len(FORMAT) + 12 + 16 + 16


def store(hub: Hub, user: str, records: list[Sealed]) -> None:
    """Keep a user's encrypted records, each once. Refuse any that looks like plain text."""
    if len(records) > MOST_AT_ONCE:
        raise Refused("too_many_items")
    if not all(_looks_sealed(record.data) for record in records):
        raise Refused("plaintext_refused")
    with hub.engine.begin() as db:
        for record in records:
            number = next_sequence_number(db, user)
            if db.scalar(sa.select(sealed.c.id).filter_by(user=user, id=record.id)):
                continue
            if record.erases:
                db.execute(sealed.delete().filter_by(user=user, conversation=record.conversation))
            row = vars(record) | {"user": user, "number": number, "erases": int(record.erases)}
            db.execute(sealed.insert().values(row))


def read_after(hub: Hub, user: str, after: int) -> list[Sealed]:
    """Return the next page of a user's records, from just after the number `after`."""
    own = sa.select(sealed).where(sealed.c.user == user, sealed.c.number > after)
    with hub.engine.connect() as db:
        rows = db.execute(own.order_by(sealed.c.number).limit(MOST_AT_ONCE))
        return [Sealed(r.conversation, r.id, r.data, bool(r.erases), r.number) for r in rows]


def _looks_sealed(data: str) -> bool:
    """Ciphertext of this length is all but never valid UTF-8."""
    try:
        raw = base64.b64decode(data, validate=True)
    except ValueError:
        return False
    body = raw[len(FORMAT) :]
    return (
        raw.startswith(FORMAT)
        and len(raw) >= _SHORTEST
        and body.decode(errors="ignore").encode() != body
    )
