"""`/server tables`: every open table, those that have stalled first."""

from collections.abc import Mapping
from contextlib import suppress
from typing import get_args

import discord

from cogs.interactions import powers
from cogs.interactions.requests import server_of
from cogs.kit import club_controls as taps
from cogs.kit import names
from cogs.kit.box import AnyBox
from cogs.kit.screens import Button, Choice, Menu, Page, Screen
from cogs.messages.managing import in_brief, title_of
from cogs.table.managing import Managing
from engines.tables.snapshots import UnreadableTable
from engines.tables.stalling import holdup
from engines.tables.stored.tables import Standing, Tables
from engines.text import _, commas, ngettext, sentences

_A_PAGE = 6


class Oversight:
    controls = get_args(taps.OversightControl)

    def __init__(self, tables: Tables, boxes: Mapping[str, AnyBox], managing: Managing) -> None:
        self._tables = tables
        self._boxes = boxes
        self._managing = managing

    async def by_control(
        self, interaction: discord.Interaction, _table_id: int, control: taps.OversightControl
    ) -> Screen:
        if isinstance(control, taps.ListTables):
            return await self.page(interaction, control.page)
        return await self._managing.by_control(interaction, control.table_id, taps.ShowManaging())

    async def page(self, interaction: discord.Interaction, page: int = 0) -> Screen:
        guild_id, now = server_of(interaction).id, self._tables.now()
        powers.require_organiser(interaction, await self._tables.servers.settings(guild_id))
        every, found = await self._tables.open_tables(guild_id), list[Standing]()
        for table_id, _channel, _game in every:
            with suppress(UnreadableTable):
                found.append(await self._tables.standing(table_id))
        unread = len(every) - len(found)
        damaged = ngettext(
            "{n} table cannot be read; tell the bot's host.", "{n} tables cannot be read; tell the bot's host.", unread
        ) * bool(unread)
        if not found:
            return Screen(damaged or _("No table is open in this server."))
        holdups = {one.table.id: holdup(one.table, one.posting, now) for one in found}
        found.sort(key=lambda one: holdups[one.table.id].order)
        page = min(page, last := (len(found) - 1) // _A_PAGE)
        shown, stalled = found[page * _A_PAGE : (page + 1) * _A_PAGE], sum(bool(one.cause) for one in holdups.values())
        summary = sentences(
            ngettext("{n} table is open.", "{n} tables are open.", len(found)),
            ngettext("{n} has stalled.", "{n} have stalled.", stalled) if stalled else None,
            damaged,
        )
        choices = [
            Choice(
                title_of(self._boxes[one.table.game], one.table),
                taps.ManageTable(one.table.id),
                commas(names.labels(one.table)),
            )
            for one in shown
        ]
        steps = ((_("Earlier"), page - 1), (_("Later"), page + 1))
        buttons = [Button(label, taps.ListTables(to)) for label, to in steps if 0 <= to <= last]
        text = "\n\n".join([summary, *(in_brief(self._boxes[one.table.game], one, now) for one in shown)])
        title = _("Tables: page {page} of {pages}", page=page + 1, pages=last + 1)
        return Screen(rows=[Menu(_("Help a table…"), choices), buttons], page=Page(title, text))
