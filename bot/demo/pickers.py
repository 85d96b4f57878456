"""What Discord's app lists in a menu of channels, roles or members, and what it tells the bot of those chosen."""

from collections.abc import Iterable, Mapping
from typing import Any

from discord import ComponentType
from simcord.backend import Backend, serializers


def choices(backend: Backend, guild_id: int, picker: Mapping[str, Any]) -> dict[int, str]:
    guild = backend.get_guild(guild_id)
    if picker["type"] == ComponentType.channel_select.value:
        channels = map(backend.get_channel, guild.channel_ids)
        return {one.id: f"#{one.name}" for one in channels if one.type in picker["channel_types"]}
    if picker["type"] == ComponentType.role_select.value:
        return {one.id: one.name for one in guild.roles.values() if one.id != guild_id and not one.managed}
    users = (backend.users[member] for member in guild.members if member != guild.owner_id)
    return {user.id: user.global_name or user.name for user in users}


def is_picker(control: Mapping[str, Any]) -> bool:
    return control["type"] in (
        ComponentType.channel_select.value,
        ComponentType.role_select.value,
        ComponentType.user_select.value,
    )


def preselected(menu: Mapping[str, Any]) -> frozenset[str]:
    """Of any menu."""
    options = (option["value"] for option in menu.get("options", ()) if option.get("default"))
    return frozenset((*options, *(str(chosen["id"]) for chosen in menu.get("default_values") or ())))


def resolved(backend: Backend, guild_id: int | None, asker: int, ids: Iterable[int]) -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {"users": {}, "members": {}, "roles": {}, "channels": {}}
    guild = backend.get_guild(guild_id) if guild_id else None
    for one in ids:
        if one in backend.users:
            found["users"][str(one)] = serializers.user_payload(backend.users[one])
        if guild and one in guild.members:
            found["members"][str(one)] = serializers.member_payload(backend, guild, guild.members[one], with_user=False)
        if guild and one in guild.roles:
            found["roles"][str(one)] = serializers.role_payload(guild.roles[one])
        if guild and one in guild.channel_ids:
            granted = str(backend.compute_permissions(guild.id, asker, one))
            channel = serializers.channel_payload(backend, backend.get_channel(one))
            found["channels"][str(one)] = {**channel, "permissions": granted}
    return found
