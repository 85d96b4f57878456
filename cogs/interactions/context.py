"""One interaction at one table: what a handler is given."""

from collections.abc import Callable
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
from engines.tables.stored.tables import Tables
from engines.tables.table import Request, Table


@dataclass(frozen=True)
class Context:
    interaction: discord.Interaction
    request: Request
    table: Table
    """As it stood when the handler was called."""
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
        """Stores what a rule of `engines.tables` makes of the table, and shows it.

        The rule runs inside the write transaction, so nothing else belongs in it.
        """
        return await self._change(lambda table, _everyone: rule(table))

    async def change_as_seen(self, rule: Callable[[Table], Change]) -> Screen | None:
        """For what was chosen by looking at `table`. If that has gone on meanwhile, the handler is called again."""
        return await self._change(lambda table, _everyone: rule(table), self.table.version)

    async def change_with_settings(self, rule: MakeChange) -> Screen | None:
        return await self._change(rule)

    async def show(self, table_id: int) -> Screen | None:
        return await showing.show(self._publisher, self.interaction, table_id)

    async def catch_up(self) -> None:
        await self._publisher.catch_up(self.table.id)

    def count_as(self, commands: int) -> None:
        self._flooding.count(self.request.person.id, commands)

    async def _change(self, rule: MakeChange, seen: int | None = None) -> Screen | None:
        table = await self.tables.change(self.table.id, self.request, rule, seen)
        if table.handovers != self.table.handovers and table.undo is None:
            self._flooding.forgive(self.request.person.id)
        return await self.show(self.table.id)
