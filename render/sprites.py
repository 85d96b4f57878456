"""Sprites that every game's board may use: seat tokens, dice and tags."""

from PIL.Image import Image

from render.drawing.cache import Sprite, sprite
from render.drawing.fonts import length
from render.drawing.pen import Pen, Point, ring
from render.players import possible_initials

INK = "#23293a"
WHITE = "#ffffff"
SEAT_COLOURS = ("#e4552e", "#1c7fd6", "#e9a800", "#1f9e6b", "#9256d9", "#e0529c", "#11a8b8", "#7d6650")

_SEAT_SHAPES: tuple[list[Point], ...] = (
    ring(50, 50, [44], 48),
    ring(50, 50, [54], 4, turn=45),
    ring(50, 50, [47], 4),
    ring(50, 50, [46], 6),
    ring(50, 54, [48], 5),
    ring(50, 50, [47, 36], 16),
    [(10, 8), (90, 8), (90, 58), (50, 95), (10, 58)],
    [(26, 10), (74, 10), (95, 90), (5, 90)],
)
_PIPS = {1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}


def token(seat: int, name: str, size: int) -> Sprite:
    """A seat's marker, told from the others by its shape and initial as well as its colour."""
    return _token(seat, (possible_initials(name) or [str(seat + 1)])[0], size)


@sprite
def _token(seat: int, initial: str, size: int) -> Image:
    pen = Pen(size, size)
    with pen.within(0, 0, size):
        pen.shape(_SEAT_SHAPES[seat], SEAT_COLOURS[seat], edge=WHITE, width=6)
        pen.text((50, 70), initial, 56, WHITE, anchor="ms", weight="Black")
    return pen.finish()


@sprite
def die(face: int, size: int) -> Image:
    pen = Pen(size, size)
    with pen.within(0, 0, size):
        pen.box((0, 0, 100, 100), "#c9d0de", 22)
        pen.box((0, 0, 100, 93), WHITE, 22)
        pen.box((0, 0, 100, 100), None, 22, edge=INK, width=4)
        for pip in _PIPS[face]:
            colour, radius = ("#d8382e", 14) if face == 1 else (INK, 9.5)
            pen.dot(27 + pip % 3 * 23, 25 + pip // 3 * 23, radius, colour)
    return pen.finish()


@sprite
def tag(text: str, size: int, fill: str, colour: str = WHITE) -> Image:
    """A short word or number on a rounded label."""
    height = round(size * 1.22)
    width = max(height, round(length(text, size, "Black") + size * 0.6))
    pen = Pen(width, height)
    pen.box((0, 0, width, height), fill, height / 2)
    pen.text((width / 2, height / 2 + size * 0.34), text, size, colour, anchor="ms", weight="Black")
    return pen.finish()


@sprite
def robot(size: int, colour: str) -> Image:
    """Marks a seat that the computer plays."""
    pen = Pen(size, size)
    with pen.within(0, 0, size):
        pen.line([(50, 30), (50, 12)], colour, 7)
        pen.dot(50, 10, 9, colour)
        pen.box((0, 48, 100, 74), colour, 6)
        pen.box((11, 28, 89, 94), colour, 16)
        pen.dot(34, 55, 10, WHITE)
        pen.dot(66, 55, 10, WHITE)
        pen.box((34, 74, 66, 81), WHITE, 3)
    return pen.finish()
