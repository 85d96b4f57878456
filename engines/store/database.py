"""The connection: one to a file, one transaction at a time."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import aiosqlite

from engines.store.errors import StoreError
from engines.store.migrate import check_not_newer, migrate

Connection = aiosqlite.Connection
_BUSY_SECONDS = 2


class Database:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        # Tasks share the connection, so without this one task's commit would save another's half-done work.
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self, *, write: bool = True) -> AsyncIterator[Connection]:
        """Commits when the block ends, and rolls back if it raises or is cancelled.

        Reading needs only the lock, since no other connection writes.
        """
        async with self._lock:
            try:
                if write:
                    await self._connection.execute("BEGIN IMMEDIATE")
                yield self._connection
                if write:
                    await self._connection.commit()
            except BaseException as error:
                await self._connection.rollback()
                if isinstance(error, sqlite3.Error):
                    raise StoreError(f"The database failed: {error}.") from error
                raise


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Creates or migrates the file, and keeps other Turntable processes off it until the block ends."""
    async with AsyncExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            await _claim(path, stack)
            # SQLite would open an unwritable file read-only, and create one whose dice secrets all can read.
            os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
            connection = await stack.enter_async_context(
                aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_SECONDS)
            )
            await check_not_newer(connection, path)
            await connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                " PRAGMA secure_delete = ON;"
            )
            await migrate(connection)
        except (OSError, sqlite3.OperationalError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise StoreError(
                f"Cannot write the database {path} ({cause}). "
                "Set TURNTABLE_DATABASE to a file in a folder that this user can write to."
            ) from error
        except sqlite3.DatabaseError as error:
            raise StoreError(
                f"{path} is damaged or is no database ({error}). "
                "Restore it from a backup, or set TURNTABLE_DATABASE to another file."
            ) from error
        yield Database(connection)


async def _claim(path: Path, stack: AsyncExitStack) -> None:
    """Holds SQLite's own lock on a side file: it works on every system, and dies with the process."""
    lock = await stack.enter_async_context(aiosqlite.connect(_lock_file(path), isolation_level=None, timeout=0))
    try:
        await lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(
            f"Another Turntable process is using {path}. Stop it first, or set TURNTABLE_DATABASE to another file."
        ) from error


def _lock_file(path: Path) -> str:
    return f"{path.resolve()}.lock"
