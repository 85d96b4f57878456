"""Reminders that go by DM."""

import logging

import discord

from cogs.status import moment
from engines.tables.table import Table

log = logging.getLogger(__name__)


async def remind(client: discord.Client, title: str, table: Table, number: int, version: int) -> bool:
    """Says whether it was delivered. `version` is that of the reminder's log entry."""
    seat = table.seats[number]
    by = f", by {moment(seat.wait.deadline)}" if seat.wait and seat.wait.deadline else ""
    try:
        inbox = await client.create_dm(discord.Object(seat.user_id or 0))
        await inbox.send(f"⏰ It is your move in {title}{by}: <#{table.channel_id}>", nonce=f"{table.id:x}+{version:x}")
    except discord.HTTPException as error:
        log.info("Table %s reminds seat %s in the channel: %s", table.id, number, error)
        return False
    return True
