"""One walk: a fresh server, so many steps, and a calm day with a check now and then."""

import logging
import random
import tempfile
from collections import Counter
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from unittest import mock

import discord
import simcord
from simcord.backend.models import Overwrite

from cogs.kit.screens import Attachment
from engines.store import copying
from engines.store.address import Address
from engines.tables.snapshots import load_posting
from engines.times import DAY, HOUR, MINUTE
from tests.harness.server import running_server
from tests.harness.stored import at_once, put_back, rows
from tests.harness.walk.people import People
from tests.harness.walk.storm import Storm
from tests.harness.walk.witness import Witness

STEPS_BETWEEN_CHECKS = 125
YEAR = 365 * DAY
TAKEN_AWAY = ("send_messages", "view_channel", "attach_files", "send_messages_in_threads")


async def walk(seed, steps, stop_at_a_fault=False, cluster=None):
    """Gives the faults that were found, and a count of all that happened. With a cluster, it walks on PostgreSQL."""
    choices = random.Random(seed)
    with tempfile.TemporaryDirectory() as folder, ExitStack() as patches:
        walker = Walker(choices, Path(folder), cluster)
        for patch in (*_patches(choices), walker.storm.blowing(), walker.witness.watching()):
            patches.enter_context(patch)
        patches.callback(logging.disable, logging.NOTSET)
        logging.disable(logging.WARNING)
        async with running_server(walker.on_the_server() or Path(folder) / "turntable.db", is_stormy=True) as server:
            await walker.set_out(server)
            for step in range(1, steps + 1):
                await walker.step()
                if step % STEPS_BETWEEN_CHECKS == 0 or step == steps:
                    await walker.calm_day()
                if stop_at_a_fault and walker.witness.faults:
                    break
    return walker.witness.faults, walker.counts + walker.storm.counts + walker.people.used + walker.witness.counts


def _patches(choices):
    async def picture(*_arguments):
        return Attachment("picture.png", b"Drawing would take most of the time.", "A picture.")

    return (
        mock.patch.dict(simcord.Env._settle_internal.__kwdefaults__, idle=0.001),
        mock.patch("engines.tables.stored.tables.Random", return_value=random.Random(choices.random())),
        *(
            mock.patch(f"engines.tables.{module}.token_bytes", choices.randbytes)
            for module in ("lobby", "starting", "restoring")
        ),
        *(mock.patch(f"cogs.messages.pictures.{name}", picture) for name in ("board", "fortunes", "replay")),
    )


class Walker:
    def __init__(self, choices, folder, cluster):
        self._folder, self._cluster = folder, cluster
        self.random, self.counts = choices, Counter()
        self.storm = Storm(choices)
        self.witness = Witness(self.true_time, self.storm)
        self.server = self.people = self._backup = None
        self._wrong_by = 0
        """The host's clock."""

    def on_the_server(self):
        return self._cluster and Address(self._cluster.new_database())

    def true_time(self):
        return self.server.clock.now - self._wrong_by

    def iso_after(self, seconds=0):
        return datetime.fromtimestamp(self.true_time() + seconds, UTC).isoformat()

    async def set_out(self, server):
        self.server = self.witness.server = server
        backend = self.storm.backend = server.backend
        # Nonces and tokens expire by this. The backend's own clock also drives the sweep, and so must not leap.
        backend.now_iso = backend.iso_after = self.iso_after
        backend.subscribers.append(self.witness.hear)
        self.people = People(server, self.random, await server.moderator())
        for name in ("second", "third"):
            server.guild.create_text_channel(name)
        backend.create_thread(server.channel.id, "thread", server.ada.id)
        for member, zone in zip(server.members, ("Europe/London", "Asia/Tokyo", "UTC-8"), strict=False):
            await server.slash(member, "turntable settings", zone=zone, reminders="dm", suggest=True, throws=True)
        for member in (server.ada, server.di):
            await server.slash(member, "turntable settings", pings="dm")
        self.storm.closed_dms = {server.bo.user.dm_channel.id: 50007, server.di.user.dm_channel.id: 50278}

    async def step(self):
        steps = {
            self.act: 70,
            self.act_at_once: 5,
            self.wait: 12,
            self.change_the_weather: 4,
            self.chat: 1.5,
            self.meddle: 2,
            self.restart: 0.7,
            self.crash: 1.5,
            self.jump_the_clock: 0.5,
            self.back_up: 0.5,
            self.restore: 0.25,
        }
        [step] = self.random.choices(list(steps), list(steps.values()))
        self.counts[step.__name__] += 1
        self.server.clock.now += 1
        await step()

    def _channels(self):
        return [channel for channel in self.server.backend.channels.values() if channel.guild_id]

    async def _settle(self):
        await self.server.replies()
        if self.people.fill_in_forms():
            await self.server.replies()

    async def act(self):
        await self.people.act(self.random.choice(self._channels()))
        await self._settle()

    async def act_at_once(self):
        channel = self.random.choice(self._channels())
        table = await self.server.tables.table_in(channel.id)
        for _ in range(3):
            self.people.act_at(channel, table)
        await self._settle()

    async def wait(self, seconds=None):
        """The bot runs meanwhile, so the leap must not pass for downtime, unless Discord has shut it out."""
        self.server.clock.now += seconds or self.random.choice(
            (5, 20, 200, 20 * MINUTE, HOUR, 7 * HOUR, 14 * HOUR, DAY)
        )
        uptime = self.server.tables.uptime
        if not self.server.env.bot.publisher.line.is_cut:
            with mock.patch.object(uptime, "longest_gap", float("inf")):
                await uptime.downtime()
        await self.server.skip(0)

    async def change_the_weather(self):
        if self.random.random() < 0.3:
            self.storm.calm()
        else:
            self.storm.rise(self.random.choice(self._channels()).id)

    async def chat(self):
        channel = self.random.choice(self._channels())
        for _ in range(self.random.choice((1, 5, 5, 110))):
            self.server.backend.create_message(channel.id, self.server.watcher.id, "chat")
        await self._settle()

    async def meddle(self):
        """As a server's moderators do."""
        backend, channel, luck = self.server.backend, self.random.choice(self._channels()), self.random.random()
        posts = [m for m in backend.messages[channel.id].values() if m.components and not m.is_ephemeral]
        if luck < 0.15 and posts:
            backend.delete_message(channel.id, posts[-1].id)
        elif channel.is_thread:
            backend.edit_channel(channel.id, {}, thread_metadata={"archived": True, "locked": luck > 0.7})
        elif luck < 0.25 and not any(other.parent_id == channel.id for other in self._channels()):
            backend.delete_channel(channel.id)
            self.server.guild.create_text_channel("another")
        else:
            denied = discord.Permissions(**{self.random.choice(TAKEN_AWAY): luck > 0.5}).value
            backend.edit_channel(channel.id, {}, overwrites=[Overwrite(backend.bot_user.id, 1, 0, denied)])
        await self._settle()

    async def restart(self, **how):
        """Start-up itself is spared the storm: a bot that cannot log in simply does not run."""
        weather = self.storm.share, self.storm.outage
        self.storm.calm()
        await self.server.restart(self.random.choice((1, MINUTE, HOUR, 2 * DAY)), **how)
        self.storm.share, self.storm.outage = weather

    async def crash(self):
        """In the middle of a request. What the bot does after that never leaves it, and its database is put back."""
        copy = self._folder / f"crash {self.counts['crash']}.db"

        def die():
            if self.server.tables.database._lock.locked():
                return False
            at_once(copying.backup(self.server.path, copy))
            return True

        def as_it_was():
            self.server.path = at_once(put_back(copy, self.on_the_server(), is_copy=False))
            self.storm.is_dead = False

        self.storm.on_death = die
        await (self.act() if self.random.random() < 0.7 else self.wait())
        self.storm.on_death = None
        if self.storm.is_dead:
            self.counts["crashes"] += 1
            await self.restart(meanwhile=as_it_was)

    async def jump_the_clock(self):
        """An hour either way, or a start with the clock a year ahead; or back to the truth."""
        jump = -self._wrong_by or self.random.choice((-HOUR, HOUR, YEAR))

        def go_wrong():
            self._wrong_by += jump
            self.server.clock.now += jump

        if jump == YEAR:
            await self.restart(meanwhile=go_wrong)
        else:
            go_wrong()
        await self.server.skip(0)

    async def back_up(self):
        self._backup = self._folder / f"backup {self.counts['back_up']}.db"
        at_once(copying.backup(self.server.path, self._backup))

    async def restore(self):
        def from_the_backup():
            self.server.path, self._backup = at_once(put_back(self._backup, self.on_the_server(), is_copy=True)), None
            self.witness.forget_the_past(dict(at_once(rows(self.server.path, "SELECT id, version FROM tables"))))

        if self._backup:
            self.counts["restores"] += 1
            await self.restart(meanwhile=from_the_backup)

    async def calm_day(self):
        self.storm.calm()
        for channel in self._channels():
            if channel.is_thread and channel.thread_metadata.locked:
                self.server.backend.edit_channel(channel.id, {}, thread_metadata={"locked": False})
            elif channel.overwrites:
                self.server.backend.edit_channel(channel.id, {}, overwrites=[])
        await self._settle()
        for seconds in (5, MINUTE, 10 * MINUTE, HOUR, *[4 * HOUR] * 6):
            await self.wait(seconds)
        # The last sweep's reminder may have opened an archived thread, where a refused strip has one try left.
        query = "SELECT posting FROM postings WHERE due_at IS NOT NULL"
        if any(old.refusals for [text] in await rows(self.server.path, query) for old in load_posting(text).old):
            await self.wait(HOUR)
        # A game that only the computer is still playing takes some sweeps to play out.
        for _ in range(200):
            if not await self.server.tables.due(1):
                break
            await self.wait(5)
        await self.witness.check()
