"""The store on a PostgreSQL server, which several processes can share. Only this package imports asyncpg."""

from engines.store.postgres.database import opened
from engines.store.postgres.visiting import Visit, visiting

__all__ = ["Visit", "opened", "visiting"]
