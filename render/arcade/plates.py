"""An owned machine's plate: its owner, its buildings, and what landing there costs now."""

from collections.abc import Sequence

from PIL import Image

from engines.arcade.board import EMPORIUM, MACHINES
from engines.arcade.credits import credits_due, is_waived
from engines.arcade.state import State
from engines.text import _
from render.arcade import layout, theme
from render.arcade.layout import Rect
from render.arcade.wording import pounds
from render.drawing.cache import sprite
from render.drawing.canvas import Canvas
from render.drawing.pen import Pen, ring
from render.sprites import SEAT_COLOURS, WHITE

_BADGE = 32
_LETTER = 34
"""The width that the owner's letter takes."""


def due_in_short(view: State, square: int) -> str:
    holding = view.machines[square]
    if holding.pawned:
        return _("pawned")
    if is_waived(view, holding.owner):
        return _("free")
    due = credits_due(view, square, throw=1)
    return _("{times}×dice", times=due) if MACHINES[square].kind == "amusement" else pounds(due)


def draw_plate(canvas: Canvas, view: State, square: int, letters: Sequence[str], box: Rect) -> None:
    holding, (left, top, right, bottom) = view.machines[square], box.bounds
    seat, has_badge = holding.owner, bool(holding.arcades)
    ink = theme.DIM if holding.pawned else ink_on(seat)
    canvas.put(_plate(seat, box.width, box.height, holding.pawned), left, top)
    if layout.is_upright(square):
        x, y = box.centre[0], top + 21.0
        letter_at, badge_at = (x - has_badge * (_BADGE / 2 + 3), y), (x + _LETTER / 2 + 3, y)
        sum_at, room = (x, bottom - 19.0), box.width
    else:
        y, taken = box.centre[1] + 1, _LETTER + has_badge * (_BADGE - 2)
        letter_at, badge_at = (left + _LETTER / 2 + 2, y), (left + _LETTER + _BADGE / 2, y)
        sum_at, room = ((left + taken + right) / 2, y), box.width - taken
    letter, due = letters[seat], due_in_short(view, square)
    canvas.write(letter, *letter_at, theme.LETTER_TEXT, ink, "mm", "Black", most=_LETTER - 8)
    room -= 16 if holding.pawned else 10
    canvas.write(due, *sum_at, theme.SUM_TEXT, ink, "mm", "Black", most=room)
    if has_badge:
        canvas.put(_badge(holding.arcades), *badge_at, "mm")


def ink_on(seat: int) -> str:
    return theme.NIGHT if seat in theme.LIGHT_SEATS else WHITE


@sprite
def _plate(seat: int, width: int, height: int, is_hollow: bool) -> Image.Image:
    pen, colour = Pen(width, height), SEAT_COLOURS[seat]
    pen.box((0, theme.SEAM + 1, width, height), theme.NIGHT if is_hollow else colour, 9, edge=colour, width=3)
    return pen.finish_on(theme.NIGHT)


@sprite
def _badge(level: int) -> Image.Image:
    """A little cabinet, with the number of arcades or an emporium's star on its screen."""
    pen, colour = Pen(_BADGE, _BADGE + 2), theme.NEON_YELLOW if level == EMPORIUM else theme.GAIN
    pen.box((0, 0, _BADGE, _BADGE + 2), theme.NIGHT, 7, edge=colour, width=2)
    if level == EMPORIUM:
        pen.shape(ring(_BADGE / 2, _BADGE / 2 + 2, [14, 6.5], 10), colour)
    else:
        pen.text((_BADGE / 2, _BADGE - 5), str(level), 30, colour, anchor="ms", weight="Black")
    return pen.finish()


@sprite
def owner_tab(seat: int, letter: str, size: int) -> Image.Image:
    """Ties a player to their plates."""
    pen = Pen(size, size)
    pen.box((0, 0, size, size), SEAT_COLOURS[seat], 9)
    pen.text((size / 2, size * 0.82), letter, size * 0.92, ink_on(seat), anchor="ms", weight="Black", most=size - 8)
    return pen.finish()
