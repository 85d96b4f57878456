-- The log of a table that has closed, compressed.
CREATE TABLE packs (
    table_id INTEGER PRIMARY KEY REFERENCES tables (id),
    lines    BLOB NOT NULL
);
ALTER TABLE tables ADD COLUMN is_packed BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX tables_to_pack ON tables (ended_at) WHERE NOT is_open AND NOT is_packed;

-- For deleting what is old, where the host wants that.
CREATE INDEX tables_by_end ON tables (ended_at) WHERE NOT is_open;
CREATE INDEX postings_by_guild ON postings (guild_id);
CREATE INDEX guests_by_table ON guests (table_id);
ALTER TABLE tournaments ADD COLUMN ended_at REAL;

-- The highest number among a server's deleted games.
CREATE TABLE numbers (
    guild_id INTEGER PRIMARY KEY,
    last     INTEGER NOT NULL
);

-- Since when a server has been without the bot.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    at       REAL NOT NULL
);

-- Downtime is kept for each shard.
ALTER TABLE uptime RENAME TO uptime_of_all;
CREATE TABLE uptime (
    shard    INTEGER PRIMARY KEY,
    shards   INTEGER NOT NULL,
    seen_at  REAL    NOT NULL,
    downtime REAL    NOT NULL
);
INSERT INTO uptime SELECT 0, 1, seen_at, downtime FROM uptime_of_all;
DROP TABLE uptime_of_all;

-- The last time that was reserved for a shard to log in, in each of Discord's buckets.
CREATE TABLE logins (
    bucket INTEGER PRIMARY KEY,
    at     REAL NOT NULL
);

-- Reliability and monthly leaderboards outlast a table that is deleted for its age.
ALTER TABLE endings RENAME TO bound_endings;
CREATE TABLE endings (
    table_id     BIGINT  NOT NULL,
    user_id      BIGINT  NOT NULL,
    guild_id     BIGINT  NOT NULL,
    game         TEXT    NOT NULL,
    at           DOUBLE PRECISION NOT NULL,
    is_rated     BOOLEAN NOT NULL,
    has_won      BOOLEAN NOT NULL,
    has_finished BOOLEAN NOT NULL,
    met          INTEGER NOT NULL,
    missed       INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
INSERT INTO endings SELECT * FROM bound_endings;
DROP TABLE bound_endings;
CREATE INDEX endings_by_user ON endings (user_id, guild_id, at);
CREATE INDEX endings_by_time ON endings (guild_id, game, at);
