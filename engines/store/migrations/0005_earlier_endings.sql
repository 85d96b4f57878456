-- Fills the club's rows in from earlier games, which only SQLite has stored.

UPDATE tables SET is_lobby = TRUE
WHERE is_open AND iif(json_valid(snapshot), json_extract(snapshot, '$.stage'), NULL) = 'lobby';

-- Format 1 did not count a seat's missed deadlines, beyond those in a row.
WITH seats AS (
    SELECT tables.id, guild_id, game, ended_at, seat.key AS number, seat.value AS seat,
        json_extract(snapshot, '$.result.winners') AS winners,
        json_extract(seat.value, '$.user_id') AS user_id,
        coalesce(json_extract(seat.value, '$.has_left'), FALSE) AS has_left,
        coalesce(json_extract(seat.value, '$.misses'), 0) AS misses,
        coalesce(json_extract(snapshot, '$.is_friendly'), FALSE) AS is_friendly
    FROM tables, json_each(iif(json_valid(snapshot), snapshot, '{}'), '$.seats') AS seat
    WHERE NOT is_open AND iif(json_valid(snapshot), json_extract(snapshot, '$.stage'), NULL) = 'finished'
), counted AS (
    SELECT *, count(*) OVER game AS everybody, sum(user_id IS NOT NULL OR has_left) OVER game AS people
    FROM seats WINDOW game AS (PARTITION BY id)
)
INSERT OR IGNORE INTO endings
SELECT id, user_id, guild_id, game, coalesce(ended_at, 0), people = everybody AND NOT is_friendly,
    NOT has_left AND number IN (SELECT value FROM json_each(winners)), NOT has_left AND misses < 2,
    coalesce(json_extract(seat, '$.answers'), 0), coalesce(json_extract(seat, '$.misses_in_all'), misses)
FROM counted WHERE user_id IS NOT NULL AND people > 1;
