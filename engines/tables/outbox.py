"""What has been shown of each table, and when to try again after a failure."""

from engines.store import postings, tables
from engines.store.postings import Posting
from engines.tables.host import Host

__all__ = ["Outbox", "Posting"]

_FIRST_RETRY = 5
_SLOWEST_RETRY = 900


class Outbox:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def posting(self, table_id: int) -> Posting:
        async with self._host.database.transaction(write=False) as db:
            return await postings.get(db, table_id)

    async def save(self, posting: Posting) -> None:
        async with self._host.database.transaction() as db:
            await postings.save(db, posting)

    async def retry_later(self, table_id: int) -> None:
        """Each failure in a row doubles the pause."""
        async with self._host.database.transaction() as db:
            failures = await postings.count_failure(db, table_id)
            until = self._host.now() + min(_FIRST_RETRY * 2 ** min(failures - 1, 10), _SLOWEST_RETRY)
            await postings.set_due(db, table_id, until)
            await tables.put_off(db, table_id, until)

    async def hold(self, table_id: int) -> None:
        """No more tries until something happens at the table."""
        async with self._host.database.transaction() as db:
            await postings.set_due(db, table_id, None)
