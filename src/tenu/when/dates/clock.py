"""A time of day as it was written, and the part of the day that settles its hour."""

from dataclasses import dataclass
from datetime import time
from enum import Enum, auto

from tenu.when.clock_times import DAY_MINUTES, to_minutes
from tenu.when.dates.zones import NamedZone
from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.words import AFTERNOON, EVENING, MORNING

# Few people plan anything earlier without saying "am" or "du matin".
FIRST_WAKING_HOUR = 7
FIRST_EVENING_HOUR = 5
_LAST_LUNCH_HOUR = 13
_LONGEST_GUESS = 10 * 60
_LONGEST_NIGHT = 14 * 60


class Part(Enum):
    MORNING = auto()
    AFTERNOON = auto()
    EVENING = auto()


PARTS = lexicon(
    {MORNING: Part.MORNING, AFTERNOON: Part.AFTERNOON, f"{EVENING}|tonight|tonite": Part.EVENING}
)


@dataclass(frozen=True)
class Clock:
    hour: int
    minute: int = 0
    """Negative in "ten to five", so that the half of the day is settled from the five."""
    twelve_hour: bool = False
    """The hour may be in either half of the day."""
    sure: bool = True
    """False when only a date beside it shows that this is a time."""
    settled: bool = False
    """`am`, `pm` or a name such as `midnight` has said which half of the day it is in."""
    is_midnight: bool = False
    """It is counted from the midnight that ends its day."""
    end: "Clock | None" = None
    """The end of the range that it begins."""
    is_window: bool = False
    """The range was given with `between`: it says when, and not for how long."""
    zone: NamedZone | None = None

    def resolve(self, part: Part | None) -> time:
        """Return the time, in the half of the day that `part` or waking hours suggest."""
        hour = self.hour + 12 * self._is_half_a_day_later(part)
        return time(*divmod((hour * 60 + self.minute) % (24 * 60), 60))

    def length(self, part: Part | None) -> int | None:
        """Return the minutes to the end of the range, which may be past noon or midnight."""
        if self.end is None:
            return None
        start = to_minutes(self.resolve(part))
        end = self.end.hour * 60 + self.end.minute
        is_loose = self.end.twelve_hour or self.hour <= _LAST_LUNCH_HOUR
        if is_loose and not self.end.settled and end <= start:
            # The first time that a clock of twelve hours shows it: "12:30-1:30", "9-12".
            return (end - start) % (DAY_MINUTES // 2)
        return (end - start) % DAY_MINUTES

    def runs_backwards(self, part: Part | None) -> bool:
        """Tell `4pm-3pm`, which is a mistake, from the night of `10pm-6am`."""
        length = self.length(part)
        if length is None or self.end is None:
            return False
        start = self.resolve(part)
        if length and to_minutes(start) + length <= DAY_MINUTES:
            is_guessed = not self.end.settled and 0 < self.end.hour < start.hour
            return is_guessed and length > _LONGEST_GUESS
        if start.hour >= 12 + FIRST_EVENING_HOUR:
            return not 0 < length <= _LONGEST_NIGHT
        return not (self.end.settled and 0 < length <= DAY_MINUTES // 2)

    def _is_half_a_day_later(self, part: Part | None) -> bool:
        if part is Part.EVENING:
            return FIRST_EVENING_HOUR <= self.hour <= 12
        if part is Part.AFTERNOON:
            return 1 <= self.hour <= FIRST_WAKING_HOUR
        return part is None and self.twelve_hour and 1 <= self.hour < FIRST_WAKING_HOUR


@attempt
def read_part(reader: Reader) -> Part | None:
    """Read `morning`, `in the late afternoon`, `du soir` or `en fin de matinée`."""
    reader.take("in the|at|du|de l|au|dans la|dans l|en|en fin de|en fin d|en debut de|en debut d")
    reader.take("early|late|tot le|tard le")
    return None if reader.sees("tonight|tonite") else reader.pick(PARTS)


def sees_part(reader: Reader) -> bool:
    """Tell whether `in the morning` or `du soir` comes next, without moving the reader."""
    start = reader.at
    found = reader.sees("in the|at|du|de l") and read_part(reader)
    reader.at = start
    return bool(found)
