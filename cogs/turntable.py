"""`/turntable`: the bot itself."""

from discord import Interaction, app_commands
from discord.ext import commands

from cogs.dealer import Dealer
from cogs.game import UNOFFICIAL
from cogs.replies import answer
from cogs.screens import Page, Screen

_HELP = """\
Board games, a turn at a time. Move when it suits you: every move is saved, and I ping whoever is next.

**Games**
{games}

**Playing**
A channel or thread holds one table. Friends tap Join, any of them may add a computer player, and any may \
tap Start. Then use the controls under the board, or the game's slash commands. Each game also has \
`rules`, and `board` for a private look.

**The table**
`/table leave` gives your seat to the computer.
`/table end` ends the game if all players agree, or a moderator asks.

*{credits}*"""


class TurntableCog(commands.GroupCog, group_name="turntable", group_description="About the bot, and you"):
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer

    @app_commands.command(description="See what I play, and how to begin")
    async def help(self, interaction: Interaction) -> None:
        await answer(interaction, self._help())

    async def _help(self) -> Screen:
        boxes = self._dealer.boxes.values()
        games = "\n".join(f"`/{box.game.id} new` **{box.game.title}.** {box.look.pitch}" for box in boxes)
        thanks = " ".join([*(box.look.credit for box in boxes), UNOFFICIAL])
        return Screen(page=Page("Turntable", _HELP.format(games=games, credits=thanks)))
