-- Times are seconds since the Unix epoch. Every row has its guild id, so that rows can be split by server.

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
    table_id       INTEGER PRIMARY KEY REFERENCES tables (id),
    guild_id       INTEGER NOT NULL,
    shown          INTEGER NOT NULL DEFAULT 0,
    message_id     INTEGER,
    told_after     INTEGER NOT NULL DEFAULT 0,
    wait           INTEGER NOT NULL DEFAULT 0,
    old_message_id INTEGER,
    failures       INTEGER NOT NULL DEFAULT 0,
    due_at         REAL
);
CREATE INDEX postings_due ON postings (due_at) WHERE due_at IS NOT NULL;
