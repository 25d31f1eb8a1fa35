"""Choose the words in which a rule is written on a task.

Obsidian's Tasks plugin stops at the first word that it does not know, and says nothing: to it,
`every day except Sunday` is `every day`. So an English rule is put in the plugin's own words.
"""

import re
from dataclasses import replace
from datetime import date

from tenu.core.saying import say
from tenu.when.repeat.finding import is_french, pin_end, read_repeat, write_until
from tenu.when.repeat.rule import Repeat
from tenu.when.steps import DAY, MONTH, WEEK, YEAR

_UNITS = {DAY: "day", WEEK: "week", MONTH: "month", YEAR: "year"}
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_WORKING_WEEK = frozenset((0, weekday) for weekday in range(5))
# Known at once, as the pattern below is slow to compile.
_COMMONEST = {f"every {word}" for word in (*_UNITS.values(), *_WEEKDAYS, "weekday")}


def _list_of(item: str) -> str:
    return rf"(?:{item})(?:(?:, | and |, and )(?:{item}))*"


_WEEKDAY = "|".join(f"{name}|{name[:3]}" for name in _WEEKDAYS)
_MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    "|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_RANK = "(?:[1-9][0-9]?(?:st|nd|rd|th)|second|third)(?: last)?|first|last"
_DAYS_OF_MONTH = _list_of(f"(?:{_RANK})(?: day)?") + "|" + _list_of(f"(?:{_RANK}) (?:{_WEEKDAY})")
_EVERY_SO_MANY = "(?:[1-9][0-9]* )?"
_IN_MONTHS = f"(?: in {_list_of(_MONTH)})?"
_PLUGIN_RULE = (
    f"(?i)every (?:{_EVERY_SO_MANY}(?:day|year)s?|weekday|{_list_of(_WEEKDAY)}"
    f"|{_EVERY_SO_MANY}weeks?(?: on (?:{_list_of(_WEEKDAY)}))?{_IN_MONTHS}"
    f"|{_EVERY_SO_MANY}months?(?:{_IN_MONTHS}| on the (?:{_DAYS_OF_MONTH}))"
    f"|{_list_of(_MONTH)}(?: on the (?:{_DAYS_OF_MONTH}))?)"
    f"(?: until (?:{_MONTH}) [0-9]{{1,2}}, [0-9]{{4}}"
    "| for [1-9][0-9]* (?:time|day|week|month|year)s?)?(?: when done)?"
    f"|every (?:{_WEEKDAY}) the (?:{_RANK})(?: when done)?"
)


def plugin_reads(text: str) -> bool:
    """Tell whether the Tasks plugin takes these words for the rule that Tenu does."""
    if text in _COMMONEST:
        return True
    rule = read_repeat(text)
    if rule is None or is_french(text) or not re.fullmatch(_PLUGIN_RULE, text):
        return False
    if rule.lasts is None:
        return True
    # It takes "for 8 weeks" as eight occurrences.
    is_once_a_period = len(rule.weekdays) + len(rule.month_days) <= 1 and not rule.months
    counts_periods = re.search(f"(?i) for [0-9]+ {_UNITS[rule.unit]}", text)
    return bool(counts_periods) and is_once_a_period and rule.interval == 1


def spell_rule(text: str, reference: date | None) -> str:
    """Return the words to write for a rule, on a task that has this reference date."""
    rule = read_repeat(text)
    if rule is None or "=" in text or plugin_reads(text):
        return text
    if not is_french(text) and (spelled := spell_for_plugin(rule, reference)):
        return spelled
    return pin_end(text, reference) if reference and rule.until else text


def spell_for_plugin(rule: Repeat, reference: date | None) -> str | None:
    """Return a rule in the Tasks plugin's words, or `None` if it has none for it."""
    bare = replace(rule, count=None, until=None, lasts=None, when_done=False)
    if (rule.unit, rule.interval) == (DAY, 1) and rule.weekdays:
        bare = replace(bare, unit=WEEK)
    if (rule.unit, rule.interval) == (MONTH, 1) and rule.months and rule.month_days:
        bare = replace(bare, unit=YEAR)
    words = [_spell_days(bare)]
    if read_repeat(words[0]) != bare:
        return None
    if rule.count:
        words.append(f"for {rule.count} times")
    if not rule.is_open_ended:
        if reference is None and not (rule.until and rule.until.year):
            return None
        words.append(write_until(rule.last_day(reference or date.min), french=False))
    if rule.when_done:
        words.append("when done")
    spelled = " ".join(words)
    return spelled if plugin_reads(spelled) else None


def _spell_days(rule: Repeat) -> str:
    names = say("en", "dates.long_months").split()
    months = ", ".join(names[month - 1] for month in sorted(rule.months))
    in_months = f" in {months}" if months else ""
    every = f"every {_UNITS[rule.unit]}"
    if rule.interval > 1:
        every = f"every {rule.interval} {_UNITS[rule.unit]}s"
    if rule.unit == WEEK and rule.weekdays:
        weekdays = ", ".join(_WEEKDAYS[weekday] for _, weekday in sorted(rule.weekdays))
        if rule.interval > 1 or months:
            return f"{every} on {weekdays}{in_months}"
        return "every weekday" if rule.weekdays == _WORKING_WEEK else f"every {weekdays}"
    days = [_spell_rank(number) for number in sorted(rule.month_days, key=lambda n: (n < 0, n))]
    days += [f"{_spell_rank(rank)} {_WEEKDAYS[weekday]}" for rank, weekday in sorted(rule.weekdays)]
    on_days = f" on the {', '.join(days)}" if days else ""
    if rule.unit == YEAR and rule.interval == 1 and months:
        return f"every {months}{on_days}"
    return f"{every}{in_months}{on_days}"


def _spell_rank(number: int) -> str:
    if number == -1:
        return "last"
    if number < 0:
        return f"{_spell_rank(-number)} last"
    endings = {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}
    return f"{number}{endings.get(number, 'th')}"
