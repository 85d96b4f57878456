"""The one path from a command or a control to its table, and on to the channel."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import discord
from msgspec.structs import replace

from cogs import permissions, replies
from cogs.box import Box
from cogs.pacing import Pacing
from cogs.place import Place, place_of
from cogs.publisher import Publisher
from cogs.screens import Screen
from engines.game import AnyGame, Refused
from engines.tables.host import Host, Step
from engines.tables.log import Change
from engines.tables.table import Person, Request, Table

Handler = Callable[..., Awaitable[Screen | None]]
"""What a command or a control does. It takes a `Visit`, then its own arguments."""


@dataclass(frozen=True)
class Dealer:
    host: Host
    publisher: Publisher
    boxes: Mapping[str, Box]
    pacing: Pacing
    replaying: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Replays are made one at a time, so that a rush of them neither fills the memory nor holds boards up."""

    async def answer(self, interaction: discord.Interaction, work: Callable[[], replies.Work]) -> None:
        async def paced() -> Screen | None:
            self.pacing.count(interaction.user.id)
            return await work()

        await replies.answer(interaction, paced)

    def request(self, interaction: discord.Interaction) -> Request:
        user = interaction.user
        person = Person(user.id, user.display_name, user.name)
        return Request(interaction.id, person, self.host.now(), interaction.permissions.manage_messages)

    async def visit_here(self, interaction: discord.Interaction, game: AnyGame | None = None) -> "Visit":
        """A command's visit to the table in its channel, which must be one of `game` if that is given."""
        table = await self.host.table_in(whereabouts(interaction)[1])
        if table and (game is None or table.game == game.id):
            return Visit(self, interaction, self.request(interaction), table)
        if table and table.is_open:
            title = self.boxes[table.game].game.title
            raise Refused(f"The game in this channel is {title}. Its commands start with `/{table.game}`.")
        starts = f"Start one with `/{game.id} new`." if game else "`/turntable help` says how to start one."
        raise Refused(f"There is no game in this channel. {starts}")

    async def command(
        self, interaction: discord.Interaction, game: AnyGame | None, handler: Handler, *arguments: object
    ) -> None:
        async def work() -> Screen | None:
            return await (await self.visit_here(interaction, game)).run(handler, *arguments)

        await self.answer(interaction, work)

    async def control(
        self, interaction: discord.Interaction, table_id: int, handler: Handler, *arguments: str
    ) -> Screen | None:
        table = await self.host.get(table_id)
        if table.channel_id != interaction.channel_id:
            raise Refused(f"That table is in <#{table.channel_id}>. Play it there.")
        return await Visit(self, interaction, self.request(interaction), table).run(handler, *arguments)

    async def show(self, interaction: discord.Interaction, table_id: int) -> Screen | None:
        """Brings the channel up to date, or gives a private note of why it could not."""
        error = await self.publisher.catch_up(table_id, interaction.message.id if interaction.message else None)
        if error is None:
            return None
        remedy = permissions.complaint(interaction) or permissions.remedy_for(error)
        return Screen(f"That is saved, but I could not post it. {remedy} The game's `board` command still works.")


def whereabouts(interaction: discord.Interaction) -> tuple[int, int]:
    """The guild and the channel."""
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refused("Games are played in a server. Use this command in one of its channels.")
    return interaction.guild_id, interaction.channel_id


@dataclass(frozen=True)
class Visit:
    """One interaction at one table. `table` is as it stood when the interaction came."""

    dealer: Dealer
    interaction: discord.Interaction
    request: Request
    table: Table

    @property
    def box(self) -> Box:
        return self.dealer.boxes[self.table.game]

    @property
    def game(self) -> AnyGame:
        return self.box.game

    @property
    def host(self) -> Host:
        return self.dealer.host

    def place(self, table: Table | None = None) -> Place[Any]:
        """The visitor's own place in a running game."""
        table = table or self.table
        return place_of(self.game, table, table.require_player(self.request))

    async def run(self, handler: Handler, *arguments: object) -> Screen | None:
        try:
            screen = await handler(self, *arguments)
        except Refused:
            # The visitor may be looking at an old message because the new one could not be posted.
            await self.dealer.publisher.catch_up(self.table.id)
            raise
        return screen and replace(screen, table_id=screen.table_id or self.table.id)

    async def change(self, step: Callable[[Table], Change]) -> Screen | None:
        return await self.change_with_settings(lambda table, _everyone: step(table))

    async def change_with_settings(self, step: Step) -> Screen | None:
        table = await self.host.change(self.table.id, self.request, step)
        if table.wait != self.table.wait and table.undo is None:
            self.dealer.pacing.forgive(self.request.person.id)
        return await self.dealer.show(self.interaction, self.table.id)
