"""Tell from an event's title whether it is an absence, and whose, or only a place of work."""

import re
from typing import Literal

from tenu.calendar.owner import Owner
from tenu.core.text import fold

Meaning = Literal["own absence", "another's absence", "school holidays", "workplace"]

# These can be said of a person, as in "Marc OOO".
_AWAY = (
    r"out of (?:the )?office|ooo|oof|pto|rtt|off sick|off work|(?:days?|time) off|off|away"
    r"|(?:annual|sick|parental|maternity|paternity|paid|on) leave|on (?:vacation|holidays?)"
    r"|absente?(?: e)?(?: du bureau)?|absence(?: du bureau)?|en (?:conges?|vacances)"
    r"|sick(?: day)?|malade|leave|cp|hors du bureau|(?:en )?arret (?:maladie|de travail)"
)
_HOLIDAYS = r"vacations?|holidays?|vacances|(?:jours? de )?conges?"
_ABSENCE = re.compile(rf"(?:(?P<before>.*?) )??(?P<term>{_AWAY}|{_HOLIDAYS})(?: (?P<after>.*))?")
_VAGUE = ("off", "away", "sick", "leave", "cp")
# Small words and reasons, which may stand beside an absence and name nobody.
_NO_NAME = re.compile(
    r"[0-9]+|i|m|am|my|is|s|on|je|suis|est|mes|en|de|d|du|the|all|day|journee"
    r"|payes?|annuels?|annual|maladie|maternite|paternite|parental|sick|family|famille|sans|solde"
    r"|travel(?:l?ing)?|trip|voyage|deplacement|conference|training|formation|offsite|ski"
    r"|perso(?:nal)?|doctor|dentiste?|medecin|wedding|mariage"
)
_SEASON = re.compile(r"ete|hiver|printemps|noel|la|toussaint|paques|summer|winter|spring|christmas")
_GOES_ON = re.compile(r"(?:en|a|au|aux|in|until|till|through|back|retour|jusqu|du [0-9]+)\b")
_SCHOOL_HOLIDAYS = re.compile(r"\b(?:scolaires?|school|ecole|zone [abc]|half term)\b")
_WORKPLACE = re.compile(
    r"(?:en |je suis en )?(?:wfh|work(?:ing)? (?:from home|remotely|elsewhere)|working location"
    r"|home office|remote work(?:ing)?|tele ?travail|travail (?:a distance|a domicile|ailleurs))"
    r"(?: (?:am|pm|day|morning|afternoon|matin|apres midi|home|office))?"
)
# Google's names for a working location. With hours, they could be those of an appointment.
_PLACES = ("home", "office", "in office", "remote", "domicile", "maison", "bureau", "au bureau")


def read_meaning(title: str, owner: Owner, *, whole_day: bool) -> Meaning | None:
    """Return what a title says of the person's time, or `None` if it does not say for sure."""
    text = " ".join(re.findall(r"[^\W_]+", fold(title)))
    if _WORKPLACE.fullmatch(text) or (whole_day and text in _PLACES):
        return "workplace"
    match = _ABSENCE.fullmatch(text[:200])
    if not (whole_day and match):
        return None
    is_holiday = bool(re.fullmatch(_HOLIDAYS, match["term"]))
    if match["term"] in _VAGUE and match["after"] and not _GOES_ON.match(match["after"]):
        return None  # As in "Away day".
    if is_holiday and (owner.lists_holidays or _SCHOOL_HOLIDAYS.search(text)):
        return "school holidays"

    before, after = match["before"] or "", match["after"] or ""
    if _GOES_ON.match(after) or re.fullmatch(f"{_AWAY}|{_HOLIDAYS}", after):
        after = ""  # It tells where or until when, or says the same again.
    # Outside a person's own calendar, "Vacances de Noël" are likely a school's.
    any_season = owner.is_personal or match["term"].startswith("conge")
    strangers = _other_words(before, owner, any_season=any_season)
    if not (strangers or _other_words(after, owner, any_season=any_season)):
        return "own absence"
    # "Marc OOO" names someone. "Italy vacation" and "Kick off" do not, and "OOO Paris" may not.
    names_someone = 0 < len(strangers) <= 2 and not is_holiday and match["term"] not in _VAGUE
    is_partly_own = not owner.words_of_names().isdisjoint(text.split())
    return "another's absence" if names_someone and not is_partly_own else None


def _other_words(text: str, owner: Owner, *, any_season: bool) -> list[str]:
    """Return the words that may name someone else, or make the title about something else."""
    own = owner.words_of_names()
    words = [word for word in text.split() if word not in own and not _NO_NAME.fullmatch(word)]
    return [word for word in words if not (any_season and _SEASON.fullmatch(word))]
