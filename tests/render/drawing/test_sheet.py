"""A board that is put together in its palette looks as if it had been drawn in full colour and then converted."""

import io
from importlib import import_module

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw

from render import sprites
from render.drawing.cache import Sprite
from render.drawing.canvas import Canvas
from render.drawing.fonts import font, length
from render.drawing.lettering import Lettering
from render.drawing.pen import Pen
from render.drawing.png import PALETTE_FILE, indexed
from render.drawing.rounded_box import RoundedBox

GREYS = [f"{grey:02x}" * 3 for grey in range(0, 256, 5)]
WHITE, GREY, BLACK = "#ffffff", "#646464", "#000000"


@pytest.fixture
def package_with(tmp_path, monkeypatch):
    def make(colours):
        (tmp_path / tmp_path.name).mkdir()
        (tmp_path / tmp_path.name / "__init__.py").touch()
        (tmp_path / tmp_path.name / PALETTE_FILE).write_text(" ".join(colours))
        monkeypatch.syspath_prepend(tmp_path)
        return tmp_path.name

    return make


def card():
    pen = Pen(150, 110)
    pen.box((0, 0, 150, 110), WHITE, 20, GREY, 3)
    pen.dot(75, 55, 20, BLACK)
    return pen


def posted(canvas):
    return Image.open(io.BytesIO(canvas.png())).convert("RGB")


def largest_error(canvas):
    expected = indexed(canvas.image(), canvas.colours).convert("RGB")
    return max(high for _, high in ImageChops.difference(posted(canvas), expected).getextrema())


PARTS = {
    "card": Sprite.of(card().finish()),
    "opaque": Sprite.of(card().finish_on(GREY)),
    "small": sprites.robot(40, GREY),
    "veil": Sprite.of(Image.new("RGBA", (150, 110), "#ffffff60")),
    "box": RoundedBox(150, 110, WHITE, 20, GREY, 3),
    "frame": RoundedBox(150, 110, None, 20, WHITE, 5),
    "disc": RoundedBox(60, 60, WHITE, 30),
    "rule": RoundedBox(150, 1, WHITE, 0),
    "nothing": RoundedBox(0, 40, WHITE, 5),
    "reckoned with numpy": RoundedBox(np.int64(150), np.int64(111), np.str_(WHITE), 20),
    "overhanging": Lettering("jẪgf", 70, WHITE, "BlackItalic"),
    "blank": Lettering(" ", 70, WHITE, "Bold"),
    "empty": Lettering("", 70, WHITE, "Bold"),
}


@pytest.mark.parametrize("part", PARTS.values(), ids=PARTS)
def test_a_part_is_smooth_on_any_ground_and_cut_off_at_every_edge(part, package_with):
    package = package_with(GREYS)
    for ground in (BLACK, GREY):
        for x, y in [(60, 40), (120, 40), (150, 90), (-20, 40), (60, -30), (280, 40), (60, 170), (-400, 40), (60, 400)]:
            canvas = Canvas(300, 200, ground, package)
            canvas.put(RoundedBox(100, 200, "#c8c8c8", 0), 0, 0)
            canvas.put(part, x, y)
            assert largest_error(canvas) <= 15


def test_a_board_keeps_nothing_of_a_larger_or_smaller_one(package_with):
    package = package_with(GREYS)
    for size, fill in [((200, 300), "#c8c8c8"), ((3000, 1500), GREY), ((160, 120), BLACK)]:
        canvas = Canvas(*size, fill, package)
        canvas.put(PARTS["card"], 5, 5)
        assert largest_error(canvas) <= 15


def test_text_leaves_no_box_on_colours_that_are_nearly_the_same(package_with):
    package = package_with([f"{grey:02x}" * 3 for grey in range(0, 256, 3)])
    for grey in range(90, 120):
        canvas = Canvas(200, 80, "#" + f"{grey:02x}" * 3, package)
        canvas.write("I    I", 20, 40, 50, WHITE)
        assert posted(canvas).getpixel((55, 40)) == posted(canvas).getpixel((0, 0))


def test_a_released_game_may_name_an_effort_and_bring_parts_of_its_own(package_with):
    class Cross:
        width = height = 50
        label = b"cross"

        def paste_on(self, picture, x, y):
            ImageDraw.Draw(picture).line((0, y, x + 50, y + 50), (255, 255, 255), 5)

    class Crossed(Lettering):
        paste_on = Cross.paste_on

    package = package_with(GREYS)
    for part in (Cross(), Crossed("X", 40, WHITE, "Bold")):
        canvas = Canvas(200, 100, BLACK, package, effort=6)
        canvas.put(part, 100, 20)
        assert posted(canvas).getbbox()[0] == largest_error(canvas) == 0


def test_released_strips_still_join_into_a_file():
    png, picture = import_module("render.png"), Image.new("RGB", (30, 10), "#ff0000")
    colours = png.palette("render")
    joined = png.joined((30, 20), colours, [png.strip(picture, colours, level) for level in (1, 9)])
    assert Image.open(io.BytesIO(joined)).convert("RGB").getcolors() == [(600, (255, 0, 0))]


@pytest.mark.parametrize("weight", ["Medium", "Bold", "Black", "BlackItalic"])
def test_text_is_as_long_as_its_font_says(weight):
    text = "AVATAR To. Wäy fi £1,200…"
    assert length(text, 44, weight) == font(44, weight).getlength(text)
