"""Discord's rules for archived, locked, private and announcement threads."""

from collections.abc import Mapping
from typing import Any

from discord import ChannelType, Permissions
from simcord.backend import Backend, errors, serializers
from simcord.backend.access import channel_accessible
from simcord.backend.errors import BackendError
from simcord.backend.models import Channel, Guild

_TYPES_UNDER = {
    ChannelType.text.value: (ChannelType.public_thread.value, ChannelType.private_thread.value),
    ChannelType.news.value: (ChannelType.news_thread.value,),
}


def is_archived(channel: Channel) -> bool:
    return bool(channel.thread_metadata and channel.thread_metadata.archived)


def is_hidden(backend: Backend, channel: Channel) -> bool:
    """Whether this is a private thread that the bot is not in."""
    is_private = channel.type == ChannelType.private_thread.value
    return is_private and not channel_accessible(backend, channel.id, backend.bot_user.id)


def check_unlocked(backend: Backend, channel: Channel) -> None:
    if channel.guild_id and channel.thread_metadata and channel.thread_metadata.locked:
        granted = Permissions(backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel.id))
        if not granted.manage_threads:
            raise BackendError(403, 160005, "Thread is locked")


def check_editable(backend: Backend, channel: Channel) -> None:
    if is_archived(channel):
        raise BackendError(400, 50083, "Thread is archived")
    check_unlocked(backend, channel)


def for_simcord(parent: Channel, body: dict[str, Any]) -> dict[str, Any]:
    """Checks a request for a thread. simcord has no announcement threads, and keeps one as a public thread."""
    if parent.type == ChannelType.forum.value:
        return body
    if parent.type not in _TYPES_UNDER:
        raise errors.cannot_execute_on_channel_type()
    kind = body.get("type", ChannelType.private_thread.value)
    if kind not in _TYPES_UNDER[parent.type]:
        raise errors.invalid_form_body(f"type: Value must be one of {_TYPES_UNDER[parent.type]}")
    return body | {"type": ChannelType.public_thread.value if kind == ChannelType.news_thread.value else kind}


def with_true_type(backend: Backend, channel: Mapping[str, Any]) -> dict[str, Any]:
    parent = backend.channels.get(int(channel.get("parent_id") or 0))
    if parent and parent.type == ChannelType.news.value:
        return {**channel, "type": ChannelType.news_thread.value}
    return dict(channel)


def guild_payload(backend: Backend, guild: Guild) -> dict[str, Any]:
    """GUILD_CREATE, with only the threads that are active and that the bot can see."""
    known = (thread for thread in backend.active_threads(guild.id) if not is_hidden(backend, thread))
    threads = [with_true_type(backend, serializers.thread_payload(backend, thread)) for thread in known]
    return {**serializers.guild_create_payload(backend, guild), "threads": threads}


def with_first_message(backend: Backend, post: Mapping[str, Any]) -> dict[str, Any]:
    """In Discord, a forum post's first message has the post's id."""
    messages = backend.messages[post_id := int(post["id"])]
    messages[post_id] = messages.pop(int(post["message"]["id"]))
    messages[post_id].id = post_id
    return {**post, "message": {**post["message"], "id": post["id"]}}
