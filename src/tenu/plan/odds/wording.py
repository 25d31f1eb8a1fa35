"""What counts as good odds, and how odds are put in plain words and a round figure."""

from tenu.core.saying import Message

GOOD_ODDS = 0.8
"""Four chances in five: what can be promised."""
POOR_ODDS = 0.7
"""Under this, Tenu warns unasked. It is below good, so that odds that hover there do not nag."""
HURT = 0.1
_WORDS = (
    (0.95, "near_sure"),
    (GOOD_ODDS, "likely"),
    (0.6, "uncertain"),
    (0.4, "even"),
    (0.1, "unlikely"),
)


def is_hurt(before: float, after: float) -> bool:
    """Tell whether a promise suffers: its odds fall by ten points, and end below good."""
    return after < GOOD_ODDS and after <= before - HURT


def round_odds(odds: float) -> int:
    """Return a percentage in steps of five. It is rounded down, so as never to flatter."""
    return int(odds * 20 + 1e-9) * 5


def describe_odds(odds: float) -> Message:
    """Return words such as "likely (85%)"."""
    word = next((word for least, word in _WORDS if odds >= least), "lost")
    return Message(f"plan.odds_{word}", percent=round_odds(odds))
