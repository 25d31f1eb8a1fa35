"""Find what keeps a phrase from being taken as read: words left over, or an absurd result."""

import re
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from tenu.core.errors import Invalid
from tenu.core.saying import Message
from tenu.index.conventions import Conventions
from tenu.kit.phrases import CutPhrase, describe_flaw, find_each_date
from tenu.tasks.date_roles import Stated, Timing
from tenu.tasks.stated_lengths import find_lengths
from tenu.when.dates.finding import When
from tenu.when.reader import Span
from tenu.when.repeat.finding import find_repeat

LONGEST_APPOINTMENT = 12 * 60
OLDEST_DATE = timedelta(90)
_WEEKDAY = (
    r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche)"
)
_UNIT = (
    r"(?:min(?:ute)?|h|hour|heure|day|jour|week|semaine|weekday|week-?end|fortnight|month|mois"
    r"|quarter|trimestre|year|an|ann[ée]e)s?"
)
_COUNT = (
    r"(?:[0-9]{1,3}|an?|une?|two|three|four|five|six|eight|ten|deux|trois|quatre|cinq|huit|dix)"
)
_MAY_REPEAT = r"(?i)every|each|chaque|tous|toutes|times|fois|once|twice|ly\b|days|dis\b|ches|ends"
_RULE = (
    rf"(?i)\b(?:(?:every|tous les|toutes les|chaque) (?:(?:{_COUNT}|other|few|half|second) ?)?"
    rf"(?:{_UNIT}|{_WEEKDAY}s?)(?![\w'’-])"
    rf"|(?:once|twice|{_COUNT} (?:times|fois)) (?:a|per|par) (?:day|jour|hour|heure|year|an)\b"
    rf"|(?:on|les) (?:{_WEEKDAY}|weekday|week-?end)s\b(?! d[eu]\b)"
    r"|(?<!the )(?:hourly|daily|weekly|biweekly|fortnightly|monthly|quarterly|yearly|annually)"
    r"(?= *+(?:$|\0)))"
)
_PART_OF_RULE = (
    rf"(?i)\b(?:(?:except|excluding|but not|sauf|hormis|hors)\b[^\0,;]*+"
    rf"|(?:for|pendant|durant) {_COUNT} (?:{_UNIT}|times|fois)\b|{_COUNT} (?:times|fois) *+(?=$|\0)"
    r"|\b(?:day|jour|ouvr[ée]|ouvrable|week|semaine) (?:of|de) (?=\0)"
    r"|(?:until|jusqu['’](?:à|au|en)) [^\0,;]++)"
)
_DAYS_AFTER_DATE = (
    rf"(?i)(?<=\0)[ ,]+((?:for|pendant|durant) {_COUNT} (?:day|jour|week|semaine)s?)\b"
)
_BAD_TIME = (
    r"(?i)(?:\b(?:at|by|à|vers|avant) |(?<=\0) )"
    r"((?:2[4-9]|[3-9][0-9])(?::[0-9]{2}|h(?:[0-9]{2})?|[ap]m)"
    r"|[0-9]{1,2}[:h][6-9][0-9](?: ?[ap]m)?)"
    r"(?![\w:]| d[e'’])"
)
_BAD_DAY = r"(?i)\b(?:on the|by the|avant le|pour le) 3[2-9](?:st|nd|rd|th)?(?= *+(?:$|[\0,.]))"
_HOUR_AFTER_DATE = (
    r"(?i)(?<=\0)[ ,]+((?:(?:at|à|vers|or|ou|and|et|to|until|-) )"
    r"(?:[01]?[0-9]|2[0-3])(?:[.:h][0-9]{2}|h|[0-5][0-9])?"
    r"|(?<=, )[0-9]{1,2}|(?:and|et|or|ou) (?:the|le) [0-9]{1,2}(?:st|nd|rd|th)?)(?= *+(?:$|[\0,]))"
)
_NUMBER_BEFORE_DATE = (
    r"(?i)(?<![\w:.])([0-9]{1,2}(?:st|nd|rd|th|er)? (?:and|et|or|ou|&|to|au)) (?=\0)"
)
_LONE_DAY = (
    r"(?i)(?<!appeler )(?<!prendre )(?<!dans )(?<!sur )\ble (?:[12]?[0-9]|3[01])"
    r"(?= (?!rue|av|bd|boulevard|place|bis)[^\W\d])"
)
_ZONE = (
    r"(?<![\w-])((?:UTC|GMT)\S*+|[ABCEIJKMNP][SD]T|CES?T|A[CEW][SD]T"
    r"|WAT|EAT|WET|PHT|ICT|PKT|NPT)\)?(?= *+(?:$|[\0,]))"
)
_BEFORE_ANOTHER_THING = r"(?i)\b(?:for|pour|since|depuis|sur|[àa] propos|au sujet) $"
_REPORTED = r"(?i)\b(?:that|que|qu['’]|if|whether|si|due|deadline)\b"


class Doubt(NamedTuple):
    """Why a phrase is not taken as it was read."""

    words: str
    """The words in question, as they stand in the phrase."""
    cause: Message
    may_be_meant: bool = False
    """The reading is whole, and only unlikely."""


class UnclearPhrase(Invalid):
    """A phrase was not read whole, or what it gives is absurd. Nothing of it is to be written."""

    def __init__(self, doubt: Doubt, remedy: Message | None = None) -> None:
        remedy = remedy or Message("tasks.keep_in_quotes")
        super().__init__("tasks.unclear", cause=doubt.cause, remedy=remedy)
        self.doubt = doubt


def doubt_about(phrase: CutPhrase, span: Span, key: str, **values: object) -> Doubt:
    """Return a doubt about the words at these offsets."""
    words = phrase.whole[slice(*span)].strip()
    return Doubt(words, Message(key, words=words, **values))


def find_leftover(
    phrase: CutPhrase,
    dates: list[Stated],
    now: datetime,
    conventions: Conventions,
    *,
    one_moment: bool,
) -> Doubt | None:
    """Find words that look like a date, a time, a length or a rule, and were not read as one."""
    for stated in dates:
        if doubt := _doubt_flaw(phrase, stated.when):
            return doubt
    # Unlike `unread`, this shows where pieces were cut.
    pairs = zip(phrase.text, phrase.unread, strict=True)
    rest = "".join(old if old == "\0" else new for old, new in pairs)
    if span := _find_rule(phrase, rest):
        return doubt_about(phrase, span, "tasks.rule_left_over")
    may_have_zone = "T" in rest and any(each.when.time for each in dates)
    if may_have_zone and (zone := re.search(_ZONE, rest)):
        return doubt_about(phrase, zone.span(1), "tasks.unknown_zone")
    has_digits = any(map(str.isdigit, rest))
    if has_digits and (bad := re.search(_BAD_TIME, rest)):
        return doubt_about(phrase, bad.span(), "tasks.no_such_time")
    if has_digits and (bad := re.search(_BAD_DAY, rest)):
        return doubt_about(phrase, bad.span(), "tasks.no_such_day")
    for when in find_each_date(rest.replace("\0", ";"), now, conventions):
        if _is_about_another_thing(rest, when, one_moment=one_moment):
            continue
        return _doubt_flaw(phrase, when) or doubt_about(phrase, when.span, "tasks.date_left_over")
    if dates and has_digits and (span := _find_number_of_date(phrase, rest, dates)):
        return doubt_about(phrase, span, "tasks.date_left_over")
    return _find_length(phrase, rest)


def find_absurdity(
    phrase: CutPhrase, dates: list[Stated], timing: Timing, minutes: int | None, today: date
) -> Doubt | None:
    """Find what is wrong with the fields that a phrase gave."""
    is_series = any("repeat" in cut.fields for cut in phrase.cuts)
    for stated in dates:
        when = stated.when
        if (when.last or when.date) < today - OLDEST_DATE:
            doubt = doubt_about(phrase, when.span, "tasks.long_past", day=when.date)
            return doubt._replace(may_be_meant=True)
        if is_series and when.abroad and when.abroad.date() != when.date:
            return doubt_about(phrase, when.span, "tasks.other_day_here")
        if stated.role != "deadline" and len(dates) > 1 and _is_after_deadline(stated, timing):
            return doubt_about(phrase, _around(stated), "tasks.after_deadline")
    is_ranged = any(each.when.minutes == minutes for each in dates)
    if timing.due_time and minutes and minutes > LONGEST_APPOINTMENT and not is_ranged:
        cut = next(cut for cut in phrase.cuts if cut.fields == ("estimate_min",))
        doubt = doubt_about(phrase, (cut.start, cut.end), "tasks.long_appointment", minutes=minutes)
        return doubt._replace(may_be_meant=True)
    return None


def _doubt_flaw(phrase: CutPhrase, when: When) -> Doubt | None:
    if when.flaw is None:
        return None
    # A day and a time that stand apart are named together, with what lies between them.
    words = phrase.whole[when.spans[0][0] : when.spans[-1][1]]
    return Doubt(words, describe_flaw(when.flaw, words))


def _find_rule(phrase: CutPhrase, rest: str) -> Span | None:
    has_rule = any("repeat" in cut.fields for cut in phrase.cuts)
    if has_rule and (part := re.search(_PART_OF_RULE, rest)):
        return part.span()
    if not re.search(_MAY_REPEAT, rest):
        return None
    rule = re.search(_RULE, rest)
    return find_repeat(phrase.unread) or (rule.span() if rule else None)


def _find_number_of_date(phrase: CutPhrase, rest: str, dates: list[Stated]) -> Span | None:
    """Find a number that only a date beside it shows to be a day or an hour: "at 7 or 8"."""
    if after := re.search(_HOUR_AFTER_DATE, rest):
        return after.span(1)
    for before in re.finditer(_NUMBER_BEFORE_DATE, rest):
        if re.match(r"(?i)(?:the |le |à |at )?[0-9]", phrase.whole[before.end() :]):
            return before.span(1)
    if not any(each.when.dated for each in dates) and (day := re.search(_LONE_DAY, rest)):
        return day.span()
    return None


def _find_length(phrase: CutPhrase, rest: str) -> Doubt | None:
    is_timed = any("due_time" in cut.fields for cut in phrase.cuts)
    has_length = any("estimate_min" in cut.fields for cut in phrase.cuts)
    for length in find_lengths(phrase):
        is_ambiguous = length.is_clock and not (has_length or is_timed)
        key = "tasks.time_or_length" if is_ambiguous else "tasks.length_left_over"
        return doubt_about(phrase, (length.start, length.end), key)
    has_day = any({"scheduled", "start", "due"} & {*cut.fields} for cut in phrase.cuts)
    may_last = has_day and any(word in rest for word in ("for ", "pendant ", "durant "))
    if may_last and (days := re.search(_DAYS_AFTER_DATE, rest)):
        return doubt_about(phrase, days.span(1), "tasks.length_left_over")
    return None


def _is_about_another_thing(rest: str, when: When, *, one_moment: bool) -> bool:
    """Tell the Saturday of "book a table for Saturday by Thursday", which is the table's."""
    before, words = rest[: when.span[0]], rest[slice(*when.span)].lower()
    follows_words = bool(before.rstrip(" ,")) and not before.rstrip(" ,").endswith("\0")
    if when.flaw:
        # "Order 50 May issues" has no date in it.
        return any(39 < int(number) < 1000 for number in re.findall(r"[0-9]{2,4}", words))
    if when.describes and (follows_words or not words.startswith(("from", "de "))):
        return True
    if words.startswith(("for ", "pour ")) or re.search(_BEFORE_ANOTHER_THING, before):
        return follows_words
    # A reminder may well speak of another day: "tomorrow, that the rent is due Friday".
    return one_moment and re.search(_REPORTED, before + words) is not None


def _is_after_deadline(stated: Stated, timing: Timing) -> bool:
    day = timing.start if stated.role == "start" and timing.start else timing.scheduled
    if day is None or timing.due is None:
        return False
    return (day, stated.when.time or time.min) > (timing.due, timing.end_by or time.max)


def _around(stated: Stated) -> Span:
    """Return the offsets of a date with the words that give its role."""
    start, end = stated.when.span
    touching = [span for span in stated.spans if span[0] <= end + 1 and span[1] >= start - 1]
    return min(span[0] for span in touching), max(span[1] for span in touching)
