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
    CREATE TABLE plans (id TEXT PRIMARY KEY, body TEXT NOT NULL);
    """,
)
