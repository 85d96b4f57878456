"""Reading a database that bots may be using."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from engines.store.address import Address
from engines.store.postgres import claims
from engines.store.postgres.session import applied, connect, explaining
from engines.store.postgres.statements import Statements
from engines.store.seam import Connection
from engines.store.shards import Shards


class Visit(NamedTuple):
    db: Connection
    """It reads all as it was at one moment."""
    migrations: int
    served: list[Shards]
    spares: int


@asynccontextmanager
async def visiting(address: Address) -> AsyncIterator[Visit]:
    with explaining(address):
        session = await connect(address)
        try:
            await session.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
            migrations, served = await applied(session, address), await claims.of_others(session, held=True)
            yield Visit(Statements(session), migrations, served, len(await claims.of_others(session)) - len(served))
        finally:
            session.terminate()
