"""The schema of `state.sqlite3`, one step for each version. Steps are only ever appended."""

MIGRATIONS = (
    """
    CREATE TABLE receipts (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        finished INTEGER NOT NULL,
        at TEXT NOT NULL,
        origin TEXT NOT NULL,
        action TEXT NOT NULL,
        version INTEGER NOT NULL,
        payload TEXT NOT NULL,
        routine INTEGER NOT NULL,
        summary TEXT NOT NULL,
        details TEXT NOT NULL,
        edits TEXT NOT NULL,
        rows TEXT NOT NULL,
        digests TEXT NOT NULL,
        undoes INTEGER REFERENCES receipts,
        undone_by INTEGER REFERENCES receipts
    );
    CREATE INDEX receipts_unfinished ON receipts (number) WHERE NOT finished;
    CREATE INDEX receipts_by_time ON receipts (at);
    CREATE TABLE plans (id TEXT PRIMARY KEY, closed INTEGER NOT NULL, body TEXT NOT NULL);
    CREATE INDEX plans_left_open ON plans (id) WHERE NOT closed;
    CREATE TABLE proposals (id TEXT PRIMARY KEY, body TEXT NOT NULL);
    CREATE TABLE generated (id TEXT PRIMARY KEY, lines TEXT NOT NULL);
    CREATE TABLE calendars (id TEXT PRIMARY KEY, location TEXT NOT NULL);
    """,
)
