"""A page of a tournament's standings. It about fills Discord's frame, and reads at a quarter of its size."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from engines.text import _, number
from render.drawing.fonts import length, shortened
from render.drawing.lettering import write
from render.drawing.pen import Pen
from render.sprites import INK, WHITE

ROWS = 8
_WIDTH, _MARGIN = 1100, 24
_BANNER, _HEADS, _ROW = 150, 56, 70
_RANK_X, _NAME_X, _NAME_WIDTH = 66, 124, 470
_POINTS_X, _OPPONENTS_X, _SHARE_X = 700, 866, 1016
_HEAD_WIDTH = 156
_TITLE_TEXT, _SUBTITLE_TEXT, _HEAD_TEXT, _ROW_TEXT, _SMALL_TEXT = 62, 42, 34, 48, 40
_DISC = 56
_MEDALS = ("#f2b544", "#c9d0de", "#d9966a")
_STRIPE, _OWN, _QUIET = "#f1f3f8", "#fff1cf", "#6a7184"


class Line(NamedTuple):
    rank: int
    name: str
    """Text that the font can draw, as are the rest."""
    points: str
    opponents: str
    share: str
    note: str = ""
    """A word after the name."""
    is_out: bool = False
    is_own: bool = False


def standings(title: str, subtitle: str, lines: Sequence[Line]) -> Image.Image:
    picture = Image.new("RGB", (_WIDTH, _BANNER + _HEADS + _ROW * len(lines) + _MARGIN // 2), WHITE)
    draw, room = ImageDraw.Draw(picture), _WIDTH - 3 * _MARGIN - _BANNER
    draw.rectangle((0, 0, _WIDTH, _BANNER), INK)
    picture.paste(_cup(_BANNER - _MARGIN), (_WIDTH - _BANNER, _MARGIN // 2))
    write(draw, (_MARGIN, 72), title, _TITLE_TEXT, WHITE, "ls", "Black", most=room)
    write(draw, (_MARGIN, 126), subtitle, _SUBTITLE_TEXT, _MEDALS[0], "ls", most=room)
    for x, head in ((_POINTS_X, _("Points")), (_OPPONENTS_X, _("Opponents")), (_SHARE_X, _("Share"))):
        write(draw, (x, _BANNER + _HEADS / 2 + 2), head, _HEAD_TEXT, _QUIET, most=_HEAD_WIDTH)
    for row, line in enumerate(lines):
        top = _BANNER + _HEADS + row * _ROW
        ground = _OWN if line.is_own else WHITE if row % 2 else _STRIPE
        draw.rectangle((0, top, _WIDTH, top + _ROW - 1), ground)
        if line.rank <= len(_MEDALS) and not line.is_out:
            picture.paste(_disc(_MEDALS[line.rank - 1], ground), (_RANK_X - _DISC // 2, top + (_ROW - _DISC) // 2))
        _write(draw, line, top + _ROW // 2)
    return picture


def _write(draw: ImageDraw.ImageDraw, line: Line, y: int) -> None:
    ink = _QUIET if line.is_out else INK
    note_width = length(line.note, _SMALL_TEXT, "Medium") + 14 if line.note else 0
    name = shortened(line.name, _NAME_WIDTH - note_width, _ROW_TEXT)
    write(draw, (_RANK_X, y), number(line.rank), _SMALL_TEXT, ink, "mm", "Black")
    write(draw, (_NAME_X, y), name, _ROW_TEXT, ink, "lm")
    write(draw, (_NAME_X + length(name, _ROW_TEXT) + 14, y + 2), line.note, _SMALL_TEXT, _QUIET, "lm", "Medium")
    write(draw, (_POINTS_X, y), line.points, _ROW_TEXT, ink, "mm", "Black")
    write(draw, (_OPPONENTS_X, y), line.opponents, _SMALL_TEXT, _QUIET, "mm", "Medium")
    write(draw, (_SHARE_X, y), line.share, _SMALL_TEXT, _QUIET, "mm", "Medium")


def _disc(colour: str, ground: str) -> Image.Image:
    pen = Pen(_DISC, _DISC)
    pen.oval((0, 0, _DISC, _DISC), colour)
    return pen.finish_on(ground)


def _cup(size: int) -> Image.Image:
    pen, gold = Pen(size, size), _MEDALS[0]
    with pen.within(0, 0, size):
        pen.oval((8, 16, 44, 52), None, edge=gold, width=6)
        pen.oval((56, 16, 92, 52), None, edge=gold, width=6)
        pen.box((26, 8, 74, 40), gold, 3)
        pen.oval((26, 14, 74, 66), gold)
        pen.box((45, 60, 55, 82), gold)
        pen.box((30, 80, 70, 92), gold, 4)
    return pen.finish_on(INK)
