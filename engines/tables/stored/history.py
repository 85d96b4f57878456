"""Reading a table's log back. Nothing here runs a move again."""

import logging
from collections.abc import AsyncIterator, Iterable

from engines.game import AnyGame, AnyState
from engines.store import logs
from engines.tables import snapshots
from engines.tables.entries import (
    Entry,
    Position,
    unseen,
)
from engines.tables.stored.tables import Tables
from engines.tables.table import Table

log = logging.getLogger(__name__)

AT_A_TIME = 100
"""Log entries, so that a long game never holds the database or the event loop for long."""


async def entries(
    tables: Tables, table: Table, after: int, until: int | None = None, *, state: AnyState | None = None
) -> list[Entry]:
    """From the version after `after`, up to `until` or the table's own. Moves have `state`, if that is given."""
    last, found = until or table.version, list[Entry]()
    for first in range(max(0, after) + 1, last + 1, AT_A_TIME):
        async with tables.database.transaction(write=False) as db:
            texts = await logs.between(db, table.id, first, min(first + AT_A_TIME - 1, last))
        found += [_read(tables.games[table.game], table, text, state) for text in texts]
    return found


async def news(tables: Tables, table: Table, after: int, until: int | None = None) -> list[Entry]:
    """The same, for telling. Each has the table's state instead of its own, so that any number fit in memory."""
    return await entries(tables, table, after, until, state=table.state)


async def standing(tables: Tables, table: Table) -> AsyncIterator[tuple[int, Position]]:
    """Each entry with a state, and its version, but for what was undone. Only a few are in memory at once."""
    async with tables.database.transaction(write=False) as db:
        undos = await logs.undos(db, table.id)
    for first in range(0, table.version, AT_A_TIME):
        read = await entries(tables, table, first, min(first + AT_A_TIME, table.version))
        for version, entry in enumerate(read, first + 1):
            if isinstance(entry, Position) and not _was_undone(version, undos):
                yield version, entry


def _was_undone(version: int, undos: Iterable[tuple[int, int]]) -> bool:
    return any(back_to < version <= undo for back_to, undo in undos)


async def _at(tables: Tables, table: Table, versions: Iterable[int]) -> list[Entry]:
    wanted, found = list(versions), list[Entry]()
    for start in range(0, len(wanted), AT_A_TIME):
        async with tables.database.transaction(write=False) as db:
            texts = await logs.entries(db, table.id, wanted[start : start + AT_A_TIME])
        found += [_read(tables.games[table.game], table, text) for text in texts]
    return found


def _read(game: AnyGame, table: Table, text: str, state: AnyState | None = None) -> Entry:
    """The snapshot is the truth, so a damaged entry leaves a gap in the story and stops nothing."""
    try:
        return snapshots.load_entry(game, text, state)
    except snapshots.UnreadableTable as error:
        log.warning("Table %s has a log entry that cannot be read: %s", table.id, error.__cause__)
        return unseen(0)


async def position_at(tables: Tables, table: Table, version: int) -> Position | None:
    """The entry whose state the game had at that version."""
    async with tables.database.transaction(write=False) as db:
        versions = await logs.last_with(db, table.id, "state", version)
    return next((entry for entry in await _at(tables, table, versions) if isinstance(entry, Position)), None)


async def positions(tables: Tables, table: Table, most: int) -> list[Position]:
    return list((await moments(tables, table, most)).values())


async def moments(tables: Tables, table: Table, most: int) -> dict[int, Position]:
    """By version, entries with a state, evenly from the start of the game to now. None is of what was undone."""
    # Twice as many places are tried as are wanted, and no more however long the log is.
    starts = sorted({1 + step * table.version // (2 * most) for step in range(2 * most)})
    async with tables.database.transaction(write=False) as db:
        versions, undos = (
            await logs.versions_with(db, table.id, "state", starts),
            await logs.undos(db, table.id),
        )
    stood = [v for v in versions[:-1] if not _was_undone(v, undos)] + versions[-1:]
    picks = sorted({stood[round(step * (len(stood) - 1) / (most - 1))] for step in range(most)} if stood else ())
    found = zip(picks, await _at(tables, table, picks), strict=False)
    return {version: entry for version, entry in found if isinstance(entry, Position)}
