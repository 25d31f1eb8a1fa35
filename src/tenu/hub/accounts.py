"""Users, their tokens and groups, and the skills that groups are granted."""

import hashlib
import re
import secrets

import sqlalchemy as sa

from tenu.core.errors import Invalid, NotFound
from tenu.hub.hub import Hub
from tenu.hub.tables import grants, members, users


def issue_token(hub: Hub, name: str) -> str:
    """Return a new token for a user, who is created if need be. Their former one stops working."""
    token = secrets.token_urlsafe(32)
    with hub.engine.begin() as db:
        if not db.execute(users.update().filter_by(name=name).values(token=_hash(token))).rowcount:
            db.execute(users.insert().values(name=_checked(name), token=_hash(token)))
    return token


def revoke_token(hub: Hub, name: str) -> None:
    """Make a user's token stop working."""
    with hub.engine.begin() as db:
        if not db.execute(users.update().filter_by(name=name).values(token=None)).rowcount:
            raise NotFound("hub.unknown_user", name=name)


def identify(hub: Hub, token: str) -> str | None:
    """Return the name of the user who has this token, if any."""
    with hub.engine.connect() as db:
        name: str | None = db.scalar(sa.select(users.c.name).filter_by(token=_hash(token)))
    return name


def set_member(hub: Hub, group: str, user: str, *, member: bool) -> None:
    """Add a user to a group, or remove them from it."""
    if user not in describe(hub)["users"]:
        raise NotFound("hub.unknown_user", name=user)
    _set(hub, members, present=member, team=_checked(group), user=user)


def set_grant(hub: Hub, group: str, skill: str, *, granted: bool) -> None:
    """Grant a skill to a group, or withdraw it."""
    if granted and skill not in hub.skills:
        raise NotFound("hub.unknown_skill", name=skill, names=list(hub.skills))
    _set(hub, grants, present=granted, team=_checked(group), skill=skill)


def list_granted(hub: Hub, user: str) -> list[str]:
    """Return the names of the skills that a user has through their groups."""
    own = sa.select(members.c.team).filter_by(user=user)
    with hub.engine.connect() as db:
        granted = {*db.scalars(sa.select(grants.c.skill).where(grants.c.team.in_(own)))}
    return [name for name in hub.skills if name in granted]


def describe(hub: Hub) -> dict[str, dict[str, list[str]]]:
    """Return each user's groups, and each skill's."""
    with hub.engine.connect() as db:
        joined, granted = db.execute(sa.select(members)).all(), db.execute(sa.select(grants)).all()
        names = db.scalars(sa.select(users.c.name).order_by(users.c.name)).all()
    return {
        "users": {name: [group for group, user in joined if user == name] for name in names},
        "skills": {
            name: [group for group, skill in granted if skill == name] for name in hub.skills
        },
    }


def next_sequence_number(db: sa.Connection, user: str) -> int:
    """Return the user's next number. Until the transaction ends, their other requests wait."""
    stepped = users.update().filter_by(name=user).values(sequence=users.c.sequence + 1)
    return int(db.execute(stepped.returning(users.c.sequence)).scalar_one())


def _set(hub: Hub, table: sa.Table, present: bool, **row: str) -> None:
    with hub.engine.begin() as db:
        db.execute(table.delete().filter_by(**row))
        if present:
            db.execute(table.insert().values(**row))


def _checked(name: str) -> str:
    if not re.fullmatch(r"[\w.@-]{1,60}", name):
        raise Invalid("hub.bad_name", name=name)
    return name


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
