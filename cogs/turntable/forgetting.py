"""`/turntable forget-me`."""

import logging

import discord

from cogs.channel.publisher import Publisher
from cogs.interactions.requests import request_of
from cogs.kit.screens import Button, ButtonStyle, Screen
from cogs.kit.shared_controls import Close, Forget
from engines.tables import seats
from engines.tables.snapshots import UnreadableTable
from engines.tables.stored.tables import Tables
from engines.text import _, ngettext, sentences

log = logging.getLogger(__name__)


async def ask_to_forget() -> Screen:
    question = _(
        "Forget you? You leave all your games in every server, your settings, standing orders and figures are "
        "deleted, and your seats in stored games become anonymous. Messages that were posted remain, and so do "
        "backups that the bot's host has made."
    )
    return Screen(question, [[Button(_("Forget me"), Forget(), ButtonStyle.DANGER), Button(_("Cancel"), Close())]])


class Forgetting:
    def __init__(self, tables: Tables, publisher: Publisher) -> None:
        self._tables = tables
        self._publisher = publisher

    async def forget(self, interaction: discord.Interaction) -> Screen:
        request, skipped = request_of(interaction, self._tables.now()), 0
        for table_id in await self._tables.people.table_ids(request.person.id, only_open=False):
            try:
                await self._tables.change(table_id, None, lambda table, _everyone: seats.forget(table, request))
            except UnreadableTable:
                log.error("Table %s cannot be read, so it still names a user who asked to be forgotten", table_id)
                skipped += 1
            else:
                await self._publisher.catch_up(table_id)
        await self._tables.people.forget(request.person.id)
        unread = ngettext(
            "But {n} stored game could not be read; ask the bot's host.",
            "But {n} stored games could not be read; ask the bot's host.",
            skipped,
        )
        remain = _("Messages that were posted, and backups, remain.")
        return Screen(sentences(_("I have forgotten you."), unread if skipped else None, remain))
