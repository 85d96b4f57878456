"""Looking back over a table: its history, its replay, its review and its record."""

import asyncio
import json
from functools import partial
from itertools import dropwhile, takewhile

import discord

from cogs.interactions.answering import Reply
from cogs.interactions.context import Context
from cogs.interactions.dispatching import Dispatcher
from cogs.kit import names
from cogs.kit.markup import length, moment
from cogs.kit.screens import Attachment, Button, Page, Screen
from cogs.kit.shared_controls import Close, Export, HistoryPage, LookBackControl, ShowReplay, ShowReview, WhatHappened
from cogs.messages import pictures, recap, story
from cogs.table.finding import Finding
from cogs.table.reviews import Reviews
from engines.refusals import Illegal, Unavailable
from engines.tables.entries import MoveMade
from engines.tables.stored import history
from engines.tables.stored.export import export as record_of
from engines.text import _, sentences

_ENTRIES_A_PAGE = 15
_LONGEST_TURN = 30
"""In log entries."""
_LONGEST_PAGE = 2500
_LARGEST_RECORD = 10 * 2**20


async def history_page(context: Context, page: int | None = None) -> Screen:
    """The newest page, unless one is named. Events are public, so nothing hidden can be in it."""
    table = context.table
    pages = -(-table.version // _ENTRIES_A_PAGE)
    shown = pages if page is None else min(max(1, page), pages)
    # Pages are counted back from the newest entry, so that the one that opens first is full.
    until = table.version - (pages - shown) * _ENTRIES_A_PAGE
    entries = await history.entries(context.tables, table, until - _ENTRIES_A_PAGE, until)
    lines = [line for each in story.in_full(context.box, table, entries, until - len(entries)) for line in each]
    text = "\n".join(["-# " + _("From {time}", time=moment(entries[0].at)), *(lines or [_("Nothing to tell here.")])])
    steps = ((_("First"), 1), (_("Earlier"), shown - 1), (_("Later"), shown + 1), (_("Latest"), pages))
    buttons = [Button(label, HistoryPage(to)) for label, to in steps if 1 <= to <= pages and to != shown]
    title = _("{game}: page {page} of {pages}", game=_title(context), page=shown, pages=pages)
    return Screen(rows=[buttons], page=Page(title, text))


async def what_happened(context: Context, after: int | None) -> Screen:
    """The whole account, a page at a time, from the asker's last moves; for a watcher, since the waited player's."""
    table = context.table
    if after is None:
        seat, behind = table.seat_of(context.request.person.id), recap.missed_by(table)
        after = (
            min(behind.values(), default=table.version) if seat is None else behind.get(seat, table.seats[seat].seen)
        )
        after = await _before_own_moves(context, seat, after)
    entries = await history.entries(context.tables, table, after, min(after + history.AT_A_TIME, table.version))
    lines, until = list[str](), after
    for each in story.in_full(context.box, table, entries, after):
        if lines and length("\n".join([*lines, *each])) > _LONGEST_PAGE:
            break
        lines, until = [*lines, *each], until + 1
    if not lines:
        return await history_page(context)
    earlier = [Button(_("Earlier"), HistoryPage(_page_of(after, table.version)))] * bool(after)
    buttons = [*earlier, *[Button(_("Go on"), WhatHappened(until))] * (until < table.version)]
    return Screen(rows=[[*buttons, Button(_("Close"), Close())]], page=Page(_("What happened"), "\n".join(lines)))


async def _before_own_moves(context: Context, seat: int | None, version: int) -> int:
    entries = await history.entries(context.tables, context.table, version - _LONGEST_TURN, version)
    since = list(dropwhile(lambda entry: not isinstance(entry, MoveMade), reversed(entries)))
    own = list(takewhile(lambda entry: not isinstance(entry, MoveMade) or entry.seat == seat, since))
    while own and not isinstance(own[-1], MoveMade):
        own.pop()
    return version - (len(entries) - len(since)) - len(own) if own else version


def _page_of(version: int, newest: int) -> int:
    return -(-newest // _ENTRIES_A_PAGE) - (newest - version) // _ENTRIES_A_PAGE


def _title(context: Context) -> str:
    if context.table.number is None:
        return context.box.title
    return _("{game}, number {number}", game=context.box.title, number=str(context.table.number))


async def replay(context: Context, one_at_a_time: asyncio.Lock) -> Screen:
    if context.table.state is None:
        raise Illegal(_("There is nothing to replay until the game has started."))
    context.count_whole_game()
    async with one_at_a_time:
        return Screen(attachments=[await pictures.replay(context.tables, context.box, context.table)])


async def export(context: Context) -> Screen:
    table = context.table
    context.count_whole_game()
    if table.is_open:
        raise Illegal(
            _("A record would show what is still hidden, so there is one only after a game is over."),
            _("For an earlier game, give its number as `game`."),
        )
    changes = (*(former.until for former in table.former), *(seat.left_after for seat in table.seats))
    earlier = {version: names.labels(table.as_of(version)) for version in filter(None, changes)}
    record = await record_of(context.tables, table, names.labels(table), earlier)
    data = json.dumps(record, ensure_ascii=False).replace('{"seat"', '\n{"seat"').encode()
    if len(data) > _LARGEST_RECORD:
        raise Unavailable(_("This game's record is larger than Discord lets me send."))
    text = sentences(
        _("`turntable verify` checks this record's dice."),
        _("The hash in it should be the one that the lobby showed: `{hash}`", hash=table.dice.commitment),
    )
    return Screen(text, attachments=[Attachment(f"{table.game}-{table.id}.json", data, _("The game's record."))])


class LookingBack:
    def __init__(self, finding: Finding, dispatcher: Dispatcher) -> None:
        self.finding = finding
        self._dispatcher = dispatcher
        self._replaying = asyncio.Lock()
        """Replays are made one at a time, so that a rush of them neither fills the memory nor holds boards up."""
        self._reviews = Reviews()

    async def by_command(self, interaction: discord.Interaction, game: str, what: LookBackControl) -> Screen | None:
        return await self._dispatcher.run(await self.finding.context(interaction, game), partial(self._look, what))

    async def by_control(self, interaction: discord.Interaction, table_id: int, what: LookBackControl) -> Screen | None:
        return await self._dispatcher.run(
            await self.finding.context_of(interaction, table_id), partial(self._look, what)
        )

    def _look(self, what: LookBackControl, context: Context) -> Reply:
        match what:
            case HistoryPage(page):
                return history_page(context, page)
            case WhatHappened(after):
                return what_happened(context, after)
            case ShowReplay():
                return replay(context, self._replaying)
            case ShowReview(page):
                return self._reviews.page(context, page)
            case Export():
                return export(context)
