"""The one path from a command or a control to its table's handler."""

from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress

import discord

from cogs.channel.publisher import Publisher
from cogs.interactions.answering import Reply
from cogs.interactions.context import Context
from cogs.interactions.flooding import Flooding
from cogs.interactions.requests import request_of, whereabouts
from cogs.kit.box import AnyBox
from cogs.kit.markup import channel_link
from cogs.kit.screens import Screen
from engines.refusals import Illegal, Refused, Stale
from engines.store.errors import StoreError
from engines.structs import replace
from engines.tables import deadlines
from engines.tables.refusals import NoSuchTable
from engines.tables.stored.tables import Tables
from engines.tables.table import Table
from engines.text import _
from engines.text.language import LANGUAGES, Language, also_understanding, nearest

Handler = Callable[[Context], Reply]


class Dispatcher:
    def __init__(
        self,
        tables: Tables,
        boxes: Mapping[str, AnyBox],
        publisher: Publisher,
        flooding: Flooding,
        languages: Sequence[Language] = LANGUAGES,
    ) -> None:
        self._languages = languages
        self._tables = tables
        self._boxes = boxes
        self._publisher = publisher
        self._flooding = flooding

    async def command(self, interaction: discord.Interaction, game: str | None, handler: Handler) -> Screen | None:
        return await self.run(await self.context_here(interaction, game), handler)

    async def control(self, interaction: discord.Interaction, table_id: int, handler: Handler) -> Screen | None:
        table = (await self.context_of(interaction, table_id)).table
        if table.channel_id != interaction.channel_id:
            self._publisher.show(table)
            raise Stale(_("That table is in {channel}. Play it there.", channel=channel_link(table.channel_id)))
        return await self.run(self.context_at(interaction, table), handler)

    @asynccontextmanager
    async def tapping(self, interaction: discord.Interaction, table_id: int) -> AsyncIterator[None]:
        """Around the answer to a control. Its token may edit its message, which is seen to afterwards if it was not."""
        tap = self._publisher.taps.note(table_id, interaction)
        yield
        if tap and not tap.is_seen_to and tap.is_a_choice:
            with suppress(Refused, StoreError):
                self._publisher.show(await self._tables.get(table_id))

    async def spare_the_clock(self, interaction: discord.Interaction) -> None:
        """For an interaction that was dropped, and may have been a move."""
        user_id, now = interaction.user.id, self._tables.now()
        with suppress(Refused, StoreError):
            if table := await self._tables.table_in(whereabouts(interaction)[1]):
                await self._tables.change(table.id, None, lambda latest, _all: deadlines.unheard(latest, user_id, now))

    async def context_here(self, interaction: discord.Interaction, game: str | None = None) -> Context:
        """At the table in the interaction's channel, which must be one of `game` if that is given."""
        table = await self._tables.table_in(whereabouts(interaction)[1])
        if table and game in (None, table.game):
            return self.context_at(interaction, table)
        if table and table.is_open:
            raise Illegal(
                _("The game in this channel is {title}.", title=self._boxes[table.game].title),
                _("Its commands start with `/{game}`.", game=table.game),
            )
        guild_id, channel_id = whereabouts(interaction)
        if channel_id == (await self._tables.servers.settings(guild_id)).games_channel:
            raise Illegal(_("Tables here have threads of their own. Go to yours, or see `/turntable find`."))
        raise Illegal(
            _("There is no game in this channel."),
            _("Start one with `/{game} new`.", game=game) if game else _("`/turntable help` says how to start one."),
        )

    async def context_of(self, interaction: discord.Interaction, table_id: int) -> Context:
        """At a table in any channel of the interaction's server, or in its own DM."""
        table, (guild_id, channel_id) = await self._tables.get(table_id), whereabouts(interaction)
        if table.channel_id != channel_id and (table.is_practice or table.guild_id != guild_id):
            raise NoSuchTable(_("I have no record of that table."))
        return self.context_at(interaction, table)

    def context_at(self, interaction: discord.Interaction, table: Table) -> Context:
        request, box = request_of(interaction, self._tables.now()), self._boxes[table.game]
        return Context(interaction, request, table, box, self._tables, self._publisher, self._flooding)

    async def run(self, context: Context, handler: Handler) -> Screen | None:
        try:
            with also_understanding(nearest(context.table.language, self._languages)):
                screen = await handler(context)
        except Refused:
            context.try_again()
            raise
        return screen and replace(screen, table_id=screen.table_id or context.table.id)
