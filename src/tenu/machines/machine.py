"""Which of the machines that share a vault does the work that must be done only once."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from tenu.vault.managed import with_plain_spaces

SEEN_EVERY = timedelta(hours=6)
SILENT_AFTER = timedelta(hours=30)
"""A machine that is only on for part of each day still counts."""
GONE_AFTER = timedelta(30)
TIME_TO_SYNC = timedelta(minutes=10)
_RECORD = re.compile(r"<!-- tenu:machine (\{.*\}) -->")


@dataclass(frozen=True)
class Machine:
    """What a machine tells the others of itself. Its times are stamps."""

    id: str
    name: str
    since: str
    """When it first ran, or came back after a silence."""
    seen: str
    ran_jobs: str
    """When it last looked for jobs to run, if ever: a server may be set to run none."""
    set_up_at: str
    """When the person last gave its shared jobs other times than the usual ones, if ever."""
    topic: str
    """A digest of its ntfy address, if it has one."""


def write_machine(machine: Machine) -> str:
    """Return a machine's record as an HTML comment, for its note."""
    record = json.dumps(asdict(machine)).replace(">", "\\u003e").replace("<", "\\u003c")
    return f"<!-- tenu:machine {record} -->"


def read_machine(text: str) -> Machine | None:
    """Return the machine that a note describes, or None if it holds no whole record."""
    try:
        values = json.loads(_RECORD.findall(with_plain_spaces(text))[0])
        machine = Machine(**{name: values[name] for name in Machine.__dataclass_fields__})
        stamps = (machine.since, machine.seen, machine.ran_jobs or machine.seen)
        is_dated = all(datetime.fromisoformat(at).tzinfo for at in stamps)
    except (IndexError, KeyError, TypeError, ValueError):
        return None
    return machine if is_dated else None


def age(stamp: str, now: datetime) -> timedelta:
    """Return the time that has passed since a timestamp."""
    return now - datetime.fromisoformat(stamp)


def rank(machines: Iterable[Machine], now: datetime) -> list[Machine]:
    """Return those that are not silent, the one that should do the work first.

    That is the one whose jobs the person set up last, else the one that has run longest without
    a break. So the work moves to a machine that is always on, and stays there.
    """
    awake = [machine for machine in machines if age(machine.seen, now) < SILENT_AFTER]
    by_seniority = sorted(awake, key=lambda machine: (machine.since, machine.id))
    return sorted(by_seniority, key=lambda machine: str(machine.set_up_at), reverse=True)


def find_leader(own: Machine, others: Sequence[Machine], now: datetime) -> Machine | None:
    """Return the machine that should do the shared work.

    Return None while that would be this one but it has only just woken, as its vault may be out of
    date.
    """
    leader = rank([own, *others], now)[0]
    if others and leader == own and timedelta() <= age(own.since, now) < TIME_TO_SYNC:
        return None
    return leader
