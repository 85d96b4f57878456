"""One session holds the shards and makes every transaction, so a process that has lost its shards can save nothing.

Every post is written down before it is sent, so it then posts nothing either.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from engines.store.address import Address
from engines.store.errors import StoreError, Unconfirmed
from engines.store.migrate import scripts
from engines.store.postgres import claims
from engines.store.postgres.session import FAILURES, FOR_LONG, Session, applied, connect, explaining
from engines.store.postgres.statements import Statements
from engines.store.seam import Connection, Database
from engines.store.shards import Shards

log = logging.getLogger(__name__)

PING_SECONDS = 0.5
SILENCE_SECONDS = 20
"""The server ends the session of a process that has said nothing for so long, as when it is frozen or cut off."""
_SPARE_LOOKS_EVERY = 0.1
_SPARE_GIVES_WAY = 4 * PING_SECONDS
"""After the server has restarted, so that whoever had the shards has them again."""


class Postgres(Database):
    is_shared = True
    _failures = FAILURES

    def __init__(self, address: Address, session: Session, shards: Shards) -> None:
        super().__init__(shards)
        self._address = address
        self._session = session
        self._is_holding = False

    @property
    def is_cut_off(self) -> bool:
        return not self._is_holding or self._session.is_closed()

    async def _begin(self, write: bool, _durable: bool) -> Connection:
        if self.is_cut_off:
            raise ConnectionResetError("the connection is lost")  # not shown
        if write:
            await self._session.execute("BEGIN")
        return Statements(self._session)

    async def _commit(self) -> None:
        try:
            await self._session.execute("COMMIT")
        except FAILURES as error:
            self.has_failed = True
            raise Unconfirmed(f"The database failed while it was saving: {error}.") from error

    async def _roll_back(self, error: BaseException) -> None:
        """A session that may be hung, or in the middle of a statement, is given up. That rolls back too."""
        if self.is_cut_off:
            return
        is_done = False
        try:
            if not isinstance(error, TimeoutError | Unconfirmed):
                if self._session.is_in_transaction() or isinstance(error, asyncio.CancelledError):
                    await self._session.execute("ROLLBACK")
                is_done = True
        except FAILURES as failure:
            log.info("Could not roll back: %s", failure)
        finally:
            if not is_done:
                self._session.terminate()

    @asynccontextmanager
    async def alone(self) -> AsyncIterator[None]:
        """In a session of its own, since transactions go on meanwhile."""
        with explaining(self._address):
            try:
                session = await connect(self._address)
                try:
                    async with claims.alone(session, claims.STARTING):
                        yield
                finally:
                    session.terminate()
            except FAILURES:
                self.has_failed = True
                raise

    async def take_over(self) -> bool:
        """Says whether the shards were free."""
        if not await claims.try_to_hold(self._session, self.shards):
            return False
        async with claims.alone(self._session, claims.STARTING):
            await self._migrate()
        self._is_holding = True
        self.displaced.clear()
        return True

    async def stand_by(self) -> None:
        log.info("Another process serves shards %s. This one is their spare.", self.shards)
        while self.is_cut_off:
            await asyncio.sleep(_SPARE_LOOKS_EVERY)
            with suppress(*FAILURES):
                if self._session.is_closed():
                    await self._reconnect()
                    await asyncio.sleep(_SPARE_GIVES_WAY)
                await self.take_over()
        log.info("This process takes over shards %s", self.shards)

    async def keep_alive(self) -> None:
        """For ever. It is the only task that connects again."""
        while True:
            await asyncio.sleep(PING_SECONDS)
            if self.displaced.is_set():
                continue
            if self.is_cut_off:
                await self._come_back()
            else:
                with suppress(StoreError):
                    async with self.transaction(write=False) as db:
                        await db.execute("SELECT 1")

    async def _come_back(self) -> None:
        if self._is_holding:
            log.error(
                "The connection to %s is lost. No move is taken, and no clock runs, until it is back.", self._address
            )
        self.has_failed = True
        try:
            await self._reconnect()
            # A transaction of the old session may still be failing, and must not go on in this one.
            async with self._lock:
                self._is_holding = await claims.try_to_hold(self._session, self.shards)
        except claims.Clash:
            self._session.terminate()
        except (*FAILURES, StoreError):
            return
        if self._is_holding:
            log.info("The database is back")
        else:
            self.displaced.set()

    async def _reconnect(self) -> None:
        self._is_holding = False
        self._session.terminate()
        self._session = await connect(self._address)
        try:
            await _enrol(self._session, self.shards)
        except BaseException:
            self._session.terminate()
            raise

    async def _migrate(self) -> None:
        """All that are missing, or none of them."""
        every = scripts("postgres")
        if missing := every[(had := await applied(self._session, self._address)) :]:
            async with self._session.transaction():
                await self._session.execute("\n".join(missing), timeout=FOR_LONG)
                is_copy = had > 0 and await Statements(self._session).is_copy()
                await self._session.execute("UPDATE progress SET migrations = $1", len(every))
                await Statements(self._session).mark(is_copy=is_copy)

    async def close(self) -> None:
        """Politely, so that the shards are free by the time that it returns."""
        self._is_holding = False
        with suppress(*FAILURES):
            await self._session.execute("ROLLBACK; SELECT pg_advisory_unlock_all()", timeout=2)
            await self._session.close(timeout=2)
        self._session.terminate()


async def _enrol(session: Session, wanted: Shards | int) -> Shards:
    for setting in ("idle_session_timeout", "idle_in_transaction_session_timeout"):
        await session.execute(f"SET {setting} = '{SILENCE_SECONDS}s'")
    return await claims.claim(session, wanted)


@asynccontextmanager
async def opened(
    address: Address, wanted: Shards | int, as_spare: Callable[[], None] | None
) -> AsyncIterator[Database]:
    with explaining(address):
        database = Postgres(address, session := await connect(address), Shards())
    try:
        with explaining(address):
            await applied(session, address)
            in_use = StoreError(f"Another Turntable process is using {address}. Stop it first, and any spare.")
            if not as_spare and isinstance(wanted, int) and await claims.of_others(session):
                raise in_use
            database.shards = await _enrol(session, wanted)
            if not await database.take_over():
                if not as_spare:
                    raise in_use
                as_spare()
                await database.stand_by()
        keeper = asyncio.create_task(database.keep_alive())
        try:
            yield database
        finally:
            keeper.cancel()
            await asyncio.wait([keeper])
    finally:
        await database.close()
