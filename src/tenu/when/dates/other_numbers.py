"""Tell a verse, a score, a ratio or a room from the time or the date that it resembles."""

from tenu.when.reader import Reader
from tenu.when.words import word_set

LABELS = word_set(
    """
    version v release build python page pages p chapter chapitre section verse verset room salle
    ref reference code no numero tel phone score note ratio size taille odds
    verses versets chapters chapitres rooms chambre gate porte platform quai seat siege
    article clause paragraph paragraphe exercise exercises exercice exercices lesson lecon
    episode scale echelle format aspect pace allure timestamp timecode port line ligne
    won lost beat gagne perdu battu dilute dilution diluer mix melanger dosage
    """
)
"""A number after one of these is no date and no time, unless `pm` or `h` says so."""
_BOOKS = word_set(
    """
    genesis gen genese exodus exode leviticus levitique numbers nombres deuteronomy deuteronome
    judges juges kings rois chronicles chroniques psalm psalms psaume psaumes ps proverbs proverbes
    prov ecclesiastes ecclesiaste isaiah isaie esaie jeremiah lamentations ezekiel ezechiel
    habakkuk zechariah malachi acts actes romans romains rom corinthians corinthiens cor galatians
    galates ephesians ephesiens philippians philippiens colossians colossiens thessalonians
    thessaloniciens hebrews hebreux revelation apocalypse quran coran surah sourate gita jn mt mc lc
    """
)
_FIRST_NAMES = word_set(
    """
    john jean mark marc luke luc matthew matt matthieu james jacques peter pierre timothy timothee
    titus tite jude daniel samuel joshua josue ruth esther job joel amos jonah jonas micah jeremie
    """
)
_STUDYING = word_set(
    """
    read reread study memorize memorise learn recite quote sermon preach bible gospel meditate
    lire relire etudier apprendre memoriser reciter citer mediter evangile homelie predication
    """
)
_MEASURED = word_set(
    "ratio scale mix dilution odds screen monitor aspect format pace split mile marathon"
)
_RECORDINGS = word_set("video recording podcast clip track lecture")
_NEARBY_WORDS = 6


def is_other_number(reader: Reader, first: int, stop: int) -> bool:
    """Tell whether the tokens from `first` to just before `stop` only look like a time or a day."""
    words = reader.words[first:stop]
    figures = words[1:] if words[0] in ("at", "a", "au", "of", "de", "from") else words
    if any(map(str.isalpha, figures)):
        return False
    earlier = reader.words[max(first - _NEARBY_WORDS, 0) : first]
    before = earlier[-1] if earlier else ""
    if figures == words and before in LABELS:
        return True
    if ":" not in figures:
        return False
    after = reader.words[stop] if stop < len(reader.words) else ""
    if after in _MEASURED or before in ("ratio", "scale", "echelle", "pace", "odds", "dilute"):
        return True
    if figures != words:
        return words[0] == "from" and not _RECORDINGS.isdisjoint(earlier)
    if before in _BOOKS:
        return True
    # Appointments are set at round minutes, and verses are not.
    is_round = figures[2].endswith(("0", "5"))
    is_studied = not _STUDYING.isdisjoint(earlier)
    if before in _FIRST_NAMES:
        return is_studied or not is_round
    is_named = bool(earlier) and reader.spelling(first - 1).istitle()
    if is_studied and is_named and not is_round:
        return True
    # "Dilute the bleach 1:10".
    return figures[0] == "1" and any(word.startswith(("dilu", "mix", "melang")) for word in earlier)
