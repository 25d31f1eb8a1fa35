"""Read the time zone that follows a time: `EST`, `UTC+2`, `London time`, `heure de Montréal`."""

from datetime import UTC, timedelta, timezone, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from tenu.when.numerals import read_digits
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.words import at_pause, word_set

# People write "EST" all year round, so a name stands for its place, with its summer time.
_SHORT_NAMES = lexicon(
    {
        "est|edt|et|hne|hae": "America/New_York",
        "cst|cdt|ct": "America/Chicago",
        "mst|mdt|mt": "America/Denver",
        "pst|pdt|pt|hnp|hap": "America/Los_Angeles",
        "akst|akdt": "America/Anchorage",
        "hst": "Pacific/Honolulu",
        "brt": "America/Sao_Paulo",
        "bst": "Europe/London",
        "cet|cest": "Europe/Paris",
        "eet|eest": "Europe/Athens",
        "msk": "Europe/Moscow",
        "sast": "Africa/Johannesburg",
        "ist": "Asia/Kolkata",
        "sgt": "Asia/Singapore",
        "hkt": "Asia/Hong_Kong",
        "jst": "Asia/Tokyo",
        "kst": "Asia/Seoul",
        "awst": "Australia/Perth",
        "aest|aedt|aet": "Australia/Sydney",
        "nzst|nzdt|nzt": "Pacific/Auckland",
        "aoe": "Etc/GMT+12",
    }
)
_ALSO_WORDS = word_set("est et ct mt pt cet cest")
# The places that the tz database does not have under the name that people use.
_PLACES = lexicon(
    {
        "eastern|east coast|est|cote est|ny|nyc|boston|washington|dc|miami|atlanta|philadelphia"
        "|florida|floride": "America/New_York",
        "montreal|quebec|ottawa|ontario": "America/Toronto",
        "central|centre|dallas|houston|austin|texas": "America/Chicago",
        "mountain|rocheuses|colorado": "America/Denver",
        "pacific|west coast|pacifique|cote ouest|la|sf|san francisco|seattle|california"
        "|californie": "America/Los_Angeles",
        "atlantic|atlantique": "America/Halifax",
        "calgary": "America/Edmonton",
        "arizona": "America/Phoenix",
        "hawaii": "Pacific/Honolulu",
        "mexico": "America/Mexico_City",
        "brazil|bresil|rio": "America/Sao_Paulo",
        "uk|british|england|londres|anglaise": "Europe/London",
        "irish|ireland|irlande": "Europe/Dublin",
        "lisbonne|portugal": "Europe/Lisbon",
        "central european|france|french|francaise|metropole": "Europe/Paris",
        "bruxelles|belgium|belgique|belge": "Europe/Brussels",
        "geneva|geneve|swiss|suisse": "Europe/Zurich",
        "german|germany|allemagne|munich|frankfurt": "Europe/Berlin",
        "spain|espagne|barcelona|barcelone": "Europe/Madrid",
        "italy|italie|milan": "Europe/Rome",
        "athenes|greece|grece": "Europe/Athens",
        "moscou": "Europe/Moscow",
        "morocco|maroc|rabat": "Africa/Casablanca",
        "alger|algerie": "Africa/Algiers",
        "caire|egypt|egypte": "Africa/Cairo",
        "israel|tel aviv": "Asia/Jerusalem",
        "india|indian|inde|delhi|new delhi|mumbai|bangalore": "Asia/Kolkata",
        "singapour": "Asia/Singapore",
        "china|chine|beijing|pekin": "Asia/Shanghai",
        "japan|japon|japonaise": "Asia/Tokyo",
        "korea|coree": "Asia/Seoul",
        "nz|new zealand|wellington": "Pacific/Auckland",
    }
)
_BARE_PLACES = "eastern|central|mountain|pacific"
_REGIONS = ("America", "Europe", "Asia", "Africa", "Australia", "Pacific", "Indian", "Atlantic")
_OWN = "local time|my time|our time|heure locale"
_UNSAID = "their time|his time|her time|your time|leur heure|son heure"
_TIME = "time|standard time|daylight time|summer time"
_TIME_OF = "heure de la|heure de l|heure de|heure du|heure des|heure d|heure"
_LONGEST_PLACE_WORDS = 2
_LONGEST_OFFSET_HOURS = 14


class NamedZone(NamedTuple):
    zone: tzinfo | None
    """None if the words name a zone that is not known."""


@attempt
def read_zone(reader: Reader, own: tzinfo) -> NamedZone | None:
    """Read the name of a zone, which may stand in brackets or after a comma."""
    opening = reader.take("(|,")
    named = _read_name(reader, own)
    if opening == "(" and not reader.take(")"):
        return None
    return named


def _read_name(reader: Reader, own: tzinfo) -> NamedZone | None:
    if reader.take(_OWN):
        return NamedZone(own)
    if reader.take(_UNSAID):
        return NamedZone(None)
    if reader.take("utc|gmt|zulu"):
        return NamedZone(_read_offset(reader) or UTC)
    return _read_short_name(reader) or _read_key(reader) or _read_time_of_place(reader)


@attempt
def _read_offset(reader: Reader) -> tzinfo | None:
    sign = reader.take("+|-|−")
    hours = read_digits(reader, 1, 2)
    if not sign or hours is None or hours > _LONGEST_OFFSET_HOURS:
        return None
    minutes = read_digits(reader, 2, 2) if reader.take_joined(":") else 0
    if minutes is None or minutes > 59:
        return None
    offset = timedelta(hours=hours, minutes=minutes)
    return timezone(offset if sign == "+" else -offset)


@attempt
def _read_short_name(reader: Reader) -> NamedZone | None:
    word, follows_meridiem = reader.peek(), reader.peek(-1) in ("am", "pm")
    key = reader.pick(_SHORT_NAMES)
    if key is None:
        return None
    # "15h et demie", "15h est trop tard" and "3pm CT scan" name no zone.
    if word in _ALSO_WORDS and not (follows_meridiem or reader.spelling(reader.at - 1).isupper()):
        return None
    if word in ("ct", "mt", "pt") and not at_pause(reader):
        return None
    if word == "et" and not (reader.done or reader.spelling(reader.at - 1).isupper()):
        return None
    reader.take("time")
    return NamedZone(ZoneInfo(key))


@attempt
def _read_key(reader: Reader) -> NamedZone | None:
    """Read a name of the tz database, such as `America/New_York`."""
    region = reader.peek().title()
    if region not in _REGIONS or reader.peek(1) != "/":
        return None
    reader.at += 2
    words = [reader.peek()]
    while reader.peek(1) == "_":
        reader.at += 2
        words.append(reader.peek())
    reader.at = min(reader.at + 1, len(reader.words))
    return NamedZone(_find_city(words, (region,)))


@attempt
def _read_time_of_place(reader: Reader) -> NamedZone | None:
    if reader.take(_TIME_OF):
        return _read_place(reader) or _read_unknown_place(reader)
    is_bare = reader.sees(_BARE_PLACES)
    named = _read_place(reader) or _read_unknown_place(reader)
    if named and (reader.take(_TIME) or (is_bare and at_pause(reader))):
        return named
    return None


def _read_place(reader: Reader) -> NamedZone | None:
    if key := reader.pick(_PLACES):
        return NamedZone(ZoneInfo(key))
    # Looking for a city opens files, so it is done only where the words announce one.
    follows_heure = "heure" in (reader.peek(-1), reader.peek(-2), reader.peek(-3))
    for count in range(_LONGEST_PLACE_WORDS, 0, -1):
        words = reader.words[reader.at : reader.at + count]
        is_announced = follows_heure or reader.peek(count) == "time"
        if is_announced and (zone := _find_city(words, _REGIONS)):
            reader.at += len(words)
            return NamedZone(zone)
    return None


def _read_unknown_place(reader: Reader) -> NamedZone | None:
    """A capital tells `Springfield time` from `family time`."""
    start = reader.at
    while not reader.done and reader.at - start < _LONGEST_PLACE_WORDS:
        if not reader.spelling(reader.at).istitle() or reader.sees(_TIME):
            break
        reader.at += 1
    return NamedZone(None) if reader.at > start else None


def _find_city(words: list[str], regions: tuple[str, ...]) -> tzinfo | None:
    if not (words and all(word.isascii() and word.isalpha() for word in words)):
        return None
    city = "_".join(word.title() for word in words)
    for region in regions:
        try:
            return ZoneInfo(f"{region}/{city}")
        except (LookupError, ValueError, OSError):
            continue
    return None
