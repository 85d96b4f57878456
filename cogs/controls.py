"""Every button, menu and form comes in here, and is routed by its `custom_id` alone."""

import logging
from contextlib import suppress
from typing import Any

import discord
from discord import InteractionType
from discord.ext import commands

from cogs import custom_ids, forms, opening, playing, seating
from cogs.custom_ids import Action, UnknownControl
from cogs.dealer import Dealer
from cogs.replies import DISCORD_FAILURES, answer
from cogs.screens import Screen

log = logging.getLogger(__name__)

_VERBS = seating.VERBS | playing.VERBS


class Controls(commands.Cog):
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._forms = {form.name: form for box in dealer.boxes.values() for form in box.forms}

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in (InteractionType.component, InteractionType.modal_submit):
            return
        data: dict[str, Any] = dict(interaction.data or {})
        if modal := self._modal(data["custom_id"]):
            try:
                await interaction.response.send_modal(modal)
            except DISCORD_FAILURES as error:
                log.warning("Could not open a form for interaction %s: %s", interaction.id, error)
        else:
            await answer(interaction, self._route(interaction, data))

    def _modal(self, custom_id: str) -> discord.ui.Modal | None:
        with suppress(UnknownControl):
            match custom_ids.read(custom_id):
                case table_id, Action("form", (name, verb, *arguments)) if name in self._forms:
                    return self._forms[name].modal(table_id, Action(verb, tuple(arguments)))
        return None

    async def _route(self, interaction: discord.Interaction, data: dict[str, Any]) -> Screen | None:
        table_id, action = custom_ids.read(data["custom_id"])
        arguments = (*action.arguments, *data.get("values", ()), *forms.answers(data))
        if action.verb == "thread" and len(arguments) == 2:
            return await opening.in_thread(self._dealer, interaction, table_id, *arguments)
        handler = custom_ids.named(_VERBS, action.verb, arguments)
        return await self._dealer.control(interaction, table_id, handler, *arguments)
