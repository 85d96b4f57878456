"""One session holds the shards and makes every transaction, so a process that has lost its shards can save nothing.

Every post is written down before it is sent, so it then posts nothing either.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from engines.store.address import Address
from engines.store.errors import Changed, StoreError, Unconfirmed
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
        self._backend: claims.Backend | None = None
        self._identity: int | None = None
        """Of one of its tables, which a restore makes anew."""
        self._logged = ""

    @property
    def is_reachable(self) -> bool:
        return not self._session.is_closed()

    @property
    def is_cut_off(self) -> bool:
        return not self._is_holding or self._session.is_closed()

    async def _begin(self, write: bool) -> Connection:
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

    async def enrol(self, wanted: Shards | int) -> None:
        """Makes a new session this process's. The server may not have noticed that the one before it is dead."""
        if self._backend:
            await claims.end(self._session, self._backend)
        for setting in ("idle_session_timeout", "idle_in_transaction_session_timeout"):
            await self._session.execute(f"SET {setting} = '{SILENCE_SECONDS}s'")
        self._backend = await claims.own_backend(self._session)
        self.shards = await claims.claim(self._session, wanted)

    async def take_over(self) -> bool:
        """Says whether the shards were free. It migrates only while no process of an older release serves any."""
        if await self._is_behind():
            async with claims.alone(self._session, claims.STARTING):
                if await self._is_behind() and await claims.of_others(self._session, held=True):
                    self._log_once("This release must migrate the database, and waits until no older one serves.")
                    return False
                await self._migrate()
        if not await claims.try_to_hold(self._session, self.shards):
            return False
        # A newer release may have begun to migrate just before.
        async with claims.alone(self._session, claims.STARTING):
            await self._is_behind()
        # A transaction of the old session may still be failing, and must not go on in this one.
        async with self._lock:
            self._is_holding, self._logged = True, ""
        self.displaced.clear()
        return True

    async def _is_behind(self) -> bool:
        """It raises `Changed` if the database is no longer one that this process may use."""
        now = await self._session.fetchval("SELECT to_regclass('progress')::oid")
        if (self._identity or now) != now:
            raise Changed(f"{self._address} was replaced while the bot ran. Start the bot once it is wholly restored.")
        self._identity = now
        return await applied(self._session, self._address) < len(scripts("postgres"))

    async def stand_by(self) -> None:
        log.info("Another process serves shards %s. This one is their spare.", self.shards)
        while self.is_cut_off:
            await asyncio.sleep(_SPARE_LOOKS_EVERY)
            await self._keep_trying(self._look)
        log.info("This process takes over shards %s", self.shards)

    async def _look(self) -> None:
        if self._session.is_closed():
            await self._reconnect()
            await asyncio.sleep(_SPARE_GIVES_WAY)
        if not await self.take_over():
            await claims.end_silent_holder(self._session, self.shards, SILENCE_SECONDS)

    async def keep_alive(self) -> None:
        """For ever. Unless the process is a spare, this is the only task that connects again."""
        while True:
            await asyncio.sleep(PING_SECONDS)
            if self.displaced.is_set():
                continue
            if self.is_cut_off:
                try:
                    await self._keep_trying(self._come_back)
                except Changed:
                    self.displaced.set()  # `stand_by` raises it again, where it ends the process.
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
        await self._reconnect()
        if await self.take_over():
            log.info("The database is back")
        else:
            self.displaced.set()

    async def _keep_trying(self, attempt: Callable[[], Awaitable[object]]) -> None:
        """After any failure, the next attempt begins with a new session. One that may pass is only logged."""
        try:
            with explaining(self._address):
                await attempt()
        except StoreError as error:
            self._session.terminate()
            if isinstance(error, Changed):
                raise
            self._log_once(str(error))

    def _log_once(self, trouble: str) -> None:
        if trouble != self._logged:
            log.warning("%s", trouble)
        self._logged = trouble

    async def _reconnect(self) -> None:
        self._is_holding = False
        self._session.terminate()
        self._session = await connect(self._address)
        await self.enrol(self.shards)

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


@asynccontextmanager
async def opened(
    address: Address, wanted: Shards | int, as_spare: Callable[[Database], None] | None
) -> AsyncIterator[Database]:
    with explaining(address):
        database = Postgres(address, session := await connect(address), Shards())
    try:
        with explaining(address):
            await applied(session, address)
            in_use = StoreError(f"Another Turntable process is using {address}. Stop it first, and any spare.")
            if not as_spare and isinstance(wanted, int) and await claims.of_others(session):
                raise in_use
            await database.enrol(wanted)
            if not await database.take_over():
                if not as_spare:
                    raise in_use
                as_spare(database)
                await database.stand_by()
        keeper = asyncio.create_task(database.keep_alive())
        try:
            yield database
        finally:
            keeper.cancel()
            await asyncio.wait([keeper])
    finally:
        await database.close()
