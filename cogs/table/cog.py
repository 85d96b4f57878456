"""What every cog whose commands act on the channel's table is built on."""

from collections.abc import Callable, Mapping
from typing import Concatenate, ParamSpec

from discord import Interaction
from discord.ext import commands

from cogs.interactions.answering import Answering, Reply
from cogs.interactions.context import Context
from cogs.interactions.dispatching import Dispatcher
from cogs.kit.typed_options import Suggestions, suggested_in_any_language
from engines.refusals import Refused
from engines.text.language import also_understanding, nearest

Arguments = ParamSpec("Arguments")


class AtTableCog(commands.GroupCog):
    def __init__(self, answering: Answering, dispatcher: Dispatcher, game: str | None) -> None:
        """With a `game`, its commands are refused at any other's table."""
        self.answering = answering
        self._dispatcher = dispatcher
        self._game = game

    async def handle(
        self,
        interaction: Interaction,
        handler: Callable[Concatenate[Context, Arguments], Reply],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> None:
        def bound(context: Context) -> Reply:
            return handler(context, *arguments, **keywords)

        await self.answering.answer(interaction, lambda: self._dispatcher.command(interaction, self._game, bound))

    async def suggest_at_table(
        self, interaction: Interaction, typed: str, offers: Callable[[Context], Mapping[str, str]]
    ) -> Suggestions:
        """Nothing is suggested where the command would be refused."""
        with self.answering.speaking_to(interaction):
            try:
                context = await self._dispatcher.context_here(interaction, self._game)
                with also_understanding(nearest(context.table.language, self.answering.languages)):
                    return suggested_in_any_language(typed, lambda: offers(context))
            except Refused:
                return []
