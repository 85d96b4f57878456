"""`/table`: whatever concerns the table rather than its game."""

import discord
from discord import Interaction, app_commands

from cogs.interactions.answering import Answering
from cogs.interactions.context import Context
from cogs.interactions.dispatching import Dispatcher
from cogs.kit import names
from cogs.kit.place import seat_alias
from cogs.kit.screens import Screen
from cogs.kit.shared_controls import Export, HistoryPage, LookBackControl, ShowReplay, ShowReview
from cogs.kit.typed_options import Suggestions, Typed, suggestions
from cogs.table import clocks, hints, managing, moves, opening, seats, votes
from cogs.table.cog import AtTableCog
from cogs.table.history import LookingBack
from cogs.table.relocating import Relocating
from engines.text import N_

_WHICH_GAME = N_("Its number; if left out, the game that is running here or last ended here")


class TableCog(AtTableCog, group_name="table", group_description=N_("This channel's table, whatever its game")):
    def __init__(
        self, answering: Answering, dispatcher: Dispatcher, relocating: Relocating, looking: LookingBack
    ) -> None:
        super().__init__(answering, dispatcher, game=None)
        self._relocating = relocating
        self._looking = looking

    @app_commands.command(description=N_("Give up your seat; in a running game the computer takes it"))
    async def leave(self, interaction: Interaction) -> None:
        await self.handle(interaction, seats.ask_to_leave)

    @app_commands.command(description=N_("End this table with no winner, or vote to"))
    async def end(self, interaction: Interaction) -> None:
        await self.handle(interaction, votes.end)

    @app_commands.command(description=N_("Take back your last move, if nothing has come of it yet"))
    async def undo(self, interaction: Interaction) -> None:
        await self.handle(interaction, moves.undo)

    @app_commands.command(description=N_("Ask the computer for your best moves, in a game that is not rated"))
    async def hint(self, interaction: Interaction) -> None:
        await self.handle(interaction, hints.hint)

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

    @app_commands.command(
        description=N_("Offer a seat to somebody new, or call a vote on one whose player keeps missing")
    )
    @app_commands.describe(
        newcomer=N_("Who is to take it; the computer if left out"), player=N_("Whose seat; your own if left out")
    )
    async def replace(self, interaction: Interaction, newcomer: discord.User | None = None, player: Typed = "") -> None:
        await self.handle(interaction, seats.offer_seat, newcomer, player)

    @app_commands.command(description=N_("Lock your lobby, invite or take out players; or moderate this table"))
    async def manage(self, interaction: Interaction) -> None:
        await self.handle(interaction, managing.panel)

    @app_commands.command(description=N_("Bring a table from another channel to this one"))
    @app_commands.describe(table=N_("Which table"))
    async def move(self, interaction: Interaction, table: Typed) -> None:
        await self.answering.answer(interaction, lambda: self._relocating.bring_here(interaction, table))

    @app_commands.command(description=N_("Read what has happened so far"))
    @app_commands.describe(game=_WHICH_GAME)
    async def history(self, interaction: Interaction, game: Typed = "") -> None:
        await self._look_back(interaction, game, HistoryPage())

    @app_commands.command(description=N_("Watch the game so far as an animation"))
    @app_commands.describe(game=_WHICH_GAME)
    async def replay(self, interaction: Interaction, game: Typed = "") -> None:
        await self._look_back(interaction, game, ShowReplay())

    @app_commands.command(description=N_("See a finished game's luck and choices, and your costliest decisions"))
    @app_commands.describe(game=_WHICH_GAME)
    async def review(self, interaction: Interaction, game: Typed = "") -> None:
        await self._look_back(interaction, game, ShowReview())

    @app_commands.command(description=N_("Get a finished game's record, with the proof of its dice"))
    @app_commands.describe(game=_WHICH_GAME)
    async def export(self, interaction: Interaction, game: Typed = "") -> None:
        await self._look_back(interaction, game, Export())

    @app_commands.command(description=N_("Open a lobby like the last one, and invite the same people"))
    @app_commands.describe(game=_WHICH_GAME)
    async def rematch(self, interaction: Interaction, game: Typed = "") -> None:
        async def again() -> Screen | None:
            return await opening.rematch(await self._looking.finding.context(interaction, game))

        await self.answering.answer(interaction, again)

    async def _look_back(self, interaction: Interaction, game: str, what: LookBackControl) -> None:
        await self.answering.answer(interaction, lambda: self._looking.by_command(interaction, game, what))

    @history.autocomplete("game")
    @replay.autocomplete("game")
    @review.autocomplete("game")
    @export.autocomplete("game")
    @rematch.autocomplete("game")
    async def _games(self, interaction: Interaction, typed: str) -> Suggestions:
        with self.answering.speaking_to(interaction):
            return (
                suggestions(typed, await self._looking.finding.candidates(interaction)) if interaction.guild_id else []
            )

    @replace.autocomplete("player")
    async def _seats(self, interaction: Interaction, typed: str) -> Suggestions:
        def players(context: Context) -> dict[str, str]:
            return {seat_alias(seat): label for seat, label in enumerate(names.labels(context.table))}

        return await self.suggest_at_table(interaction, typed, players)

    @move.autocomplete("table")
    async def _tables(self, interaction: Interaction, typed: str) -> Suggestions:
        with self.answering.speaking_to(interaction):
            return suggestions(typed, await self._relocating.candidates(interaction)) if interaction.guild_id else []
