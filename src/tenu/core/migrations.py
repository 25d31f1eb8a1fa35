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
    """
    ALTER TABLE calendars ADD COLUMN public_only INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE inbox (
        id TEXT PRIMARY KEY,
        key TEXT NOT NULL,
        text TEXT NOT NULL,
        status TEXT NOT NULL,
        channel TEXT NOT NULL,
        captured_at TEXT NOT NULL,
        zone TEXT NOT NULL,
        received_at TEXT NOT NULL
    );
    CREATE INDEX inbox_by_status ON inbox (status);
    CREATE TABLE cards (
        id TEXT PRIMARY KEY,
        type TEXT NOT NULL,
        status TEXT NOT NULL,
        summary TEXT NOT NULL,
        action TEXT NOT NULL,
        version INTEGER NOT NULL,
        payload TEXT NOT NULL,
        origin TEXT NOT NULL,
        created_at TEXT NOT NULL,
        expires_at TEXT NOT NULL,
        run TEXT,
        item TEXT,
        quote TEXT,
        duplicate_of TEXT,
        error TEXT,
        decided_at TEXT,
        seconds REAL,
        delegated INTEGER NOT NULL
    );
    CREATE INDEX cards_by_status ON cards (status, expires_at);
    CREATE INDEX cards_by_run ON cards (run);
    CREATE INDEX cards_by_item ON cards (item);
    CREATE INDEX cards_by_decision ON cards (decided_at);
    CREATE TABLE runs (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        kind TEXT NOT NULL,
        origin TEXT NOT NULL,
        status TEXT NOT NULL,
        started_at TEXT NOT NULL,
        steps TEXT NOT NULL,
        steps_done INTEGER NOT NULL DEFAULT 0,
        error TEXT
    );
    CREATE INDEX runs_by_kind ON runs (kind);
    CREATE TABLE delegations (id TEXT PRIMARY KEY, per_day INTEGER NOT NULL, until TEXT NOT NULL);
    CREATE TABLE users (name TEXT PRIMARY KEY, vault TEXT NOT NULL, home TEXT NOT NULL);
    CREATE TABLE devices (
        id TEXT PRIMARY KEY,
        user TEXT NOT NULL,
        name TEXT NOT NULL,
        created_at TEXT NOT NULL,
        token TEXT NOT NULL UNIQUE
    );
    CREATE TABLE codes (code TEXT PRIMARY KEY, user TEXT NOT NULL, expires REAL NOT NULL);
    """,
    """
    CREATE TABLE tokens (day TEXT, job TEXT, used INTEGER NOT NULL, PRIMARY KEY (day, job));
    CREATE TABLE uses (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        at TEXT NOT NULL,
        profile TEXT NOT NULL,
        section TEXT NOT NULL
    );
    CREATE TABLE resets (id TEXT PRIMARY KEY, last_use INTEGER NOT NULL);
    CREATE TABLE declined (id TEXT PRIMARY KEY, at TEXT NOT NULL);
    CREATE TABLE conversations (
        id TEXT PRIMARY KEY,
        title TEXT NOT NULL,
        started_at TEXT NOT NULL,
        note TEXT,
        consolidated INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE turns (
        id TEXT PRIMARY KEY,
        conversation TEXT NOT NULL,
        at TEXT NOT NULL,
        role TEXT NOT NULL,
        text TEXT NOT NULL,
        searchable INTEGER NOT NULL,
        details TEXT NOT NULL
    );
    CREATE INDEX turns_by_conversation ON turns (conversation, at);
    ALTER TABLE cards ADD COLUMN conversation TEXT;
    """,
    """
    CREATE TABLE jobs (
        id TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        day TEXT NOT NULL,
        at TEXT NOT NULL,
        repeat TEXT,
        active INTEGER NOT NULL,
        since TEXT NOT NULL
    );
    CREATE TABLE job_runs (
        job TEXT NOT NULL,
        since TEXT NOT NULL,
        day TEXT NOT NULL,
        due TEXT NOT NULL,
        missed INTEGER NOT NULL,
        status TEXT NOT NULL,
        attempts INTEGER NOT NULL DEFAULT 0,
        steps TEXT NOT NULL DEFAULT '[]',
        error TEXT,
        retry_at TEXT,
        UNIQUE (job, since, day)
    );
    CREATE INDEX job_runs_by_job ON job_runs (job);
    CREATE INDEX job_runs_going ON job_runs (status) WHERE status = 'running';
    CREATE TABLE world (name TEXT PRIMARY KEY, at TEXT);
    CREATE TABLE notices (id TEXT PRIMARY KEY, at TEXT NOT NULL, title TEXT, body TEXT, link TEXT);
    CREATE TABLE snoozes (id TEXT PRIMARY KEY, until TEXT NOT NULL);
    CREATE TABLE deliveries (
        key TEXT,
        channel TEXT,
        at TEXT NOT NULL,
        attempts INTEGER NOT NULL,
        error TEXT,
        PRIMARY KEY (key, channel)
    );
    """,
    """
    CREATE TABLE missions (
        id TEXT PRIMARY KEY,
        hub TEXT NOT NULL,
        conversation TEXT NOT NULL,
        skill TEXT NOT NULL,
        request TEXT NOT NULL,
        started_at TEXT NOT NULL,
        state TEXT NOT NULL,
        remote TEXT,
        status TEXT,
        steps INTEGER NOT NULL,
        cause TEXT
    );
    CREATE TABLE sync (name TEXT PRIMARY KEY, value TEXT);
    CREATE TABLE synced (id TEXT PRIMARY KEY, conversation TEXT);
    """,
    """
    CREATE TABLE rung (
        id TEXT PRIMARY KEY,
        task_id TEXT NOT NULL,
        path TEXT NOT NULL,
        title TEXT NOT NULL,
        due TEXT NOT NULL,
        dismissed TEXT
    );
    ALTER TABLE notices ADD COLUMN dismissed INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE former_users (name TEXT, home TEXT, PRIMARY KEY (name, home));
    """,
    "CREATE TABLE wishes (id TEXT PRIMARY KEY, body TEXT NOT NULL)",
    """
    CREATE TABLE odds_told (
        task_id TEXT,
        due TEXT,
        odds REAL NOT NULL,
        short INTEGER NOT NULL,
        PRIMARY KEY (task_id, due)
    )
    """,
    """
    CREATE TABLE promises (
        id TEXT PRIMARY KEY,
        task_id TEXT NOT NULL,
        title TEXT NOT NULL,
        path TEXT NOT NULL,
        due TEXT NOT NULL,
        end_by TEXT,
        odds REAL,
        outcome TEXT NOT NULL
    );
    CREATE INDEX promises_by_due ON promises (due, task_id);
    CREATE INDEX promises_by_outcome ON promises (outcome, due);
    CREATE TABLE reviews (id TEXT PRIMARY KEY, facts TEXT, shared_facts TEXT, private_names TEXT);
    CREATE INDEX reviews_going ON reviews (id) WHERE facts IS NULL;
    """,
    "CREATE TABLE job_requests (id TEXT PRIMARY KEY, text TEXT NOT NULL)",
    """
    CREATE TABLE mails (
        id TEXT PRIMARY KEY,
        thread TEXT NOT NULL,
        sender_name TEXT NOT NULL,
        sender_address TEXT NOT NULL,
        subject TEXT NOT NULL,
        sent INTEGER NOT NULL,
        bulk INTEGER NOT NULL,
        fetched INTEGER NOT NULL,
        message_ids TEXT NOT NULL
    );
    CREATE INDEX mails_by_thread ON mails (thread);
    CREATE TABLE mail_accounts (
        id TEXT PRIMARY KEY,
        host TEXT NOT NULL,
        port INTEGER NOT NULL,
        security TEXT NOT NULL,
        user TEXT NOT NULL,
        public_only INTEGER NOT NULL,
        choice TEXT NOT NULL
    );
    CREATE TABLE mail_status (
        id TEXT PRIMARY KEY,
        tried_at TEXT,
        synced_at TEXT,
        problem TEXT,
        folders TEXT NOT NULL
    );
    CREATE TABLE mail_cursors (
        account TEXT,
        rule TEXT,
        since TEXT NOT NULL,
        validity INTEGER NOT NULL,
        next_uid INTEGER NOT NULL,
        versions TEXT NOT NULL,
        PRIMARY KEY (account, rule)
    );
    CREATE TABLE mail_seen (
        account TEXT,
        rule TEXT,
        folder TEXT,
        validity INTEGER,
        uid INTEGER,
        mark TEXT NOT NULL,
        PRIMARY KEY (account, rule, folder, validity, uid)
    );
    CREATE TABLE mail_untriaged (id TEXT PRIMARY KEY);
    CREATE INDEX receipts_of_mail ON receipts (number)
        WHERE json_extract(details, '$.from_mail') NOT NULL;
    """,
    """
    CREATE TABLE feeds (user TEXT PRIMARY KEY, token TEXT NOT NULL UNIQUE, created_at TEXT NOT NULL)
    """,
    """
    CREATE TABLE nudges (
        id TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        task_id TEXT NOT NULL,
        at TEXT NOT NULL,
        due TEXT,
        work_id TEXT,
        again TEXT,
        told_with TEXT,
        closed INTEGER NOT NULL
    )
    """,
    """
    CREATE TABLE dav_accounts (
        id TEXT PRIMARY KEY,
        url TEXT NOT NULL,
        user TEXT NOT NULL,
        public_only INTEGER NOT NULL
    );
    CREATE TABLE dav_status (
        id TEXT PRIMARY KEY,
        homes TEXT NOT NULL,
        addresses TEXT NOT NULL,
        schedules INTEGER NOT NULL,
        tried_at TEXT,
        problem TEXT
    );
    CREATE TABLE dav_collections (
        id TEXT PRIMARY KEY,
        account TEXT NOT NULL,
        url TEXT NOT NULL,
        name TEXT NOT NULL,
        title TEXT NOT NULL,
        components TEXT NOT NULL,
        read_only INTEGER NOT NULL,
        gone INTEGER NOT NULL DEFAULT 0,
        revision TEXT NOT NULL DEFAULT '',
        tried_revision TEXT NOT NULL DEFAULT '',
        token TEXT,
        tag TEXT,
        in_doubt INTEGER NOT NULL DEFAULT 0,
        may_empty INTEGER NOT NULL DEFAULT 0,
        question TEXT,
        synced_at TEXT,
        problem TEXT
    );
    CREATE TABLE dav_choices (id TEXT PRIMARY KEY, takes_time INTEGER NOT NULL, role TEXT NOT NULL);
    CREATE TABLE dav_items (
        id TEXT PRIMARY KEY,
        collection TEXT NOT NULL,
        uid TEXT NOT NULL,
        text TEXT NOT NULL
    );
    CREATE INDEX dav_items_by_collection ON dav_items (collection, uid);
    CREATE TRIGGER dav_item_added AFTER INSERT ON dav_items BEGIN
        UPDATE dav_collections SET revision = hex(randomblob(8)) WHERE id = new.collection;
    END;
    CREATE TRIGGER dav_item_changed AFTER UPDATE ON dav_items BEGIN
        UPDATE dav_collections SET revision = hex(randomblob(8)) WHERE id = new.collection;
    END;
    CREATE TRIGGER dav_item_deleted AFTER DELETE ON dav_items BEGIN
        UPDATE dav_collections SET revision = hex(randomblob(8)) WHERE id = old.collection;
    END;
    CREATE TABLE dav_records (
        id TEXT PRIMARY KEY,
        collection TEXT NOT NULL,
        uid TEXT NOT NULL,
        name TEXT NOT NULL,
        etag TEXT,
        text TEXT,
        served TEXT,
        sending TEXT,
        UNIQUE (collection, name)
    );
    CREATE TABLE dav_incoming (
        id TEXT PRIMARY KEY,
        collection TEXT NOT NULL,
        uid TEXT NOT NULL,
        old TEXT,
        new TEXT,
        clashed INTEGER NOT NULL,
        mine TEXT
    );
    """,
    """
    CREATE TABLE publications (
        id TEXT PRIMARY KEY,
        calendar TEXT NOT NULL,
        task_list TEXT
    );
    CREATE TABLE publishing_status (
        id TEXT PRIMARY KEY,
        claim TEXT,
        rival TEXT,
        planned_at TEXT,
        seen TEXT,
        question TEXT,
        problem TEXT
    );
    CREATE TABLE published_links (
        uid TEXT,
        collection TEXT,
        kind TEXT NOT NULL,
        task_id TEXT NOT NULL,
        start TEXT,
        facts TEXT NOT NULL,
        PRIMARY KEY (collection, uid)
    );
    CREATE TABLE published_hidden (id TEXT PRIMARY KEY);
    """,
    """
    CREATE TABLE returns (id TEXT PRIMARY KEY, closed INTEGER NOT NULL);
    """,
    """
    CREATE TABLE job_pauses (id TEXT PRIMARY KEY, since TEXT NOT NULL, until TEXT, resumed TEXT);
    CREATE TABLE reminder_pauses (
        id TEXT PRIMARY KEY,
        task_id TEXT NOT NULL,
        title TEXT NOT NULL,
        rings TEXT NOT NULL,
        since TEXT NOT NULL,
        until TEXT,
        resumed TEXT
    );
    """,
)
