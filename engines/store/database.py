"""Opening the database: a SQLite file, or a PostgreSQL server."""

import importlib.util
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from pathlib import Path

from engines.store import sqlite
from engines.store.address import Address
from engines.store.errors import StoreError
from engines.store.seam import Connection, Database
from engines.store.shards import Shards

__all__ = ["Connection", "Database", "Location", "open_database", "require_driver"]

Location = Path | Address


def open_database(
    location: Location, shards: Shards | int = 1, *, as_spare: Callable[[Database], None] | None = None
) -> AbstractAsyncContextManager[Database]:
    """Creates or migrates it, and keeps other processes off these shards until the block ends.

    A number means all shards: so many, unless another process has chosen otherwise. If another process has them on
    PostgreSQL, it calls `as_spare` and waits; with none, it is refused.
    """
    if isinstance(location, Path):
        return sqlite.opened(location, shards)
    require_driver()
    from engines.store import postgres  # noqa: PLC0415 - it imports the extra

    return postgres.opened(location, shards, as_spare)


def require_driver() -> None:
    if importlib.util.find_spec("asyncpg") is None:
        raise StoreError(
            "PostgreSQL needs an extra. In a clone, "
            'run pip install ".[postgres]" in the bot\'s environment (for `make run`, that is .venv/bin/pip).'
        )
