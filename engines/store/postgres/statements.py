"""The store's SQL, as asyncpg takes it."""

import re
from collections.abc import AsyncGenerator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from engines.store.postgres.session import FOR_LONG, Session
from engines.store.seam import Arguments, Row, marks

_PLACEHOLDER = re.compile(r"'[^']*'|\?|(?<!:):([a-z_]+)")
_BATCH = 500
_WORTH_A_COPY = 50
_XID = "pg_current_xact_id()::text::numeric % 4294967296"


class Statements:
    def __init__(self, session: Session) -> None:
        self._session = session

    async def execute(self, query: str, arguments: Arguments = (), /) -> int:
        status = await self._session.execute(*_numbered(query, arguments))
        return int(changed) if (changed := status.rpartition(" ")[2]).isdigit() else 0

    async def execute_fetchall(self, query: str, arguments: Arguments = (), /) -> Sequence[Row]:
        return [tuple(row) for row in await self._session.fetch(*_numbered(query, arguments))]

    async def insert(self, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
        if len(rows) >= _WORTH_A_COPY:
            await self._session.copy_records_to_table(table, columns=columns, records=rows, timeout=FOR_LONG)
        else:
            query = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks(len(columns))})"
            await self._session.executemany(_translated(query)[0], rows)

    async def batches(self, query: str) -> AsyncGenerator[Sequence[Row], None]:
        await self._session.execute(f"DECLARE batches NO SCROLL CURSOR FOR {query}")
        # A prepared statement would keep the columns of the cursor that it first met.
        while rows := await (await self._session.prepare(f"FETCH {_BATCH} FROM batches")).fetch(timeout=FOR_LONG):
            yield [tuple(row) for row in rows]
        await self._session.execute("CLOSE batches")

    async def columns(self, table: str) -> dict[str, str]:
        query = "SELECT attname, atttypid::regtype::text FROM pg_attribute WHERE attrelid = to_regclass(?)"
        found = await self.execute_fetchall(f"{query} AND attnum > 0 AND NOT attisdropped ORDER BY attnum", (table,))
        return {row[0]: row[1] for row in found}

    async def lock(self, key: int) -> None:
        await self._session.execute("SELECT pg_advisory_xact_lock($1)", key)

    async def is_copy(self) -> bool:
        """The row names the transaction that wrote it, so one that `pg_restore` has written is known too."""
        return bool(await self._session.fetchval("SELECT written_by <> xmin::text::bigint FROM progress"))

    async def mark(self, *, is_copy: bool) -> None:
        await self._session.execute(f"UPDATE progress SET written_by = {-1 if is_copy else _XID}")

    async def check_room(self) -> None:
        """A server whose disk is full takes no heartbeat for long: it stops once it cannot write its log."""


def _numbered(query: str, arguments: Arguments) -> tuple[Any, ...]:
    text, names = _translated(query)
    return text, *((arguments[name] for name in names) if isinstance(arguments, Mapping) else arguments)


@lru_cache(maxsize=512)
def _translated(query: str) -> tuple[str, tuple[str, ...]]:
    names: list[str] = []

    def number(found: re.Match[str]) -> str:
        if found[0].startswith("'"):
            return found[0]
        if (name := found[1] or str(len(names))) not in names:
            names.append(name)
        return f"${names.index(name) + 1}"

    return _PLACEHOLDER.sub(number, query), tuple(names)
