"""Ending a table, and answering a vote."""

from cogs.interactions.context import Context
from engines.refusals import Stale
from engines.tables import votes
from engines.tables.change import Change
from engines.tables.table import Table
from engines.text import _


async def end(context: Context) -> None:
    context = await context.with_powers()
    await drop_if_pointless(context)
    await context.change(lambda table: votes.end(table, context.request))


async def agree(context: Context, vote: int) -> None:
    if await drop_if_pointless(context):
        raise Stale(_("That channel already has a table, so the vote to move there has lapsed."))
    await context.change(lambda table: votes.agree(table, context.request, vote))


async def oppose(context: Context, vote: int) -> None:
    await context.change(lambda table: votes.oppose(table, context.request, vote))


async def drop_if_pointless(context: Context) -> bool:
    """A vote to move to a channel that has been taken since lapses, and stands in the way of no other."""
    if not (vote := context.table.vote) or vote.motion.kind != "move":
        return False
    if not ((occupant := await context.tables.table_in(vote.motion.channel_id)) and occupant.is_open):
        return False

    def lapsed(table: Table, _everyone: object) -> Change | None:
        return votes.lapse(table, context.request.at) if table.vote and table.vote.id == vote.id else None

    await context.tables.change(context.table.id, None, lapsed)
    return True
