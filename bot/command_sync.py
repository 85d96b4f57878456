"""Registering the slash commands, only when Discord's differ from ours."""

import logging
from collections.abc import Mapping, Sequence
from itertools import starmap
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands
from discord.http import Route

from bot.connecting import in_time
from cogs.kit import command_mentions

log = logging.getLogger(__name__)

Node = Mapping[str, Any]
"""A command, an option or a choice, as JSON."""

_TRANSLATIONS = ("name_localizations", "description_localizations")
_LIMITS = ("max_length", "max_value", "min_length", "min_value")
_SENT_ONLY_WHEN_SET = frozenset(("autocomplete", "channel_types", "choices", "options", *_LIMITS, *_TRANSLATIONS))
_DEFAULT_CONTEXTS = (None, {0, 1}, {0, 1, 2})
"""What Discord may report for a command that names none."""


async def sync_if_changed(bot: commands.AutoShardedBot, may_register: bool = True) -> None:
    """It also notes their ids, for mentions."""
    held = await registered(bot)
    ids = {command["name"]: int(command["id"]) for command in held}
    if may_register and differing(await definitions(bot.tree), held):
        ids = {command.name: command.id for command in await in_time(bot.tree.sync())}
        log.info("Registered the slash commands")
    named = (command.qualified_name for command in bot.tree.walk_commands())
    command_mentions.register({name: ids[name.split()[0]] for name in named if name.split()[0] in ids})


async def registered(client: discord.Client) -> list[Node]:
    """discord.py's own request would leave out their translations."""
    route = Route("GET", "/applications/{application_id}/commands", application_id=client.application_id)
    return list(await in_time(client.http.request(route, params={"with_localizations": "true"})))


async def definitions(tree: app_commands.CommandTree[Any]) -> list[Node]:
    words = tree.translator or app_commands.Translator()
    return [await command.get_translated_payload(tree, words) for command in tree.get_commands()]


def differing(ours: Sequence[Node], theirs: Sequence[Node]) -> list[str]:
    """The names of the commands that Discord lacks, has in another form, or should no longer have."""
    wanted, held = ({(node["name"], node.get("type", 1)): node for node in side} for side in (ours, theirs))
    same = {key for key in wanted.keys() & held.keys() if _is_same(wanted[key], held[key])}
    return sorted({name for name, _kind in (wanted.keys() | held.keys()) - same})


def _is_same(ours: Node, theirs: Node) -> bool:
    """Fields that we never send, such as `id` and `version`, are Discord's own."""
    return all(_agree_on(field, ours, theirs) for field in ours.keys() | _SENT_ONLY_WHEN_SET)


def _agree_on(field: str, ours: Node, theirs: Node) -> bool:
    sent, held = _value(ours, field), _value(theirs, field)
    match field:
        case "options" | "choices":
            return len(sent) == len(held) and all(starmap(_is_same, zip(sent, held, strict=True)))
        case "contexts" if sent is None:
            return held in _DEFAULT_CONTEXTS
        case "integration_types" if sent is None:
            return True  # Discord fills it in from the application's settings.
        case "dm_permission" if ours.get("contexts"):
            return True  # `contexts` overrides it.
    return bool(sent == held)


def _value(node: Node, field: str) -> Any:
    """The same however Discord writes it, or leaves it out."""
    value = node.get(field)
    match field:
        case "options" | "choices":
            return value or []
        case "contexts" | "integration_types" | "channel_types":
            return set(value) if value else None
        case "default_member_permissions":
            return None if value is None else int(value)
        case "dm_permission":
            return value is not False
        case _ if field in _TRANSLATIONS:
            return value or None
        case "type":
            return value or 1
    # By identity, since 0 is a value.
    return None if value is False else value
