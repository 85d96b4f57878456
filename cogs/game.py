"""The commands that every game has. A game's own cog adds `new`, with its options, and its moves."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from discord import Interaction, app_commands
from discord.ext import commands
from msgspec.structs import replace

from cogs import looking, opening, orders, playing, seating
from cogs.box import Box
from cogs.dealer import Dealer, Handler
from cogs.place import Place
from cogs.screens import Page, Screen, clipped
from engines.game import Move, Refused
from engines.names import matching

Typed = app_commands.Range[str, 1, 100]
"""A name or an amount as a player types it."""
Suggestions = list[app_commands.Choice[str]]

DEADLINE = "Time for a turn, such as 2h, 3 days or none; 1 day if left out"
UNOFFICIAL = "Turntable is unofficial, and has no tie to the games' designers or publishers."
_MOST_SUGGESTIONS = 25


class GameCog(commands.GroupCog):
    box: ClassVar[Box]

    def __init__(self, dealer: Dealer) -> None:
        self.dealer = dealer

    @app_commands.command(description="Take a seat at this channel's table")
    async def join(self, interaction: Interaction) -> None:
        await self.handle(interaction, seating.join)

    @app_commands.command(description="Start the game with those who are seated")
    async def start(self, interaction: Interaction) -> None:
        await self.handle(interaction, seating.start)

    @app_commands.command(description="See the board and its controls, privately")
    @app_commands.describe(text="Give the whole position as text instead of a picture")
    async def board(self, interaction: Interaction, text: bool | None = None) -> None:
        await self.handle(interaction, looking.board, text)

    @app_commands.command(description="Set standing orders, so that the game need not wait for you")
    async def plan(self, interaction: Interaction) -> None:
        await self.handle(interaction, orders.plan_panel)

    @app_commands.command(description="Read how to play")
    async def rules(self, interaction: Interaction) -> None:
        await self.dealer.answer(interaction, self._rules)

    async def _rules(self) -> Screen:
        look = self.box.look
        sections = [f"**{heading}**\n{text}" for heading, text in look.rules]
        return Screen(page=Page(self.box.game.title, "\n\n".join([*sections, f"*{look.credit} {UNOFFICIAL}*"])))

    async def open_table(self, interaction: Interaction, deadline: str, **options: object) -> None:
        """Options that are None stay as the lobby preselects them."""
        game = self.box.game
        chosen = replace(game.variants[0], **{key: value for key, value in options.items() if value is not None})
        await self.dealer.answer(interaction, lambda: opening.new(self.dealer, interaction, game, chosen, deadline))

    async def handle(self, interaction: Interaction, handler: Handler, *arguments: object) -> None:
        await self.dealer.command(interaction, self.box.game, handler, *arguments)

    async def play(self, interaction: Interaction, move: Move | playing.Chooser) -> None:
        await self.handle(interaction, playing.move, (lambda _place: move) if isinstance(move, Move) else move)

    async def suggest(
        self, interaction: Interaction, typed: str, offers: Callable[[Place[Any]], Mapping[str, str]]
    ) -> Suggestions:
        """Autocompletes from what the typist's place offers; for anybody with no place, from nothing."""
        try:
            return suggestions(typed, offers((await self.dealer.visit_here(interaction, self.box.game)).place()))
        except Refused:
            return []


def suggestions(typed: str, offers: Mapping[str, str]) -> Suggestions:
    """`offers` maps each value to its label."""
    found = matching(typed, {value: (label,) for value, label in offers.items()})[:_MOST_SUGGESTIONS]
    return [app_commands.Choice(name=clipped(offers[value], 100), value=value) for value in found]
