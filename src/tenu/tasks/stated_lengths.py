"""Cut from a phrase how long its task takes: `for 20 min`, `~45m`, or the `2h` of `Rapport 2h`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tenu.kit.phrases import CutPhrase
from tenu.when.lengths import LENGTH, read_length

_FIRST_DEADLINE_HOUR = 6
_LONGEST_BARE_MINUTES = 12 * 60
_HAS_UNIT = r"(?i)\d ?[hm]|hour|heure"
_ROUGHLY = r"(?:about|around|approx\.?|roughly|environ|~) ?"
_ANY_LENGTH = (
    r"(?i)(?:(?<![^\s(])|(?<=\bd['’]))"
    r"(?P<lead>(?:pendant|durant|for|pour|lasting|takes|(?:ça |ca )?prend|compter"
    r"|(?:dur[ée]e|duration|estimate|estimation|est\.?(?= ?:))(?: ?:| de| of)?) )?"
    rf"(?P<roughly>{_ROUGHLY})?(?P<value>{LENGTH}|[0-9]{{1,3}}-(?:minute|min|hour))"
    r"(?: (?:max|environ|long))?(?![\w/%-]|[.,:]\d)"
)
_TWO_NUMBERS = r"\d(?:[-–]| to | à )\d"
# From 7h on, a range of hours is one of the clock. In "mardi 3 à 5h", 3 is the day.
_RANGE = (
    rf"(?i)(?<![^\s(])(?:(?:for|pendant|takes) )?(?:{_ROUGHLY})?(?<!di )(?<!che )[0-9]{{1,2}}"
    r"(?:[-–]| to | à (?=[0-9]+ ?(?:heures|m)))"
    r"(?P<longer>[0-9]{1,2} ?(?:hours|hrs|min(?:ute)?s?|mn)|[2-6] ?(?:heures|h))"
    r"(?![\w'’-]| d[eu]\b| d['’]| (?:of|a|per|par)\b)"
)
_LINKS = r"(?:with|on|at|in|to|and|avec|sur|chez|pour|à|au|en|et|dans)\b"
_ENDS_CLAUSE = rf"(?i) *+(?:$|[\0,.;:)#(]|[-–] |{_LINKS})"
# After these, it is how long something else takes, or how far away it is.
_OF_SOMETHING_ELSE = (
    r"(?i)\b(?:in|within|dans|sous|en|every|les|than|under|over|last|first|by|to|de|of|à|a|an|une?"
    r"|the|le|la|ma|my|after|après|before|avant|only|garantie|timer|minuteur|timeout) $|['’]$"
)
_TAKES_FOR = r"(?i)\b(?:ask|pay|apply|charge|bill|invoice) $"
_OCCASION_OF = (
    r"(?i)(?:réunion|rdv|rendez-vous|point|appel|visio|séance|cours|atelier|entretien|pause)"
    r"[ \0]+d(?:e |['’])"
)
_SPENDING = r"(?i)\b(?:spend|block|allow|take|passer|consacrer|bloquer|prévoir|prendre) $"
_MEASURING = r"(?i)\b(?:swim|nager|sprint|buy|acheter|cable|câble|rope|corde|raise|budget|order)\b"


class Length(NamedTuple):
    """Words that state how long something takes."""

    start: int
    end: int
    minutes: int
    is_announced: bool
    """A word such as `for` says that it is one."""
    is_clock: bool
    """It is written as a time of day might be: `6h30`."""


def take_announced_length(phrase: CutPhrase) -> int | None:
    """Cut out a length that a word announces, before it can be taken for a time of day."""
    if longest := _take_range(phrase):
        return longest
    for length in find_lengths(phrase):
        # In "noon 30 min", the minutes would be added to the time.
        follows_noon = phrase.unread[: length.start].lower().endswith(("noon ", "midi "))
        if length.is_announced or (follows_noon and not length.is_clock):
            phrase.cut(length.start, length.end, "estimate_min")
            return length.minutes
    return None


def take_bare_length(phrase: CutPhrase, lang: str) -> int | None:
    """Cut out a length that no word announces, once the dates and times are gone."""
    for length in find_lengths(phrase):
        if lang == "fr" and length.is_clock and length.minutes >= _FIRST_DEADLINE_HOUR * 60:
            continue
        if re.search(_SPENDING, phrase.text[: length.start]):
            # "Spend 2h on the report" would be no sentence without it.
            phrase.note(length.start, length.end, "estimate_min")
        else:
            phrase.cut(length.start, length.end, "estimate_min")
        return length.minutes
    return None


def find_lengths(phrase: CutPhrase) -> Iterator[Length]:
    """Yield the unread lengths that may be the task's own, unlike that of `a 30 min walk`."""
    if not re.search(_HAS_UNIT, phrase.unread):
        return
    for match in re.finditer(_ANY_LENGTH, phrase.unread):
        value, lead = match["value"].lower(), (match["lead"] or "").lower()
        minutes = read_length(re.sub(r"(?<=\d)-", " ", value))
        if not minutes:
            continue
        is_clock = re.fullmatch(r"[0-9]{1,2} ?h ?(?:[0-9]{2})?", value) is not None
        following = phrase.text[match.end() :]
        if lead == "for " and re.search(_TAKES_FOR, phrase.text[: match.start()]):
            continue
        if lead == "pour ":
            # "Pour 2h" is how long it takes, and "pour 17h" when it must be done.
            is_hour = "h" in value and minutes >= _FIRST_DEADLINE_HOUR * 60
            if is_hour or re.match(r"(?i) (?:d[eu]\b|d['’])", following):
                continue
        if lead or match["roughly"] == "~":
            yield Length(*match.span(), minutes, is_announced=True, is_clock=is_clock)
        elif re.fullmatch(_OCCASION_OF, phrase.text[: match.start()]):
            # "Réunion de 2h" is the meeting's own length.
            start = phrase.text.lower().rindex("d", 0, match.start())
            yield Length(start, match.end(), minutes, is_announced=False, is_clock=is_clock)
        elif end := _end_of_bare(phrase, match, minutes):
            yield Length(match.start(), end, minutes, is_announced=False, is_clock=is_clock)


def _take_range(phrase: CutPhrase) -> int | None:
    """Cut out `2-3 hours` or `20 à 30 min`, and return the longer."""
    if not (re.search(_HAS_UNIT, phrase.unread) and re.search(_TWO_NUMBERS, phrase.unread)):
        return None
    for match in re.finditer(_RANGE, phrase.unread):
        before = phrase.text[: match.start()]
        if not (re.search(_OF_SOMETHING_ELSE, before) or before.endswith(" at ")):
            phrase.cut(*match.span(), "estimate_min")
            return read_length(match["longer"])
    return None


def _end_of_bare(phrase: CutPhrase, match: re.Match[str], minutes: int) -> int | None:
    """Return where the words of a length with no lead end, if it stands by itself."""
    before, after = phrase.text[: match.start()], phrase.text[match.end() :]
    is_beside_cut = before.rstrip(" ,").endswith("\0") or after.lstrip(" ,").startswith("\0")
    if minutes > _LONGEST_BARE_MINUTES and not (is_beside_cut and "h" in match["value"].lower()):
        return None
    if re.search(r" [A-Z][a-z]", match["value"]):
        return None  # "60 Minutes" is a name.
    if re.fullmatch(r"(?i)[0-9]+ ?m", match["value"]):
        # It may be metres or millions.
        is_usual = minutes % 5 == 0 and 10 <= minutes <= 90 and match["value"].islower()
        if not is_usual or re.search(_MEASURING, before):
            return None
    if before.strip(" ,\0").lower() in ("", "a", "an"):
        # "30 min call with Bob", "2h de révisions".
        joint = re.match(r"(?i) (?:of |de |d['’])", after)
        return match.end() + (joint.end() if joint else 0)
    if re.search(_OF_SOMETHING_ELSE, before) or not re.match(_ENDS_CLAUSE, after):
        return None
    return match.end()
