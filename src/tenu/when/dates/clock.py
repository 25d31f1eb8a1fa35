"""A time of day as it was written, and the part of the day that settles its hour."""

from dataclasses import dataclass
from datetime import time
from enum import Enum, auto

from tenu.when.reader import Reader, attempt, lexicon
from tenu.when.words import AFTERNOON, EVENING, MORNING

# Few people plan anything earlier without saying "am" or "du matin".
FIRST_WAKING_HOUR = 7
FIRST_EVENING_HOUR = 5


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

    def resolve(self, part: Part | None) -> time:
        """Return the time, in the half of the day that `part` or waking hours suggest."""
        hour = self.hour + 12 * self._is_half_a_day_later(part)
        return time(*divmod((hour * 60 + self.minute) % (24 * 60), 60))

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
