"""Reminders that go by DM."""

import logging

import discord

from cogs.kit.markup import channel_link, moment
from engines.tables.table import Table
from engines.text import _

log = logging.getLogger(__name__)


async def remind(client: discord.Client, title: str, table: Table, number: int, version: int) -> bool:
    """Says whether it was delivered. `version` is that of the reminder's log entry."""
    seat, channel = table.seats[number], channel_link(table.channel_id)
    if seat.wait and seat.wait.deadline:
        time = moment(seat.wait.deadline)
        text = _("⏰ It is your move in {game}, by {time}: {channel}", game=title, time=time, channel=channel)
    else:
        text = _("⏰ It is your move in {game}: {channel}", game=title, channel=channel)
    try:
        inbox = await client.create_dm(discord.Object(seat.user_id or 0))
        await inbox.send(text, nonce=f"{table.id:x}+{version:x}")
    except discord.HTTPException as error:
        log.info("Table %s reminds seat %s in the channel: %s", table.id, number, error)
        return False
    return True
