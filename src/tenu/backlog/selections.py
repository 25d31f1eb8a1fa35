"""The conditions and orders that tasks are chosen by, in SQL."""

# A join on a task's number writes `+number`. The other columns have no type, and without the sign
# SQLite converts them to the number's, so it cannot use their index and scans for each task.
OPEN = "status NOT IN ('done', 'dropped')"
HIDDEN = """number IN (
    WITH RECURSIVE hidden(number) AS (
        SELECT number FROM tasks WHERE scheduled_for > :now AND status NOT IN ('done', 'dropped')
        UNION SELECT tasks.number FROM tasks JOIN hidden ON parent = +hidden.number
    ) SELECT number FROM hidden
)"""
VISIBLE = f"{OPEN} AND NOT {HIDDEN}"
WAITING = "status = 'waiting_user'"
LATE = f"(due_at < :now AND NOT {WAITING})"
CLAIMED = "(claimed_by IS NOT NULL AND status IN ('in_progress', 'blocked', 'waiting_user'))"
LIVE = f"({CLAIMED} AND coalesce(claimed_at, updated_at) > :stale_before)"
OWN = f"(CASE WHEN {CLAIMED} THEN claimed_by ELSE created_by END = :session)"

BEST_FIRST = "rank IS NULL, rank, priority, number"
"""The order that the person gave comes before the priority that an agent gave."""
URGENT_FIRST = f"NOT {WAITING}, NOT {LATE}, status != 'in_progress', {BEST_FIRST}"
