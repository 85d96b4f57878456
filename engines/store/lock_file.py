"""The side file that keeps a second process off a database, and remembers how far that database had got."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from engines.store.errors import StoreError


class LockFile:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def progress(self) -> int:
        return int(self._connection.execute("PRAGMA user_version").fetchone()[0])

    def remember(self, count: int) -> None:
        self._connection.executescript(f"PRAGMA user_version = {count:d}")


def path_beside(database: Path) -> Path:
    return Path(f"{database.resolve()}.lock")


@contextmanager
def claimed(database: Path) -> Iterator[LockFile]:
    """Holds SQLite's own lock, which works on every system and dies with the process."""
    path = path_beside(database)
    with ExitStack() as stack:
        try:
            os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o644))
            connection = sqlite3.connect(path, isolation_level=None, timeout=0, check_same_thread=False)
            stack.callback(connection.close)
            connection.executescript("PRAGMA journal_mode = OFF; PRAGMA locking_mode = EXCLUSIVE;")
            lock = LockFile(connection)
            # Only a write takes the lock.
            lock.remember(lock.progress())
        except (OSError, sqlite3.Error) as error:
            raise _explained(error, database, path) from error
        yield lock


def _explained(error: OSError | sqlite3.Error, database: Path, path: Path) -> StoreError:
    cause = error.strerror if isinstance(error, OSError) else error
    if isinstance(error, sqlite3.Error) and error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
        return StoreError(
            f"Another Turntable process is using {database}. Stop it first, or set TURNTABLE_DATABASE to another file."
        )
    if not os.path.lexists(path):
        return StoreError(
            f"Cannot create {path} ({cause}). Set TURNTABLE_DATABASE to a file in a folder that this user can write to."
        )
    return StoreError(
        f"Cannot write the lock file {path} ({cause}). Make it writable by this user, "
        "or delete it once no other Turntable process is using the database."
    )
