"""The one way in which a table gets to its channel, after a move, a crash or an outage alike."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from weakref import WeakValueDictionary

import discord

from cogs.channel.delivering import Round
from cogs.channel.line import Line
from cogs.channel.posting import Poster
from cogs.channel.queueing import Queue, Ticket
from cogs.channel.requests import Requests
from cogs.channel.tally import Tally
from cogs.channel.taps import Taps
from cogs.kit.box import AnyBox
from cogs.messages import pictures
from engines.store.errors import StoreError
from engines.tables import autopilot
from engines.tables.delivery import outcomes, retries
from engines.tables.delivery.posting import Trouble
from engines.tables.refusals import NoSuchTable
from engines.tables.settings import Everyone
from engines.tables.snapshots import UnreadableTable
from engines.tables.stored import history
from engines.tables.stored.outbox import Outbox, Tries
from engines.tables.stored.tables import Standing, Tables
from engines.tables.table import Table
from engines.text.language import LANGUAGES, Language, nearest, speaking

log = logging.getLogger(__name__)

Delivery = asyncio.Task[Trouble | None]
"""It gives what keeps the table from being shown, if anything does, and never raises."""

_MOST_ROUNDS = 5
"""In one delivery. Whatever is left stays due."""


@dataclass
class _Call:
    version: int = 0
    """The newest that is to be shown."""
    by_a_tap: bool = False
    is_from_its_channel: bool = False


async def _at_once() -> None:
    """For a client whose requests are not held back."""


class Publisher:
    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        boxes: Mapping[str, AnyBox],
        languages: Sequence[Language] = LANGUAGES,
        room: Callable[[], Awaitable[None]] = _at_once,
    ) -> None:
        self.line = Line(client, tables.now)
        self.taps = Taps(tables.now)
        self.outbox = Outbox(tables)
        self.underway: set[Delivery] = set()
        self._tables = tables
        self._boxes = boxes
        self._languages = languages
        self.queue = Queue(room)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._waiting: dict[int, tuple[Delivery, _Call]] = {}
        """For each table, the delivery that has not read it yet, and so serves whoever calls meanwhile."""

    def is_busy(self, table_id: int) -> bool:
        return table_id in self._waiting or table_id in self._locks

    async def let_autopilot_move(self, table_id: int) -> Table | None:
        """Gives the table as it then is, or None if that failed and is to be tried again later."""
        moved = await self._autopilot(table_id)
        return moved[0] if moved else None

    async def _autopilot(self, table_id: int) -> tuple[Table, Everyone] | None:
        try:
            return await self._tables.run_autopilot(table_id)
        except Exception as error:  # noqa: BLE001 - each kind is logged as it is set aside
            await self._set_aside(table_id, error)
        return None

    async def catch_up(self, table_id: int) -> Trouble | None:
        """The same as `take_up`, but it waits for the outcome."""
        delivery = await self.take_up(table_id)
        return await asyncio.shield(delivery) if delivery else None

    async def take_up(self, table_id: int) -> Delivery | None:
        """For a table that is due. While autopilot has more to do, that all waits to go in one message."""
        moved = await self._autopilot(table_id)
        if moved is None or not self._tables.serves(moved[0]) or self._is_in_motion(*moved):
            return None
        return self.show(moved[0])

    def show(self, table: Table, prompted_by: discord.Interaction | None = None) -> Delivery:
        """Begins to show all that is unshown, and returns at once."""
        if table.id not in self._waiting:
            call = _Call()
            delivery = asyncio.create_task(self._deliver(table.id, table.guild_id, call))
            self._waiting[table.id] = delivery, call
            self.underway.add(delivery)
            delivery.add_done_callback(self.underway.discard)
        delivery, call = self._waiting[table.id]
        call.version = max(call.version, table.version)
        if prompted_by and prompted_by.channel_id == table.channel_id:
            call.is_from_its_channel = True
            call.by_a_tap |= prompted_by.message is not None
        return delivery

    async def _deliver(self, table_id: int, guild_id: int, call: _Call) -> Trouble | None:
        ticket = Ticket(self.queue, guild_id)
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            try:
                await ticket.take()
                del self._waiting[table_id]
                return await self._rounds(table_id, call, ticket)
            except Exception as error:  # noqa: BLE001 - each kind is logged as it is set aside
                await self._set_aside(table_id, error)
                return "fault"
            finally:
                await ticket.give_up()

    async def _rounds(self, table_id: int, call: _Call, ticket: Ticket) -> Trouble | None:
        in_sight = self.taps.at(table_id).keys() if call.by_a_tap else ()
        tries = await self.outbox.tries(table_id)
        for _ in range(_MOST_ROUNDS):
            standing = await self._tables.standing(table_id)
            if standing.table.version > call.version and self._is_in_motion(standing.table, standing.everyone):
                # Whoever has changed it since will call again once autopilot has answered.
                return None
            poster = await self._poster(standing, ticket)
            tally, this_round = poster.tally, Round(poster, in_sight, self._languages)
            if call.is_from_its_channel or self.line.client.get_channel(standing.table.channel_id):
                tally.note(outcomes.channel_is_there(tally.posting))
            with speaking(nearest(standing.table.language, self._languages)):
                if rest_until := self._rest_until(standing, tries):
                    await this_round.tidy()
                    await self.outbox.try_at(table_id, rest_until)
                    break
                await this_round.run()
            if tries.next_at is not None or this_round.failed or tally.posting != standing.posting:
                await self.outbox.settle(standing, tally.posting, tries.failures + 1 if this_round.failed else 0)
            if not this_round.has_changed_table:
                break
        stall = tally.posting.stall_at(standing.table)
        return stall.why if stall else None

    def _is_in_motion(self, table: Table, everyone: Everyone) -> bool:
        return autopilot.has_move(self._tables.games[table.game], table, everyone, self._tables.now())

    def _rest_until(self, standing: Standing, tries: Tries) -> float | None:
        stall = standing.posting.stall_at(standing.table)
        return retries.rest_until(stall, tries.last_at, self.line.is_wary, self._tables.now()) if stall else None

    async def _poster(self, standing: Standing, ticket: Ticket) -> Poster:
        table, posting = standing.table, standing.posting
        first = posting.told_after if posting.handovers == table.handovers else posting.shown
        first = min(first, table.version - pictures.RECENT) if posting.is_behind(table) else table.version
        requests, tally = Requests(self.line, ticket, self.taps, table), Tally(self.outbox, table.id, posting)
        entries = await history.news(self._tables, table, first)
        return Poster(requests, tally, self._tables, self._boxes[table.game], standing, entries)

    async def _set_aside(self, table_id: int, error: Exception) -> None:
        if isinstance(error, NoSuchTable):
            log.info("Table %s has been deleted", table_id)
            return
        try:
            if isinstance(error, UnreadableTable):
                log.error("Table %s cannot be read, and is left as it is: %s", table_id, error.__cause__ or error)
                await self.outbox.shelve(table_id)
            else:
                trace = None if isinstance(error, StoreError) else error
                log.error("Table %s could not go on: %s", table_id, error, exc_info=trace)
                await self.outbox.retry_later(table_id)
        except StoreError:
            log.info("Table %s stays due until the database can be used", table_id)
