"""Learn how much of a day's planned time the person really gets."""

import sqlite3
from datetime import date

from tenu.plan.situation import DEFAULT_HOURS_WORKED
from tenu.tasks.durations.spreads import Spread, learn_spread

DEFAULT_WEIGHT = 15
"""How many days the default counts as."""
_DONE_SHARES = """
    SELECT sum(minutes * done) / sum(minutes) FROM (
        SELECT days.id AS day, json_extract(block.value, '$.done') AS done,
            julianday(json_extract(block.value, '$.end'))
                - julianday(json_extract(block.value, '$.start')) AS minutes
        FROM (SELECT id, body FROM plans WHERE closed AND id < ? ORDER BY id DESC LIMIT 30) AS days,
            json_each(days.body, '$.plan.blocks') AS block
        WHERE json_extract(days.body, '$.fate') != 'ignored'
            AND json_extract(block.value, '$.kind') = 'task'
            AND NOT json_extract(block.value, '$.suggested')
    ) GROUP BY day HAVING max(done) ORDER BY day DESC
"""


def read_hours_worked(db: sqlite3.Connection, today: date) -> Spread:
    """Return the spread of the share of a day's room that is worked, from the closed plans.

    A day with no tick says nothing. Half of what was not done is put down to overruns, which the
    odds already count.
    """
    shares = [(1 + done) / 2 for (done,) in db.execute(_DONE_SHARES, (str(today),)) if done]
    return learn_spread(shares, DEFAULT_HOURS_WORKED, DEFAULT_WEIGHT)
