"""A table's board, chart and animation, as attachments."""

import asyncio
from collections.abc import Sequence
from functools import partial

from cogs import names
from cogs.box import Box
from cogs.easel import drawn, on_easel
from cogs.screens import Attachment, Page
from engines.tables import history
from engines.tables.host import Host
from engines.tables.log import Entry
from engines.tables.table import Table
from render import animation
from render.chart import chart

RECENT = 12
"""How many log entries a board looks back over, to mark what changed."""
_CHART_POINTS = 100
_LARGEST_FILE = 8 * 2**20


async def board(box: Box, table: Table, entries: Sequence[Entry]) -> Attachment:
    view, players = box.game.view(table.state, None), names.players(table)
    recent = entries[-RECENT:]
    since_undo = recent[max((n for n, entry in enumerate(recent) if entry.what == "undone"), default=0) :]
    events = [event for entry in since_undo for event in entry.events]
    summary = box.look.describe(view, names.labels(table))[: len(players)]
    alt = " ".join([f"The {box.game.title} board.", *summary])
    return Attachment("board.png", await on_easel(lambda: box.look.draw(view, events, players).png()), alt)


def board_as_text(box: Box, table: Table) -> Page:
    return Page(box.game.title, "\n".join(box.look.describe(box.game.view(table.state, None), names.in_text(table))))


async def fortunes(host: Host, box: Box, table: Table) -> Attachment:
    seats, title = range(len(table.seats)), box.look.fortune_title
    states = [entry.state for entry in await history.positions(host, table, _CHART_POINTS)]
    rows = [[box.look.fortune(box.game.view(state, None), seat) for seat in seats] for state in states]
    peaks = (f"{name} peaked at {max(row[seat] for row in rows):,}." for seat, name in enumerate(names.labels(table)))
    png = await drawn(lambda: chart(title, rows, names.players(table)))
    return Attachment("chart.png", png, " ".join([f"A chart: {title}.", *peaks]))


async def replay(host: Host, box: Box, table: Table) -> Attachment:
    """A frame at a time, so that other tables' boards get the easel in between."""
    players = names.players(table)

    def frame(entry: Entry) -> animation.Frame:
        return animation.frame(box.look.draw(box.game.view(entry.state, None), entry.events, players))

    frames = [
        await on_easel(partial(frame, entry)) for entry in await history.positions(host, table, animation.MOST_FRAMES)
    ]
    gif = await asyncio.to_thread(animation.to_gif, frames, _LARGEST_FILE)
    return Attachment("replay.gif", gif, f"The game of {box.game.title} so far, in {len(frames)} boards.")
