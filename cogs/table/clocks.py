"""Hurrying a table along, and stopping its clocks."""

from cogs.interactions.context import Context
from cogs.table.votes import drop_if_pointless
from engines.tables import pausing, pings, votes
from engines.typed.times import read_duration


async def nudge(context: Context) -> None:
    context = await context.with_powers()
    await context.change_with_settings(lambda table, everyone: pings.nudge(table, context.request, everyone))


async def pause(context: Context, length: str) -> None:
    seconds = read_duration(length) if length else pausing.USUAL
    context = await context.with_powers()
    await drop_if_pointless(context)
    await context.change(lambda table: votes.pause(table, context.request, seconds))


async def resume(context: Context) -> None:
    context = await context.with_powers()
    await context.change_with_settings(lambda table, everyone: pausing.resume(table, context.request, everyone))
