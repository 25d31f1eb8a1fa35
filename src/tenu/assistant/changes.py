"""Read a change that is asked for, and work out where it moves a thing."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time

from tenu.assistant import grammar as g
from tenu.assistant.parts import Request
from tenu.assistant.phrases import first_match, fits, flatten, has, match, unquote
from tenu.assistant.targets import only_when, when_in
from tenu.when.dates.finding import When, find_when
from tenu.when.lengths import read_length
from tenu.workspace import Workspace

_VERBS = {
    "priority": g.PRIORITISE,
    "done": g.DONE,
    "drop": g.DROP,
    "move": g.MOVE,
    "rename": g.RENAME,
    "estimate": g.ESTIMATE,
}
_DISTANCE = (
    r"(?P<way>(?:back|out|up|forward|ahead|later|earlier) )?(?P<lead>by |for |de |d')?"
    r"(?!(?:in|within|until|till|dans|sous|d'ici|ici|pour|jusqu)\b)"
    r"(?P<by>.+?)(?P<after> (?:back|later|earlier|sooner|plus tard|plus tot))?"
)
_BEFORE_A_DATE = r".* (?:in|within|to|until|at|dans|sous|a|au|pour|d'ici|jusqu'a)"


@dataclass(frozen=True)
class Change:
    verb: str
    target: str
    to: str = ""
    """The words of the day or time that it moves to."""
    by: str = ""
    """The words of the distance that it moves from where it is: "2 days"."""
    earlier: bool = False
    title: str | None = None
    priority: str | None = None
    minutes: int | None = None
    deleting: str | None = None
    """The verb, if it asks to delete, which always waits for a yes."""
    reported: bool = False
    """It only says how things are, so it waits for a yes too."""


def read_change(ws: Workspace, text: str) -> Change | None:
    """Read a request to finish, drop, move, rename, estimate or prioritise something."""
    for verb, patterns in _VERBS.items():
        if not (found := first_match(patterns, text)):
            continue
        named = found.pop("target")
        if verb == "move":
            change = _cut_distance(named, has("avance[rz]?", text.split()[0].split("-")[0]))
            change = change or _cut_day(ws, named)
        else:
            change = Change(
                verb,
                named,
                title=found.get("title"),
                priority=found.get("priority"),
                minutes=read_length(found.get("length", "")),
                deleting=found.get("deleting"),
                reported=verb == "estimate",
            )
        return replace(change, target=unquote(re.sub(r" (?:as|comme)$", "", change.target)))
    if found := match(g.REPORTED, text):
        verb = g.PARTICIPLES.get(flatten(found["verb"]), found["verb"])
        return Change("done", f"{verb} {found['what']}", reported=True)
    return None


def find_destination(request: Request, change: Change, day: date, at: time | None) -> When | None:
    """Return the day and time that a change moves a thing to, if it says.

    `day` and `at` are where the thing is. What was answered since overrides what was asked.
    """
    to = only_when(request.ws, change.to) if change.to else None
    if change.by:
        to = shift(datetime.combine(day, at or time()), change.by, earlier=change.earlier)
        # With no time of its own, it has nothing to count hours from.
        to = None if to and to.time is not None and at is None else to
    for said in request.whens:
        if when := when_in(request.ws, said):
            known = when if when.dated or not to else to
            to = replace(known, time=when.time or (to.time if to else None))
    return to


def shift(start: datetime, by: str, *, earlier: bool = False) -> When | None:
    """Move a moment by words such as "2 days". The result has a time only for hours or minutes."""
    text = f"{by} {'earlier' if earlier else 'later'}"
    when = find_when(text, start, "en")
    return when if when and when.span == (0, len(text)) else None


def _cut_distance(text: str, earlier: bool) -> Change | None:
    """Read "X by 2 days", "X back a week" or "X d'une heure"."""
    for space in [*re.finditer(" ", text)][-10:]:
        target, found = text[: space.start()], match(_DISTANCE, text[space.end() :])
        if not (found and (trial := shift(datetime(2000, 1, 1), found["by"]))):
            continue
        # "La réunion de 15h" and "mardi 15h" give a time of day.
        is_time = fits(r"(?:[7-9]|1\d|2[0-3]) ?h(?:\d\d)?", found["by"])
        is_time = is_time or (trial.time is not None and len(found) == 1)
        if is_time or fits(_BEFORE_A_DATE, target):
            return None
        way = f"{found.get('way', '')} {found.get('after', '')}"
        if has("forward|ahead", way):
            return Change("move", target)  # People mean either way by these, so Tenu asks.
        earlier = earlier or has("up|earlier|sooner|plus tot", way)
        return Change("move", target, by=found["by"], earlier=earlier)
    return None


def _cut_day(ws: Workspace, text: str) -> Change:
    """Cut the longest ending that is a date, after "to" if there is one."""
    for lead in (r" (?:back )?(?:to|until|till|a|au|pour|jusqu'a) ", " "):
        for place in [*re.finditer(f"(?=({lead}))", flatten(text))][-10:]:
            for rest in (text[place.start() :], text[place.end(1) :]):
                # "To 9" may be an hour or a day of the month, so Tenu asks.
                if rest.isdigit() and place[1] != " au ":
                    return Change("move", text if place[1] == " " else text[: place.start()])
                if only_when(ws, rest):
                    return Change("move", text[: place.start()], rest)
    return Change("move", text)
