"""The tables of `backlog.sqlite3`. Steps are only ever added to the end."""

_NEVER = "BEGIN SELECT raise(ABORT, 'the backlog forgets nothing'); END"

MIGRATIONS = (
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE sessions (id TEXT PRIMARY KEY, label, surface, url, first_seen, last_seen)",
        """CREATE TABLE tasks (
            number INTEGER PRIMARY KEY, title, created_at, created_by, updated_at, due_at, area,
            parent, status, priority, source, next_action, eta_minutes, first_eta_minutes,
            claimed_by, claimed_at, started_at, completed_at, completed_by, actual_minutes,
            waiting_since, waited_minutes, rank, scheduled_for, scheduled_by, schedule_reason
        )""",
        "CREATE INDEX tasks_by_status ON tasks (status)",
        """CREATE INDEX tasks_to_do ON tasks (rank IS NULL, rank, priority, number)
            WHERE status IN ('inbox', 'ready')""",
        "CREATE INDEX tasks_by_parent ON tasks (parent) WHERE parent IS NOT NULL",
        "CREATE INDEX tasks_scheduled ON tasks (scheduled_for) WHERE scheduled_for IS NOT NULL",
        # A task's lists, in the order of their rowids: `depends_on`, `outputs` and `worked_by`.
        "CREATE TABLE items (task, list, value, UNIQUE (task, list, value))",
        "CREATE TABLE log (task, at, session, msg)",
        "CREATE INDEX log_by_task ON log (task)",
        # What a converted file held that no column does, as JSON, so that an export has it again.
        "CREATE TABLE extras (task INTEGER PRIMARY KEY, fields)",
        "CREATE TABLE title_words (word, task, PRIMARY KEY (word, task)) WITHOUT ROWID",
        "CREATE TABLE replayed (key TEXT PRIMARY KEY, refusal) WITHOUT ROWID",
        f"CREATE TRIGGER tasks_stay BEFORE DELETE ON tasks {_NEVER}",
        f"CREATE TRIGGER log_stays BEFORE DELETE ON log {_NEVER}",
        f"CREATE TRIGGER log_is_fixed BEFORE UPDATE ON log {_NEVER}",
    ),
    # What a waiting task asked each time that an agent changed it, until the owner answers.
    ("CREATE TABLE questions (task, question, PRIMARY KEY (task, question)) WITHOUT ROWID",),
)
