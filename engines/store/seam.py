"""All that the store asks of a database. Its SQL is written once, with `?` or `:name`, in what both dialects share."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, AsyncIterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from typing import Any, Protocol

from engines.store.errors import StoreError
from engines.store.shards import Shards

Row = Sequence[Any]
Arguments = Sequence[Any] | Mapping[str, Any]


class Connection(Protocol):
    """Inside one transaction."""

    async def execute(self, query: str, arguments: Arguments = (), /) -> int:
        """Gives the number of rows that it changed."""

    async def execute_fetchall(self, query: str, arguments: Arguments = (), /) -> Sequence[Row]: ...

    async def insert(self, table: str, columns: Sequence[str], rows: Sequence[Row]) -> None: ...

    def batches(self, query: str) -> AsyncGenerator[Sequence[Row], None]:
        """For more rows than fit in memory."""

    async def columns(self, table: str) -> dict[str, str]:
        """With their types."""

    async def lock(self, key: int) -> None:
        """Until the transaction ends, against other processes. Take it before reading what is to be written back."""

    async def is_copy(self) -> bool:
        """Whether the database was restored, and that has yet to be seen to."""

    async def mark(self, *, is_copy: bool) -> None: ...

    async def check_room(self) -> None:
        """Fails on a full disk, where a heartbeat alone might still fit."""


class Database(ABC):
    """One connection, and one transaction at a time."""

    is_shared = False
    """Whether other processes can use it too."""
    _failures: tuple[type[Exception], ...]

    def __init__(self, shards: Shards) -> None:
        self.shards = shards
        self.has_failed = False
        """Whether it has, since whoever keeps track of that last cleared this."""
        self.displaced = asyncio.Event()
        """Set while another process has taken the shards over. No transaction begins then."""
        # Tasks share the connection, so without this one task's commit would save another's half-done work.
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def transaction(self, *, write: bool = True, durable: bool = True) -> AsyncIterator[Connection]:
        """Commits when the block ends, and rolls back if it raises or is cancelled.

        Reading needs only the lock: another process seldom changes this one's tables, and their versions notice that.
        What is not `durable` outlasts the process, but may be lost with the power until something durable follows it.
        While a durable block waits for the disk, other tasks run, and can read what it committed.
        """
        # SQLite's reads never wait, and a long run of them must not keep other tasks from their turn.
        await asyncio.sleep(0)
        async with self._lock:
            try:
                yield await self._begin(write)
                if write:
                    await self._commit()
            except BaseException as error:
                await self._roll_back(error)
                if isinstance(error, self._failures):
                    self.has_failed = True
                    raise StoreError(
                        f"The database failed: {str(error).rstrip('.') or 'no answer in time'}."
                    ) from error
                raise
        if write and durable:
            await self._flush()

    async def _flush(self) -> None:  # noqa: B027 - a server's commit has waited for its disk
        """Waits until what was committed is on the disk. Other transactions go on meanwhile."""

    async def flushed(self) -> None:  # noqa: B027
        """Waits until what has been read is on the disk, so that it can be made public."""

    @abstractmethod
    async def _begin(self, write: bool, /) -> Connection: ...

    @abstractmethod
    async def _commit(self) -> None: ...

    @abstractmethod
    async def _roll_back(self, error: BaseException, /) -> None:
        """If anything has begun. It never fails."""

    @property
    def is_reachable(self) -> bool:
        """For a spare, which makes no transaction."""
        return True

    @property
    def is_cut_off(self) -> bool:
        """Whether another process may have taken the shards over."""
        return False

    async def stand_by(self) -> None:
        """Waits until this process has its shards again."""
        self.displaced.clear()

    def alone(self) -> AbstractAsyncContextManager[object]:
        """For work at start-up that two processes must not do at once."""
        return nullcontext()

    async def note_progress(self) -> None:  # noqa: B027 - only a file can be put back
        """From now on, a copy that was made earlier is known for one if it is put in this one's place."""

    async def erase_traces(self) -> None:  # noqa: B027 - a server does that in its own time
        """Of what was deleted."""


def marks(count: int) -> str:
    return ", ".join("?" * count)
