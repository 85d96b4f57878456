"""A rounded box. Only its corners need smoothing, so the rest is painted straight onto the board."""

from collections.abc import Sequence

from msgspec import Struct
from PIL import Image

from render.drawing.cache import Sprite, sprite
from render.drawing.pen import Pen


class RoundedBox(Struct, frozen=True):
    width: int
    height: int
    fill: str | None
    radius: int
    edge: str | None = None
    line: int = 4

    @property
    def label(self) -> bytes:
        return repr(self).encode()

    def paste_on(self, picture: Image.Image, x: int, y: int) -> None:
        for colour, (left, top, right, foot) in flats(self):
            picture.paste(colour, (x + left, y + top, x + right, y + foot))
        for quarter, left, top in corners(self):
            quarter.paste_on(picture, x + left, y + top)


def flats(box: RoundedBox) -> Sequence[tuple[str, tuple[int, int, int, int]]]:
    """All but its corners: each colour, with the left, top, right and foot of what it fills."""
    corner, right, foot, line = _corner(box), box.width, box.height, box.line
    middle, sides = (corner, right - corner), (corner, foot - corner)
    return [
        (colour, (across[0], down[0], across[1], down[1]))
        for colour, across, down in (
            (box.fill, (0, right), sides),
            (box.fill, middle, (0, corner)),
            (box.fill, middle, (foot - corner, foot)),
            (box.edge, middle, (0, line)),
            (box.edge, middle, (foot - line, foot)),
            (box.edge, (0, line), sides),
            (box.edge, (right - line, right), sides),
        )
        if colour and across[0] < across[1] and down[0] < down[1]
    ]


def corners(box: RoundedBox) -> Sequence[tuple[Sprite, int, int]]:
    if not (corner := _corner(box)):
        return []
    whole = RoundedBox(2 * corner, 2 * corner, box.fill, box.radius, box.edge, box.line)
    return [
        (_quarter(whole, column, row), left, top)
        for row, top in enumerate((0, box.height - corner))
        for column, left in enumerate((0, box.width - corner))
    ]


def _corner(box: RoundedBox) -> int:
    return min(max(box.radius, box.line) + 1, box.width // 2, box.height // 2)


@sprite
def _quarter(whole: RoundedBox, column: int, row: int) -> Image.Image:
    side = whole.width // 2
    pen = Pen(whole.width, whole.height, oversampling=3)
    pen.box((0, 0, whole.width, whole.height), whole.fill, whole.radius, whole.edge, whole.line)
    return pen.finish().crop((column * side, row * side, (column + 1) * side, (row + 1) * side))
