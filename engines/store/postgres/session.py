"""Connecting, and what to tell the host when that fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import asyncpg

from engines.store.address import MISWRITTEN, Address
from engines.store.errors import StoreError
from engines.store.migrate import scripts, too_new

if TYPE_CHECKING:
    Session = asyncpg.Connection[asyncpg.Record]
else:
    Session = asyncpg.Connection

FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.exceptions.InternalClientError, OSError)
FOR_LONG = 24 * 3600
"""Seconds, for a statement that takes as long as the database is large."""
_PATIENCE_SECONDS = 10
_OLDEST = 14
_NO_CERTIFICATE = (
    "The database's sslmode needs the certificate of whoever signed the server's. "
    "Add sslrootcert=FILE to its address, or put that file at ~/.postgresql/root.crt."
)


async def connect(address: Address) -> Session:
    try:
        session: Session = await asyncpg.connect(
            address.in_full,
            timeout=_PATIENCE_SECONDS,
            command_timeout=_PATIENCE_SECONDS,
            statement_cache_size=500,
            server_settings={"application_name": "turntable"},
        )
    except (ValueError, OverflowError) as error:
        # Its message may quote any part of the address.
        raise StoreError(_NO_CERTIFICATE if "root certificate" in str(error) else MISWRITTEN) from None
    if session.get_server_version().major < _OLDEST or session.get_settings().server_encoding != "UTF8":
        session.terminate()
        raise StoreError(f"{address} will not do. It needs PostgreSQL {_OLDEST} or later, and the encoding UTF8.")
    return session


@contextmanager
def explaining(address: Address) -> Iterator[None]:
    try:
        yield
    except asyncpg.InvalidAuthorizationSpecificationError as error:
        remedy = "Check the user and the password in its address, and the server's pg_hba.conf."
        raise StoreError(f"{address} refused the login ({error}). {remedy}") from error
    except asyncpg.InvalidCatalogNameError as error:
        raise StoreError(f"{address} does not exist. Correct its name, or create it with `createdb`.") from error
    except asyncpg.UndefinedObjectError as error:
        raise StoreError(f"Cannot use {address} ({error}). Take that option out of its address.") from error
    except (asyncpg.DuplicateTableError, asyncpg.UndefinedColumnError) as error:
        raise StoreError(f"{address} holds another program's tables ({error}). Give the bot an empty one.") from error
    except (asyncpg.InsufficientPrivilegeError, asyncpg.ReadOnlySQLTransactionError) as error:
        raise StoreError(
            f"Cannot write {address} ({error}). Use the primary server, as the database's owner."
        ) from error
    except FAILURES as error:
        cause = str(error) or f"no answer in {_PATIENCE_SECONDS} seconds"
        remedy = "Check the address, and that the server is running and takes connections."
        raise StoreError(f"Cannot use {address} ({cause}). {remedy}") from error


async def applied(session: Session, address: Address) -> int:
    """How many migrations the database has had. One from a newer release is refused."""
    is_new = await session.fetchval("SELECT to_regclass('progress') IS NULL")
    count: int = 0 if is_new else await session.fetchval("SELECT migrations FROM progress")
    if count > len(scripts("postgres")):
        raise too_new(address)
    return count
