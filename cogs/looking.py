"""Private looks at a table: its board, its history, its replay and its record."""

import json

from msgspec.structs import replace

from cogs import messages, names, pictures, story
from cogs.custom_ids import action, number
from cogs.dealer import Handler, Visit
from cogs.screens import Attachment, Button, Page, Screen
from cogs.status import moment
from engines.game import Refused
from engines.tables import history

_ENTRIES_A_PAGE = 15
_WEIGHT = 30
"""A replay or an export reads a whole game, so it counts as this many commands."""
_LARGEST_RECORD = 10 * 2**20


async def board(visit: Visit, as_text: bool | None) -> Screen:
    """A private copy of the table's message, controls and all."""
    await visit.dealer.publisher.catch_up(visit.table.id)
    table, user = await visit.host.get(visit.table.id), visit.request.person.id
    entries = await history.entries(visit.host, table, table.version - pictures.RECENT)
    screen = await messages.table_screen(visit.host, visit.box, table, entries, news=0)
    if as_text is None:
        as_text = (await visit.host.people.settings(user))[user].text_boards
    if not as_text or table.state is None:
        return screen
    return replace(screen, attachments=(), page=pictures.board_as_text(visit.box, table))


async def history_page(visit: Visit, page: str = "") -> Screen:
    """The newest page, unless one is named. Events are public, so nothing hidden can be in it."""
    table = visit.table
    pages = -(-table.version // _ENTRIES_A_PAGE)
    shown = min(max(1, number(page)), pages) if page else pages
    # Pages are counted back from the newest entry, so that the one that opens first is full.
    until = table.version - (pages - shown) * _ENTRIES_A_PAGE
    entries = await history.entries(visit.host, table, until - _ENTRIES_A_PAGE, until)
    lines = [line for entry in entries for line in story.lines_of(visit.box, entry, names.in_text(table))]
    text = "\n".join([f"-# From {moment(entries[0].at)}", *(lines or ["Nothing to tell here."])])
    steps = (("First", 1), ("Earlier", shown - 1), ("Later", shown + 1), ("Latest", pages))
    buttons = [Button(label, action("history", to)) for label, to in steps if 1 <= to <= pages and to != shown]
    return Screen(rows=[buttons], page=Page(f"{visit.game.title}: page {shown} of {pages}", text))


async def replay(visit: Visit) -> Screen:
    if visit.table.state is None:
        raise Refused("There is nothing to replay until the game has started.")
    visit.dealer.pacing.count(visit.request.person.id, _WEIGHT)
    async with visit.dealer.replaying:
        return Screen(attachments=[await pictures.replay(visit.host, visit.box, visit.table)])


async def export(visit: Visit) -> Screen:
    visit.dealer.pacing.count(visit.request.person.id, _WEIGHT)
    record = await history.export(visit.host, visit.table, names.labels(visit.table))
    data = json.dumps(record, ensure_ascii=False).replace('{"seat"', '\n{"seat"').encode()
    if len(data) > _LARGEST_RECORD:
        raise Refused("This game's record is larger than Discord lets me send.")
    file = Attachment(f"{visit.game.id}-{visit.table.id}.json", data, "The game's record.")
    text = "`turntable verify` checks this record's dice. The hash in it should be the one that the lobby showed:"
    return Screen(f"{text} `{visit.table.dice.commitment}`", attachments=[file])


VERBS: dict[str, Handler] = {"history": history_page}
