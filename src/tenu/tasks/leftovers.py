"""Find words that look like a date, a time, a length or a rule, and were not read as one."""

import re
from datetime import datetime

from tenu.core.text import fold
from tenu.index.conventions import Conventions
from tenu.kit.phrases import CutPhrase, describe_flaw, find_each_date
from tenu.tasks.date_roles import Stated
from tenu.tasks.doubts import Doubt, doubt_about
from tenu.tasks.stated_lengths import find_lengths
from tenu.tasks.two_readings import find_two_readings
from tenu.when.dates.finding import When
from tenu.when.reader import Span, split_tokens
from tenu.when.repeat.finding import find_repeat
from tenu.when.words import MONTHS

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
_MAY_REPEAT = (
    r"(?i)every|each|chaque|tous|toutes|times|fois|once|twice|ly\b|days|dis\b|ches|ends"
    r"|a day|a week|per |par |paires|et soir|and (?:evening|night)"
)
_RULE = (
    rf"(?i)\b(?:(?:every|tous les|toutes les|chaque) (?:(?:{_COUNT}|other|few|half|second) ?)?"
    rf"(?:{_UNIT}|{_WEEKDAY}s?)(?![\w'’-])"
    rf"|(?:once|twice|{_COUNT} (?:times|fois)) (?:a|per|par) (?:day|jour|hour|heure|year|an)\b"
    rf"|{_COUNT} ?(?:min(?:ute)?s?|mn|h|hours?|heures?) (?:a|per|par) (?:day|jour|week|semaine)\b"
    r"|(?:les )?semaines (?:im)?paires|matin(?:, midi)? et soir|morning and (?:evening|night)"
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
_HINTS_OF_A_PART = (
    *("exc", "but not", "sauf", "hor", "for ", "pendant", "durant", "times", "fois"),
    *(" of ", " de ", "until", "jusqu"),
)
_DAYS_AFTER_DATE = (
    rf"(?i)(?<=\0)[ ,]+((?:for|pendant|durant) {_COUNT} (?:day|jour|week|semaine)s?)\b"
)
_DAYS_BEFORE_START = rf"(?i)\b(?:(?:for|pendant) )?{_COUNT} (?:day|jour|week|semaine)s?(?= \0)"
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
_FEW = frozenset({"few", "quelques"})
_LONGEST_VAGUE_DATE = 4
_VAGUE_DATE = (
    r"(?i)(?<=\S )(?:(?:in|by|before|due|en|avant|courant|d['’]ici) (?P<month>[^\W\d]+)"
    rf"(?: 20[0-9]{{2}})?|(?:in a few|dans quelques|d['’]ici quelques) {_UNIT}"
    r"|(?:in week|by week|(?:pour la|avant la|en) semaine) [0-9]{1,2}|by (?:[1-9]|1[0-2]))"
    r"(?=[ .\0]*+$)"
)
_BEFORE_ANOTHER_THING = r"(?i)\b(?:for|pour|since|depuis|sur|[àa] propos|au sujet) $"
_REPORTED = r"(?i)\b(?:that|que|qu['’]|if|whether|si|due|deadline)\b"


def find_leftover(
    phrase: CutPhrase,
    dates: list[Stated],
    now: datetime,
    conventions: Conventions,
    *,
    one_moment: bool,
) -> Doubt | None:
    """Return a doubt about the first such words. `dates` are those that were read."""
    for stated in dates:
        if doubt := _doubt_flaw(phrase, stated.when):
            return doubt
    # Unlike `unread`, this shows where pieces were cut.
    pairs = zip(phrase.text, phrase.unread, strict=True)
    rest = "".join(old if old == "\0" else new for old, new in pairs)
    if span := _find_rule(phrase, rest):
        return doubt_about(phrase, span, "tasks.rule_left_over")
    if not one_moment and (doubt := find_two_readings(phrase, dates)):
        return doubt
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
    if not (dates or one_moment) and (span := _find_vague_date(rest)):
        return doubt_about(phrase, span, "tasks.vague_date")
    return _find_length(phrase, rest)


def _doubt_flaw(phrase: CutPhrase, when: When) -> Doubt | None:
    if when.flaw is None:
        return None
    # A day and a time that stand apart are named together, with what lies between them.
    words = phrase.original[when.spans[0][0] : when.spans[-1][1]]
    return Doubt(words, describe_flaw(when.flaw, words))


def _find_rule(phrase: CutPhrase, rest: str) -> Span | None:
    has_rule = any("repeat" in cut.fields for cut in phrase.cuts)
    has_words = has_rule and phrase.mentions(*_HINTS_OF_A_PART)
    if has_words and (part := re.search(_PART_OF_RULE, rest)):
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
        if re.match(r"(?i)(?:the |le |à |at )?[0-9]", phrase.original[before.end() :]):
            return before.span(1)
    if not any(each.when.dated for each in dates) and (day := re.search(_LONE_DAY, rest)):
        return day.span()
    return None


def _find_vague_date(rest: str) -> Span | None:
    """Find `by March` or `in a few days` at the end of a phrase that gave no date."""
    words = split_tokens(rest.replace("\0", " "))[-_LONGEST_VAGUE_DATE:]
    if not words or not (words[-1].isdigit() or words[-1] in MONTHS or _FEW & {*words}):
        return None
    vague = re.search(_VAGUE_DATE, rest)
    if vague is None or (vague["month"] and fold(vague["month"]) not in MONTHS):
        return None
    return vague.span()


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
    has_start = any("start" in cut.fields for cut in phrase.cuts)
    if has_start and (days := re.search(_DAYS_BEFORE_START, rest)):
        return doubt_about(phrase, days.span(), "tasks.length_left_over")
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
