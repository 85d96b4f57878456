"""A table's board, chart and animation, as attachments."""

from collections.abc import Sequence
from functools import partial

from cogs.kit import names, workers
from cogs.kit.box import AnyBox
from cogs.kit.screens import Attachment, Page
from engines.tables.entries import Entry, Position, Undone, events_in
from engines.tables.stored import history
from engines.tables.stored.tables import Tables
from engines.tables.table import Table
from engines.text import _, ngettext, sentences, translated
from render import animation, files
from render.chart import chart

RECENT = 12
"""How many log entries a board looks back over, to mark what changed."""
_CHART_POINTS = 100
_LARGEST_FILE = 8 * 2**20


async def board(box: AnyBox, table: Table, entries: Sequence[Entry]) -> Attachment:
    view, players = box.game.view(table.require_state(), None), names.players(table)
    recent = entries[-RECENT:]
    events = events_in(recent[max((n for n, entry in enumerate(recent) if isinstance(entry, Undone)), default=0) :])
    summary = box.look.describe(view, names.labels(table))[: len(players)]
    alt = sentences(_("{game}: the board.", game=box.title), *summary)
    draw = (table.stage == "ended" and box.look.draw_stopped) or box.look.draw
    return Attachment("board.png", await workers.draw_board(draw, view, events, players), alt)


def board_as_text(box: AnyBox, table: Table) -> Page:
    view = box.game.view(table.require_state(), None)
    return Page(box.title, "\n".join(box.look.describe(view, names.in_text(table))))


async def fortunes(tables: Tables, box: AnyBox, table: Table) -> Attachment:
    seats, title = range(len(table.seats)), translated(box.look.fortune_title)
    states = [entry.state for entry in await history.positions(tables, table, _CHART_POINTS)]
    rows = [[box.look.fortune(box.game.view(state, None), seat) for seat in seats] for state in states]
    peaks = (
        _("{name} peaked at {peak}.", name=name, peak=max(row[seat] for row in rows))
        for seat, name in enumerate(names.labels(table))
    )
    png = await workers.draw(files.picture, partial(chart, title, rows, names.players(table)))
    return Attachment("chart.png", png, sentences(_("A chart: {title}.", title=title), *peaks))


async def replay(tables: Tables, box: AnyBox, table: Table) -> Attachment:
    """A frame at a time, so that other tables' boards are drawn in between."""

    async def frame(version: int, entry: Position) -> animation.Frame:
        view, players = box.game.view(entry.state, None), names.players(table.as_of(version))
        return await workers.draw(files.frame, partial(box.look.draw, view, events_in([entry]), players))

    moments = await history.moments(tables, table, animation.MOST_FRAMES)
    frames = [await frame(*moment) for moment in moments.items()]
    gif = await workers.think(animation.to_gif, frames, _LARGEST_FILE)
    alt = ngettext(
        "{game}: the game so far, in {n} board.",
        "{game}: the game so far, in {n} boards.",
        len(frames),
        game=box.title,
    )
    return Attachment("replay.gif", gif, alt)
