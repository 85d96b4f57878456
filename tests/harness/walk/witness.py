"""Watches what the channels show and what is stored, and holds the two against each other.

Each story ends with a mark such as `§12`, which says which log entries were told and from which table, however they
were summed up. Nothing here reads the bot's own record of what it has posted.
"""

import re
from collections import Counter, defaultdict
from contextlib import contextmanager
from unittest import mock

import discord
import msgspec

from bot.demo.threads import is_archived
from bot.games import BOXES
from cogs.channel.requests import Requests
from cogs.kit import names, payloads
from cogs.messages import story
from cogs.messages.lobby import lobby_screen
from cogs.messages.table_message import controls_of
from engines.tables.entries import MoveMade
from engines.tables.stored import history
from engines.tables.stored.tables import Tables
from engines.text.language import LANGUAGES, nearest, speaking
from engines.times import DAY, MINUTE
from tests.harness.controls import controls

SLACK = 2 * MINUTE
"""By which a deadline may be off: a post that takes under a minute counts as made at once."""


def key_of(entry):
    return msgspec.json.encode({**msgspec.structs.asdict(entry), "state": entry.what})


class Witness:
    def __init__(self, true_time, storm):
        self.server, self.faults, self.counts = None, [], Counter()
        self._true_time, self._storm = true_time, storm
        self._stories, self._messages, self._deleted, self._ringing = [], {}, set(), {}
        self._began, self._began_before = {}, {}
        """By table and seat: the version at which its wait began, and at which the one before did."""
        self._nudged_in = []
        """A channel for each nudge, whose DM may read just like the ping before it."""
        self.forget_the_past({})

    def forget_the_past(self, versions):
        """After a restore, what had been told is beside the point. `versions` are those of the restored tables."""
        self._first_message, self._first_versions = max(self._messages, default=0) + 1, versions
        self._shown, self._rung, self._reminded = defaultdict(list), defaultdict(list), defaultdict(list)

    @contextmanager
    def watching(self):
        told, save, send = story.told, Tables._save, Requests.send

        def marked(box, table, entries, room, *until):
            self._stories.append((table, list(entries)))
            return [*told(box, table, entries, room - 10, *until), f"§{len(self._stories) - 1}"]

        async def noted(tables, db, old, change, *rest):
            table = await save(tables, db, old, change, *rest)
            if old and not self._storm.is_dead:
                self._note_change(old, change, table)
            return table

        async def sent(requests, channel_id, screen, *rest, **named):
            """A lobby and a pointer have no story, so what they ring for is taken from the log."""
            if "§" not in screen.text and screen.mentions:
                self._ringing[screen.text] = requests.table, await self._last_calls(requests.table, screen.mentions)
            return await send(requests, channel_id, screen, *rest, **named)

        with (
            mock.patch.object(story, "told", marked),
            mock.patch.object(Tables, "_save", noted),
            mock.patch.object(Requests, "send", sent),
        ):
            yield

    async def _last_calls(self, table, users):
        entries = await history.entries(self.server.tables, table, table.version - 300)
        found = (next((e for e in reversed(entries) if _rings(e, table.seat_of(user))), None) for user in users)
        return list(filter(None, found))

    def fault(self, kind, detail):
        self.faults.append((kind, detail))

    def hear(self, event, payload):
        if event == "MESSAGE_DELETE":
            self._deleted.add(int(payload["id"]))
        elif event == "CHANNEL_DELETE":
            self._deleted |= {m.id for m in self._messages.values() if m.channel_id == int(payload["id"])}
        elif event in ("MESSAGE_CREATE", "MESSAGE_UPDATE") and payload["author"].get("bot") and not payload["type"]:
            message = self.server.backend.get_message(int(payload["channel_id"]), int(payload["id"]))
            self._messages[message.id] = message
            if told := self._story_in(message):
                self._shown[told[0].id].append((told[0].version, self._true_time()))
            if event == "MESSAGE_CREATE":
                self._note_arrival(message, told)

    def _story_in(self, message):
        return self._stories[int(mark[1])] if (mark := re.search(r"§(\d+)", message.content)) else None

    def _note_arrival(self, message, told):
        self.counts["posts"] += 1
        if not self.server.backend.get_channel(message.channel_id).guild_id:
            self.counts["dms"] += 1
            nudges = sum(str(channel_id) in message.content for channel_id in self._nudged_in)
            self._rung[message.channel_id, message.content, nudges].append(message)
        if message.flags & discord.MessageFlags.suppress_notifications.flag:
            return
        for user in message.ping_user_ids:
            self.counts["pings"] += 1
            table, entries = told or self._ringing[message.content]
            seat = table.seat_of(user)
            reasons = {key_of(e) for e in entries if _rings(e, seat)}
            if not reasons:
                self.fault("pinged for nothing", message.content)
            for reason in reasons:
                self._rung[user, table.id, reason].append(message)

    def _note_change(self, old, change, table):
        for entry in change.entries:
            self.counts["moves"] += entry.what == "moved"
            if entry.what in ("missed", "went_away"):
                self._check_miss(old, entry.seat)
            if entry.what == "nudged":
                self._nudged_in.append(old.channel_id)
            if entry.what == "undone":
                self._began[old.id, entry.seat] = self._began_before.get((old.id, entry.seat), 0)
        for number, seat in enumerate(change.table.seats):
            if seat.wait and not seat.wait.is_timed and number in table.present:
                self._began[old.id, number] = table.version
        if table.undo and table.undo.version == old.version:
            # A move that can be taken back; the wait that it may have ended would come back with it.
            mover = old.id, table.undo.seat
            self._began_before[mover] = min(self._began.get(mover, 0), self._began_before.get(mover, old.version))

    def _check_miss(self, table, seat):
        self.counts["misses"] += 1
        began = self._began.get((table.id, seat), 0)
        allowance = table.time_limit / (1 if table.sealed is None else 2) if table.time_limit else 7 * DAY
        shown_at = min((at for version, at in self._shown[table.id] if version >= began), default=None)
        if shown_at is None or self._true_time() - shown_at < allowance - SLACK:
            self.fault("missed unshown", (table.id, seat, began, shown_at and self._true_time() - shown_at, allowance))

    async def check(self):
        """Once Discord has been well for a day."""
        tables = self.server.tables
        async with tables.database.transaction(write=False) as db:
            rows = await db.execute_fetchall("SELECT table_id, due_at, posting FROM postings")
        if due := await tables.due(100):
            self.fault("still due", due)
        for table_id, due_at, posting in rows:
            table = (await tables.standing(table_id)).table
            if table.channel_id not in self.server.backend.channels:
                continue
            if due_at is not None:
                self.fault("still due", (table_id, posting))
            self._check_present_state(table)
            self._check_told_once(table, await history.entries(tables, table, self._first_versions.get(table_id, 0)))
        for reason, messages in self._rung.items():
            channels = Counter(message.channel_id for message in messages if message.id not in self._deleted)
            if max(channels.values(), default=0) > 1:
                self.fault("pinged twice", (reason, [message.content for message in messages]))
        self.counts["checks"] += 1

    def _of(self, table):
        def is_its(message):
            told = self._story_in(message)
            return told[0].id == table.id if told else any(f"|{table.id}|" in c["custom_id"] for c in controls(message))

        return [message for message in self._messages.values() if is_its(message)]

    def _check_present_state(self, table):
        here = [message for message in self._of(table) if message.channel_id == table.channel_id]
        if not table.is_open and table.id in self._first_versions and table.version == self._first_versions[table.id]:
            return
        if not here:
            self.fault("unshown", (table.id, "no message"))
            return
        *older, newest = here
        stale = [message for message in older if message.components and message.id not in self._deleted]
        # An archived thread takes no edits.
        if any(map(self._is_new, stale)) and not is_archived(self.server.backend.get_channel(table.channel_id)):
            self.fault("stale controls", table.id)
        if any(message.id in self._deleted for message in here[-2:]):
            return
        box = BOXES[table.game]
        wanted = [item.custom_id for item in payloads.view(controls_of(box, table)).children]
        if [control["custom_id"] for control in controls(newest)] != wanted:
            self.fault("unshown", (table.id, "controls", newest.content))
        if table.stage == "lobby":
            with speaking(nearest(table.language, LANGUAGES)):
                lines, nameless = lobby_screen(box, table, ()).text.splitlines(), names.anonymous(table).seats[0].name
            if not set(lines) <= set(newest.content.splitlines()) and nameless not in newest.content:
                self.fault("unshown", (table.id, "lobby", newest.content))
            return
        shown = (self._story_in(newest) or [None])[0]
        if not shown or (shown.stage, shown.state, shown.waiting) != (table.stage, table.state, table.waiting):
            self.fault("unshown", (table.id, "state", newest.content))
        elif any(_deadline(shown, seat) > _deadline(table, seat) + SLACK for seat in table.present):
            self.fault("untrue deadline", (table.id, newest.content))

    def _is_new(self, message):
        return message.id >= self._first_message

    def _check_told_once(self, table, entries):
        logged = Counter(key_of(entry) for entry in entries if isinstance(entry, MoveMade))
        ever, by_channel = Counter(), defaultdict(Counter)
        for message in filter(self._is_new, self._of(table)):
            told = Counter(map(key_of, (self._story_in(message) or (None, ()))[1]))
            ever += told
            if message.id not in self._deleted:
                by_channel[message.channel_id] += told
        if untold := logged - ever:
            self.fault("untold", (table.id, list(untold)))
        if twice := [key for told in by_channel.values() for key in logged if told[key] > logged[key]]:
            self.fault("told twice", (table.id, twice))


def _rings(entry, seat):
    return seat in (*entry.pings, *entry.calls) or (seat is None and entry.invites)


def _deadline(table, seat):
    wait = table.seats[seat].wait
    return wait.deadline if wait and wait.deadline and not table.pause else 0
