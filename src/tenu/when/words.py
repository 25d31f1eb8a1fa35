"""The words that dates and repeat rules share, folded as the reader folds them."""

from tenu.when.reader import Lexicon, Reader, lexicon


def numbered(*names: str, start: int) -> Lexicon[int]:
    """Return a lexicon in which the names stand for consecutive numbers, from `start`."""
    return lexicon({name: number for number, name in enumerate(names, start)})


def word_set(words: str) -> frozenset[str]:
    """Return the set of the words in a text."""
    return frozenset(words.split())


WEEKDAYS = numbered(
    "monday|mon|lundi|lun",
    "tuesday|tue|tues|mardi|mar",
    "wednesday|wed|weds|mercredi|mer",
    "thursday|thu|thur|thurs|jeudi|jeu",
    "friday|fri|vendredi|ven",
    "saturday|sat|samedi|sam",
    "sunday|sun|dimanche|dim",
    start=0,
)
MONTHS = numbered(
    "january|jan|janvier|janv",
    "february|feb|fevrier|fevr|fev",
    "march|mar|mars",
    "april|apr|avril|avr",
    "may|mai",
    "june|jun|juin",
    "july|jul|juillet|juil",
    "august|aug|aout",
    "september|sep|sept|septembre",
    "october|oct|octobre",
    "november|nov|novembre",
    "december|dec|decembre",
    start=1,
)
SHORT_WEEKDAYS = frozenset(name for name in WEEKDAYS if not name.endswith(("day", "di", "che")))
SHORT_MONTHS = word_set("jan janv feb fev fevr mar apr avr jun jul juil aug sep sept oct nov dec")

MORNING = "morning|matin|matinee"
AFTERNOON = "afternoon|apres midi|aprem|aprm"
EVENING = "evening|night|soir|soiree|nuit"

_LINKS = word_set(
    """
    about after and around at before but by for from if in is on or please re so starting then to
    except sauf
    through until till via when with works morning afternoon evening night
    a apres au avant avec car chez dans des donc en entre est et jusqu mais ou pendant pour puis
    quand si stp svp sur vers matin aprem soir
    today tomorrow tonight this next aujourd demain ce cet
    """
) | (WEEKDAYS.keys() - SHORT_WEEKDAYS)


def at_pause(reader: Reader) -> bool:
    """Tell that no noun follows, which would make the last word a count or an adjective."""
    following = reader.peek()
    return (following in _LINKS or not following.isalnum()) and reader.ends_clear()
