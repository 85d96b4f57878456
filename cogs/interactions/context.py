"""One interaction at one table: what a handler is given."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass

import discord

from cogs.channel.publisher import Publisher
from cogs.interactions import showing
from cogs.interactions.flooding import Flooding
from cogs.kit.box import AnyBox
from cogs.kit.place import Place, place_of
from cogs.kit.screens import Screen
from engines.game import AnyGame, AnyState
from engines.tables.change import Change, MakeChange
from engines.tables.stored.tables import Held, Tables
from engines.tables.table import Request, Table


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
        """The person's own place in a running game."""
        table = table or self.table
        return place_of(self.game, table, table.require_player(self.request))

    async def latest(self) -> Table:
        return await self.tables.get(self.table.id)

    async def change(self, rule: Callable[[Table], Change]) -> Screen | None:
        """Stores what a rule of `engines.tables` makes of the table, and shows it."""
        return await self.change_with_settings(lambda table, _everyone: rule(table))

    async def change_with_settings(self, rule: MakeChange) -> Screen | None:
        return await self.show_changed(await self.tables.change(self.table.id, self.request, rule))

    def holding(self) -> AbstractAsyncContextManager[Held]:
        """For a change that is chosen by looking at the table first. Call `show_changed` after the block."""
        return self.tables.holding(self.table.id, self.request)

    async def show_changed(self, table: Table) -> Screen | None:
        if table.handovers != self.table.handovers and table.undo is None:
            self._flooding.forgive(self.request.person.id)
        return await self.show(table.id)

    async def show(self, table_id: int) -> Screen | None:
        return await showing.show(self._publisher, self.interaction, table_id)

    async def catch_up(self) -> None:
        await self._publisher.catch_up(self.table.id)

    def count_as(self, commands: int) -> None:
        self._flooding.count(self.request.person.id, commands)
