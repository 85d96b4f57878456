"""The real bot and store in a simulated server, through simcord."""

import copy
import itertools
import logging
import random
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from unittest import mock

import discord
import msgspec
import simcord
from simcord.results import InteractionResult, ResponseMessage

from bot.client import Turntable
from bot.demo.strictness import Strictness
from bot.demo.users import User
from bot.games import GAMES
from bot.sweeping import SWEEP_SECONDS
from engines.chance import SecretChance
from engines.proof import verify
from engines.records import read_records
from engines.store.database import open_database
from engines.structs import replace
from engines.tables import play
from engines.tables.change import Change
from engines.tables.entries import TableNote
from engines.tables.settings import Settings
from engines.tables.table import Person, Request
from engines.text.language import LANGUAGES
from tests.harness import limits
from tests.harness.controls import ASIDE, find_picker, find_tap, is_pointer, taps

NAMES = ("ada", "bo", "cy", "di", "eve", "fay", "gus", "hal")
BY_HAND = Settings(was_offered_zone=True, games_met=tuple(GAMES), plan_ahead=False, throws=False)
"""Everybody's, unless a test is about playing ahead."""


class Clock:
    """Stands still until a test moves it."""

    def __init__(self):
        self.now = datetime(2026, 1, 5, 12, tzinfo=UTC).timestamp()

    def __call__(self):
        return self.now


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.logged = []

    def emit(self, record):
        self.logged.append(self.format(record))


@asynccontextmanager
async def running_server(path, languages=LANGUAGES, is_stormy=False):
    """Fails on leaving if anything was logged as an error, left unanswered or selected, or over a limit.

    In a storm, answers may be lost on their way.
    """
    errors = Errors()
    logging.root.addHandler(errors)
    try:
        async with AsyncExitStack() as files:
            clock = Clock()
            bot = Turntable(await files.enter_async_context(open_database(path)), clock, languages=languages)
            env = simcord.Env(bot, shard_count=1, settle_timeout=30)
            strictness = Strictness(env.backend)
            with mock.patch("simcord.http.router.dispatch", lambda _, *args, **kw: strictness.dispatch(*args, **kw)):
                await env.start()
                try:
                    server = Server(env, clock, path, files, errors.logged, strictness)
                    for member in (*server.members, server.watcher):
                        await server.tables.people.change_settings(member.id, lambda _: BY_HAND)
                    yield server
                finally:
                    await env.shutdown()
            env.raise_errors()
            (limits.check_requests if is_stormy else limits.check_backend)(env.backend)
            if not is_stormy:
                assert strictness.stuck_menus() == []
    finally:
        logging.root.removeHandler(errors)
    assert errors.logged == [], errors.logged[0]


class Server:
    def __init__(self, env, clock, path, files, errors, strictness):
        self.env, self.backend, self.path, self.errors = env, env.backend, path, errors
        self.clock, self._files, self.strictness = clock, files, strictness
        self._rung = {}
        env.backend.subscribers.append(self._hear)
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.members = [self.guild.add_member(env.create_user(name)) for name in NAMES]
        self.ada, self.bo, self.cy, self.di = self.members[:4]
        self.watcher = self.guild.add_member(env.create_user("watcher"))

    @property
    def tables(self):
        return self.env.bot.tables

    async def restart(self, down_for=0, meanwhile=lambda: None):
        await self.env.settle(idle=0.001)
        await self._files.aclose()
        self.clock.now += down_for
        meanwhile()
        database = await self._files.enter_async_context(open_database(self.path))
        await self.env.restart_bot(Turntable(database, self.clock))

    async def skip(self, seconds):
        """Moves the bot's clock on, and lets its sweep come round."""
        self.clock.now += seconds
        await self.env.advance_time(SWEEP_SECONDS)

    async def table(self, channel=None):
        return await self.tables.table_in((channel or self.channel).id)

    def member_at(self, table, seat):
        return next(member for member in self.members if member.id == table.seats[seat].user_id)

    def posts(self, channel=None):
        return [m for m in self.backend.messages[(channel or self.channel).id].values() if not m.is_ephemeral]

    def newest(self, channel=None):
        """A copy of the table's newest message, which keeps its controls whatever happens next."""
        return copy.deepcopy(next(post for post in reversed(self.posts(channel)) if not is_pointer(post)))

    async def slash(self, member, /, command, channel=None, **options):
        """Returns the private reply, if one was left."""
        return self.private_reply(await member.slash(channel or self.channel, command, **options))

    async def tap(self, member, label, message=None):
        message = ResponseMessage(self.env, message or self.newest())
        custom_id, values = find_tap(message, label)
        if values is None:
            return self.private_reply(await member.click(message, custom_id=custom_id))
        return self.private_reply(await member.select(message, values, custom_id=custom_id))

    async def choose(self, member, message, *labels):
        """Chooses several options of one menu."""
        picks = [find_tap(message, label) for label in labels]
        chosen = await member.select(ResponseMessage(self.env, message), [v for _, [v] in picks], custom_id=picks[0][0])
        return self.private_reply(chosen)

    async def pick(self, member, message, placeholder, *chosen):
        """Chooses channels, roles or members in one of Discord's own menus."""
        custom_id, ids = find_picker(message, placeholder), [str(one.id) for one in chosen]
        [reply] = await self.replies(self.user(member, message.channel_id).tap(message, custom_id, ids))
        return reply

    async def fill(self, member, label, message, *answers):
        """Taps a button that opens a form, and sends the form."""
        form = await member.click(ResponseMessage(self.env, message), custom_id=find_tap(message, label)[0])
        return self.private_reply(await member.submit_modal(form, {str(n): text for n, text in enumerate(answers)}))

    async def at_once(self, *taps):
        """Sends each (member, label, message) before the bot has seen any, stale or not."""
        sent = [self.user(member, m.channel_id).tap(m, *find_tap(m, label)) for member, label, m in taps]
        return await self.replies(*sent)

    def user(self, member, channel_id=None):
        return User(self.backend, member.id, channel_id or self.channel.id)

    async def replies(self, *sent):
        await self.env.settle(idle=0.001)
        return [self.private_reply(InteractionResult(self.env, interaction)) for interaction in sent]

    def private_reply(self, result):
        assert all(followup.ephemeral for followup in result.followups)
        replies = [reply for reply in (result.response, *result.followups) if reply and reply.ephemeral]
        return copy.deepcopy(self.backend.get_message(replies[-1].channel_id, replies[-1].id)) if replies else None

    async def lobby(self, game="machikoro", people=2, computers=0, channel=None, **options):
        assert await self.slash(self.ada, f"{game} new", channel, **options) is None
        for member in self.members[1:people]:
            assert await self.tap(member, "Join", self.newest(channel)) is None
        for _ in range(computers):
            assert await self.tap(self.ada, "Add computer", self.newest(channel)) is None

    async def game(self, game="machikoro", people=2, computers=0, channel=None, position=None, **options):
        """A running game, from the start or from a record's position."""
        await self.lobby(game, people, computers, channel, **options)
        await self.skip(300)
        assert await self.tap(self.ada, "Start", self.newest(channel)) is None
        await self.skip(300)
        if position:
            await self.set_position(position, channel)

    async def set_position(self, position, channel=None):
        table = await self.table(channel)
        game = self.tables.games[table.game]
        state = game.read_position(position, game.options_type(**table.options))

        def alter(table):
            unwaited = replace(table, seats=tuple(replace(seat, wait=None) for seat in table.seats))
            return play.with_state(game, unwaited, state, self.tables.now())

        await self.rig(alter, channel)

    async def tap_at_random_to_the_end(self):
        """Each player who is waited for taps any move, but no form or Resign, until somebody has won."""
        choices, panel, member = random.Random(1), None, None
        while (table := await self.table()).is_open:
            if not (panel and panel.components) or choices.random() < 0.1:
                panel, member = None, self.member_at(table, choices.choice(table.waiting))
            offered = [
                label for label in taps(panel or self.newest()) if not label.startswith((*ASIDE, "Type", "Resign"))
            ]
            panel = await self.tap(member, choices.choice(offered), panel) if offered else None
        assert "🏆" in self.newest().content

    def computers_tap(self, table, seat):
        """The `custom_id` of the move that the computer would make for the seat."""
        game = self.tables.games[table.game]
        move = (game.stand_in or game.players["normal"])(game.view(table.state, seat), seat, random.Random(0))
        return f"1|{table.id}|0|move|{seat}|{table.seats[seat].decision}|{msgspec.json.encode(move).decode()}"

    async def move_as_computer(self, table, seat):
        sent = self.user(self.member_at(table, seat)).tap(self.newest(), self.computers_tap(table, seat))
        assert await self.replies(sent) == [None]

    async def next_throw(self, *faces):
        """Winds the dice on to where they will show these faces."""
        await self.rig(lambda table: replace(table, dice=wound_to(table.dice, faces)), show=False)

    async def rig(self, alter, channel=None, show=True):
        table = await self.table(channel)
        request = Request(self.backend.snowflake(), Person(0, "", ""), self.tables.now())
        entry = TableNote("clocks_moved" if show else "planned", request.at)
        await self.tables.change(table.id, request, lambda t, _: Change(alter(t), entry))
        await self.env.bot.publisher.catch_up(table.id)

    async def send_away(self, *seats):
        for seat in seats:
            await self.rig(lambda table, seat=seat: table.with_seat(seat, misses=2))

    async def give_orders(self, member, *labels):
        """Returns the panel as it then is."""
        panel = await self.tap(member, "Plan")
        for label in labels:
            panel = await self.tap(member, label, panel)
        return await self.tap(member, "Do that now", panel) if "Do that now" in taps(panel) else panel

    async def moderator(self):
        role = self.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
        return self.guild.add_member(self.env.create_user("mod"), roles=[role])

    async def organiser(self, guild=None):
        guild = guild or self.guild
        role = guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
        return guild.add_member(self.env.create_user("olive"), roles=[role])

    async def more_members(self, count):
        """Until there are so many."""
        for number in range(len(self.members), count):
            self.members.append(self.guild.add_member(self.env.create_user(f"player{number}")))
            await self.tables.people.change_settings(self.members[-1].id, lambda _: BY_HAND)

    async def verify(self, member, channel=None):
        """Checks the dice and the moves in the export of the channel's last game."""
        [reply] = await self.replies(self.user(member, (channel or self.channel).id).command("table export", {}))
        verify(*read_records(self.backend.cdn.get(reply.attachments[0]["url"]), GAMES))

    def notified(self, message=None):
        """The users whose phones the message would ring."""
        return self._rung[(message or self.posts()[-1]).id]

    def _hear(self, event, payload):
        """Only a message's arrival notifies, whatever later edits make of its mentions."""
        if event == "MESSAGE_CREATE":
            message = self.backend.get_message(int(payload["channel_id"]), int(payload["id"]))
            is_silent = message.flags & discord.MessageFlags.suppress_notifications.flag
            self._rung[message.id] = [] if is_silent else list(message.ping_user_ids)

    def told(self, text):
        """How many of the channel's messages say this."""
        return sum(text in post.content for post in self.posts())

    @asynccontextmanager
    async def nothing_changes(self):
        before = await self.table(), copy.deepcopy(self.posts())
        yield
        assert (await self.table(), self.posts()) == before


def wound_to(dice, faces):
    for counter in itertools.count(dice.counter):
        chance = SecretChance(replace(dice, counter=counter))
        if all(chance.draw(6) == face for face in faces):
            return replace(dice, counter=counter)
    raise AssertionError
