"""The one place that posts a table, after a move, a crash or an outage alike."""

import asyncio
import logging
from collections.abc import Mapping
from weakref import WeakValueDictionary

import discord
from msgspec.structs import replace

from cogs import messages
from cogs.box import Box
from cogs.replies import DISCORD_FAILURES
from cogs.screens import Screen
from engines.tables.host import Host
from engines.tables.log import Entry
from engines.tables.outbox import Outbox, Posting
from engines.tables.table import Table

log = logging.getLogger(__name__)

_IN_SIGHT = 4
"""A message that is not among the channel's last so many has scrolled away."""
_LONGEST_STORY = 300
"""Log entries; only a long outage leaves more untold."""


class Publisher:
    def __init__(self, client: discord.Client, host: Host, boxes: Mapping[str, Box]) -> None:
        self._client = client
        self._host = host
        self._boxes = boxes
        self._outbox = Outbox(host)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def catch_up(self, table_id: int, tapped: int | None = None) -> bool:
        """Lets autopilot move, then shows all that is unshown. Says whether that worked.

        `tapped` is a message that a player has just used, and so has in sight.
        """
        async with self.lock(table_id):
            try:
                await self._show(await self._host.run_autopilot(table_id), tapped)
            except DISCORD_FAILURES as error:
                log.warning("Table %s could not be posted: %s", table_id, error)
                await (self._outbox.hold if _is_final(error) else self._outbox.retry_later)(table_id)
            except Exception:
                log.exception("Table %s could not go on", table_id)
                await self._outbox.retry_later(table_id)
            else:
                return True
        return False

    async def _show(self, table: Table, tapped: int | None) -> None:
        channel = self._client.get_partial_messageable(table.channel_id, guild_id=table.guild_id)
        posting = await self._strip_old(channel, await self._outbox.posting(table.id))
        if posting.shown >= table.version:
            return
        pings = messages.pinged(table, await self._untold(table, posting.shown))
        if posting.wait == table.wait and not pings and await self._edit(channel, table, posting, tapped):
            await self._outbox.save(replace(posting, shown=table.version))
            return
        screen = await self._screen(table, posting.shown)
        message = await channel.send(
            screen.text,
            files=screen.files(),
            view=screen.view(),
            allowed_mentions=screen.allowed_mentions(),
            silent=table.stage == "playing" and not pings,
            nonce=f"{table.id:x}-{table.version:x}",
        )
        posting = Posting(table.id, table.version, message.id, posting.shown, table.wait, posting.message_id)
        await self._outbox.save(posting)
        await self._strip_old(channel, posting)

    async def _edit(
        self, channel: discord.PartialMessageable, table: Table, posting: Posting, tapped: int | None
    ) -> bool:
        """Brings the newest message up to date, unless it has scrolled away or cannot be edited."""
        if posting.message_id is None:
            return False
        try:
            if tapped != posting.message_id:
                in_sight = [message.id async for message in channel.history(limit=_IN_SIGHT)]
                if posting.message_id not in in_sight:
                    return False
            screen = await self._screen(table, posting.told_after)
            await channel.get_partial_message(posting.message_id).edit(
                content=screen.text,
                attachments=screen.files(),
                view=screen.view(),
                allowed_mentions=screen.allowed_mentions(),
            )
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            return False
        return True

    async def _strip_old(self, channel: discord.PartialMessageable, posting: Posting) -> Posting:
        if posting.old_message_id is None:
            return posting
        try:
            old = channel.get_partial_message(posting.old_message_id)
            await old.edit(view=None, allowed_mentions=discord.AllowedMentions.none())
        except DISCORD_FAILURES as error:
            # Controls that stay are refused as stale, so the game need not wait for this.
            log.info("Table %s keeps the controls of an old message: %s", posting.table_id, error)
        posting = replace(posting, old_message_id=None)
        await self._outbox.save(posting)
        return posting

    async def _untold(self, table: Table, told_after: int) -> list[Entry]:
        return await self._host.entries(table, max(told_after, table.version - _LONGEST_STORY))

    async def _screen(self, table: Table, told_after: int) -> Screen:
        news = min(table.version - told_after, _LONGEST_STORY)
        entries = await self._host.entries(table, table.version - max(news, messages.RECENT))
        return await messages.table_screen(self._boxes[table.game], table, entries, news)


def _is_final(error: Exception) -> bool:
    """Whether asking again would only get the same answer."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429
