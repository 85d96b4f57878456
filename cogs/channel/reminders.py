"""Doing the steps that go by DM."""

import logging
import secrets

from cogs.channel import failures, permissions
from cogs.channel.channel_requests import digest_of_screen
from cogs.channel.failures import DISCORD_FAILURES
from cogs.channel.requests import Requests
from cogs.channel.tally import Tally
from cogs.kit.links import message_link
from cogs.kit.markup import channel_link, moment
from cogs.kit.screens import Screen
from engines.tables import idling
from engines.tables.delivery import letters
from engines.tables.delivery.posting import Letter, Message, Stall
from engines.tables.table import Table
from engines.text import _, sentences

log = logging.getLogger(__name__)


async def remind(requests: Requests, tally: Tally, title: str, letter: Letter) -> bool:
    """Says whether it has arrived; if not, it never will. Raises while that is unknown, or worth another try."""
    table, stall = requests.table, tally.posting.stall
    may_have_arrived = letter.digest is not None
    try:
        inbox = await requests.inbox(table.seats[letter.seat].user_id or 0)
        if letter.digest:
            found = await requests.own_messages(inbox, after=table.id, most_pages=1)
            if (has_arrived := any(seen.digest == letter.digest for seen in found)) or letter.about != "stall":
                return has_arrived
        text = (
            _of_a_stall(requests, title, stall)
            if letter.about == "stall" and stall
            else _of_a_turn(table, title, letter, tally.posting.message)
        )
        await tally.save(letters.marked(tally.posting, letter, digest_of_screen(Screen(text), is_loud=True)))
        may_have_arrived = True
        await requests.send(inbox, Screen(text), secrets.token_hex(10), is_loud=True)
    except DISCORD_FAILURES as error:
        can_go_to_the_channel = letter.about != "stall" and not may_have_arrived
        if failures.code_of(error) not in failures.DMS_CLOSED and not can_go_to_the_channel:
            raise
        log.info("Table %s cannot send seat %s a DM: %r", table.id, letter.seat, error)
        return False
    return True


def _of_a_turn(table: Table, title: str, letter: Letter, message: Message | None) -> str:
    wait, link = (
        table.seats[letter.seat].wait,
        message_link(table.guild_id, table.channel_id, message.id if message else None),
    )
    mark = "👉" if letter.about == "ping" else "⏰"
    if wait and wait.deadline:
        return f"{mark} " + _(
            "It is your move in {game}, by {time}: {link}", game=title, time=moment(wait.deadline), link=link
        )
    return f"{mark} " + _("It is your move in {game}: {link}", game=title, link=link)


def _of_a_stall(requests: Requests, title: str, stall: Stall) -> str:
    table, channel = requests.table, channel_link(stall.channel_id)
    lacking = permissions.missing_in(requests.line.client.get_channel(stall.channel_id), table.awaits_thread)
    return sentences(
        _(
            "⚠️ I have not been able to post your game of {game} in {channel} since {time}.",
            game=title,
            channel=channel,
            time=moment(stall.since),
        ),
        _("Ask a server admin to allow me {permissions} there.", permissions=permissions.in_bold(lacking))
        if lacking
        else failures.remedy_for(stall.why),
        _("The game is saved, and its deadlines have stopped.") if table.stage == "playing" else None,
        _("`/table move` in another channel brings it there.") if table.is_open and stall.why != "removed" else None,
        _("If nobody plays, the table closes on {time}.", time=moment(idling.closes_at(table)))
        if table.is_open
        else None,
    )
