"""Cut from a phrase a repeat rule that has no `every`: `daily`, `on Mondays`, `les lundis`."""

import re

from tenu.kit.phrases import CutPhrase
from tenu.when.repeat.finding import read_repeat

_ADVERBS = {
    "daily": "every day",
    "everyday": "every day",
    "weekly": "every week",
    "fortnightly": "every 2 weeks",
    "monthly": "every month",
    "quarterly": "every 3 months",
    "yearly": "every year",
    "annually": "every year",
    "quotidiennement": "tous les jours",
    "mensuellement": "tous les mois",
    "annuellement": "tous les ans",
}
_HINTS = ("ly", "everyday", "ment", "days", "dis", "ches", "ends")
_DAYS = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun|week)days|weekends)"
_JOURS = r"(?:(?:lun|mar|mercre|jeu|vendre|same)dis|dimanches|week-ends)"
# With an article before it or a noun after it, the word describes something: "the weekly report".
_PLAIN_RULE = (
    r"(?i)(?<=\S )(?<!the )(?<!\ba )(?<!\ble )(?<!\bfor )(?<!pour )"
    rf"(?:(?P<adverb>{'|'.join(_ADVERBS)})"
    rf"|(?:on )?(?P<days>{_DAYS}(?:(?:,| and|, and| &) {_DAYS})*)"
    rf"|les (?P<jours>{_JOURS}(?:(?:,| et) (?:les )?{_JOURS})*))"
    r"(?= *+(?:$|[,.#]|[0-9]|(?:at|by|from|for|in the|starting|until|à|de [0-9]|avant|pendant)\b))"
)


def take_plain_rule(phrase: CutPhrase) -> tuple[str, int] | None:
    """Cut out such a rule. Return it as the Tasks plugin spells it, and where it began."""
    if not phrase.mentions(*_HINTS):
        return None
    match = re.search(_PLAIN_RULE, phrase.unread)
    if match is None:
        return None
    if match["adverb"]:
        rule = _ADVERBS[match["adverb"].lower()]
    elif match["days"]:
        rule = "every " + re.sub(r"(?i)(day|end)s\b", r"\1", match["days"])
    else:
        rule = "tous les " + match["jours"].replace("les ", "")
    if read_repeat(rule) is None:
        return None
    phrase.cut(*match.span(), "repeat")
    return rule, match.start()
