"""A table's posting, while a round of steps changes it."""

from engines.tables.delivery.posting import Posting
from engines.tables.stored.outbox import Outbox


class Tally:
    def __init__(self, outbox: Outbox, table_id: int, posting: Posting) -> None:
        self.posting = self._stored = posting
        self._outbox = outbox
        self._table_id = table_id

    def note(self, posting: Posting) -> None:
        """For what can be found out again after a crash. It is stored with whatever is next saved."""
        self.posting = posting

    async def save(self, posting: Posting, *, durable: bool = True) -> None:
        """For what must be on record before a request goes out."""
        if posting != self._stored:
            await self._outbox.save(self._table_id, posting, durable=durable)
        self.posting = self._stored = posting
