"""The store in one file, for one process.

Statements take microseconds, and run on the event loop: handing each to a thread cost several times as much. Only
waiting for the disk has a thread.
"""

import asyncio
import os
import sqlite3
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from pathlib import Path
from typing import TypeVar

from engines.store.errors import StoreError, Unconfirmed
from engines.store.lock_file import LockFile, claimed
from engines.store.migrate import check_not_newer, migrate
from engines.store.seam import Arguments, Connection, Database, Row, marks
from engines.store.shards import Shards
from engines.store.write_ahead_log import WriteAheadLog

ResultT = TypeVar("ResultT")

COPY = 0x54544250
"""As SQLite's `application_id`, which a database of any format has room for."""
BUSY_SECONDS = 2
_TRIES_WHEN_BUSY = 40
_ROOM = 2**18
"""Bytes; more than any move needs."""
_BATCH = 500


class Statements:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    async def execute(self, query: str, arguments: Arguments = (), /) -> int:
        return self.connection.execute(query, arguments).rowcount

    async def execute_fetchall(self, query: str, arguments: Arguments = (), /) -> Sequence[Row]:
        return self.connection.execute(query, arguments).fetchall()

    async def insert(self, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
        self.connection.executemany(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks(len(columns))})", rows)

    async def batches(self, query: str) -> AsyncGenerator[Sequence[Row], None]:
        with closing(self.connection.execute(query)) as cursor:
            while rows := cursor.fetchmany(_BATCH):
                yield rows

    async def columns(self, table: str) -> dict[str, str]:
        return dict(self.connection.execute("SELECT name, type FROM pragma_table_info(?)", (table,)))

    async def lock(self, key: int) -> None:
        """A transaction that writes has the whole file."""

    async def is_copy(self) -> bool:
        return bool(self.connection.execute("PRAGMA application_id").fetchone()[0] == COPY)

    async def mark(self, *, is_copy: bool) -> None:
        self.connection.execute(f"PRAGMA application_id = {COPY if is_copy else 0}")

    async def check_room(self) -> None:
        self.connection.execute("UPDATE progress SET room = zeroblob(?)", (_ROOM,))
        self.connection.execute("UPDATE progress SET room = NULL")


class Sqlite(Database):
    _failures = (sqlite3.Error,)

    def __init__(
        self, connection: sqlite3.Connection, lock_file: LockFile, log: WriteAheadLog, thread: Executor, shards: Shards
    ) -> None:
        super().__init__(shards)
        self._connection, self._statements = connection, Statements(connection)
        self._lock_file, self._log = lock_file, log
        self._thread = thread
        self._has_traces = False

    async def _begin(self, write: bool) -> Connection:
        if write and self._log.needs_checkpoint:
            await self._on_thread(self._log.checkpoint)
            self._log.require_no_gap()
        for tries_left in reversed(range(_TRIES_WHEN_BUSY * write)):
            try:
                self._connection.execute("BEGIN IMMEDIATE")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                    raise
            await asyncio.sleep(BUSY_SECONDS / _TRIES_WHEN_BUSY)
        return self._statements

    async def _commit(self) -> None:
        self._connection.commit()

    async def _flush(self) -> None:
        self._log.start_flush()
        try:
            await self._log.flushed()
        except StoreError as error:
            self.has_failed = True
            raise Unconfirmed(str(error)) from error

    async def flushed(self) -> None:
        await self._log.flushed()

    async def _roll_back(self, _error: BaseException) -> None:
        if self._connection.in_transaction:
            with suppress(sqlite3.Error):
                self._connection.rollback()

    def _on_thread(self, work: Callable[[], ResultT]) -> asyncio.Future[ResultT]:
        return asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def note_progress(self) -> None:
        async with self.transaction() as db:
            [[count]], remembered = await db.execute_fetchall("SELECT count FROM progress"), self._lock_file.progress()
            if count < remembered:
                await db.mark(is_copy=True)
            await db.execute("UPDATE progress SET count = ?", (count := max(count, remembered) + 1,))
        # The lock file must never be ahead, so it is written last.
        async with self.transaction(write=False):
            await self._on_thread(lambda: self._lock_file.remember(count))
        if self._has_traces:
            await self.erase_traces()

    async def erase_traces(self) -> None:
        """Empties the write-ahead log; if a backup is reading it, at a later note."""
        async with self.transaction(write=False):
            self._has_traces = not await self._on_thread(lambda: self._log.checkpoint(erasing=True))


@asynccontextmanager
async def opened(path: Path, shards: Shards | int) -> AsyncIterator[Database]:
    if not (shards := Shards.all_of(shards) if isinstance(shards, int) else shards).are_all:
        raise StoreError(
            f"A SQLite file serves one process, so shards {shards} would leave servers out. "
            "Leave out --shards and TURNTABLE_SHARDS, or move to PostgreSQL with `turntable copy`."
        )
    with ExitStack() as stack:
        database = _connected(path, shards, stack)
        await database.note_progress()
        try:
            yield database
        finally:
            with suppress(StoreError):
                await database.note_progress()


def _connected(path: Path, shards: Shards, stack: ExitStack) -> Sqlite:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock_file = stack.enter_context(claimed(path))
        # SQLite would open an unwritable file read-only, and create one whose dice secrets all can read.
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
        connection = sqlite3.connect(path, isolation_level=None, timeout=BUSY_SECONDS, check_same_thread=False)
        stack.callback(connection.close)
        check_not_newer(connection, path)
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        )
        migrate(connection)
        # From here on, waiting would stop the event loop.
        connection.execute("PRAGMA busy_timeout = 0")
        thread = ThreadPoolExecutor(1, "disk")
        log = stack.enter_context(closing(WriteAheadLog(connection, thread)))
        stack.enter_context(thread)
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
    return Sqlite(connection, lock_file, log, thread, shards)
