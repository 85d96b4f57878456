"""`/table`: whatever concerns the table rather than its game."""

from discord import Interaction, app_commands
from discord.ext import commands

from cogs import seating
from cogs.dealer import Dealer, Handler
from cogs.replies import answer


class TableCog(commands.GroupCog, group_name="table", group_description="This channel's table, whatever its game"):
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer

    @app_commands.command(description="Give up your seat; in a running game the computer takes it")
    async def leave(self, interaction: Interaction) -> None:
        await self._handle(interaction, seating.ask_to_leave)

    @app_commands.command(description="End this table with no winner, or vote to")
    async def end(self, interaction: Interaction) -> None:
        await self._handle(interaction, seating.end)

    async def _handle(self, interaction: Interaction, handler: Handler, *arguments: object) -> None:
        await answer(interaction, self._dealer.command(interaction, None, handler, *arguments))
