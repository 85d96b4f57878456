"""A rounded box. Only its corners need smoothing, so the rest is painted straight onto the board."""

from msgspec import Struct
from PIL import Image

from render.cache import piece
from render.pen import Pen


class Panel(Struct, frozen=True):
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
        corner = min(max(self.radius, self.line) + 1, self.width // 2, self.height // 2)
        right, bottom, line = x + self.width, y + self.height, self.line
        if self.fill:
            picture.paste(self.fill, (x + corner, y, right - corner, bottom))
            picture.paste(self.fill, (x, y + corner, x + corner, bottom - corner))
            picture.paste(self.fill, (right - corner, y + corner, right, bottom - corner))
        if self.edge:
            for top in (y, bottom - line):
                picture.paste(self.edge, (x + corner, top, right - corner, top + line))
            for left in (x, right - line):
                picture.paste(self.edge, (left, y + corner, left + line, bottom - corner))
        whole = Panel(2 * corner, 2 * corner, self.fill, self.radius, self.edge, line)
        for row, top in enumerate((y, bottom - corner)):
            if -corner < top < picture.height:
                for column, left in enumerate((x, right - corner)):
                    _quarter(whole, column, row).paste_on(picture, left, top)


@piece
def _quarter(whole: Panel, column: int, row: int) -> Image.Image:
    side = whole.width // 2
    pen = Pen(whole.width, whole.height, oversampling=3)
    pen.box((0, 0, whole.width, whole.height), whole.fill, whole.radius, whole.edge, whole.line)
    return pen.finish().crop((column * side, row * side, (column + 1) * side, (row + 1) * side))
