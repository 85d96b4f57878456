"""Doing the steps that put a table's message in its channel, and take the controls off the old ones."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import discord

from cogs.channel import failures, threads
from cogs.channel.channel_requests import digest_of_screen
from cogs.channel.failures import DISCORD_FAILURES
from cogs.channel.plainer import Part, as_fully_as_allowed
from cogs.channel.requests import Requests
from cogs.channel.tally import Tally
from cogs.kit import names, payloads
from cogs.kit.box import AnyBox
from cogs.kit.markup import channel_link, length
from cogs.kit.screens import CONTENT_LIMIT, Screen
from cogs.messages import pictures, story
from cogs.messages.lobby import past_lobby
from cogs.messages.table_message import pointer, table_screen
from engines.structs import replace
from engines.tables.delivery import outcomes
from engines.tables.delivery.posting import OldMessage
from engines.tables.delivery.steps import Edit, Look, OpenThread, Post, Rename
from engines.tables.entries import Entry
from engines.tables.stored import history
from engines.tables.stored.tables import Standing, Tables
from engines.tables.table import Table
from engines.text import _, translated

_NOT_EDITABLE = (failures.MESSAGE_GONE, failures.TOO_MANY_EDITS, failures.THREAD_ARCHIVED)


@dataclass(frozen=True)
class Poster:
    requests: Requests
    tally: Tally
    tables: Tables
    box: AnyBox
    standing: Standing
    entries: Sequence[Entry]
    """The end of the log: all that the table's message tells or is to tell, and what its board marks."""

    @property
    def table(self) -> Table:
        return self.standing.table

    def after(self, version: int) -> Sequence[Entry]:
        return self.entries[max(0, len(self.entries) - self.table.version + version) :]

    async def look(self, step: Look) -> None:
        found, posting = await self.requests.own_messages(step.channel_id, step.after), self.tally.posting
        others = await self.tables.known({seen.table_id for seen in found if seen.table_id} - {self.table.id})
        found = [seen for seen in found if seen.table_id not in others]
        self.tally.note(outcomes.looked(posting, step.channel_id, self.after(posting.shown), found))

    async def post(self, step: Post) -> None:
        async def attempt(without: frozenset[Part]) -> None:
            if step.points_to:
                screen = pointer(
                    self.box, self._as_named(without), self.after(step.told_after), step.pings, step.points_to
                )
            else:
                screen = replace(await self._screen(step.told_after, without), mentions=step.pings)
            digest = digest_of_screen(screen, step.is_loud)
            await self.tally.save(
                outcomes.sending(
                    self.tally.posting, self.table, step.pings, digest, secrets.token_hex(10), bool(step.points_to)
                )
            )
            answer = await self.requests.send(self.table.channel_id, screen, self.tally.posting.nonce, step.is_loud)
            self.tally.note(outcomes.sent(self.tally.posting, answer))

        try:
            await as_fully_as_allowed(self.table.id, attempt)
        except discord.HTTPException as error:
            if error.code == failures.MESSAGE_GONE:
                self.tally.note(outcomes.nonce_spent(self.tally.posting))
            raise

    async def edit(self, step: Edit) -> None:
        async def attempt(without: frozenset[Part]) -> None:
            screen = await self._screen(step.told_after, without)
            # The note matters only once the table has changed again, and that commit takes it to the disk.
            await self.tally.save(outcomes.editing(self.tally.posting), durable=False)
            await self.requests.edit(step.message, partial(payloads.edit, screen))

        try:
            if is_done := step.is_in_sight or await self.requests.is_in_sight(step.message):
                await as_fully_as_allowed(self.table.id, attempt)
        except DISCORD_FAILURES as error:
            # Too many edits of old messages is a 429, whose long wait discord.py raises without its code.
            if failures.code_of(error) not in _NOT_EDITABLE and not isinstance(error, discord.RateLimited):
                raise
            is_done = False
        posting = self.tally.posting
        self.tally.note(outcomes.edited(posting, self.table) if is_done else outcomes.not_editable(posting))

    async def strip(self, old: OldMessage) -> None:
        async def attempt(without: frozenset[Part]) -> None:
            seats = self.table.seats
            mentions = [user for seat in old.pinged if seat < len(seats) and (user := seats[seat].user_id)]
            changes, text = payloads.controls_only(None, mentions), await self._retold(old, without)
            await self.requests.edit(old, lambda: {**changes, "content": text} if text else changes)

        await as_fully_as_allowed(self.table.id, attempt)
        self.requests.taps.drop(self.table.id, old.id)
        self.tally.note(outcomes.stripped(self.tally.posting, old))

    async def open_thread(self, step: OpenThread) -> None:
        async def attempt(without: frozenset[Part]) -> int:
            name, first = threads.name_of(self.box, self._as_named(without)), Screen(translated(self.box.look.pitch))
            await self.tally.save(outcomes.opening_thread(self.tally.posting))
            return await self.requests.open_thread(step.under, name, first)

        thread_id = await self._unconfirmed_thread(step) or await as_fully_as_allowed(self.table.id, attempt)
        await self.tally.save(outcomes.thread_opened(self.tally.posting, self.table, thread_id))
        now = self.tables.now()
        await self.tables.change(
            self.table.id, None, lambda table, _all: outcomes.housed(table, step.under, thread_id, now)
        )

    async def _unconfirmed_thread(self, step: OpenThread) -> int | None:
        own = await self.requests.own_threads(self.table.guild_id, step.under) if step.may_exist else {}
        for thread_id in (thread_id for thread_id, name in own.items() if name.startswith(threads.mark_of(self.table))):
            if await self.tables.table_in(thread_id) is None:
                return thread_id
        return None

    async def rename(self, step: Rename) -> None:
        async def attempt(without: frozenset[Part]) -> None:
            await self.requests.reopen(step.thread_id, threads.name_of(self.box, self._as_named(without)))

        await as_fully_as_allowed(self.table.id, attempt)
        self.tally.note(outcomes.renamed(self.tally.posting, self.table))

    async def _retold(self, old: OldMessage, without: frozenset[Part]) -> str | None:
        """For a message that must not stay as it is: the table has left it, or a newer one tells part of it."""
        has_moved = old.channel_id != self.table.channel_id
        if old.is_lobby and not has_moved:
            return past_lobby(self.box, self.table)
        if not has_moved and not old.may_tell_more:
            return None
        last = _("📦 This table moved to {channel}.", channel=channel_link(self.table.channel_id)) if has_moved else "…"
        entries = await history.news(self.tables, self.table, *old.tells) if old.tells[1] else []
        return "\n".join(
            [
                *story.told(self.box, self._as_named(without), entries, CONTENT_LIMIT - length(last) - 1, old.tells[1]),
                last,
            ]
        )

    async def _screen(self, told_after: int, without: frozenset[Part]) -> Screen:
        await self.requests.ticket.take()
        table, everyone = self._as_named(without), self.standing.everyone
        screen = await table_screen(self.tables, self.box, table, self.entries, len(self.after(told_after)))
        wants_text = any(everyone[table.seats[seat].user_id].text_boards for seat in table.waited_people)
        if table.state is not None and (wants_text or "pictures" in without):
            screen = replace(screen, page=pictures.board_as_text(self.box, table))
        return replace(
            screen,
            attachments=() if "pictures" in without else screen.attachments,
            rows=() if "controls" in without else screen.rows,
        )

    def _as_named(self, without: frozenset[Part]) -> Table:
        return names.anonymous(self.table) if "names" in without else self.table
