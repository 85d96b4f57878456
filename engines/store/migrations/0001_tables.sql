-- Times are seconds since the Unix epoch. Every row about a table has its guild id, so that rows can be
-- split by server.

CREATE TABLE tables (
    id         INTEGER PRIMARY KEY,  -- the id of the interaction that asked for it
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game       TEXT    NOT NULL,
    is_open    INTEGER NOT NULL,     -- a lobby or a running game
    version    INTEGER NOT NULL,     -- that of its newest log entry
    due_at     REAL,                 -- when it next needs attention though nobody acts
    snapshot   TEXT    NOT NULL
);
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel_id) WHERE is_open;
CREATE INDEX open_tables_by_guild ON tables (guild_id) WHERE is_open;
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE log (
    table_id       INTEGER NOT NULL REFERENCES tables (id),
    version        INTEGER NOT NULL,
    guild_id       INTEGER NOT NULL,
    interaction_id INTEGER UNIQUE,   -- none for what the bot did by itself
    entry          TEXT    NOT NULL,
    PRIMARY KEY (table_id, version)
);

-- How far each table has been shown in its channel.
CREATE TABLE postings (
    table_id INTEGER PRIMARY KEY REFERENCES tables (id),
    guild_id INTEGER NOT NULL,
    posting  TEXT    NOT NULL DEFAULT '{}',
    failures INTEGER NOT NULL DEFAULT 0,
    due_at   REAL
);
CREATE INDEX postings_due ON postings (due_at) WHERE due_at IS NOT NULL;

-- Every table whose snapshot names a user, for listing their games and for forgetting them.
CREATE TABLE guests (
    user_id  INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables (id),
    guild_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;

CREATE TABLE settings (
    user_id  INTEGER PRIMARY KEY,
    settings TEXT NOT NULL
);

CREATE TABLE figures (
    guild_id INTEGER NOT NULL,
    game     TEXT    NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT    NOT NULL,
    games    INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    answers  INTEGER NOT NULL,       -- waits that the user answered
    seconds  REAL    NOT NULL,       -- and how long they took in all
    rated    INTEGER NOT NULL,
    mu       REAL    NOT NULL,
    sigma    REAL    NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX figures_by_user ON figures (user_id);

-- One row: when the bot was last seen running, and how long it has been down in all.
CREATE TABLE uptime (
    id       INTEGER PRIMARY KEY CHECK (id = 1),
    seen_at  REAL NOT NULL,
    downtime REAL NOT NULL
);
