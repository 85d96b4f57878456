"""`/turntable games`: a person's tables, those that wait for them first."""

import math
from collections.abc import Mapping
from contextlib import suppress

from cogs.kit.box import AnyBox
from cogs.kit.markup import channel_link, moment
from cogs.kit.screens import Page, Screen
from engines.tables.snapshots import UnreadableTable
from engines.tables.stored.tables import Tables
from engines.tables.table import Table, Wait
from engines.text import _, ngettext

_MOST_TABLES = 25


async def my_games(tables: Tables, boxes: Mapping[str, AnyBox], user_id: int) -> Screen:
    mine = []
    for table_id in await tables.people.table_ids(user_id):
        with suppress(UnreadableTable):
            table = await tables.get(table_id)
            if (seat := table.seat_of(user_id)) is not None:
                wait = table.seats[seat].wait
                where = f"{'👉' if wait else '▫️'} {channel_link(table.channel_id)} {boxes[table.game].title}"
                mine.append((wait is None, (wait and wait.deadline) or math.inf, f"{where}: {_standing(table, wait)}"))
    if not mine:
        return Screen(_("You are not at any table. `/turntable help` says how to start one."))
    lines = [line for *_order, line in sorted(mine)[:_MOST_TABLES]]
    if more := len(mine) - len(lines):
        lines.append(ngettext("…and {n} more", "…and {n} more", more))
    return Screen(page=Page(_("Your games"), "\n".join(lines)))


def _standing(table: Table, wait: Wait | None) -> str:
    if table.pause:
        return _("paused")
    if table.stage == "lobby":
        return _("in the lobby")
    if not wait:
        return _("waiting for others")
    return _("**your move**, by {time}", time=moment(wait.deadline)) if wait.deadline else _("**your move**")
