"""What has been shown of each table, and when to try again after a failure."""

import msgspec
from msgspec import Struct, field

from engines.store import postings, table_rows
from engines.tables import pausing
from engines.tables.stored.tables import Tables
from engines.tables.table import Table

_FIRST_RETRY = 5
_SLOWEST_RETRY = 900
_UNREADABLE_RETRY = 86400


class Message(Struct, frozen=True):
    channel_id: int
    id: int
    mentions: tuple[int, ...] = ()


class Posting(Struct, frozen=True, omit_defaults=True):
    shown: int = 0
    """The table's version that the channel has been told."""
    message: Message | None = None
    told_after: int = 0
    """That message tells the log from the version after this one."""
    handovers: int = field(default=0, name="wait")
    """The table's count of them when the message was posted."""
    old_message: Message | None = None
    """An earlier one that has yet to lose its controls."""
    reminded: int = 0
    """The table's version up to which reminders have gone by DM."""
    sending: tuple[int, int] | None = None
    """The version and handovers of a message that was sent, and may or may not have arrived."""


class Outbox:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    async def unfinished(self, table: Table) -> Posting | None:
        """The table's posting, if the channel is behind. If not, a retry that is still planned is called off."""
        async with self._tables.database.transaction(write=False) as db:
            text, is_due = await postings.get(db, table.id)
        posting = msgspec.json.decode(text, type=Posting)
        if posting.shown < table.version or posting.old_message:
            return posting
        if is_due:
            await self.save(table.id, posting)
        return None

    async def save(self, table_id: int, posting: Posting) -> Posting:
        done_with = None if posting.old_message or posting.sending else posting.shown
        async with self._tables.database.transaction() as db:
            await postings.save(db, table_id, msgspec.json.encode(posting).decode(), done_with)
        return posting

    async def cut_off(self, table_id: int) -> None:
        await self._tables.change(table_id, None, lambda table, _: pausing.cut_off(table, self._tables.now()))

    async def reconnect(self, table_id: int) -> None:
        await self._tables.change(
            table_id, None, lambda table, all_: pausing.reconnected(table, all_, self._tables.now())
        )

    async def retry_later(self, table_id: int) -> None:
        """Each failure in a row doubles the pause."""
        async with self._tables.database.transaction() as db:
            failures = await postings.count_failure(db, table_id)
            until = self._tables.now() + min(_FIRST_RETRY * 2 ** min(failures - 1, 10), _SLOWEST_RETRY)
            await postings.set_due(db, table_id, until)
            await table_rows.put_off(db, table_id, until)

    async def hold(self, table_id: int) -> None:
        """No more tries until something happens at the table."""
        async with self._tables.database.transaction() as db:
            await postings.set_due(db, table_id, None)

    async def shelve(self, table_id: int) -> None:
        """The same, for a table that cannot even be read, and whose clocks therefore cannot run."""
        async with self._tables.database.transaction() as db:
            await postings.set_due(db, table_id, None)
            await table_rows.put_off(db, table_id, self._tables.now() + _UNREADABLE_RETRY)
