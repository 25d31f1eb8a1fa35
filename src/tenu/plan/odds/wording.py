"""Odds in plain words and a round figure."""

from tenu.core.saying import Message

GOOD_ODDS = 0.8
"""Four chances in five: what can be promised."""
_WORDS = (
    (0.95, "near_sure"),
    (GOOD_ODDS, "likely"),
    (0.6, "uncertain"),
    (0.4, "even"),
    (0.1, "unlikely"),
)


def round_odds(odds: float) -> int:
    """Return a percentage in steps of five. It is rounded down, so as never to flatter."""
    return int(odds * 20 + 1e-9) * 5


def describe_odds(odds: float) -> Message:
    """Return words such as "likely (85%)"."""
    word = next((word for least, word in _WORDS if odds >= least), "lost")
    return Message(f"plan.odds_{word}", percent=round_odds(odds))
