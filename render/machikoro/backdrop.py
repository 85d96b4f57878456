"""The parts of the board that no move changes: sky, hills, and each town's empty street."""

from PIL import Image

from render.drawing.cache import sprite
from render.drawing.canvas import Canvas
from render.drawing.pen import Pen, blend
from render.drawing.rounded_box import RoundedBox
from render.machikoro import scenery, theme
from render.sprites import SEAT_COLOURS, WHITE

PLOT_WIDTH = theme.WIDTH - 2 * theme.MARGIN
_RADIUS = 20
_ROADSIDE_HEIGHT = 92


@sprite
def landscape() -> Image.Image:
    horizon = theme.HEADER_HEIGHT
    pen = Pen(theme.WIDTH, horizon, oversampling=3)
    pen.box((0, 0, theme.WIDTH, horizon), theme.SKY)
    pen.shape([(560, horizon), (730, 34), (780, 34), (960, horizon)], theme.FAR_HILLS)
    pen.shape([(688, 68), (730, 34), (780, 34), (825, 68), (790, 60), (770, 76), (748, 60), (722, 74)], WHITE)
    for x, y, width in ((470, 30, 100), (890, 32, 76)):
        scenery.cloud(pen, x, y, width)
    for left, top, right in ((-200, 140, 500), (380, 132, 900), (760, 144, 1400)):
        pen.oval((left, top, right, top + 150), theme.NEAR_HILLS)
    return pen.finish().convert("RGB")


def draw_plot(canvas: Canvas, seat: int, top: int, height: int, on_turn: bool) -> None:
    """The ground that a town stands on. Its trees give way as cards cover them."""
    canvas.put(
        RoundedBox(PLOT_WIDTH, height, theme.PAPER_ON_TURN if on_turn else theme.PAPER, _RADIUS), theme.MARGIN, top
    )
    canvas.put(_roadside(seat), theme.MARGIN, top + height, "lb")
    if on_turn:
        canvas.put(RoundedBox(PLOT_WIDTH, height, None, _RADIUS, SEAT_COLOURS[seat], 8), theme.MARGIN, top)


@sprite
def _roadside(seat: int) -> Image.Image:
    height = _ROADSIDE_HEIGHT
    pen = Pen(PLOT_WIDTH, height, oversampling=2)
    with pen.clipped((0, -_RADIUS, PLOT_WIDTH, height), _RADIUS):
        for left in range(-120 - seat * 70, PLOT_WIDTH, 330):
            pen.oval((left, height - 74, left + 460, height + 70), theme.LAWN)
        for lot, x in enumerate(range(60 + seat * 17, PLOT_WIDTH - 30, 97)):
            plant = scenery.pine if (lot + seat) % 3 == 0 else scenery.tree
            plant(pen, x, height - 22, 44 + (lot * 7 + seat * 5) % 22, blend(scenery.LEAF, theme.LAWN, 0.5))
        pen.box((0, height - 24, PLOT_WIDTH, height), theme.STREET)
        for x in range(10, PLOT_WIDTH, 60):
            pen.box((x, height - 15, x + 30, height - 12), theme.PAPER)
    return pen.finish()
