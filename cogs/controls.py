"""Every button and menu comes in here, and is routed by its `custom_id` alone."""

from typing import Any

import discord
from discord.ext import commands

from cogs import custom_ids, opening, playing, seating
from cogs.dealer import Dealer
from cogs.replies import answer
from cogs.screens import Screen

_VERBS = seating.VERBS | playing.VERBS


class Controls(commands.Cog):
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await answer(interaction, self._route(interaction))

    async def _route(self, interaction: discord.Interaction) -> Screen | None:
        data: dict[str, Any] = dict(interaction.data or {})
        table_id, action = custom_ids.read(data["custom_id"])
        arguments = (*action.arguments, *data.get("values", ()))
        if action.verb == "thread" and len(arguments) == 1:
            return await opening.in_thread(self._dealer, interaction, table_id, *arguments)
        handler = _VERBS.get(action.verb)
        if handler is None or not playing.accepts(handler, arguments):
            raise custom_ids.UnknownControl
        return await self._dealer.control(interaction, table_id, handler, *arguments)
