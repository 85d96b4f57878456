"""What each bulletin says as things stand now, and where."""

from collections.abc import Mapping
from typing import NamedTuple

import discord

from cogs.club import sight
from cogs.kit import names
from cogs.kit.box import AnyBox
from cogs.kit.screens import Screen
from cogs.messages import directory, standings, tournaments
from engines.club import matching
from engines.club.bulletins import Bulletin, Topic, Wait
from engines.club.stored.club import Activity, Club
from engines.club.tournament import Tournament
from engines.tables.server import ServerSettings
from engines.text import _
from engines.times import MINUTE

_CALL_AFTER = 2 * MINUTE
"""Friends who are at hand have joined by then."""


class Notice(NamedTuple):
    channel_id: int
    screen: Screen
    title: str = ""
    """Of its post, if the channel is a forum."""
    is_last: bool = False
    """Whether it will not change again, and so need not be checked on."""


class Wording(NamedTuple):
    club: Club
    boxes: Mapping[str, AnyBox]
    guild: discord.Guild
    settings: ServerSettings

    async def language(self, topic: Topic) -> str | None:
        if topic.kind in ("card", "round"):
            return (await self.club.tournaments.get(topic.subject)).language
        return self.settings.language or self.settings.set_up_in

    async def notice(self, topic: Topic, bulletin: Bulletin, nameless: bool = False) -> Notice | Wait | None:
        """None if there is nothing to say."""
        match topic.kind:
            case "directory":
                return await self._directory(nameless)
            case "call":
                return await self._call(bulletin, nameless)
            case "offer":
                return await self._offer(topic.subject)
        tournament = await self.club.tournaments.get(topic.subject)
        tournament = standings.anonymous(tournament) if nameless else tournament
        if topic.kind == "round":
            return await self._round(tournament, topic.part)
        screen = tournaments.card(self.boxes[tournament.format.game], tournament)
        return Notice(tournament.channel_id, screen, tournament.format.name, is_last=not tournament.is_open)

    async def _activity(self, sees: sight.Sight, nameless: bool) -> Activity:
        seen = sight.as_seen(await self.club.activity(self.guild.id), self.guild, self.club.tables.games, sees)
        if not nameless:
            return seen
        return seen._replace(
            lobbies=list(map(names.anonymous, seen.lobbies)),
            latest=list(map(names.anonymous, seen.latest)),
            tournaments=list(map(standings.anonymous, seen.tournaments)),
        )

    async def _directory(self, nameless: bool) -> Notice | None:
        if not self.settings.games_channel:
            return None
        activity = await self._activity(sight.of_everybody(self.guild, self.settings), nameless)
        screen = directory.for_everybody(self.boxes, activity, await sight.cards(self.club, activity))
        return Notice(self.settings.games_channel, screen, _("Find a game"))

    async def _call(self, bulletin: Bulletin, nameless: bool) -> Notice | Wait | None:
        """Each lobby is called for once. With no games channel, the call goes where the first is."""
        games_channel, role, now = self.settings.games_channel, self.settings.ping_role, self.club.tables.now()
        sees = sight.of_everybody(self.guild, self.settings) if games_channel else lambda _channel: True
        lobbies = (await self._activity(sees, nameless)).lobbies if role else []
        uncalled = [
            table for table in lobbies if table.opened_at + _CALL_AFTER > bulletin.posted_at and not table.rematch_of
        ]
        if not (role and uncalled):
            return None
        if not (ripe := [table for table in uncalled if table.opened_at + _CALL_AFTER <= now]):
            return Wait(min(table.opened_at for table in uncalled) + _CALL_AFTER)
        if not games_channel:
            public = (await self._activity(sight.of_everybody(self.guild, self.settings), nameless)).lobbies
            ripe[1:] = [table for table in ripe[1:] if table in public]
            return Notice(ripe[0].channel_id, directory.call(self.boxes, role, ripe))
        return await self._beside(
            Topic(self.guild.id, "directory"), games_channel, directory.call(self.boxes, role, ripe)
        )

    async def _offer(self, user_id: int) -> Notice | Wait | None:
        queue = self.club.queue
        offers = matching.one_short(await queue.wishes(self.guild.id), queue.counts, self.club.tables.now())
        if not (group := offers.get(user_id)):
            await queue.offer_again(self.guild.id, user_id)
            return None
        screen = directory.one_short(self.boxes[group.kind.game], user_id, group)
        return await self._beside(Topic(self.guild.id, "directory"), group.home, screen)

    async def _round(self, tournament: Tournament, played: int) -> Notice | Wait:
        users, now = tournaments.concerned(tournament, played), self.club.tables.now()
        everyone = await self.club.tables.people.settings(*users)
        awake = [user for user in users if everyone[user].awake_at(now) == now]
        screen = await tournaments.round_news(self.boxes[tournament.format.game], tournament, played, awake)
        return await self._beside(Topic(self.guild.id, "card", tournament.id), tournament.channel_id, screen)

    async def _beside(self, other: Topic, channel_id: int, screen: Screen) -> Notice | Wait:
        """In a forum, it goes into the other's post."""
        if not isinstance(self.guild.get_channel(channel_id), discord.ForumChannel):
            return Notice(channel_id, screen)
        pinned = await self.club.noticeboard.get(other)
        message = pinned.bulletin.message if pinned and pinned.bulletin.channel_id == channel_id else None
        return Notice(message.channel_id, screen) if message else Wait(self.club.tables.now() + MINUTE)
