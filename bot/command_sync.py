"""Registering the slash commands, only when Discord's differ from ours."""

import logging
from collections.abc import Mapping
from typing import Any

from discord.ext import commands

log = logging.getLogger(__name__)

_COMPARED = (
    "type", "name", "description", "required", "autocomplete", "value",
    "min_value", "max_value", "min_length", "max_length", "integration_types",
)  # fmt: skip


async def sync_if_changed(bot: commands.AutoShardedBot) -> None:
    ours = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    theirs = await bot.http.get_global_commands(bot.application_id or 0)
    if {c["name"]: _shape(c) for c in ours} != {c["name"]: _shape(c) for c in theirs}:
        await bot.tree.sync()
        log.info("Registered the slash commands")


def _shape(node: Mapping[str, Any]) -> dict[str, Any]:
    """A command, option or choice without what Discord adds to it or drops from it."""
    shape = {key: node[key] for key in _COMPARED if node.get(key)}
    return shape | {key: [_shape(item) for item in node.get(key) or ()] for key in ("options", "choices")}
