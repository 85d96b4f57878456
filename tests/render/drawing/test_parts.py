"""Parts that take short cuts look as if they had not."""

import pytest
from PIL import Image, ImageChops, ImageDraw

from render.drawing.fonts import font
from render.drawing.lettering import Lettering
from render.drawing.pen import Pen
from render.drawing.rounded_box import RoundedBox


def blank():
    return Image.new("RGB", (400, 200), "#808080")


@pytest.mark.parametrize(
    "box",
    [
        RoundedBox(300, 120, "#123456", 20, "#ffffff", 6),
        RoundedBox(101, 151, None, 12, "#ff0000", 7),
        RoundedBox(26, 26, "#00ff00", 13),
    ],
)
@pytest.mark.parametrize("top", [5, -15, 190])
def test_a_rounded_box_is_the_same_as_one_drawn_whole(box, top):
    pen = Pen(box.width, box.height, oversampling=3)
    pen.box((0, 0, box.width, box.height), box.fill, box.radius, box.edge, box.line)
    whole, expected, picture = pen.finish(), blank(), blank()
    expected.paste(whole, (5, top), whole)
    box.paste_on(picture, 5, top)
    assert picture.tobytes() == expected.tobytes()


@pytest.mark.parametrize("top", [5, -30, 180])
def test_lettering_is_the_same_as_a_line_set_whole(top):
    text, expected, picture = "Çy owes £1,200", blank(), blank()
    ImageDraw.Draw(expected).text((5, top + 52), text, "#ffffff", font(50), "ls")
    Lettering(text, 50, "#ffffff", "Bold").paste_on(picture, 5, top)
    assert ImageChops.difference(picture, blank()).getbbox()
    assert max(high for _, high in ImageChops.difference(picture, expected).getextrema()) < 40
