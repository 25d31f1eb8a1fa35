"""Part the words of a new event, less its timing, into a title, people and a place."""

import re
from typing import NamedTuple

from tenu.calendar.phrases.values import read_people, read_place
from tenu.core.text import fold
from tenu.kit.grammar.vocabulary import (
    count_leading,
    define,
    find,
    has,
    is_one,
    strip_leading,
    strip_trailing,
)
from tenu.kit.grammar.words import Words, capitalise, read_words
from tenu.tasks.phrases.new_things import New
from tenu.workspace import Workspace

define(
    "TOPIC", "about|to (discuss/talk about/go over)|re|regarding|au sujet (de/du)|à propos (de/du)"
)
define("TOPIC", "pour (parler/discuter) (de/du)")
define("FOR", "for|to|pour|:|of|de")
define("HIM", "him|her|them|lui|elle|eux")


class Described(NamedTuple):
    title: str
    people: tuple[str, ...]
    place: str | None


def describe_event(ws: Workspace, new: New, him: Words | None) -> Described:
    """Part what is left once the timing is read: "event called Catch-up with Omar in room 4"."""
    words = strip_trailing(strip_leading(read_words(new.task.title), "LOOSE START"), "LOOSE END")
    words = strip_leading(words, "A_NEW") if not has(words[:2], "EVENT") else words
    words, place = _cut_place(ws, words)
    words, company, people = _cut_people(ws, words, him)
    for first, stop in find(words, "CALLED")[:1]:
        name = strip_trailing(strip_leading(words[stop:], "PAUSE"), "LOOSE END")
        is_one_phrase = company and fold(f"{name.text} {company}") in fold(new.phrase)
        if name:
            is_whole = is_one_phrase and not (name[-1].is_quoted or first == 0)
            title = f"{name.text} {company}" if is_whole else name.unquoted
            return Described(capitalise(title), people, place)
    words = strip_leading(words, "A_NEW")
    if count := count_leading(words, "EVENT") or (
        is_one(words[:1], "MEETING") and words[1:2].folded == ":"
    ):
        words = words[count:]
    words = strip_trailing(strip_leading(strip_leading(words, "PAUSE"), "FOR"), "LOOSE END")
    words = strip_leading(words, "INDEFINITE")
    topic = next((words[first:] for first, _ in find(words, "TOPIC")), words[:0])
    head = words[: len(words) - len(topic)].unquoted
    if company and not head:
        head = ws.say("chat.meeting")
    if (
        not (head or topic)
        and (new.task.estimate_min or new.task.due_time)
        and not has(read_words(new.phrase), "EVENT")
    ):
        head = ws.say("chat.busy")
    title = " ".join(filter(None, (head, company, topic.text))) or place or ""
    return Described(capitalise(title), people, place)


define("LOOSE START", "is|est|c'est|me|moi|in|up|,|my|mon|ma|the")
define("PAUSE", ",|:|.")


def _cut_people(
    ws: Workspace, words: Words, him: Words | None
) -> tuple[Words, str, tuple[str, ...]]:
    """Give the words without "with Omar", those words for the title, and the names."""
    for first, stop in find(words, "WITH PEOPLE")[:1]:
        lead = words[first:stop].text
        if him and is_one(words[stop : stop + 1], "HIM"):
            people = read_people(ws, him)
            return words.without(first, stop + 1), f"{lead} {', '.join(people) or him.text}", people
        for end in range(len(words), stop, -1):
            names = words[stop:end]
            people = read_people(ws, names.keeping(w for w in names if w.text != ","))
            is_whole = (
                end == len(words)
                or re.match(r"\W", words[end].text)
                or has(words[end : end + 1], "SMALL")
                or count_leading(words[end:], "CALLED")
            )
            if people and is_whole and names[-1].text != ",":
                if (
                    end < len(words)
                    and not (
                        count_leading(words[end:], "CALLED")
                        or count_leading(words[end:], "TOPIC")
                        or has(words[:first], "CALLED")
                    )
                    and first
                ):
                    return words, "", people
                return words.without(first, end), f"{lead} {names.text}", people
    return words, "", ()


define("WITH PEOPLE", "with|avec")


def _cut_place(ws: Workspace, words: Words) -> tuple[Words, str | None]:
    """A place that is all that tells an appointment from another stays in its title too."""
    leads = [span for span in find(words, "AT") if words[span[0]].text not in ("to", "on", "sur")]
    leads += [
        (first, stop)
        for first, stop in find(words, "AT")
        if has(words[stop : stop + 1], "SOMEWHERE")
    ]
    leads += [
        (at + 1, at + 1)
        for at, word in enumerate(words)
        if word.text == "," and has(words[at + 1 : at + 2], "SOMEWHERE")
    ]
    leads += [(first, first) for first, _ in find(words, "ROOM") if first]
    for first, stop in sorted(leads):
        marks = [
            *find(words, "WITH PEOPLE"),
            *find(words, "CALLED"),
            *find(words, "TOPIC"),
            *find(words, "PURPOSE"),
        ]
        end = min((start for start, _ in marks if start > stop), default=len(words))
        place = read_place(ws, strip_trailing(words[stop:end], "LOOSE END"))
        if not place:
            continue
        rest = strip_trailing(words[:first], "PAUSE") + words[end:]
        is_telling = is_one(strip_leading(rest, "A_NEW"), "MEETING") or has(words[:first], "TRIP")
        return words if is_telling else rest, place
    return words, None


define("ROOM", "room|salle")
define("PURPOSE", "for|pour")
define(
    "TRIP",
    "trip|flight|train|voyage|vol|déplacement|week-end|weekend|aller|départ|sortie|outing|balade",
)
