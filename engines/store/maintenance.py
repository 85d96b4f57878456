"""Checking and backing up a SQLite file, which a running bot may have open meanwhile."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from engines.store import lock_file, packs
from engines.store.errors import StoreError
from engines.store.migrate import check_not_newer, is_behind
from engines.store.sqlite import COPY
from engines.store.table_rows import TableRow

_IN_ANY_FORMAT = "SELECT id, guild_id, channel_id, game, is_open, version, due_at, snapshot FROM tables"


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        raise StoreError(f"There is no database at {path}. Set TURNTABLE_DATABASE to the bot's.")
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True)) as connection:
            connection.execute("PRAGMA query_only = ON")
            yield connection
    except sqlite3.Error as error:
        raise StoreError(f"Cannot use {path} ({error}). If it is damaged, restore it from a backup.") from error


def check_file(path: Path) -> None:
    """Raises `StoreError` unless the file is whole and this release can open it."""
    with _reading(path) as connection:
        check_not_newer(connection, path)
        if (verdict := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise StoreError(f"{path} is damaged ({' '.join(verdict.split())}). Restore it from a backup.")


def stored_games(path: Path) -> Iterator[tuple[TableRow, list[str]]]:
    """Every table with its log, all as they were at one moment."""
    with _reading(path) as connection:
        connection.execute("BEGIN")
        has_packs = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'packs'").fetchone()
        for row in connection.execute(_IN_ANY_FORMAT):
            packed = connection.execute("SELECT lines FROM packs WHERE table_id = ?", row[:1]) if has_packs else ()
            log = connection.execute("SELECT entry FROM log WHERE table_id = ? ORDER BY version", row[:1])
            earlier = [line.entry for [lines] in packed for line in packs.unpacked(lines)]
            yield TableRow(*row), [*earlier, *(entry for [entry] in log)]


def backup(path: Path, copy: Path) -> None:
    """Writes one whole file, or nothing. It is marked as a copy, so that a bot which is started on it knows."""
    with new_file(copy), _reading(path) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
        target.execute(f"PRAGMA application_id = {COPY}")


@contextmanager
def unmigrated(path: Path) -> Iterator[Path]:
    """A file to open in its place, so that one from an earlier release can still be used by that release."""
    with _reading(path) as source:
        would_change = is_behind(source)
    if not would_change:
        yield path
        return
    with lock_file.claimed(path) as lock, tempfile.TemporaryDirectory(dir=path.parent) as folder:
        twin = Path(folder, path.name)
        with _reading(path) as source, closing(sqlite3.connect(twin)) as target, lock_file.claimed(twin) as its_lock:
            source.backup(target)
            its_lock.remember(lock.progress())
        yield twin


@contextmanager
def new_file(path: Path) -> Iterator[None]:
    """For a database to be written to. It is checked afterwards, and deleted unless it is whole."""
    try:
        os.close(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600))
    except OSError as error:
        raise StoreError(f"Cannot create {path} ({error.strerror}). Name a new file in a writable folder.") from error
    try:
        yield
        check_file(path)
    except BaseException:
        path.unlink()
        raise
