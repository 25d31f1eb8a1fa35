"""A mission's row, from its creation to the dropping of its text."""

import json
from datetime import timedelta
from typing import Any
from uuid import uuid4

import sqlalchemy as sa

from tenu.core.text import count_units
from tenu.hub.accounts import list_granted, next_sequence_number
from tenu.hub.hub import Hub
from tenu.hub.tables import events, missions, request_keys, texts
from tenu.wire.missions import UNFINISHED, Input, Row, check_sizes, from_wire, to_wire

LONGEST_TITLE = 2_000
_going = missions.c.status.in_(UNFINISHED)


class Refused(Exception):
    """A request that the hub turns down. Its one argument is the error code for the client."""


def create(hub: Hub, user: str, body: Any, key: str | None) -> str:
    """Store a new mission and return its id, or raise `Refused`.

    A key that is known gives its mission, whatever the body. So an empty body asks whether a
    request ever arrived. If it had not, it no longer can.
    """
    granted, id, now = list_granted(hub, user), str(uuid4()), hub.stamp()
    with hub.engine.begin() as db:
        number = next_sequence_number(db, user)
        known = db.execute(sa.select(request_keys.c.mission).filter_by(user=user, key=key)).first()
        if known and known.mission:
            return str(known.mission)
        if key and not known:
            used = {"user": user, "key": key, "mission": id if body else None}
            db.execute(request_keys.insert().values(created_at=now, **used))
        if body and not known:
            skill, given = _read(hub, body, granted)
            going = sa.select(sa.func.count()).where(missions.c.user == user, _going)
            if db.execute(going).scalar_one() >= hub.settings.hub_most_running:
                raise Refused("too_many_running")
            row = missions.insert().values(id=id, user=user, number=number, status="Queued")
            row = row.values(skill_name=skill, mode=hub.skills[skill].mode)
            db.execute(row.values(created_at=now, updated_at=now))
            keep_text(db, id, "input", to_wire(given))
            _note(db, id, "queued", now)
            return id
    raise Refused("not_received")


def list_rows(hub: Hub, user: str, skip: int, limit: int) -> list[Row]:
    """Return a page of a user's missions, newest first, without their text or events."""
    own = sa.select(missions).filter_by(user=user).order_by(missions.c.number.desc())
    with hub.engine.connect() as db:
        rows = db.execute(own.offset(skip).limit(limit)).mappings()
        return [from_wire(Row, dict(row)) for row in rows]


def read_row(hub: Hub, user: str, id: str) -> Row | None:
    """Return one of a user's missions, with its result, error and events."""
    with hub.engine.connect() as db:
        own = sa.select(missions).filter_by(user=user, id=id)
        if not (row := db.execute(own).mappings().first()):
            return None
        kept = read_texts(db, id)
        in_order = sa.select(events).filter_by(mission=id).order_by(events.c.number)
        happened = db.execute(in_order).mappings()
        more = {"artifact_text": kept.get("result"), "error_message": kept.get("error")}
        return from_wire(Row, {**row, **more, "events": [*map(dict, happened)]})


def advance(
    hub: Hub, db: sa.Connection, id: str, event: str, *where: Any, **values: object
) -> bool:
    """Change a mission that has not ended, and tell whether it had not.

    Whoever writes text does this first, in the same transaction, so none outlives a collect.
    """
    now = hub.stamp()
    if values.get("status") not in (None, *UNFINISHED):
        values["completed_at"] = now
    change = missions.update().where(missions.c.id == id, _going, *where)
    if not db.execute(change.values(updated_at=now, **values)).rowcount:
        return False
    _note(db, id, event, now)
    return True


def cancel(hub: Hub, user: str, id: str) -> bool:
    """Cancel a user's mission. Return False if it had already ended."""
    with hub.engine.begin() as db:
        return advance(hub, db, id, "cancelled", missions.c.user == user, status="Cancelled")


def drop_text(hub: Hub, *where: Any) -> None:
    """Delete the readable text of the ended missions that meet these conditions."""
    ended = missions.c.completed_at.is_not(None)
    has_text = missions.c.plaintext_dropped_at.is_(None)
    chosen = missions.update().where(ended, has_text, *where)
    with hub.engine.begin() as db:
        dropping = chosen.values(plaintext_dropped_at=hub.stamp())
        for id in db.scalars(dropping.returning(missions.c.id)).all():
            db.execute(texts.delete().filter_by(mission=id))


def enforce_retention(hub: Hub) -> None:
    """Delete the texts, and then the missions, that are older than the settings allow."""
    settings = hub.settings
    before = hub.stamp(-timedelta(settings.hub_keep_days))
    text_before = hub.stamp(-timedelta(hours=settings.hub_keep_hours))
    drop_text(hub, missions.c.completed_at <= max(before, text_before))
    old = sa.select(missions.c.id).where(missions.c.completed_at <= before)
    with hub.engine.begin() as db:
        db.execute(events.delete().where(events.c.mission.in_(old)))
        db.execute(missions.delete().where(missions.c.completed_at <= before))
        db.execute(request_keys.delete().where(request_keys.c.created_at <= before))


def keep_text(db: sa.Connection, id: str, name: str, value: object) -> None:
    """Store a named text of a mission: as JSON, since PostgreSQL's text cannot hold a NUL."""
    db.execute(texts.insert().values(mission=id, name=name, json=json.dumps(value)))


def read_texts(db: sa.Connection, id: str) -> dict[str, Any]:
    """Return the stored texts of a mission, by name."""
    rows = db.execute(sa.select(texts.c.name, texts.c.json).filter_by(mission=id))
    return {name: json.loads(value) for name, value in rows}


def _note(db: sa.Connection, id: str, kind: str, now: str) -> None:
    count = db.execute(sa.select(sa.func.count()).where(events.c.mission == id)).scalar_one()
    db.execute(
        events.insert().values(mission=id, id=str(uuid4()), kind=kind, created_at=now, number=count)
    )


def _read(hub: Hub, body: Any, granted: list[str]) -> tuple[str, Input]:
    try:
        skill, data = body["skillName"], json.loads(body["inputJson"])
        if skill not in granted:
            raise Refused("skill_not_granted")
        if data["schemaVersion"] != 1:
            raise Refused("unknown_schema_version")
        given = from_wire(Input, data)
        json.dumps(data, ensure_ascii=False).encode()
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Refused("invalid_input") from None
    if code := check_sizes(given.prompt, [count_units(item.text) for item in given.items]):
        raise Refused(code)
    if any(count_units(item.title or "") > LONGEST_TITLE for item in given.items):
        raise Refused("item_too_long")
    if any(item.entity_type not in hub.skills[skill].types for item in given.items):
        raise Refused("undeclared_type")
    return skill, given
