"""Taking SQLite's commits to the disk. SQLite would do it inside each commit, and all other work would have to wait."""

import asyncio
import os
import sqlite3
from concurrent.futures import Executor, Future
from contextlib import suppress

_MOST_BYTES = 4 * 2**20
_sync = getattr(os, "fdatasync", os.fsync)


class WriteAheadLog:
    """The file that a commit writes to. Flushing it is all that `synchronous = FULL` adds to `NORMAL`."""

    def __init__(self, connection: sqlite3.Connection, thread: Executor) -> None:
        [path] = connection.execute("SELECT file FROM pragma_database_list WHERE name = 'main'").fetchone()
        connection.executescript(
            f"PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = {_MOST_BYTES};"
        )
        # SQLite keeps no lock on this file, so closing it drops none.
        self._file = os.open(f"{path}-wal", os.O_RDWR)
        self._connection, self._thread = connection, thread
        self._flush: Future[None] | None = None
        self._has_failed = False

    def close(self) -> None:
        os.close(self._file)

    async def flush(self) -> None:
        """Waits until all commits so far are on the disk. Those that come during one flush share the next."""
        if self._flush is None or self._flush.running() or self._flush.done():
            self._flush = self._thread.submit(self._sync)
        await asyncio.shield(asyncio.wrap_future(self._flush))

    async def flushed(self) -> None:
        """Waits for the flushes that others have asked for. A failure is theirs to report."""
        if self._flush and not self._flush.done():
            with suppress(OSError):
                await asyncio.shield(asyncio.wrap_future(self._flush))

    def _sync(self) -> None:
        try:
            _sync(self._file)
        except OSError:
            self._has_failed = True
            raise

    @property
    def needs_checkpoint(self) -> bool:
        """A failed flush may have left a gap in the file, past which SQLite would not read after a power cut."""
        return self._has_failed or os.fstat(self._file).st_size > _MOST_BYTES

    def checkpoint(self, *, erasing: bool = False) -> bool:
        """Copies the log into the database, and waits for the disk. A backup that is reading may prevent it."""
        mode = "TRUNCATE" if erasing else "RESTART"
        is_done = not self._connection.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()[0]
        self._has_failed &= not is_done
        return is_done
