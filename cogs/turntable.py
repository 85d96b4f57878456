"""`/turntable`: the bot itself."""

from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from cogs import personal, settings
from cogs.dealer import Dealer
from cogs.game import UNOFFICIAL, Suggestions, Typed, suggestions
from cogs.screens import Page, Screen
from engines.times import zones_like

_HELP = """\
Board games, a turn at a time. Move when it suits you: every move is saved, and I ping whoever is next.

**Games**
{games}

**Playing**
A channel or thread holds one table. Friends tap Join, any of them may add a computer player, and any may \
tap Start. Then use the controls under the board, or the game's slash commands. Each game also has \
`rules`, and `board` for a private look.

**Across a day**
Plan sets standing orders, so that the game need not wait for you. A missed deadline costs only that turn, \
which the computer finishes. `/turntable settings` sets your quiet hours, and `/turntable games` lists your tables.

**The table**
`/table` has `undo`, `nudge`, `pause` and `resume`; `leave`, `replace`, `move` and `end`; and `history`, \
`replay`, `export` and `rematch`.

**You**
`/turntable stats`, `leaderboard` and `forget-me`.

*{credits}*"""


class TurntableCog(commands.GroupCog, group_name="turntable", group_description="About the bot, and you"):
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer

    @app_commands.command(description="See what I play, and how to begin")
    async def help(self, interaction: Interaction) -> None:
        await self._dealer.answer(interaction, self._help)

    @app_commands.command(description="List your tables, those that wait for you first")
    async def games(self, interaction: Interaction) -> None:
        await self._dealer.answer(interaction, lambda: personal.games(self._dealer, interaction))

    @app_commands.command(name="settings", description="Set your time zone, quiet hours and reminders")
    @app_commands.describe(
        zone="Such as London, Europe/London or UTC+9",
        quiet="Such as 10pm-8am, or off",
        reminders="Where to remind you, half-way to a deadline",
        text="Show boards as text too",
    )
    async def settings_(
        self,
        interaction: Interaction,
        zone: Typed | None = None,
        quiet: Typed | None = None,
        reminders: Literal["channel", "dm", "off"] | None = None,
        text: bool | None = None,
    ) -> None:
        given = {"zone": zone, "quiet": quiet, "reminders": reminders, "text": text}
        await self._dealer.answer(interaction, lambda: settings.typed_in(self._dealer, interaction, **given))

    @app_commands.command(description="See games, wins, time to move and ratings in this server")
    @app_commands.describe(player="Whose; your own if left out")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await self._dealer.answer(
            interaction, lambda: personal.stats(self._dealer, interaction, player or interaction.user)
        )

    @app_commands.command(description="See this server's best players")
    async def leaderboard(self, interaction: Interaction) -> None:
        await self._dealer.answer(interaction, lambda: personal.leaderboard(self._dealer, interaction))

    @app_commands.command(name="forget-me", description="Delete what I store about you; asks first")
    async def forget_me(self, interaction: Interaction) -> None:
        await self._dealer.answer(interaction, personal.ask_to_forget)

    @settings_.autocomplete("zone")
    async def _zones(self, _interaction: Interaction, typed: str) -> Suggestions:
        return suggestions("", {key: key for key in zones_like(typed)}) if typed else []

    async def _help(self) -> Screen:
        boxes = self._dealer.boxes.values()
        games = "\n".join(f"`/{box.game.id} new` **{box.game.title}.** {box.look.pitch}" for box in boxes)
        thanks = " ".join([*(box.look.credit for box in boxes), UNOFFICIAL])
        return Screen(page=Page("Turntable", _HELP.format(games=games, credits=thanks)))
