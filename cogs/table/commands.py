"""`/table`: whatever concerns the table rather than its game."""

import asyncio

import discord
from discord import Interaction, app_commands

from cogs.interactions.answering import Answering
from cogs.interactions.context import Context
from cogs.interactions.dispatching import Dispatcher
from cogs.kit import names
from cogs.kit.place import seat_alias
from cogs.kit.typed_options import Suggestions, Typed, suggestions
from cogs.table import clocks, history, moves, opening, seats, votes
from cogs.table.cog import AtTableCog
from cogs.table.relocating import Relocating
from engines.text import N_


class TableCog(AtTableCog, group_name="table", group_description=N_("This channel's table, whatever its game")):
    def __init__(self, answering: Answering, dispatcher: Dispatcher, relocating: Relocating) -> None:
        super().__init__(answering, dispatcher, game=None)
        self._relocating = relocating
        self._replaying = asyncio.Lock()
        """Replays are made one at a time, so that a rush of them neither fills the memory nor holds boards up."""

    @app_commands.command(description=N_("Give up your seat; in a running game the computer takes it"))
    async def leave(self, interaction: Interaction) -> None:
        await self.handle(interaction, seats.ask_to_leave)

    @app_commands.command(description=N_("End this table with no winner, or vote to"))
    async def end(self, interaction: Interaction) -> None:
        await self.handle(interaction, votes.end)

    @app_commands.command(description=N_("Take back your last move, if nothing has come of it yet"))
    async def undo(self, interaction: Interaction) -> None:
        await self.handle(interaction, moves.undo)

    @app_commands.command(description=N_("Ping whoever has kept the game waiting for an hour"))
    async def nudge(self, interaction: Interaction) -> None:
        await self.handle(interaction, clocks.nudge)

    @app_commands.command(description=N_("Stop the clocks and the computer for a while"))
    @app_commands.describe(length=N_("Such as 12h or 5 days; 3 days if left out"))
    async def pause(self, interaction: Interaction, length: Typed = "") -> None:
        await self.handle(interaction, clocks.pause, length)

    @app_commands.command(description=N_("Start a paused table again"))
    async def resume(self, interaction: Interaction) -> None:
        await self.handle(interaction, clocks.resume)

    @app_commands.command(description=N_("Offer a seat to somebody new"))
    @app_commands.describe(newcomer=N_("Who is to take it"), player=N_("Whose seat; your own if left out"))
    async def replace(self, interaction: Interaction, newcomer: discord.User, player: Typed = "") -> None:
        await self.handle(interaction, seats.offer_seat, newcomer, player)

    @app_commands.command(description=N_("Bring a table from another channel to this one"))
    @app_commands.describe(table=N_("Which table"))
    async def move(self, interaction: Interaction, table: Typed) -> None:
        await self.answering.answer(interaction, lambda: self._relocating.bring_here(interaction, table))

    @app_commands.command(description=N_("Read what has happened so far"))
    async def history(self, interaction: Interaction) -> None:
        await self.handle(interaction, history.history_page)

    @app_commands.command(description=N_("Watch the game so far as an animation"))
    async def replay(self, interaction: Interaction) -> None:
        await self.handle(interaction, history.replay, self._replaying)

    @app_commands.command(description=N_("Get a finished game's record, with the proof of its dice"))
    async def export(self, interaction: Interaction) -> None:
        await self.handle(interaction, history.export)

    @app_commands.command(description=N_("Open a lobby like the last one, and invite the same people"))
    async def rematch(self, interaction: Interaction) -> None:
        await self.handle(interaction, opening.rematch)

    @replace.autocomplete("player")
    async def _seats(self, interaction: Interaction, typed: str) -> Suggestions:
        def players(context: Context) -> dict[str, str]:
            return {seat_alias(seat): label for seat, label in enumerate(names.labels(context.table))}

        return await self.suggest_at_table(interaction, typed, players)

    @move.autocomplete("table")
    async def _tables(self, interaction: Interaction, typed: str) -> Suggestions:
        with self.answering.speaking_to(interaction):
            return suggestions(typed, await self._relocating.candidates(interaction)) if interaction.guild_id else []
