"""Taking SQLite's commits to the disk. SQLite would do it inside each commit, and all other work would have to wait."""

import asyncio
import os
import sqlite3
from concurrent.futures import Executor, Future

from engines.store.errors import StoreError

_MOST_BYTES = 4 * 2**20
_sync = getattr(os, "fdatasync", os.fsync)


class WriteAheadLog:
    """The file that a commit writes to. Flushing it is all that `synchronous = FULL` adds to `NORMAL`."""

    def __init__(self, connection: sqlite3.Connection, thread: Executor) -> None:
        [path] = connection.execute("SELECT CAST(file AS BLOB) FROM pragma_database_list WHERE seq = 0").fetchone()
        connection.executescript(
            f"PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = {_MOST_BYTES};"
        )
        # SQLite keeps no lock on this file, so closing it drops none.
        self._file = os.open(path + b"-wal", os.O_RDWR)
        self._connection, self._thread = connection, thread
        self._flush: Future[None] | None = None
        self._failure: OSError | None = None
        """It may have left a gap, past which SQLite would not read after a power cut. A checkpoint mends that."""

    def close(self) -> None:
        os.close(self._file)

    def start_flush(self) -> None:
        """Of all commits so far. Those that come during one flush share the next."""
        if self._flush is None or self._flush.running() or self._flush.done():
            self._flush = self._thread.submit(self._flush_now)

    def _flush_now(self) -> None:
        try:
            _sync(self._file)
        except OSError as error:
            self._failure = error

    async def flushed(self) -> None:
        if self._flush and not self._flush.done():
            await asyncio.shield(asyncio.wrap_future(self._flush))
        self.require_no_gap()

    def require_no_gap(self) -> None:
        if self._failure:
            raise StoreError(f"The database's disk failed: {self._failure.strerror}.") from self._failure

    @property
    def needs_checkpoint(self) -> bool:
        return self._failure is not None or os.fstat(self._file).st_size > _MOST_BYTES

    def checkpoint(self, *, erasing: bool = False) -> bool:
        """Copies the log into the database, and waits for the disk. A backup that is reading may prevent it."""
        if self._connection.execute(f"PRAGMA wal_checkpoint({'TRUNCATE' if erasing else 'RESTART'})").fetchone()[0]:
            return False
        self._failure = None
        # A new log's first commit waits for the disk too, so it is made here. It changes nothing.
        [version] = self._connection.execute("PRAGMA user_version").fetchone()
        self._connection.execute(f"PRAGMA user_version = {version:d}")
        return True
