"""`/tournament`."""

from collections.abc import Callable

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from cogs.interactions.answering import Answering
from cogs.kit import club_controls as taps
from cogs.kit.screens import Screen
from cogs.kit.typed_options import Suggestions, Typed, suggestions
from cogs.messages.standings import LONGEST_NAME
from cogs.tournament.choosing import Choosing
from cogs.tournament.desk import Desk
from cogs.tournament.founding import Asked, Founding
from engines.club.tournament import MOST_ROUNDS, SIZES, USUAL_ROUNDS
from engines.text import N_

_WHICH = N_("Which; needed only if there are several")


@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
class TournamentCog(
    commands.GroupCog, group_name="tournament", group_description=N_("Tournaments that run by themselves")
):
    def __init__(self, answering: Answering, founding: Founding, choosing: Choosing, desk: Desk) -> None:
        self._answering = answering
        self._founding = founding
        self._choosing = choosing
        self._desk = desk

    @app_commands.command(description=N_("Open a tournament's sign-up in this channel; for organisers"))
    @app_commands.describe(
        game=N_("Which game"),
        name=N_("What to call it"),
        size=N_("Players at a table; 4 if left out"),
        rounds=N_("How many, before any final; 3 if left out"),
        final=N_("Whether the best then play a final table"),
        deadline=N_("Time for a turn, such as 5m, 2h, 3 days or none; usually 1 day"),
        limit=N_("Time for a round, after which the computer finishes its games; 10 days if left out"),
        options=N_("The game's options, such as harbor or rounds=20; the usual game if left out"),
    )
    async def new(
        self,
        interaction: Interaction,
        game: Typed,
        name: app_commands.Range[str, 1, LONGEST_NAME] = "",
        size: app_commands.Range[int, SIZES[0], SIZES[-1]] = SIZES[-1],
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] = USUAL_ROUNDS,
        final: bool = False,
        deadline: Typed = "",
        limit: Typed = "",
        options: Typed = "",
    ) -> None:
        asked = Asked(game, name, size, rounds, final, deadline, limit, options)
        await self._answering.answer(interaction, lambda: self._founding.found(interaction, asked))

    @app_commands.command(description=N_("Close the sign-up and begin the first round; for organisers"))
    @app_commands.describe(tournament=_WHICH)
    async def start(self, interaction: Interaction, tournament: Typed = "") -> None:
        await self._do(interaction, tournament, taps.StartTournament)

    @app_commands.command(description=N_("See the standings, and the way to your table"))
    @app_commands.describe(tournament=_WHICH)
    async def standings(self, interaction: Interaction, tournament: Typed = "") -> None:
        await self._do(interaction, tournament, taps.ShowStandings)

    @app_commands.command(description=N_("Leave a tournament"))
    @app_commands.describe(tournament=_WHICH)
    async def withdraw(self, interaction: Interaction, tournament: Typed = "") -> None:
        await self._do(interaction, tournament, taps.Withdraw)

    @app_commands.command(description=N_("Take a player out of a tournament; for organisers"))
    @app_commands.describe(player=N_("Who"), tournament=_WHICH)
    async def remove(self, interaction: Interaction, player: discord.User, tournament: Typed = "") -> None:
        await self._do(interaction, tournament, lambda number: taps.RemoveEntrant(number, player.id))

    @app_commands.command(description=N_("Call a tournament off; for organisers"))
    @app_commands.describe(tournament=_WHICH)
    async def cancel(self, interaction: Interaction, tournament: Typed = "") -> None:
        await self._do(interaction, tournament, taps.CancelTournament)

    async def _do(self, interaction: Interaction, typed: str, control: Callable[[int], taps.TournamentControl]) -> None:
        async def work() -> Screen | None:
            chosen = await self._choosing.choose(interaction, typed, control)
            return chosen if isinstance(chosen, Screen) else await self._desk.by_control(interaction, 0, chosen)

        await self._answering.answer(interaction, work)

    @start.autocomplete("tournament")
    @standings.autocomplete("tournament")
    @withdraw.autocomplete("tournament")
    @remove.autocomplete("tournament")
    @cancel.autocomplete("tournament")
    async def _tournaments(self, interaction: Interaction, typed: str) -> Suggestions:
        with self._answering.speaking_to(interaction):
            return suggestions(typed, await self._choosing.labels(interaction)) if interaction.guild else []

    @new.autocomplete("game")
    async def _games(self, interaction: Interaction, typed: str) -> Suggestions:
        with self._answering.speaking_to(interaction):
            return suggestions(typed, self._founding.games())

    @new.autocomplete("options")
    async def _options(self, interaction: Interaction, typed: str) -> Suggestions:
        with self._answering.speaking_to(interaction):
            return suggestions(typed, self._founding.variants(interaction.namespace.game or ""))
