"""What can be asked of Discord about any channel's messages and threads, by whoever holds a place in the queue."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Final, TypeVar

import discord

from cogs.channel import permissions
from cogs.channel.line import Line
from cogs.channel.queueing import Ticket
from cogs.kit import custom_ids, payloads
from cogs.kit.markup import clipped
from cogs.kit.screens import Screen
from engines.tables.delivery.outcomes import Seen, digest_of
from engines.tables.delivery.posting import Message

ResultT = TypeVar("ResultT")

WEEK: Final = 10080
"""In minutes: the longest that a quiet thread stays unarchived."""
_NAME_LIMIT = 100
_PAGE = 100
_MOST_PAGES = 10


@dataclass(frozen=True)
class ChannelRequests:
    line: Line
    ticket: Ticket

    async def send(self, channel_id: int, screen: Screen, nonce: str, is_loud: bool) -> Seen:
        send, upload = self._channel(channel_id).send, screen.upload
        return _seen(
            await self._ask(lambda: send(**payloads.new_message(screen), silent=not is_loud, nonce=nonce), upload)
        )

    async def edit_in_channel(self, message: Message, changes: Callable[[], Any]) -> discord.Message:
        """`changes` makes the arguments anew, since files are used up."""
        old = self._channel(message.channel_id).get_partial_message(message.id)
        return await self._ask(lambda: old.edit(**changes()))

    async def is_buried(self, message: Message, depth: int) -> bool:
        """Under so many newer ones."""
        return sum(other.id > message.id for other in await self._history(message.channel_id, depth)) == depth

    async def delete(self, message: Message) -> None:
        await self._ask(self._channel(message.channel_id).get_partial_message(message.id).delete)

    async def own_messages(self, channel_id: int, after: int, most_pages: int = _MOST_PAGES) -> list[Seen]:
        """Newest first. None, where the bot knows that it may not read the history."""
        me, channel, found = self.line.client.user, self.line.client.get_channel(channel_id), list[Seen]()
        if (held := permissions.held_in(channel)) and held.view_channel and not _may_read(channel, held):
            return found
        before = None
        for _ in range(most_pages):
            page = [message for message in await self._history(channel_id, _PAGE, before) if message.id > after]
            found += [_seen(message) for message in page if message.author == me and not message.is_system()]
            if len(page) < _PAGE:
                break
            before = page[-1]
        return found

    async def inbox(self, user_id: int) -> int:
        return (await self._ask(lambda: self.line.client.create_dm(discord.Object(user_id)))).id

    async def open_thread(self, under: int, name: str, first: Screen) -> int:
        """Only a forum's post has a first message, whose id is the post's."""
        client, name = self.line.client, clipped(name, _NAME_LIMIT)
        parent = client.get_channel(under) or await self._ask(lambda: client.fetch_channel(under))
        if isinstance(forum := parent, discord.ForumChannel):
            tags = sorted(forum.available_tags, key=lambda tag: tag.moderated)[: forum.flags.require_tag]
            post = await self._ask(
                lambda: forum.create_thread(
                    name=name, auto_archive_duration=WEEK, applied_tags=tags, **payloads.new_message(first)
                )
            )
            return post.thread.id
        channel = parent
        assert isinstance(channel, discord.TextChannel), "no other kind is accepted for threads"
        kind = thread_type(channel)
        return (await self._ask(lambda: channel.create_thread(name=name, type=kind, auto_archive_duration=WEEK))).id

    async def own_threads(self, guild_id: int, under: int) -> dict[int, str]:
        """The names of those that are not archived, the newest first."""
        client = self.line.client
        active = (await self._ask(lambda: client.http.get_active_threads(guild_id)))["threads"]
        own = (
            one
            for one in active
            if int(one["parent_id"]) == under and client.user and int(one["owner_id"]) == client.user.id
        )
        return dict(sorted(((int(one["id"]), one["name"]) for one in own), reverse=True))

    async def reopen(self, thread_id: int, name: str | None = None) -> None:
        """An archived thread takes no other edit."""
        changes = {"name": clipped(name, _NAME_LIMIT)} if name else {}
        await self._ask(lambda: self.line.client.http.edit_channel(thread_id, archived=False, **changes))

    async def _history(
        self, channel_id: int, most: int, before: discord.Message | None = None
    ) -> list[discord.Message]:
        async def page() -> list[discord.Message]:
            return [message async for message in self._channel(channel_id).history(limit=most, before=before)]

        return await self._ask(page)

    async def _ask(self, request: Callable[[], Awaitable[ResultT]], upload: int = 0) -> ResultT:
        await self.ticket.give_up()
        return await self.line.ask(request, upload)

    def _channel(self, channel_id: int) -> discord.PartialMessageable:
        return self.line.client.get_partial_messageable(channel_id)


def thread_type(channel: discord.TextChannel) -> discord.ChannelType:
    return discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread


def digest_of_screen(screen: Screen, is_loud: bool) -> str:
    """What `Seen.digest` will be once it has been sent."""
    return digest_of(payloads.content(screen), payloads.custom_ids_in(screen), is_loud)


def _seen(message: discord.Message) -> Seen:
    controls = payloads.custom_ids_on(message)
    table_id = custom_ids.table_in(controls[0]) if controls else None
    return Seen(message.id, digest_of(message.content, controls, not message.flags.silent), table_id)


def _may_read(channel: object, held: discord.Permissions) -> bool:
    return held.read_message_history and (held.connect or "connect" not in permissions.needed_in(channel))
