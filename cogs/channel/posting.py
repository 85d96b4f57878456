"""Showing one version of a table: by editing its message, or with a new one."""

import dataclasses
import logging
from contextlib import suppress

import discord

from cogs.channel.failures import BLOCKED_BY_AUTOMOD, DISCORD_FAILURES, TOO_LARGE
from cogs.channel.reminders import remind
from cogs.kit import names, payloads
from cogs.kit.box import AnyBox
from cogs.kit.markup import channel_link
from cogs.kit.screens import CONTENT_LIMIT, Screen
from cogs.messages import pictures, story
from cogs.messages.table_message import table_screen
from engines.structs import replace
from engines.tables import autopilot
from engines.tables.entries import UNSEEN, Entry, MoveMade, SeatNote
from engines.tables.pings import held_again, pinged
from engines.tables.settings import Everyone
from engines.tables.stored import history
from engines.tables.stored.outbox import Message, Outbox, Posting
from engines.tables.stored.tables import Tables
from engines.tables.table import Table
from engines.text import _

log = logging.getLogger(__name__)

_IN_SIGHT = 4
"""A message that is not among the channel's last so many has scrolled away."""
_LONGEST_STORY = 300
"""Log entries; only a long outage, or a game that the computer plays out, leaves more untold."""


@dataclasses.dataclass(frozen=True)
class Poster:
    client: discord.Client
    tables: Tables
    box: AnyBox
    table: Table
    everyone: Everyone

    async def show(self, posting: Posting, tapped: int | None) -> None:
        """Takes the controls off the old message, and tells whatever `posting` has not."""
        table = self.table
        posting = await self._strip_old(posting)
        if posting.shown >= table.version:
            return
        first = max(min(posting.told_after, table.version - pictures.RECENT), table.version - _LONGEST_STORY)
        entries = await history.entries(self.tables, table, first)
        posting, entries, untold = await self._remind_privately(entries, posting)
        if autopilot.has_move(self.box.game, table) and all(map(_was_unasked, untold)):
            # Autopilot has more to do and nobody is looking on, so it all goes in one message.
            return
        pings, now = pinged(table, untold), self.tables.now()
        sleepers = {user for user in pings if self.everyone[user].awake_at(now) > now}
        if late := [seat for seat in table.people if table.seats[seat].user_id in sleepers]:
            held = await self.tables.change(table.id, None, lambda latest, all_: held_again(latest, late, all_, now))
            await dataclasses.replace(self, table=held).show(posting, tapped)
        elif not pings and await self._needs_no_new_message(posting, entries, untold, tapped):
            await self._save(replace(posting, shown=table.version))
        else:
            if any(entry.at < self.tables.started_at or entry.what == "cut_off" for entry in untold):
                await self._retell(posting, entries[: len(entries) - len(untold)])
            await self._post(posting, entries, loud=bool(pings) or table.stage != "playing")

    async def _needs_no_new_message(
        self, posting: Posting, entries: list[Entry], untold: list[Entry], tapped: int | None
    ) -> bool:
        if posting.message and all(entry.what in UNSEEN for entry in untold):
            return True
        return (
            posting.handovers == self.table.handovers
            and not posting.sending
            and await self._edit(posting, entries, tapped)
        )

    async def _post(self, posting: Posting, entries: list[Entry], loud: bool) -> None:
        """A message that may have arrived before a crash keeps its nonce, so that Discord drops the repeat."""
        table = self.table
        version, handovers = posting.sending or (table.version, table.handovers)
        screen = await self._screen(table, entries, posting.shown)
        await self._save(replace(posting, sending=(version, handovers)))
        try:
            sent = await self._send(screen, version, loud)
        except discord.HTTPException as error:
            if error.code not in (BLOCKED_BY_AUTOMOD, TOO_LARGE):
                raise
            log.warning("Table %s is posted in a plainer form, since Discord refused it: %s", table.id, error)
            screen = await self._screen(
                names.anonymous(table) if error.code != TOO_LARGE else table, entries, posting.shown
            )
            if error.code == TOO_LARGE:
                screen = replace(screen, attachments=(), page=pictures.board_as_text(self.box, table))
            sent = await self._send(screen, version, loud)
        if sent.content.strip() == screen.text.strip():
            version, handovers = table.version, table.handovers
        posted = Posting(
            version,
            Message(table.channel_id, sent.id, tuple(screen.mentions)),
            posting.shown,
            handovers,
            posting.message,
        )
        await self.show(await self._save(posted), sent.id)

    async def _send(self, screen: Screen, version: int, loud: bool) -> discord.Message:
        return await self._channel(self.table.channel_id).send(
            **payloads.new_message(screen), silent=not loud, nonce=f"{self.table.id:x}-{version:x}"
        )

    async def _edit(self, posting: Posting, entries: list[Entry], tapped: int | None) -> bool:
        """Brings the newest message up to date, unless it has scrolled away or cannot be edited."""
        if (message := posting.message) is None:
            return False
        channel = self._channel(message.channel_id)
        try:
            if tapped != message.id and message.id not in [m.id async for m in channel.history(limit=_IN_SIGHT)]:
                return False
            screen = await self._screen(self.table, entries, posting.told_after)
            await channel.get_partial_message(message.id).edit(**payloads.edit(screen))
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            return False
        return True

    async def _retell(self, posting: Posting, shown: list[Entry]) -> None:
        """An edit may have arrived just before a crash. The new message will tell that part, so the old must not."""
        if not (message := posting.message) or not posting.handovers or posting.sending:
            return
        told = shown[max(0, len(shown) - (posting.shown - posting.told_after)) :]
        text = "\n".join(story.told(self.box, self.table, told, CONTENT_LIMIT))
        with suppress(discord.HTTPException):
            old = self._channel(message.channel_id).get_partial_message(message.id)
            await old.edit(content=text, allowed_mentions=discord.AllowedMentions.none())

    async def _strip_old(self, posting: Posting) -> Posting:
        if (old := posting.old_message) is None:
            return posting
        message = self._channel(old.channel_id).get_partial_message(old.id)
        as_before = payloads.allowed_mentions(Screen(mentions=old.mentions))
        try:
            if old.channel_id == self.table.channel_id:
                await message.edit(view=None, allowed_mentions=as_before)
            else:
                moved = _("📦 This table moved to {channel}.", channel=channel_link(self.table.channel_id))
                await message.edit(content=moved, view=None, allowed_mentions=as_before)
        except DISCORD_FAILURES as error:
            # Controls that stay are refused as stale, so the game need not wait for this.
            log.info("Table %s keeps the controls of an old message: %s", self.table.id, error)
        return await self._save(replace(posting, old_message=None))

    async def _remind_privately(
        self, entries: list[Entry], posting: Posting
    ) -> tuple[Posting, list[Entry], list[Entry]]:
        """Sends the reminders that go by DM; one that cannot becomes a ping. The last list is of new entries."""
        table, entries, start = self.table, list(entries), max(0, len(entries) - self.table.version + posting.shown)
        for place, entry in enumerate(entries[start:], start):
            version = table.version - len(entries) + place + 1
            if not isinstance(entry, SeatNote) or entry.what != "reminded_privately":
                continue
            if entry.seat not in table.waiting or version <= posting.reminded:
                continue
            if await remind(self.client, self.box.title, table, entry.seat, version):
                posting = await self._save(replace(posting, reminded=version))
            else:
                entries[place] = SeatNote("reminded", entry.at, entry.seat, pings=(entry.seat,))
        return posting, entries, entries[start:]

    async def _screen(self, table: Table, entries: list[Entry], told_after: int) -> Screen:
        screen = await table_screen(
            self.tables, self.box, table, entries, min(table.version - told_after, len(entries))
        )
        wants_text = any(self.everyone[table.seats[seat].user_id].text_boards for seat in table.waited_people)
        return replace(screen, page=pictures.board_as_text(self.box, table)) if wants_text else screen

    async def _save(self, posting: Posting) -> Posting:
        return await Outbox(self.tables).save(self.table.id, posting)

    def _channel(self, channel_id: int) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(channel_id, guild_id=self.table.guild_id)


def _was_unasked(entry: Entry) -> bool:
    return isinstance(entry, MoveMade) and entry.cause != "player"
