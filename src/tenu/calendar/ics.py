"""Read an iCalendar file one event at a time, so that a bad one cannot take the rest with it."""

import hashlib
import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime

import icalendar
import x_wr_timezone

from tenu.calendar.owner import Owner
from tenu.core.errors import TenuError
from tenu.core.saying import Message
from tenu.core.text import one_line
from tenu.vault.note import Note

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, OSError)
"""What the libraries raise for a malformed event."""

_EDGE = re.compile(r"(BEGIN|END):\s*(VEVENT|VTIMEZONE|VCALENDAR)\s*", re.IGNORECASE)
_LINES_TO_TRIM = r"(?im)^(?:BEGIN|END|DT\w+|EXDATE|RDATE|RECURRENCE-ID)\b.*"
# icalendar keeps the zones that a file defines in one table, by name, and Outlook gives
# different zones the same name. So the table is emptied for each file, one file at a time.
_ZONES = threading.Lock()


@dataclass(frozen=True)
class Entry:
    """One component, and the lines of the file that hold it."""

    lines: range
    component: icalendar.Component

    @property
    def uid(self) -> str:
        """Return the UID, which a series shares with its changed occurrences."""
        return str(self.component["UID"])

    @property
    def title(self) -> str:
        """Return the event's title, on one line."""
        return title_of(self.component)


@dataclass
class IcsFile:
    name: str | None = None
    owner_address: str | None = None
    """Outlook states it, where Google names the calendar by it."""
    events: list[Entry] = field(default_factory=list)
    zones: dict[str, Entry] = field(default_factory=dict)
    unreadable: list[str] = field(default_factory=list)
    """The titles of the events that could not be read."""
    warnings: list[Message] = field(default_factory=list)
    last_line: int | None = None
    """That of `END:VCALENDAR`."""

    def describe_owner(self, known: Owner) -> Owner:
        """Add to what is known of the person what the file itself says."""
        return known.with_label(self.name or "").with_label(self.owner_address or "")

    def series(self) -> dict[str, list[Entry]]:
        """Group the events by UID, so that each series is with its changed occurrences."""
        by_uid: dict[str, list[Entry]] = {}
        for entry in self.events:
            by_uid.setdefault(entry.uid, []).append(entry)
        return by_uid


def decode_ics(data: bytes, source: str) -> Sequence[str]:
    """Return the lines of an ICS file. Refuse one that is not UTF-8."""
    try:
        # Some exporters fold a line in the middle of a character.
        return Note.decode(source, re.sub(rb"\r?\n[ \t](?=[\x80-\xbf])", b"", data)).lines
    except UnicodeDecodeError as error:
        raise TenuError("vault.not_utf8", path=source) from error


def read_ics(lines: Sequence[str], source: str, *, only_first_event: bool = False) -> IcsFile:
    """Parse a calendar's events and time zones, and name the events that cannot be read."""
    if not any(text.strip().upper() == "BEGIN:VCALENDAR" for text in lines[:50]):
        raise TenuError("calendar.not_ics", source=source)
    file, blocks = IcsFile(), list(_blocks(lines))
    file.name = _property(lines[:200], "X-WR-CALNAME")
    file.owner_address = _owner_address(lines[:200])
    ends = [span.start for kind, span in blocks if kind == "VCALENDAR"]
    file.last_line = max(ends, default=None)
    if file.last_line is None:
        file.warnings.append(Message("calendar.cut_short", source=source))
    with _ZONES:
        icalendar.use_zoneinfo()
        for kind, span in sorted(blocks, key=lambda block: block[0] != "VTIMEZONE"):
            if only_first_event and file.events:
                break
            own = lines[span.start - 1 : span.stop - 1]
            if kind == "VTIMEZONE":
                # An event that needs a zone which cannot be read is reported below.
                with suppress(*UNREADABLE):
                    zone = _parse(own)
                    file.zones[str(zone["TZID"])] = Entry(span, zone)
            elif kind == "VEVENT":
                try:
                    file.events.append(Entry(span, _read_event(own, file, source)))
                except UNREADABLE:
                    file.unreadable.append(_property(own, "SUMMARY") or f"#{span.start}")
        _apply_default_zone(file, _property(lines[:200], "X-WR-TIMEZONE"), source)
    return file


def title_of(component: icalendar.Component) -> str:
    """Return an event's summary, on one line."""
    return one_line(_text_of(component, "SUMMARY"))


def location_of(component: icalendar.Component) -> str | None:
    """Return where an event is, on one line. Apple writes each part of an address on its own."""
    parts = (one_line(part).rstrip(",") for part in _text_of(component, "LOCATION").splitlines())
    return ", ".join(filter(None, parts)) or None


def event_id(uid: str) -> str:
    """Return the short id by which Tenu shows the event that has this UID."""
    return hashlib.blake2s(uid.encode(), digest_size=4).hexdigest()


def _text_of(component: icalendar.Component, name: str) -> str:
    value = component.get(name, "")
    return str(value[0] if isinstance(value, list) else value)


def _blocks(lines: Sequence[str]) -> Iterator[tuple[str, range]]:
    """Return each event and zone, ended or not, and each end of a calendar."""
    kind, start = "", 0
    for number, text in enumerate(lines, start=1):
        if not (edge := _EDGE.fullmatch(text)):
            continue
        begins, name = edge[1].upper() == "BEGIN", edge[2].upper()
        if kind:
            yield kind, range(start, number + (name == kind and not begins))
        if name == "VCALENDAR" and not begins:
            yield name, range(number, number + 1)
        kind, start = (name, number) if begins and name != "VCALENDAR" else ("", 0)
    if kind:
        yield kind, range(start, len(lines) + 1)


def _parse(lines: Sequence[str]) -> icalendar.Component:
    text = re.sub(r"\n[ \t]", "", "\n".join(text for text in lines if text))
    text = re.sub(_LINES_TO_TRIM, lambda line: line[0].rstrip(), text)
    return icalendar.Component.from_ical(re.sub(r"(?im)^RRULE:.*", _mend_rule, text))


def _mend_rule(rule: re.Match[str]) -> str:
    """Exchange puts spaces in BYDAY; others end on a semicolon, or write COUNT=-1 for no end."""
    return re.sub(r"\s|;COUNT=-\d+", "", rule[0].upper()).rstrip(";")


def _read_event(lines: Sequence[str], file: IcsFile, source: str) -> icalendar.Component:
    event = _parse(lines)
    for name in ("DTSTART", "DTEND"):
        moment = event[name] if name == "DTSTART" else event.get(name)
        zone = moment is not None and isinstance(moment.dt, datetime) and moment.params.get("TZID")
        if zone and moment.dt.tzinfo is None:
            title = title_of(event)
            file.warnings.append(Message("calendar.no_zone", source=source, title=title, zone=zone))
            break
    rules = event.get("RRULE", [])
    for rule in rules if isinstance(rules, list) else [rules]:
        # Expanding these would never end, or give more than any agenda can show.
        if rule.get("INTERVAL", [1])[0] < 1 or rule["FREQ"][0] in ("SECONDLY", "MINUTELY"):
            raise ValueError(rule)
    if not event.get("UID"):
        stable = (text.strip() for text in lines if not text.upper().startswith("DTSTAMP"))
        event["UID"] = hashlib.blake2s("".join(stable).encode(), digest_size=16).hexdigest()
    return event


def _apply_default_zone(file: IcsFile, zone: str | None, source: str) -> None:
    """Google names one zone for the whole file, in which its UTC series keep their hour."""
    if not zone:
        return
    if (known := icalendar.timezone.tzp.timezone(zone)) is None:
        file.warnings.append(Message("calendar.no_zone", source=source, title=source, zone=zone))
        return
    walker = x_wr_timezone.UTCChangingWalker(known)
    for position, entry in enumerate(file.events):
        # What is malformed here is so again, and is named, when its occurrences are worked out.
        with suppress(*UNREADABLE):
            file.events[position] = Entry(entry.lines, walker.walk_event(entry.component))


def _owner_address(lines: Sequence[str]) -> str | None:
    unfolded = re.sub(r"\n[ \t]", "", "\n".join(text for text in lines if text))
    stated = re.search(r"(?im)^X-OWNER[;:].*:([^:\n]+)$", unfolded)
    return stated[1].strip() if stated else None


def _property(lines: Sequence[str], name: str) -> str | None:
    values = (text.partition(":")[2] for text in lines if text.upper().startswith(name))
    return one_line(next(values, "")) or None
