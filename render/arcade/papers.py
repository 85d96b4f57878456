"""A machine's ownership papers."""

from PIL.Image import Image

from engines.arcade.board import MACHINES
from render.arcade import pixel_art, theme
from render.arcade.wording import set_name, square_name, terms
from render.drawing.pen import Pen
from render.sprites import WHITE

_WIDTH, _HEAD, _LINE = 640, 400, 50


def papers(square: int) -> Image:
    machine, lines = MACHINES[square], terms(square)
    colour, height = theme.SET_COLOURS[machine.set], _HEAD + len(lines) * _LINE + 30
    pen = Pen(_WIDTH, height, oversampling=2)
    pen.box((0, 0, _WIDTH, height), theme.NIGHT)
    pen.box((12, 12, _WIDTH - 12, height - 12), theme.SQUARE, 24, edge=colour, width=6)
    pen.box((30, 30, _WIDTH - 30, 170), colour, 14)
    series = " · ".join(filter(None, (set_name(square).upper(), str(machine.year or ""))))
    pen.text((_WIDTH / 2, 72), series, 30, theme.NIGHT, anchor="ms")
    pen.text((_WIDTH / 2, 144), square_name(square), 72, theme.NIGHT, anchor="ms", weight="Black", most=_WIDTH - 100)
    pen.box((30, 182, _WIDTH - 30, _HEAD - 20), theme.NIGHT, 14)
    pixel_art.paint(pen, str(square), _WIDTH / 2, 281, 162)
    for row, (what, amount) in enumerate(lines):
        top = _HEAD + row * _LINE
        if row % 2 == 0:
            pen.box((30, top, _WIDTH - 30, top + _LINE), theme.CLUB, 8)
        pen.text((46, top + 37), what, 36, WHITE, anchor="ls", weight="Medium")
        pen.text((_WIDTH - 46, top + 37), amount, 38, theme.NEON_YELLOW, anchor="rs")
    return pen.finish().convert("RGB")
