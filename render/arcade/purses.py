"""Each player's panel in the hall: token, name, cash and worth, and their machines where there is room."""

from collections import Counter
from collections.abc import Collection, Sequence
from math import ceil, prod

from engines.arcade.board import SETS
from engines.arcade.credits import worth
from engines.arcade.events import Event, Paid
from engines.arcade.state import State
from engines.text import _, ngettext, number
from render import sprites
from render.arcade import pixel_art, theme
from render.arcade.layout import Rect
from render.arcade.plates import owner_tab
from render.arcade.theme import GAP
from render.arcade.wording import pounds
from render.drawing.cache import sprite
from render.drawing.canvas import Canvas
from render.drawing.fonts import shortened
from render.drawing.rounded_box import RoundedBox
from render.players import Player, initials
from render.sprites import SEAT_COLOURS, WHITE

_HEAD = 108
"""The height of a panel without its machines."""
_MOST_IN_ONE_COLUMN = 4
_WIDE, _WIDE_SUM, _NARROW_NOTE = 500, 250, 140
_TAB, _ROBOT = 40, 30
_CHIPS, _CHIP_GAP = (94, 50, 34), 4


def draw_purses(
    canvas: Canvas, view: State, turn: Sequence[Event], players: Sequence[Player], lit: Collection[int], box: Rect
) -> None:
    gains: Counter[int | None] = Counter()
    for paid in (event for event in turn if isinstance(event, Paid) and view.step != "over"):
        gains[paid.payee] += paid.amount
        gains[paid.payer] -= paid.amount
    columns = 1 if len(players) <= _MOST_IN_ONE_COLUMN else 2
    rows = ceil(len(players) / columns)
    width, height = (box.width + GAP) // columns - GAP, (box.height + GAP) // rows - GAP
    for seat, letter in enumerate(initials(players)):
        column, row = divmod(seat, rows)
        panel = Rect(box.left + column * (width + GAP), box.top + row * (height + GAP), width, height)
        fill, edge = (theme.PANEL_ON_TURN, WHITE) if seat in lit else (theme.PANEL, SEAT_COLOURS[seat])
        edged = RoundedBox(width, height, fill, 18, None if view.players[seat].out else edge, 6 if seat in lit else 3)
        canvas.put(edged, panel.left, panel.top)
        head = Rect(panel.left, panel.top, width, min(height, _HEAD))
        _name(canvas, view, seat, players[seat], letter, head)
        (_wide_sums if width > _WIDE else _narrow_sums)(canvas, view, seat, gains[seat], head)
        _machines(canvas, view, seat, Rect(panel.left + 16, panel.top + _HEAD - 8, width - 32, height - _HEAD))


def _text_left(box: Rect) -> int:
    return box.left + theme.TOKEN + 2 * GAP


def _name(canvas: Canvas, view: State, seat: int, player: Player, letter: str, box: Rect) -> None:
    standing, x, y = view.players[seat], _text_left(box), box.top + 29
    token = pixel_art.character(seat, player.piece, theme.TOKEN, bool(standing.hospital))
    canvas.put(token, box.left + GAP + 2, box.centre[1], "lm")
    canvas.put(owner_tab(seat, letter, _TAB), x, y, "lm")
    x += _TAB + GAP
    is_wide = box.width > _WIDE
    size, room = (theme.DETAIL_TEXT, 340) if is_wide else (theme.NAME_TEXT, box.left + box.width - GAP - x)
    name = shortened(player.name, room - (_ROBOT + 6) * player.is_computer, size)
    x += canvas.write(name, x, y, size, theme.DIM if standing.out else WHITE)
    if player.is_computer:
        canvas.put(sprites.robot(_ROBOT, theme.DIM), x + 4, y, "lm")


def _sums(view: State, seat: int) -> tuple[str, str]:
    """The large one is cash while it can be spent, and at the end the worth that decided the game."""
    if view.step == "over":
        return pounds(worth(view, seat)), _("final worth")
    return pounds(view.players[seat].cash), _("worth £{worth}", worth=worth(view, seat))


def _wide_sums(canvas: Canvas, view: State, seat: int, gain: int, box: Rect) -> None:
    standing, right = view.players[seat], box.left + box.width - 18
    if standing.out:
        canvas.write(_("OUT"), right, box.centre[1], theme.MONEY_TEXT, theme.DIM, "rm", "Black", most=_WIDE_SUM)
        return
    cash, note = _sums(view, seat)
    canvas.write(cash, right, box.top + 37, theme.MONEY_TEXT + 6, WHITE, "rm", "Black", most=_WIDE_SUM)
    right -= _gain(canvas, gain, right, box.top + 84, theme.NOTE_TEXT + 2)
    notes = [
        note,
        *[_("in Hospital")] * bool(standing.hospital),
        *[ngettext("{n} pass", "{n} passes", len(standing.passes))] * bool(standing.passes),
    ]
    text, left = " · ".join(notes), _text_left(box)
    canvas.write(text, left, box.top + 79, theme.NOTE_TEXT + 2, theme.DIM, weight="Medium", most=right - GAP - left)


def _narrow_sums(canvas: Canvas, view: State, seat: int, gain: int, box: Rect) -> None:
    standing, x, y, right = view.players[seat], _text_left(box), box.top + 73, box.left + box.width - 14
    if standing.out:
        canvas.write(_("OUT"), x, y, theme.DETAIL_TEXT, theme.DIM, weight="Black", most=right - x)
        return
    cash, note = _sums(view, seat)
    taken = canvas.write(note, right, y + 12, theme.SMALL_TEXT + 2, WHITE, "rm", "Medium", most=_NARROW_NOTE)
    taken = max(taken, _gain(canvas, gain, right, y - 12, theme.NOTE_TEXT - 4))
    canvas.write(cash, x, y, theme.MONEY_TEXT - 6, WHITE, weight="Black", most=right - taken - 14 - x)


def _gain(canvas: Canvas, gain: int, right: int, y: int, size: int) -> int:
    if not gain:
        return 0
    change, colour = (f"+{number(gain)}", theme.GAIN) if gain > 0 else (f"−{number(-gain)}", theme.LOSS)
    return canvas.write(change, right, y, size, colour, "rm")


def _machines(canvas: Canvas, view: State, seat: int, box: Rect) -> None:
    """Set by set, in one size for all players. Those for which there is no room are counted."""

    def grid(size: int) -> tuple[int, int]:
        return box.width // (size + _CHIP_GAP), box.height // size

    if not (sizes := [size for size in _CHIPS if size <= box.height]) or view.players[seat].out:
        return
    if not (mine := view.owned_by(seat)):
        canvas.write(_("no machines yet"), *box.centre, theme.NOTE_TEXT, theme.DIM, "mm", "Medium", most=box.width)
        return
    most = max(Counter(holding.owner for holding in view.machines.values()).values())
    size = next((size for size in sizes if prod(grid(size)) >= most), sizes[-1])
    (columns, rows), pitch = grid(size), size + _CHIP_GAP
    shown = [square for squares in SETS.values() for square in squares if square in mine]
    if len(mine) > columns * rows:
        shown = shown[: columns * rows - 1]
    top = box.top + (box.height + _CHIP_GAP - ceil(len(shown) / columns) * pitch) // 2
    for position, square in enumerate(shown):
        row, column = divmod(position, columns)
        canvas.put(_chip(square, size), box.left + column * pitch, top + row * pitch)
    if more := len(mine) - len(shown):
        x, y = box.left + (columns - 1) * pitch, top + (rows - 1) * pitch + size / 2
        canvas.write(f"+{number(more)}", x, y, theme.NOTE_TEXT - 4, theme.DIM)


_chip = sprite(pixel_art.machine_tile)
