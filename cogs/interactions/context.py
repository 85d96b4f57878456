"""One interaction at one table: what a handler is given."""

import dataclasses
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass

import discord

from cogs.channel.publisher import Publisher
from cogs.interactions import powers, showing
from cogs.interactions.flooding import Flooding
from cogs.kit.box import AnyBox
from cogs.kit.place import Place, place_of
from engines.game import AnyGame, AnyState
from engines.refusals import NotAllowed
from engines.structs import replace
from engines.tables.change import Change, MakeChange
from engines.tables.stored.tables import Held, Tables
from engines.tables.table import Request, Table
from engines.text import _


@dataclass(frozen=True)
class Context:
    interaction: discord.Interaction
    request: Request
    table: Table
    """As it stood when the interaction came."""
    box: AnyBox
    tables: Tables
    _publisher: Publisher
    _flooding: Flooding

    @property
    def game(self) -> AnyGame:
        return self.box.game

    def place(self, table: Table | None = None) -> Place[AnyState]:
        """The person's own place in a running game that they are not out of."""
        table = table or self.table
        if (seat := table.require_player(self.request)) in table.out:
            raise NotAllowed(_("You are out of this game. You can still watch."))
        return place_of(self.game, table, seat)

    async def with_powers(self) -> "Context":
        """Whose request says whether its person is a moderator of the table's channel, or an organiser."""
        settings = await self.tables.servers.settings(self.table.guild_id)
        fixture, user = self.table.fixture, self.request.person.id
        is_a_rival = fixture and await self.tables.servers.has_entered(fixture.tournament_id, user)
        request = replace(
            self.request,
            manages_messages=not is_a_rival and powers.moderates(self.interaction, self.table.channel_id),
            is_organiser=powers.is_organiser(self.interaction, settings),
        )
        return dataclasses.replace(self, request=request)

    async def latest(self) -> Table:
        return await self.tables.get(self.table.id)

    async def change(self, rule: Callable[[Table], Change]) -> None:
        """Stores what a rule of `engines.tables` makes of the table, and begins to show it."""
        await self.change_with_settings(lambda table, _everyone: rule(table))

    async def change_with_settings(self, rule: MakeChange) -> None:
        await self.show(await self.tables.change(self.table.id, self.request, rule))

    def holding(self) -> AbstractAsyncContextManager[Held]:
        """For a change that is chosen by looking at the table first. Call `show` after the block."""
        return self.tables.holding(self.table.id, self.request)

    async def show(self, table: Table) -> Table:
        """Gives it as autopilot leaves it."""
        return await showing.show(self._publisher, self.interaction, table)

    def try_again(self) -> None:
        """Its person may be looking at an old message because the new one could not be posted."""
        if not self._publisher.is_busy(self.table.id):
            self._publisher.show(self.table, prompted_by=self.interaction)

    def count_move(self, table: Table) -> None:
        """`table` is what the move made of it."""
        if table.handovers != self.table.handovers and table.undo is None:
            self._flooding.forgive(self.request.person.id)

    def count_hint(self) -> None:
        self._flooding.count_hint(self.request.person.id)

    def count_whole_game(self) -> None:
        self._flooding.count_whole_game(self.request.person.id)
