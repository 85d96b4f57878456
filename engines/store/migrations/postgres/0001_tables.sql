-- The same as SQLite's first six, whose comments say what each is for.

-- One row.
CREATE TABLE progress (
    migrations BIGINT NOT NULL,
    written_by BIGINT NOT NULL  -- the transaction that wrote this row, unless the database is a restored copy
);
INSERT INTO progress VALUES (0, 0);

CREATE TABLE tables (
    id         BIGINT  PRIMARY KEY,
    guild_id   BIGINT  NOT NULL,
    channel_id BIGINT  NOT NULL,
    game       TEXT    NOT NULL,
    is_open    BOOLEAN NOT NULL,
    version    BIGINT  NOT NULL,
    due_at     DOUBLE PRECISION,
    snapshot   TEXT    NOT NULL,
    number     BIGINT,
    ended_at   DOUBLE PRECISION,
    is_lobby   BOOLEAN NOT NULL DEFAULT FALSE,
    is_packed  BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel_id) WHERE is_open;
CREATE UNIQUE INDEX tables_by_number ON tables (guild_id, number) WHERE number IS NOT NULL;
CREATE INDEX open_tables_by_guild ON tables (guild_id) WHERE is_open;
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_to_pack ON tables (ended_at) WHERE NOT is_open AND NOT is_packed;
CREATE INDEX tables_by_end ON tables (ended_at) WHERE NOT is_open;

CREATE TABLE log (
    table_id       BIGINT NOT NULL REFERENCES tables (id),
    version        BIGINT NOT NULL,
    guild_id       BIGINT NOT NULL,
    interaction_id BIGINT UNIQUE,
    entry          TEXT   NOT NULL,
    PRIMARY KEY (table_id, version)
);
CREATE INDEX log_undone ON log (table_id, version) WHERE entry LIKE '%"what":"undone"%';

CREATE TABLE packs (
    table_id BIGINT PRIMARY KEY REFERENCES tables (id),
    lines    BYTEA  NOT NULL
);

CREATE TABLE postings (
    table_id BIGINT PRIMARY KEY REFERENCES tables (id),
    guild_id BIGINT NOT NULL,
    posting  TEXT   NOT NULL DEFAULT '{}',
    failures BIGINT NOT NULL DEFAULT 0,
    due_at   DOUBLE PRECISION,
    tried_at DOUBLE PRECISION NOT NULL DEFAULT 0
);
CREATE INDEX postings_due ON postings (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX postings_failing ON postings (guild_id) WHERE failures > 0;
CREATE INDEX postings_by_guild ON postings (guild_id);

CREATE TABLE guests (
    user_id  BIGINT NOT NULL,
    table_id BIGINT NOT NULL REFERENCES tables (id),
    guild_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, table_id)
);
CREATE INDEX guests_by_table ON guests (table_id);

CREATE TABLE settings (
    user_id  BIGINT PRIMARY KEY,
    settings TEXT   NOT NULL
);

CREATE TABLE figures (
    guild_id BIGINT NOT NULL,
    game     TEXT   NOT NULL,
    user_id  BIGINT NOT NULL,
    name     TEXT   NOT NULL,
    games    BIGINT NOT NULL,
    wins     BIGINT NOT NULL,
    answers  BIGINT NOT NULL,
    seconds  DOUBLE PRECISION NOT NULL,
    rated    BIGINT NOT NULL,
    mu       DOUBLE PRECISION NOT NULL,
    sigma    DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
);
CREATE INDEX figures_by_user ON figures (user_id);

CREATE TABLE rings (
    pair TEXT NOT NULL,
    at   DOUBLE PRECISION NOT NULL
);
CREATE INDEX rings_by_pair ON rings (pair);
CREATE INDEX rings_by_time ON rings (at);

CREATE TABLE uptime (
    shard    BIGINT PRIMARY KEY,
    shards   BIGINT NOT NULL,
    seen_at  DOUBLE PRECISION NOT NULL,
    downtime DOUBLE PRECISION NOT NULL
);

CREATE TABLE logins (
    bucket BIGINT PRIMARY KEY,
    at     DOUBLE PRECISION NOT NULL
);

CREATE TABLE numbers (
    guild_id BIGINT PRIMARY KEY,
    last     BIGINT NOT NULL
);

CREATE TABLE departures (
    guild_id BIGINT PRIMARY KEY,
    at       DOUBLE PRECISION NOT NULL
);

CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL
);

CREATE TABLE bans (
    guild_id BIGINT NOT NULL,
    hash     TEXT   NOT NULL,
    user_id  BIGINT,
    PRIMARY KEY (guild_id, hash)
);
CREATE INDEX bans_by_user ON bans (user_id);

CREATE TABLE endings (
    table_id     BIGINT  NOT NULL,
    user_id      BIGINT  NOT NULL,
    guild_id     BIGINT  NOT NULL,
    game         TEXT    NOT NULL,
    at           DOUBLE PRECISION NOT NULL,
    is_rated     BOOLEAN NOT NULL,
    has_won      BOOLEAN NOT NULL,
    has_finished BOOLEAN NOT NULL,
    met          BIGINT  NOT NULL,
    missed       BIGINT  NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX endings_by_user ON endings (user_id, guild_id, at);
CREATE INDEX endings_by_time ON endings (guild_id, game, at);

CREATE TABLE wishes (
    guild_id BIGINT NOT NULL,
    user_id  BIGINT NOT NULL,
    wish     TEXT   NOT NULL,
    due_at   DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
CREATE INDEX wishes_by_user ON wishes (user_id);
CREATE INDEX wishes_due ON wishes (due_at);

CREATE TABLE tournaments (
    id       BIGINT  PRIMARY KEY,
    guild_id BIGINT  NOT NULL,
    is_open  BOOLEAN NOT NULL,
    version  BIGINT  NOT NULL,
    due_at   DOUBLE PRECISION,
    snapshot TEXT    NOT NULL,
    ended_at DOUBLE PRECISION
);
CREATE INDEX tournaments_by_guild ON tournaments (guild_id, is_open, id);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE entrants (
    user_id       BIGINT NOT NULL,
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id),
    PRIMARY KEY (user_id, tournament_id)
);

CREATE TABLE bulletins (
    guild_id BIGINT  NOT NULL,
    kind     TEXT    NOT NULL,
    subject  BIGINT  NOT NULL,
    part     BIGINT  NOT NULL,
    bulletin TEXT    NOT NULL DEFAULT '{}',
    revision BIGINT  NOT NULL DEFAULT 0,
    due_at   DOUBLE PRECISION,
    PRIMARY KEY (guild_id, kind, subject, part)
);
CREATE INDEX bulletins_due ON bulletins (due_at) WHERE due_at IS NOT NULL;
