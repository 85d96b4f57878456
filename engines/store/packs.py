"""The log of a table that has closed, as one compressed row. Every coroutine runs inside the caller's transaction."""

import logging
import lzma
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec

from engines.store.seam import Connection
from engines.store.shards import Shards

log = logging.getLogger(__name__)

# Each entry is much like the one before, so a small window does as well as a large one.
_FILTERS = ({"id": lzma.FILTER_LZMA2, "preset": 2, "dict_size": 2**18, "nice_len": 273},)


class Line(NamedTuple):
    version: int
    interaction_id: int | None
    entry: str


def packed(lines: Sequence[Line]) -> bytes:
    return lzma.compress(msgspec.msgpack.encode(lines), filters=_FILTERS)


@lru_cache(maxsize=2)
def unpacked(pack: bytes) -> Sequence[Line]:
    """A damaged one leaves a game with no history, and stops nothing. A history is read in many parts."""
    try:
        return msgspec.msgpack.decode(lzma.decompress(pack), type=list[Line])
    except (lzma.LZMAError, msgspec.DecodeError) as error:
        log.warning("A finished game's log cannot be read: %s", error)
        return []


async def lines_of(db: Connection, table_id: int) -> Sequence[Line]:
    rows = await db.execute_fetchall("SELECT lines FROM packs WHERE table_id = ?", (table_id,))
    return unpacked(rows[0][0]) if rows else []


async def due(db: Connection, ended_by: float, shards: Shards, most: int) -> list[int]:
    query = f"SELECT id FROM tables WHERE NOT is_open AND NOT is_packed AND ended_at <= ? AND {shards.in_sql}"
    return [
        table_id for [table_id] in await db.execute_fetchall(f"{query} ORDER BY ended_at LIMIT ?", (ended_by, most))
    ]


async def loose_lines(db: Connection, table_id: int) -> list[Line]:
    query = "SELECT version, interaction_id, entry FROM log WHERE table_id = ? ORDER BY version"
    return [Line(*row) for row in await db.execute_fetchall(query, (table_id,))]


async def save(db: Connection, table_id: int, pack: bytes, until: int) -> None:
    """In place of the log up to that version. All that can follow is that somebody is forgotten."""
    if await db.execute("UPDATE tables SET is_packed = TRUE WHERE id = ? AND NOT is_packed", (table_id,)):
        await db.execute("INSERT INTO packs (table_id, lines) VALUES (?, ?)", (table_id, pack))
        await db.execute("DELETE FROM log WHERE table_id = ? AND version <= ?", (table_id, until))
