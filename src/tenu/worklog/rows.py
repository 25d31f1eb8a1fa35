"""Ask the index for rows of the log."""

from datetime import date, time

from tenu.index.time_log import LogRow
from tenu.workspace import Workspace

# A sync tool may have left a copy of a month. The version of a sitting that knows most is read,
# and among equals that of the note with the shortest name.
_NO_BETTER_VERSION = """NOT EXISTS (
    SELECT 1 FROM sittings AS other
    WHERE other.key = sitting.key AND other.day = sitting.day AND other.start IS sitting.start
    AND (other.minutes IS NULL, other.running, length(other.path), other.path)
        < (sitting.minutes IS NULL, sitting.running, length(sitting.path), sitting.path)
)"""


def select_rows(ws: Workspace, where: str, /, **values: object) -> list[LogRow]:
    """Return the rows that meet an SQL condition, in the order of their days and starts."""
    sql = f"""
        SELECT * FROM sittings AS sitting WHERE ({where}) AND {_NO_BETTER_VERSION}
        ORDER BY day, start IS NULL, start, path, line
    """
    return [_load(*stored) for stored in ws.index.rows(sql, values)]


def _load(path: str, line: int, day: str, start: str | None, *rest: object) -> LogRow:
    started = time.fromisoformat(start) if start else None
    return LogRow._make([path, line, date.fromisoformat(day), started, *rest])
