"""The one place that posts a table, after a move, a crash or an outage alike."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from weakref import WeakValueDictionary

import discord

from cogs.channel.failures import DISCORD_FAILURES, is_final
from cogs.channel.posting import Poster
from cogs.kit.box import AnyBox
from engines.store.errors import StoreError
from engines.tables.snapshots import UnreadableTable
from engines.tables.stored.outbox import Outbox
from engines.tables.stored.tables import Tables
from engines.text.language import LANGUAGES, Language, nearest, speaking

log = logging.getLogger(__name__)

_REST_SECONDS = 60
_POSTING_AT_ONCE = 30
"""Enough to use Discord's 50 requests a second when each takes half a second. Each holds a picture in memory."""


class Publisher:
    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        boxes: Mapping[str, AnyBox],
        languages: Sequence[Language] = LANGUAGES,
    ) -> None:
        self._client = client
        self._tables = tables
        self._boxes = boxes
        self._languages = languages
        self._outbox = Outbox(tables)
        self._resting_until = 0.0
        self._slots = asyncio.Semaphore(_POSTING_AT_ONCE)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    def rest(self) -> None:
        """With the database failing, not even the next try can be written down."""
        self._resting_until = self._tables.now() + _REST_SECONDS

    @property
    def is_resting(self) -> bool:
        return self._tables.now() < self._resting_until

    def is_busy(self, table_id: int) -> bool:
        return table_id in self._locks

    async def catch_up(self, table_id: int, tapped: int | None = None) -> Exception | None:
        """Lets autopilot move, then shows all that is unshown. Returns what stopped it, if anything.

        `tapped` is a message that a player has just used, and so has in sight.
        """
        async with self.lock(table_id):
            try:
                await self._advance(table_id, tapped)
            except Exception as error:  # noqa: BLE001 - each kind is logged as it is set aside
                try:
                    await self._set_aside(table_id, error)
                except StoreError:
                    self.rest()
                return error
        return None

    async def _advance(self, table_id: int, tapped: int | None) -> None:
        table, everyone = await self._tables.run_autopilot(table_id)
        if table.pause and table.pause.why == "unreachable":
            await self._outbox.reconnect(table_id)
            table, everyone = await self._tables.run_autopilot(table_id)
        # With nothing to show, a refusal or a look at the board does not queue behind other tables' posts.
        if posting := await self._outbox.unfinished(table):
            poster = Poster(self._client, self._tables, self._boxes[table.game], table, everyone)
            async with self._slots:
                with speaking(nearest(table.language, self._languages)):
                    await poster.show(posting, tapped)

    async def _set_aside(self, table_id: int, error: Exception) -> None:
        if isinstance(error, UnreadableTable):
            log.error("Table %s cannot be read, and is left as it is: %s", table_id, error.__cause__ or error)
            await self._outbox.shelve(table_id)
        elif isinstance(error, DISCORD_FAILURES):
            log.warning("Table %s could not be posted: %s", table_id, error)
            await self._outbox.cut_off(table_id)
            await (self._outbox.hold if is_final(error) else self._outbox.retry_later)(table_id)
        else:
            log.error(
                "Table %s could not go on: %s",
                table_id,
                error,
                exc_info=None if isinstance(error, StoreError) else error,
            )
            await self._outbox.retry_later(table_id)
