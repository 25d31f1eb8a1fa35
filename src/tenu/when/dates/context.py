"""What surrounds a date phrase: the moment, the language and the word that leads in."""

from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from enum import Enum, auto

from tenu.when.reader import Reader, lexicon


@dataclass(frozen=True)
class Context:
    now: datetime
    french: bool
    day_first: bool
    zone: tzinfo | None = None
    """The zone of `now`. With none, the name of a zone after a time is left unread."""

    @property
    def today(self) -> date:
        """Return the day that relative phrases count from."""
        return self.now.date()


class Lead(Enum):
    """The kind of little word before a phrase, which is evidence of what the phrase is."""

    NONE = auto()
    OF = auto()
    FOR = auto()
    AT = auto()
    ON = auto()
    BY = auto()

    @property
    def firm(self) -> bool:
        """Tell whether this word strongly announces a date or a time, as `by` does."""
        return self in (Lead.AT, Lead.ON, Lead.BY)


LEADS = lexicon(
    {
        "of|from|de|du|d": Lead.OF,
        "for|pour": Lead.FOR,
        "at|@|around|at around|at about|due at|starting at|a|au|vers|aux alentours de": Lead.AT,
        "on|due|due on|due :|deadline :|starting|starting on|echeance :": Lead.ON,
        "by|due by|before|due before|until|till|no later than|after|avant|apres|d ici|d ici a"
        "|des|jusqu a|jusqu au|au plus tard|a partir de|a partir du|a partir d": Lead.BY,
    }
)
ARTICLES = "the|le|la|l"


def read_lead(reader: Reader, context: Context) -> Lead:
    """Read the little word before a phrase, such as `by` or `avant`, and return its kind."""
    word = reader.peek()
    # With no accent "à" and "dès" are other words, though hurried French writes "demain a 8h".
    hurried = context.french and reader.peek(-1) not in ("y", "il", "elle", "on", "qui")
    if (word == "des" or (word == "a" and not hurried)) and reader.spelling(reader.at).isascii():
        return Lead.NONE
    return reader.pick(LEADS) or Lead.NONE
