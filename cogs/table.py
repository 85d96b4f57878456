"""`/table`: whatever concerns the table rather than its game."""

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from cogs import looking, moving, names, opening, upkeep
from cogs.dealer import Dealer, Handler
from cogs.game import Suggestions, Typed, suggestions
from cogs.place import seat_alias
from engines.game import Refused


class TableCog(commands.GroupCog, group_name="table", group_description="This channel's table, whatever its game"):
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer

    @app_commands.command(description="Give up your seat; in a running game the computer takes it")
    async def leave(self, interaction: Interaction) -> None:
        await self._handle(interaction, upkeep.ask_to_leave)

    @app_commands.command(description="End this table with no winner, or vote to")
    async def end(self, interaction: Interaction) -> None:
        await self._handle(interaction, upkeep.end)

    @app_commands.command(description="Take back your last move, if nothing has come of it yet")
    async def undo(self, interaction: Interaction) -> None:
        await self._handle(interaction, upkeep.undo)

    @app_commands.command(description="Ping whoever has kept the game waiting for an hour")
    async def nudge(self, interaction: Interaction) -> None:
        await self._handle(interaction, upkeep.nudge)

    @app_commands.command(description="Stop the clocks and the computer for a while")
    @app_commands.describe(length="Such as 12h or 5 days; 3 days if left out")
    async def pause(self, interaction: Interaction, length: Typed = "") -> None:
        await self._handle(interaction, upkeep.pause, length)

    @app_commands.command(description="Start a paused table again")
    async def resume(self, interaction: Interaction) -> None:
        await self._handle(interaction, upkeep.resume)

    @app_commands.command(description="Offer a seat to somebody new")
    @app_commands.describe(newcomer="Who is to take it", player="Whose seat; your own if left out")
    async def replace(self, interaction: Interaction, newcomer: discord.User, player: Typed = "") -> None:
        await self._handle(interaction, upkeep.offer_seat, newcomer, player)

    @app_commands.command(description="Bring a table from another channel to this one")
    @app_commands.describe(table="Which table")
    async def move(self, interaction: Interaction, table: Typed) -> None:
        await self._dealer.answer(interaction, lambda: moving.move_here(self._dealer, interaction, table))

    @app_commands.command(description="Read what has happened so far")
    async def history(self, interaction: Interaction) -> None:
        await self._handle(interaction, looking.history_page)

    @app_commands.command(description="Watch the game so far as an animation")
    async def replay(self, interaction: Interaction) -> None:
        await self._handle(interaction, looking.replay)

    @app_commands.command(description="Get a finished game's record, with the proof of its dice")
    async def export(self, interaction: Interaction) -> None:
        await self._handle(interaction, looking.export)

    @app_commands.command(description="Open a lobby like the last one, and invite the same people")
    async def rematch(self, interaction: Interaction) -> None:
        await self._handle(interaction, opening.rematch)

    @replace.autocomplete("player")
    async def _seats(self, interaction: Interaction, typed: str) -> Suggestions:
        try:
            table = (await self._dealer.visit_here(interaction)).table
        except Refused:
            return []
        return suggestions(typed, {seat_alias(seat): label for seat, label in enumerate(names.labels(table))})

    @move.autocomplete("table")
    async def _tables(self, interaction: Interaction, typed: str) -> Suggestions:
        return suggestions(typed, await moving.movable(self._dealer, interaction)) if interaction.guild_id else []

    async def _handle(self, interaction: Interaction, handler: Handler, *arguments: object) -> None:
        await self._dealer.command(interaction, None, handler, *arguments)
