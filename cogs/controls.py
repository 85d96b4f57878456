"""Every button, menu and form comes in here, and is routed by its `custom_id` alone."""

import logging
from contextlib import suppress
from typing import Any

import discord
from discord import InteractionType
from discord.ext import commands

from cogs import custom_ids, forms, looking, opening, orders, personal, playing, seating, settings, upkeep
from cogs.custom_ids import Action, UnknownControl
from cogs.dealer import Dealer, Handler
from cogs.replies import DISCORD_FAILURES
from cogs.screens import Screen

log = logging.getLogger(__name__)


async def _close(_dealer: Dealer, _interaction: discord.Interaction) -> None:
    """A private panel goes when it leads to nothing."""


_VERBS = seating.VERBS | playing.VERBS | orders.VERBS | upkeep.VERBS | looking.VERBS
_TABLELESS: dict[str, Handler] = {"close": _close, "setting": settings.tapped, "forget": personal.forget}


class Controls(commands.Cog):
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        games = (form for box in dealer.boxes.values() for form in box.forms)
        self._forms = {form.name: form for form in (settings.ZONE_FORM, settings.QUIET_FORM, *games)}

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
            await self._dealer.answer(interaction, lambda: self._route(interaction, data))

    def _modal(self, custom_id: str) -> discord.ui.Modal | None:
        with suppress(UnknownControl):
            match custom_ids.read(custom_id):
                case table_id, Action("form", (name, verb, *arguments)) if name in self._forms:
                    return self._forms[name].modal(table_id, Action(verb, tuple(arguments)))
        return None

    async def _route(self, interaction: discord.Interaction, data: dict[str, Any]) -> Screen | None:
        table_id, action = custom_ids.read(data["custom_id"])
        arguments = (*action.arguments, *data.get("values", ()), *forms.answers(data))
        if action.verb == "thread":
            return await opening.in_thread(self._dealer, interaction, table_id, *arguments)
        if action.verb in _TABLELESS:
            handler = custom_ids.named(_TABLELESS, action.verb, ("", *arguments))
            return await handler(self._dealer, interaction, *arguments)
        handler = custom_ids.named(_VERBS, action.verb, arguments)
        return await self._dealer.control(interaction, table_id, handler, *arguments)
