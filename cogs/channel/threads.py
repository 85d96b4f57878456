"""The threads that the bot opens for tables, which bear their people's names."""

import logging

import discord

from cogs.channel.channel_requests import WEEK, thread_type
from cogs.channel.failures import CHANNEL_GONE, DISCORD_FAILURES, code_of
from cogs.channel.line import Line
from cogs.kit import names
from cogs.kit.box import AnyBox
from engines.refusals import Unavailable
from engines.tables.table import Person, Table
from engines.text import _, commas
from engines.text.language import LANGUAGES

log = logging.getLogger(__name__)


def mark_of(table: Table) -> str:
    """With which the name of its own thread begins, and no other's."""
    return f"#{table.number} "


def name_of(box: AnyBox, table: Table) -> str:
    """It names nobody for as long as people may come and go."""
    if table.state is None and not table.is_arranged:
        return mark_of(table) + box.title
    return mark_of(table) + _("{game}: {players}", game=box.title, players=commas(names.labels(table)))


def name_with(box: AnyBox, opener: Person) -> str:
    return _("{game} with {name}", game=box.title, name=names.plain(opener.name, opener.username))


async def open_one(line: Line, channel: discord.TextChannel, box: AnyBox, name: str) -> int:
    """Beside a table that has taken the channel."""
    kind = thread_type(channel)
    try:
        thread = await line.ask(lambda: channel.create_thread(name=name, type=kind, auto_archive_duration=WEEK))
    except DISCORD_FAILURES as error:
        reason = _("Discord would not open a thread. Make one, and use `/{game} new` there.", game=box.game.id)
        raise Unavailable(reason) from error
    return thread.id


def named_after(table: Table, user_id: int) -> int | None:
    """The id of a thread that may bear the user's name."""
    if table.thread:
        return table.thread.channel_id if table.thread.user_id == user_id else None
    if table.opened_at:
        return None
    # Format 1 kept no record. There, a table in a new thread has the id of the offer, and not of its opener's tap.
    first = table.seats[0] if table.seats else None
    return table.channel_id if first and first.user_id == user_id and first.joined_with != table.id else None


async def unname(line: Line, thread_id: int, box: AnyBox) -> bool:
    """Leaves only the game's title, unless the server has chosen the name. Says whether all is well."""
    client = line.client
    try:
        thread = client.get_channel(thread_id) or await line.ask(lambda: client.fetch_channel(thread_id))
        is_ours = isinstance(thread, discord.Thread) and client.user and thread.owner_id == client.user.id
        if is_ours and isinstance(thread, discord.Thread) and (title := _title_in(thread.name, box)) != thread.name:
            # An archived thread takes no edit but one that reopens it.
            await line.ask(lambda: thread.edit(name=title, archived=False))
    except DISCORD_FAILURES as error:
        log.info("Thread %s keeps its name: %r", thread_id, error)
        return code_of(error) == CHANNEL_GONE
    return True


def _title_in(name: str, box: AnyBox) -> str:
    """The game's, in whichever language the name has it; or else the whole name."""
    titles = (language.catalogue.gettext(box.game.title) for language in LANGUAGES)
    return next((title for title in titles if title in name), name)
