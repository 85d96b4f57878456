"""A server with a games channel and an organiser, and what its people do there."""

import copy

from simcord.builders import ChannelHandle

from engines.times import MINUTE
from tests.harness.controls import taps, words


class Club:
    def __init__(self, server, organiser, channel):
        self.server, self.organiser, self.channel = server, organiser, channel

    @classmethod
    async def set_up(cls, server, is_forum=False, **settings):
        channel = (server.guild.create_forum_channel if is_forum else server.guild.create_text_channel)("games")
        club = cls(server, await server.organiser(), channel)
        await server.slash(club.organiser, "server settings", games_channel=channel, **settings)
        return club

    def messages(self, text):
        """Copies of the bot's public ones that say this, in the games channel and its threads, the oldest first."""
        posts = (post for place in (self.channel, *self.threads) for post in self.server.posts(place))
        return copy.deepcopy(sorted((post for post in posts if text in words(post)), key=lambda post: post.id))

    def with_button(self, label):
        return [message for message in self.messages("") if label in taps(message)]

    @property
    def directory(self):
        [message] = self.with_button("Find a game")
        return message

    @property
    def card(self):
        return self.messages("Places score")[-1]

    @property
    def threads(self):
        return self.channel.threads

    def thread_of(self, table):
        return ChannelHandle(self.server.env, self.server.guild, self.server.backend.get_channel(table.channel_id))

    async def tables(self):
        """The server's open ones, in the order of their numbers."""
        tables = self.server.tables
        found = [await tables.get(table_id) for table_id, *_ in await tables.open_tables(self.server.guild.id)]
        return sorted(found, key=lambda table: table.number or 0)

    async def open(self, member, game="machikoro", **options):
        """Gives the lobby's thread."""
        await self.server.slash(member, f"{game} new", self.channel, **options)
        return self.threads[-1]

    async def queue(self, member, *choices, join=True):
        """Each of the choices has the labels to tick in one menu. Gives the panel."""
        server = self.server
        panel = await server.tap(member, "Queue", await server.slash(member, "turntable find"))
        for labels in choices:
            panel = await server.choose(member, panel, *labels) or panel
        return await server.tap(member, "Join the queue", panel) if join else panel

    async def announce(self, players, game="machikoro", **terms):
        """A tournament, for which so many sign up."""
        await self.server.more_members(players)
        place = self.threads[0] if self.directory.channel_id != self.channel.id else self.channel
        await self.server.slash(self.organiser, "tournament new", place, game=game, **terms)
        for member in self.server.members[:players]:
            await self.server.tap(member, "Sign up", self.card)

    async def begin(self, players, **terms):
        await self.announce(players, **terms)
        await self.server.tap(self.organiser, "Start", self.card)
        await self.catch_up()

    async def catch_up(self):
        for _ in range(3):
            await self.server.skip(MINUTE)

    async def tournament(self):
        return (await self.server.env.bot.club.tournaments.of_guild(self.server.guild.id, 1))[0]

    async def finish(self, table, order):
        """Has a game of Machi Koro end with these seats in this order, by the first one's own taps."""
        server, thread, landmarks = (
            self.server,
            self.thread_of(table),
            ["shopping_mall", "amusement_park", "train_station"],
        )
        towns = {seat: {"coins": 0, "landmarks": landmarks[: 3 - place]} for place, seat in enumerate(order)}
        towns[order[0]]["coins"] = 22
        await server.set_position({"players": [towns[seat] for seat in sorted(towns)], "turn": order[0]}, thread)
        for label in ("Roll 1", "Radio Tower"):
            assert await server.tap(server.member_at(table, order[0]), label, server.newest(thread)) is None
        return await server.tables.get(table.id)
