"""Ending a table, and answering a vote."""

from cogs.interactions.context import Context
from cogs.kit.screens import Screen
from engines.tables import votes


async def end(context: Context) -> Screen | None:
    return await context.change(lambda table: votes.end(table, context.request))


async def agree(context: Context, vote: int) -> Screen | None:
    return await context.change(lambda table: votes.agree(table, context.request, vote))


async def oppose(context: Context, vote: int) -> Screen | None:
    return await context.change(lambda table: votes.oppose(table, context.request, vote))
