"""Getting one bulletin shown: do what `engines.club.bulletins.next_step` says, and plan the next look."""

import logging
import secrets
from contextlib import suppress
from hashlib import blake2s

import discord

from cogs.channel import failures
from cogs.channel.channel_requests import ChannelRequests, digest_of_screen
from cogs.channel.failures import DISCORD_FAILURES
from cogs.channel.plainer import Part, as_fully_as_allowed
from cogs.club.wording import Notice, Wording
from cogs.kit import payloads
from cogs.kit.screens import Screen
from engines.club import bulletins
from engines.club.bulletins import Edit, Look, Post, Wait
from engines.club.stored.noticeboard import Pinned
from engines.structs import replace
from engines.tables.delivery.posting import Message

log = logging.getLogger(__name__)

_BURIED_UNDER = 10


class Crier:
    def __init__(self, requests: ChannelRequests, wording: Wording, pinned: Pinned) -> None:
        self._requests = requests
        self._wording = wording
        self._pinned = pinned
        self._topic, self._bulletin = pinned.topic, pinned.bulletin
        self._board, self._now = wording.club.noticeboard, wording.club.tables.now

    async def run(self) -> None:
        try:
            due_at = bulletins.rests_until(self._topic, self._bulletin, self._now()) or await self._show()
        except DISCORD_FAILURES as error:
            log.warning(
                "Server %s is owed its %s message: %s",
                self._topic.guild_id,
                self._topic.kind,
                str(error)[:200] or repr(error),
            )
            self._bulletin = bulletins.failed(self._bulletin, failures.code_of(error) == failures.MESSAGE_GONE)
            await self._board.settle(self._pinned, self._bulletin, bulletins.retry_at(self._bulletin, self._now()))
            return
        await self._board.settle(self._pinned, self._bulletin, due_at)
        if due_at is None and bulletins.is_for_once(self._topic):
            await self._board.take_down(self._pinned)

    async def _show(self) -> float | None:
        """Gives the time of the next look."""
        await self._requests.ticket.take()
        notice = await self._wording.notice(self._topic, self._bulletin)
        if isinstance(notice, Wait):
            return notice.until
        await self._leave_unless_in(notice.channel_id if notice else 0)
        has_looked, digest = False, _digest(notice)
        while notice:
            match bulletins.next_step(self._topic, self._bulletin, digest, has_looked, self._now()):
                case Wait(until):
                    return None if notice.is_last else until
                case Look():
                    has_looked = True
                    if await self._look(notice):
                        return self._now() if bulletins.is_kept_current(self._topic) else None
                case Edit(message):
                    await self._edit(notice, message, digest)
                case Post():
                    await self._post(notice, digest)
                    if not (bulletins.is_kept_current(self._topic) and self._bulletin.digest):
                        return bulletins.rests_until(self._topic, self._bulletin, self._now())
        return None

    async def _leave_unless_in(self, channel_id: int) -> None:
        """A message that is no longer kept current would mislead. If it cannot be deleted, its buttons still work."""
        old = self._bulletin.message
        if old and self._bulletin.channel_id != channel_id and bulletins.is_kept_current(self._topic):
            with suppress(*DISCORD_FAILURES):
                await self._requests.delete(old)
        if channel_id or bulletins.is_kept_current(self._topic):
            self._bulletin = bulletins.in_channel(self._bulletin, channel_id)

    def _is_a_post(self, notice: Notice) -> bool:
        return isinstance(self._wording.guild.get_channel(notice.channel_id), discord.ForumChannel)

    async def _look(self, notice: Notice) -> bool:
        after = self._bulletin.message.id if self._bulletin.message else self._bulletin.lost
        if self._is_a_post(notice):
            own = await self._requests.own_threads(self._topic.guild_id, notice.channel_id)
            found = [
                Message(post, post)
                for post, name in own.items()
                if name == notice.title and post > max(self._topic.subject, after)
            ]
        else:
            own_messages = await self._requests.own_messages(notice.channel_id, after, most_pages=2)
            found = [
                Message(notice.channel_id, seen.id) for seen in own_messages if seen.digest in self._bulletin.attempts
            ]
        if found:
            self._bulletin = bulletins.posted(self._bulletin, found[0], "", self._now())
        return bool(found)

    async def _post(self, notice: Notice, digest: str) -> None:
        async def attempt(without: frozenset[Part]) -> None:
            plainer, now = await self._plainer(notice, without), self._now()
            is_loud = self._topic.kind != "directory"
            known_by = digest_of_screen(plainer.screen, is_loud)
            self._bulletin = bulletins.posting(self._bulletin, known_by, secrets.token_hex(10), now)
            await self._board.save(self._topic, self._bulletin)
            if self._is_a_post(notice):
                post = await self._requests.open_thread(notice.channel_id, plainer.title, plainer.screen)
                message, is_this_one = Message(post, post), True
            else:
                seen = await self._requests.send(notice.channel_id, plainer.screen, self._bulletin.nonce, is_loud)
                message, is_this_one = Message(notice.channel_id, seen.id), len(self._bulletin.attempts) == 1
            self._bulletin = bulletins.posted(self._bulletin, message, digest if is_this_one else "", now)

        await as_fully_as_allowed(self._topic.guild_id, attempt)
        if self._topic.kind == "card":
            await self._board.outdate(bulletins.Topic(self._topic.guild_id, "directory"), self._now())

    async def _edit(self, notice: Notice, message: Message, digest: str) -> None:
        async def attempt(without: frozenset[Part]) -> discord.Message:
            screen = (await self._plainer(notice, without)).screen
            try:
                return await self._requests.edit_in_channel(message, lambda: payloads.edit(screen))
            except discord.HTTPException as error:
                if error.code != failures.THREAD_ARCHIVED:
                    raise
                await self._requests.reopen(message.channel_id)
                return await self._requests.edit_in_channel(message, lambda: payloads.edit(screen))

        self._bulletin = await self._board.save(self._topic, bulletins.editing(self._bulletin, self._now()))
        try:
            is_pinned = (await as_fully_as_allowed(self._topic.guild_id, attempt)).pinned
        except discord.NotFound:
            self._bulletin = bulletins.gone(self._bulletin)
            return
        self._bulletin = bulletins.edited(self._bulletin, digest)
        if self._topic.kind == "directory" and not (is_pinned or self._is_a_post(notice)):
            await self._delete_if_buried(message)

    async def _delete_if_buried(self, message: Message) -> None:
        """It is then posted anew. Discord announces every new thread in the channel, so it would soon be lost."""
        with suppress(discord.Forbidden):
            if await self._requests.is_buried(message, _BURIED_UNDER):
                self._bulletin = bulletins.editing(self._bulletin, self._now())
                await self._requests.delete(message)
                self._bulletin = bulletins.gone(self._bulletin)

    async def _plainer(self, notice: Notice, without: frozenset[Part]) -> Notice:
        nameless = (
            await self._wording.notice(self._topic, self._bulletin, nameless=True) if "names" in without else None
        )
        notice = nameless if isinstance(nameless, Notice) else notice
        screen = replace(notice.screen, rows=()) if "controls" in without else notice.screen
        if "pictures" in without and screen.attachments:
            screen = replace(screen, attachments=(), page=screen.in_words)
        return notice._replace(screen=screen)


def _digest(notice: Notice | None) -> str:
    screen = notice.screen if notice else Screen()
    return blake2s(repr((screen.text, screen.page, screen.rows)).encode(), digest_size=8).hexdigest()
