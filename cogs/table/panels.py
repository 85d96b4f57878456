"""Opening one of a game's private screens, which changes nothing."""

from cogs.interactions.context import Context
from cogs.kit.controls import Panel
from cogs.kit.screens import Screen


async def show(context: Context, panel: Panel) -> Screen:
    return context.box.panel(context.place(), panel)
