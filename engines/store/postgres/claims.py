"""Which process serves which shards, by advisory locks, which end with their session.

Every process, a spare too, *claims* its shards by shared locks. One *holds* them, by exclusive ones.
"""

from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from typing import NamedTuple

from engines.store.errors import Changed
from engines.store.postgres.session import FAILURES, FOR_LONG, Session
from engines.store.shards import MOST, Shards

# A lock's first key is one of these; for shards, plus their count.
_CLAIMED, _HELD, _ALONE = 0x54540000, 0x54550000, 0x54560000
CLAIMING, STARTING = 0, 1


class Clash(Changed):
    """Another process's shards do not go with these."""


class Backend(NamedTuple):
    """The server's end of a session."""

    pid: int
    started: datetime


@asynccontextmanager
async def alone(session: Session, purpose: int) -> AsyncIterator[None]:
    await session.execute("SELECT pg_advisory_lock($1, $2)", _ALONE, purpose, timeout=FOR_LONG)
    try:
        yield
    finally:
        with suppress(*FAILURES):
            await session.execute("SELECT pg_advisory_unlock($1, $2)", _ALONE, purpose)


async def of_others(session: Session, *, held: bool = False) -> list[Shards]:
    """For each process."""
    found, first = defaultdict(list), _HELD if held else _CLAIMED
    for process, count, shard in await session.fetch(
        "SELECT pid, classid::bigint - $1, objid::bigint FROM pg_locks"
        " WHERE locktype = 'advisory' AND objsubid = 2 AND granted AND pid <> pg_backend_pid()"
        " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
        " AND classid::bigint - $1 BETWEEN 1 AND $2 ORDER BY 3",
        first,
        MOST,
    ):
        found[process, count].append(shard)
    return [Shards(tuple(ids), count) for (_process, count), ids in found.items()]


async def claim(session: Session, wanted: Shards | int) -> Shards:
    async with alone(session, CLAIMING):
        others = await of_others(session)
        shards = Shards.all_of(others[0].count if others else wanted) if isinstance(wanted, int) else wanted
        for other in others:
            if other.count != shards.count:
                raise Clash(
                    f"Another process serves shards {other}, so {shards} would split the servers differently. "
                    "Give every process the same count, and stop them all to change it."
                )
            if other != shards and set(other.ids) & set(shards.ids):
                raise Clash(
                    f"Shards {shards} clash with another process's {other}. "
                    "With --shards, give this one shards that no other has, or the very same to make it a spare."
                )
        query = "SELECT pg_advisory_lock_shared($1, shard) FROM unnest($2::int[]) AS shard"
        await session.execute(query, _CLAIMED + shards.count, shards.ids)
    return shards


async def try_to_hold(session: Session, shards: Shards) -> bool:
    """All or none. Rivals have the same shards, so whoever gets the first gets the rest."""
    first, *rest = shards.ids
    if not await session.fetchval("SELECT pg_try_advisory_lock($1, $2)", _HELD + shards.count, first):
        return False
    await session.execute(
        "SELECT pg_advisory_lock($1, shard) FROM unnest($2::int[]) AS shard", _HELD + shards.count, rest
    )
    return True


async def own_backend(session: Session) -> Backend:
    [row] = await session.fetch("SELECT pid, backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid()")
    return Backend(*row)


async def end(session: Session, backend: Backend) -> None:
    """If it is still there."""
    query = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE pid = $1 AND backend_start = $2"
    await session.execute(query, *backend)


async def end_silent_holder(session: Session, shards: Shards, seconds: float) -> None:
    """The server's own time limits miss a process that froze in the middle of a statement."""
    await session.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)"
        " WHERE locktype = 'advisory' AND objsubid = 2 AND granted AND classid::bigint = $1 AND objid::bigint = $2"
        " AND datname = current_database() AND wait_event_type = 'Client'"
        " AND state_change < now() - make_interval(secs => $3)",
        _HELD + shards.count,
        shards.ids[0],
        seconds,
    )
