"""Answering an interaction: at once, in private, in its person's language, and whatever goes wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, suppress
from typing import Any
from weakref import WeakSet

import discord

from cogs.interactions import replies, showing
from cogs.interactions.flooding import Flooding
from cogs.interactions.remedies import explained
from cogs.kit.markup import clipped
from cogs.kit.screens import CONTENT_LIMIT, Screen
from engines.refusals import Refused, Stale
from engines.store.errors import Conflict, StoreError, Unconfirmed
from engines.tables.stored.people import People
from engines.tables.stored.tables import AlreadyDone
from engines.text import _
from engines.text.language import Language, nearest, speaking

log = logging.getLogger(__name__)

_SUCCESSORS_LEAD = 1
"""Seconds."""
_LOOK_UP_SECONDS = 1

Reply = Awaitable[Screen | None]
"""A private screen, or None where the channel shows the result."""


class Answering:
    def __init__(
        self,
        flooding: Flooding,
        languages: Sequence[Language],
        on_unheard: Callable[[discord.Interaction], Awaitable[None]] | None = None,
        may_be_replaced: Callable[[], bool] = bool,
        people: People | None = None,
    ) -> None:
        """`on_unheard` is told of each interaction that is dropped through a failure of Discord's.

        While this process `may_be_replaced`, its successor is given the chance to answer first.
        """
        self._may_be_replaced = may_be_replaced
        self._on_unheard = on_unheard
        self._flooding = flooding
        self.languages = languages
        self._people = people
        self.underway: WeakSet[asyncio.Task[Any]] = WeakSet()
        """The tasks that have taken up an interaction, so that stopping the bot can wait for them."""

    def speaking_to(self, interaction: discord.Interaction) -> AbstractContextManager[None]:
        """In the language that they have set, once `look_up` has found it, and else in their Discord app's."""
        return speaking(nearest(interaction.extras.get("language") or interaction.locale.value, self.languages))

    async def look_up(self, interaction: discord.Interaction) -> None:
        with suppress(StoreError):
            if self._people:
                user_id = interaction.user.id
                interaction.extras["language"] = (await self._people.settings(user_id))[user_id].language

    async def look_up_quickly(self, interaction: discord.Interaction) -> None:
        """For a form or suggestions, which cannot be put off."""
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.shield(self.look_up(interaction)), _LOOK_UP_SECONDS)

    async def answer(self, interaction: discord.Interaction, work: Callable[[], Reply]) -> None:
        if task := asyncio.current_task():
            self.underway.add(task)
        with self.speaking_to(interaction):
            if not await self._take_up(interaction):
                return
        await self.look_up(interaction)
        with self.speaking_to(interaction):
            try:
                self._flooding.count(interaction.user.id)
                screen, succeeded = await work(), True
            except AlreadyDone:
                return
            except Exception as error:  # noqa: BLE001 - whatever is no refusal is logged
                screen, succeeded = Screen(_excuse(interaction, error)), False
            if screen and screen.goes_last:
                await replies.send_after(interaction, screen, lambda: showing.briefly_wait(interaction))
            else:
                await replies.send(interaction, screen, succeeded)
            while screen and (screen := screen.then):
                await showing.briefly_wait(interaction)
                await replies.follow_up(interaction, screen)
            if word := await showing.word_of_failure(interaction):
                await replies.follow_up(interaction, word)

    async def _take_up(self, interaction: discord.Interaction) -> bool:
        if gives_way := self._may_be_replaced():
            await asyncio.sleep(_SUCCESSORS_LEAD)
        if (acknowledged := await replies.acknowledge(interaction)) == "failed":
            # Its player was told that it failed, and will try again.
            await self._drop(interaction)
        # A retried or twice-delivered one goes on: the log keeps it from counting twice.
        return acknowledged == "done" or (acknowledged == "again" and not gives_way)

    async def _drop(self, interaction: discord.Interaction) -> None:
        if self._on_unheard:
            await self._on_unheard(interaction)
        # The acknowledgement may have arrived all the same, and then its player is waiting for an answer.
        await replies.send(
            interaction, Screen(_("Discord cut me off, so nothing changed. Try again.")), succeeded=False
        )

    async def answer_outdated(self, interaction: discord.Interaction) -> None:
        """For a command that a Discord app remembers wrongly."""

        async def refuse() -> None:
            raise Stale(_("That command has changed. Restart your Discord app, and try again."))

        await self.answer(interaction, refuse)


def _excuse(interaction: discord.Interaction, error: Exception) -> str:
    if isinstance(error, Refused):
        return clipped(explained(error), CONTENT_LIMIT)
    if isinstance(error, Conflict):
        return _("The table changed just then, so nothing was done. Look at it, and try again.")
    if isinstance(error, Unconfirmed):
        log.error("Interaction %s in channel %s may be unsaved: %s", interaction.id, interaction.channel_id, error)
        return _("I lost my database while saving that. If the board has not changed in a minute, try again.")
    if isinstance(error, StoreError):
        log.error("Interaction %s in channel %s was not saved: %s", interaction.id, interaction.channel_id, error)
        return _("I cannot use my database just now, so nothing changed. Try again soon, or tell the bot's host.")
    log.error("Interaction %s in channel %s failed", interaction.id, interaction.channel_id, exc_info=error)
    return _("Something went wrong on my side. The game is safe: check the board, and try again in a moment.")
