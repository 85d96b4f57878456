-- All of this is written as PostgreSQL takes it too.

ALTER TABLE tables ADD COLUMN is_lobby BOOLEAN NOT NULL DEFAULT FALSE;

CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL
);

-- A ban outlasts being forgotten, which would otherwise lift it. It then has only the hash.
CREATE TABLE bans (
    guild_id BIGINT NOT NULL,
    hash     TEXT   NOT NULL,        -- of both ids
    user_id  BIGINT,
    PRIMARY KEY (guild_id, hash)
);
CREATE INDEX bans_by_user ON bans (user_id);

-- How each game among people ended for each who began it.
CREATE TABLE endings (
    table_id     BIGINT  NOT NULL REFERENCES tables (id),
    user_id      BIGINT  NOT NULL,
    guild_id     BIGINT  NOT NULL,
    game         TEXT    NOT NULL,
    at           DOUBLE PRECISION NOT NULL,
    is_rated     BOOLEAN NOT NULL,
    has_won      BOOLEAN NOT NULL,
    has_finished BOOLEAN NOT NULL,
    met          INTEGER NOT NULL,   -- deadlines
    missed       INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX endings_by_user ON endings (user_id, guild_id, at);
CREATE INDEX endings_by_time ON endings (guild_id, game, at);

-- What each person wants of a server's queue.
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
    id       BIGINT  PRIMARY KEY,    -- the id of the interaction that asked for it
    guild_id BIGINT  NOT NULL,
    is_open  BOOLEAN NOT NULL,
    version  INTEGER NOT NULL,
    due_at   DOUBLE PRECISION,
    snapshot TEXT    NOT NULL
);
CREATE INDEX tournaments_by_guild ON tournaments (guild_id, is_open, id);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

-- Every tournament whose snapshot names a user.
CREATE TABLE entrants (
    user_id       BIGINT NOT NULL,
    tournament_id BIGINT NOT NULL REFERENCES tournaments (id),
    PRIMARY KEY (user_id, tournament_id)
);

-- The messages that belong to no table, and how far each has been shown.
CREATE TABLE bulletins (
    guild_id BIGINT  NOT NULL,
    kind     TEXT    NOT NULL,
    subject  BIGINT  NOT NULL,       -- a tournament, a user or 0
    part     INTEGER NOT NULL,       -- a round or 0
    bulletin TEXT    NOT NULL DEFAULT '{}',
    revision INTEGER NOT NULL DEFAULT 0,
    due_at   DOUBLE PRECISION,
    PRIMARY KEY (guild_id, kind, subject, part)
);
CREATE INDEX bulletins_due ON bulletins (due_at) WHERE due_at IS NOT NULL;
