"""`/turntable forget-me`."""

import asyncio
import logging
from collections.abc import Mapping

import discord

from cogs.channel import threads
from cogs.channel.publisher import Publisher
from cogs.interactions.requests import request_of
from cogs.kit.box import AnyBox
from cogs.kit.markup import channel_link
from cogs.kit.screens import Button, ButtonStyle, Screen
from cogs.kit.shared_controls import Close, Forget
from engines.club.stored.club import Club
from engines.tables import seats
from engines.tables.snapshots import UnreadableTable
from engines.text import _, listed, ngettext, sentences

log = logging.getLogger(__name__)

_MOST_LISTED = 40


async def ask_to_forget() -> Screen:
    question = _(
        "Forget you? You leave all your games, queues and tournaments in every server, your settings, standing "
        "orders and figures are deleted, and your seats in stored games become anonymous. Messages that were posted "
        "remain, and so do bans and backups that the bot's host has made."
    )
    return Screen(question, [[Button(_("Forget me"), Forget(), ButtonStyle.DANGER), Button(_("Cancel"), Close())]])


class Forgetting:
    def __init__(self, club: Club, boxes: Mapping[str, AnyBox], publisher: Publisher) -> None:
        self._club, self._tables = club, club.tables
        self._boxes = boxes
        self._publisher = publisher

    async def forget(self, interaction: discord.Interaction) -> Screen:
        request, skipped, named = request_of(interaction, self._tables.now()), 0, dict[int, AnyBox]()
        await self._club.forget(request.person.id)
        await self._tables.people.delete_practice(request.person.id)
        for table_id in await self._tables.people.table_ids(request.person.id, only_open=False):
            try:
                async with self._tables.holding(table_id, None) as held:
                    await held.change(lambda table, _everyone: seats.forget(table, request))
            except UnreadableTable:
                log.error("Table %s cannot be read, so it still names a user who asked to be forgotten", table_id)
                skipped += 1
            else:
                await self._publisher.take_up(table_id)
                if thread_id := threads.named_after(held.table, request.person.id):
                    named[thread_id] = self._boxes[held.table.game]
        await self._tables.people.forget(request.person.id)
        unread = ngettext(
            "But {n} stored game could not be read; ask the bot's host.",
            "But {n} stored games could not be read; ask the bot's host.",
            skipped,
        )
        remain = _("Messages that were posted, and backups, remain.")
        return Screen(
            sentences(_("I have forgotten you."), unread if skipped else None, remain, await self._unname(named))
        )

    async def _unname(self, named: Mapping[int, AnyBox]) -> str | None:
        """Says which threads could not be renamed, if any."""
        done = await asyncio.gather(*(threads.unname(self._publisher.line, *thread) for thread in named.items()))
        if not (left := [channel_link(thread) for thread, is_done in zip(named, done, strict=True) if not is_done]):
            return None
        return _("I could not take your name off {threads}; a moderator can.", threads=listed(left[:_MOST_LISTED]))
