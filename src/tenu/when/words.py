"""The words that dates and repeat rules share, folded as the reader folds them."""

from tenu.when.reader import Lexicon, Reader, lexicon


def numbered(*names: str, start: int) -> Lexicon[int]:
    """Return a lexicon in which the names stand for consecutive numbers, from `start`."""
    return lexicon({name: number for number, name in enumerate(names, start)})


def word_set(words: str) -> frozenset[str]:
    """Return the set of the words in a text."""
    return frozenset(words.split())


WEEKDAYS = numbered(
    "monday|mon|munday|lundi|lun",
    "tuesday|tue|tues|tuseday|teusday|tusday|mardi|mar",
    "wednesday|wed|weds|wensday|wednsday|wendsday|wedensday|wendesday|mercredi|mecredi|mer",
    "thursday|thu|thur|thurs|thrusday|thurday|thursdy|thusday|jeudi|jeu",
    "friday|fri|firday|vendredi|vendrdi|ven",
    "saturday|sat|saterday|satuday|samedi|sam",
    "sunday|sun|dimanche|dim",
    start=0,
)
MONTHS = numbered(
    "january|jan|janurary|janaury|janvier|janv",
    "february|feb|febuary|feburary|febr|fevrier|fevr|fev",
    "march|mar|mars",
    "april|apr|avril|avr",
    "may|mai",
    "june|jun|juin",
    "july|jul|juillet|juil|juill",
    "august|aug|agust|aout",
    "september|sep|septemeber|sept|septembre",
    "october|oct|octobor|ocotber|octuber|octobre",
    "november|nov|novmber|novembre",
    "december|dec|decmber|decembre",
    start=1,
)
SHORT_WEEKDAYS = frozenset(name for name in WEEKDAYS if not name.endswith(("day", "di", "che")))
SHORT_MONTHS = word_set(
    "jan janv feb febr fev fevr mar apr avr jun jul juil juill aug sep sept oct nov dec"
)
WORKING_DAY = (
    "weekday|weekdays|workday|workdays|week day|week days|work day|work days|working day"
    "|working days|business day|business days|jour ouvre|jours ouvres|jour ouvrable"
    "|jours ouvrables|jour travaille|jours travailles|jour de semaine|jours de semaine"
)
FROM_THE_END = lexicon(
    {
        "last|final|dernier|derniers|derniere": -1,
        "penultimate|next to last|avant dernier|avant derniers|avant derniere": -2,
    }
)

EVERY = "every|each|chaque|tous les|toutes les"
MORNING = "morning|matin|matinee"
AFTERNOON = "afternoon|arvo|apres midi|aprem|aprm"
EVENING = "evening|night|soir|soiree|nuit"
AT_THE_LATEST = "dernier delai"
"""After a day, this `dernier` does not mean the last one."""

_LINKS = word_set(
    """
    about after and around at before but by for from if in is on or please re so starting then to
    except sauf
    i we you he she they there je j tu il elle nous vous ils
    was will would should could might suits sounds looks seems
    ok okay maybe perhaps instead because though too itself sometime anytime onwards
    through until till via when with works morning afternoon evening night
    a apres au avant avec car chez dans des donc en entre est et jusqu mais ou pendant pour puis
    quand si stp svp sur vers matin aprem soir
    today tomorrow tonight this next aujourd demain ce cet
    """
) | (WEEKDAYS.keys() - SHORT_WEEKDAYS)


def at_pause(reader: Reader) -> bool:
    """Tell that no noun follows, which would make the last word a count or an adjective."""
    following = reader.peek()
    is_link = following in _LINKS or reader.sees(AT_THE_LATEST)
    return (is_link or not following.isalnum()) and reader.ends_clear()
