"""Pictures as files. A worker runs these, and so imports no more than it draws."""

from collections.abc import Callable

from PIL.Image import Image

from render import animation
from render.drawing.canvas import Canvas
from render.drawing.png import plain_png


def board(draw: Callable[[], Canvas]) -> bytes:
    return draw().png()


def frame(draw: Callable[[], Canvas]) -> animation.Frame:
    return animation.frame(draw())


def picture(draw: Callable[[], Image]) -> bytes:
    return plain_png(draw())
