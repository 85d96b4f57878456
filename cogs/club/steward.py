"""Doing whatever a server's queue, tournaments and bulletins are due. Each server has a task, and holds up no other."""

import asyncio
import logging
from collections.abc import Mapping, Sequence

from cogs.channel.channel_requests import ChannelRequests
from cogs.channel.publisher import Publisher
from cogs.channel.queueing import Ticket
from cogs.club.crier import Crier
from cogs.club.wording import Wording
from cogs.kit.box import AnyBox
from engines.club.bulletins import Topic
from engines.club.stored.club import Club
from engines.store.errors import StoreError
from engines.tables import fixtures
from engines.text.language import ENGLISH, Language, nearest, speaking
from engines.times import HOUR

log = logging.getLogger(__name__)

_SERVERS_A_SWEEP = 50
_AFTER_A_FAULT = HOUR


class Steward:
    def __init__(
        self, club: Club, boxes: Mapping[str, AnyBox], publisher: Publisher, languages: Sequence[Language]
    ) -> None:
        self.underway: dict[int, asyncio.Task[None]] = {}
        self._club = club
        self._boxes = boxes
        self._publisher = publisher
        self._languages = languages

    async def take_up_what_is_due(self) -> None:
        for guild_id in await self._club.due(_SERVERS_A_SWEEP + len(self.underway)):
            self.prompt(guild_id)

    def prompt(self, guild_id: int) -> None:
        """It returns at once. What a task in hand misses is left for the next sweep."""
        if guild_id not in self.underway:
            self.underway[guild_id] = asyncio.create_task(self._tend(guild_id))

    async def thread_deleted(self, thread_id: int) -> None:
        tables = self._club.tables
        if (table := await tables.table_in(thread_id)) and table.fixture:
            await tables.change(table.id, None, lambda latest, _all: fixtures.rehoused(latest, thread_id, tables.now()))

    async def _tend(self, guild_id: int) -> None:
        club = self._club
        try:
            for tournament_id in await club.tournaments.due(guild_id):
                await self._tend_tournament(tournament_id)
            await club.queue.tend(guild_id)
            for topic in await club.noticeboard.due(guild_id, club.tables.now()):
                await self._show(topic)
        except StoreError as error:
            log.info("Server %s stays due: %s", guild_id, error)
        except Exception:
            log.exception("Server %s could not be seen to", guild_id)
        finally:
            del self.underway[guild_id]

    async def _tend_tournament(self, tournament_id: int) -> None:
        try:
            await self._club.tournaments.tend(tournament_id)
        except StoreError:
            raise
        except Exception:
            log.exception("Tournament %s could not go on", tournament_id)
            await self._club.tournaments.put_off(tournament_id, self._club.tables.now() + _AFTER_A_FAULT)

    async def _show(self, topic: Topic) -> None:
        club, line = self._club, self._publisher.line
        if not (pinned := await club.noticeboard.get(topic)):
            return
        guild, later = line.client.get_guild(topic.guild_id), club.tables.now() + _AFTER_A_FAULT
        if guild is None or guild.unavailable:
            await club.noticeboard.put_off(pinned, later)
            return
        wording = Wording(club, self._boxes, guild, await club.tables.servers.settings(guild.id))
        ticket = Ticket(self._publisher.queue, guild.id)
        try:
            with speaking(nearest(await wording.language(topic) or ENGLISH.code, self._languages)):
                await Crier(ChannelRequests(line, ticket), wording, pinned).run()
        except StoreError:
            raise
        except Exception:
            log.exception("Server %s is owed its %s message, which could not be made", guild.id, topic.kind)
            await club.noticeboard.put_off(pinned, later)
        finally:
            await ticket.give_up()
